import { type NoteParcel, type Page, type Parcel, SessionError } from "@sessionkeep/core";
import { writeArchive } from "../archives/stored.js";
import { allDone, isFullGroup } from "../chunks.js";
import type { Engine } from "../engine.js";
import { sizeOfLines } from "../store/records.js";
import { copySession } from "./copy-session.js";
import { differs } from "./log-writer.js";

/** How much of a store has been handled. */
export interface TransferCounts {
  readonly sessions: number;
  readonly archives: number;
  readonly notes: number;
  /** Messages and compactions, those in archives included. */
  readonly events: number;
}

/** What an import found. Every transcript in it has been read back and matched its checksum. */
export interface ImportReport extends TransferCounts {
  /** How many of the sessions, archives and notes were already there. */
  readonly unchanged: number;
}

/** For long work. */
export interface TransferOptions {
  /** Called often, with the counts so far. */
  onProgress?(counts: TransferCounts): void;
}

/** Counts parcels as they pass. */
export class Tally {
  counts = { sessions: 0, archives: 0, notes: 0, events: 0 };

  async *count(parcels: AsyncIterable<Parcel>, { onProgress }: TransferOptions): AsyncGenerator<Parcel> {
    for await (const parcel of parcels) {
      if (parcel.type !== "more") this.counts[`${parcel.type}s`]++;
      if (parcel.type !== "note") for (const { events } of parcel.pages) this.counts.events += events.length;
      yield parcel;
      onProgress?.({ ...this.counts });
    }
  }
}

const LISTED_CONFLICTS = 5;

/** Stores a dump. What the store already holds differently is left, and named in an error at the end. */
export async function load(engine: Engine, source: AsyncIterable<Parcel>, options: TransferOptions) {
  const tally = new Tally();
  const parcels = tally.count(source, options);
  const conflicts: string[] = [];
  let [unchanged, group, bytes]: [number, Parcel[], number] = [0, [], 0];

  async function store(parcel: Parcel): Promise<void> {
    try {
      if (!(await storeParcel(engine, parcel, parcels))) unchanged++;
    } catch (error) {
      if (!(error instanceof SessionError) || error.code !== "CONFLICT") throw error;
      conflicts.push(nameOf(parcel));
    }
  }
  async function storeGroup(): Promise<void> {
    const waiting = group;
    [group, bytes] = [[], 0];
    await allDone(waiting.map(store));
  }

  // A parcel of type "more" gets here only as the rest of one that was refused.
  for await (const parcel of parcels) {
    if (parcel.type === "more") continue;
    group.push(parcel);
    if (parcel.type === "note") bytes += parcel.text.length;
    else for (const { events } of parcel.pages) bytes += sizeOfLines(events);
    if ("more" in parcel || isFullGroup(group.length, bytes)) await storeGroup();
  }
  await storeGroup();
  if (conflicts.length === 0) return { ...tally.counts, unchanged } satisfies ImportReport;
  const more = conflicts.length > LISTED_CONFLICTS ? ` and ${conflicts.length - LISTED_CONFLICTS} more` : "";
  throw new SessionError(
    "CONFLICT",
    `The store already holds different data for ${conflicts.slice(0, LISTED_CONFLICTS).join(", ")}${more}. That was left as it is, and everything else was copied. Delete it there, or copy to an empty store.`,
  );
}

function nameOf(parcel: Parcel): string {
  if (parcel.type === "session") return parcel.state.key;
  if (parcel.type === "archive") return `an archive of ${parcel.archive.key}`;
  return parcel.type === "note" ? `${parcel.name} of ${parcel.owner}` : "";
}

/** False if it was already there. The pages of a large one are taken from `rest`. */
async function storeParcel(engine: Engine, parcel: Parcel, rest: AsyncIterator<Parcel>): Promise<boolean> {
  if (parcel.type === "note") return copyNote(engine, parcel);
  const pages = pagesOf(parcel, rest);
  if (parcel.type === "session") return copySession(engine, parcel, pages);
  async function* lines() {
    for await (const { events } of pages) yield events;
  }
  if (parcel.type === "more") return false;
  return (
    await writeArchive(engine.records, { ...parcel.archive, key: engine.keyOf(parcel.archive.key) }, lines())
  ).isNew;
}

async function* pagesOf(
  first: Exclude<Parcel, NoteParcel>,
  rest: AsyncIterator<Parcel>,
): AsyncGenerator<Page> {
  yield* first.pages;
  for (let { more } = first; more; ) {
    const { value: next } = (await rest.next()) as { value?: Parcel };
    if (next?.type !== "more")
      throw new SessionError("INVALID_FILE", "The dump ends inside a transcript. Make it again.");
    yield* next.pages;
    more = next.more;
  }
}

async function copyNote(engine: Engine, { owner, name, text, updatedAt }: NoteParcel): Promise<boolean> {
  const { shelf } = engine.memory;
  const found = await shelf.read(engine.keyOf(owner), name);
  if (found === text) return false;
  if (!text.startsWith(found ?? "")) throw differs(owner);
  await shelf.write(engine.keyOf(owner), name, text, updatedAt);
  return true;
}
