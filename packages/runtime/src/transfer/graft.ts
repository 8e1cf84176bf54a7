import { randomUUID } from "node:crypto";
import { attachGraft, type CarriedEntry, type Generation, mergeEntries } from "@sessionkeep/core";
import type { Engine } from "../engine.js";
import { loadGenerations, readGenerations } from "../session/stored.js";
import { storageKey } from "../store/storage-key.js";
import type { Lines } from "../store/transcripts.js";
import { LogWriter } from "./log-writer.js";

/** A generation, and how to read its transcript, which may happen more than once. */
export interface Transcript {
  readonly generation: Generation;
  lines(): Lines;
}

/** What is to join a key. Later entries win over earlier ones. */
export interface Scion {
  readonly entries: readonly CarriedEntry[];
  readonly transcripts: readonly Transcript[];
  readonly updatedAt: number;
  /** Its source is about to go, even if the key has all of it already. */
  readonly isMoved?: boolean;
}

/**
 * Brings generations under a key, and reads them back, so that their source may go. What the key already
 * has is not added again, so an interrupted graft can be repeated.
 */
export async function graft(engine: Engine, key: string, scion: Scion) {
  for (;;) {
    try {
      return await attempt(engine, key, scion);
    } catch (error) {
      if (!(error instanceof Overtaken)) throw error;
    }
  }
}

/** The key has gained or lost a copy of something that is being brought in. */
class Overtaken extends Error {}

async function attempt(engine: Engine, key: string, { entries, transcripts, updatedAt, isMoved }: Scion) {
  const { records } = engine;
  const families = new Set(transcripts.map(({ generation }) => familyOf(generation)));
  const isRelated = (own: Generation) => families.has(familyOf(own));
  const related = (await loadGenerations(records, key)).filter(isRelated);
  const copies = new Map<string, Generation[]>();
  for (const own of related) copies.set(familyOf(own), [...(copies.get(familyOf(own)) ?? []), own]);
  const taken = new Set(related.map(({ sessionId }) => sessionId));
  const writer = new LogWriter(engine, key, (draft) => draft.ensure());
  const [generations, sessionIds, supersedes]: [Generation[], string[], Generation[]] = [[], [], []];

  for (const transcript of transcripts) {
    const { generation } = transcript;
    const known = copies.get(familyOf(generation)) ?? [];
    const { whole, prefixes } = await findCopies(engine, key, transcript, known);
    // A transcript that has grown or changed since it was brought here needs a log of its own.
    const isTaken = known.length > 0 || taken.has(generation.sessionId);
    const fresh = isTaken ? freeId(generation, taken) : generation.sessionId;
    sessionIds.push(whole?.sessionId ?? fresh);
    if (whole) continue;
    taken.add(fresh);
    supersedes.push(...prefixes);
    for await (const lines of transcript.lines()) await writer.add(fresh, lines);
    generations.push({ ...generation, sessionId: fresh, length: writer.lengthOf(fresh) });
  }

  const entry = entries.reduce((earlier, later) => mergeEntries(later, earlier), {});
  const { sessionId } = await writer.finish(async (draft) => {
    const own = draft.current ? await readGenerations(records, draft.current) : [];
    const lengths = new Map(own.filter(isRelated).map(({ sessionId, length }) => [sessionId, length]));
    const isKept = ({ sessionId, length }: Generation) => length <= (lengths.get(sessionId) ?? -1);
    if (lengths.size !== related.length || !related.every(isKept)) throw new Overtaken();
    const ended = own.slice(0, -1);
    if (generations.length > 0) attachGraft(draft, { entry, generations, updatedAt, supersedes }, ended);
    if (generations.length > 0 || isMoved) draft.set({ grafted: randomUUID() });
  });
  return { sessionId, sessionIds, added: generations.length };
}

function freeId(generation: Generation, taken: ReadonlySet<string>): string {
  for (let suffix = generation.length; ; suffix++) {
    const id = `${familyOf(generation)}.${suffix}`;
    if (!taken.has(id)) return id;
  }
}

/** What a generation's id has in common with those of its copies. */
export const familyOf = ({ sessionId }: Generation): string => sessionId.replace(/\.\d+$/, "");

/** Among a key's generations: one that holds all of a transcript, and those that hold just its start. */
async function findCopies(
  { records }: Engine,
  key: string,
  transcript: Transcript,
  known: readonly Generation[],
) {
  const prefixes: Generation[] = [];
  for (const own of known) {
    let [from, isSame] = [0, true];
    for await (const lines of transcript.lines()) {
      const to = Math.min(own.length, from + lines.length);
      const stored =
        from < to ? await records.read({ key: storageKey(key), log: own.sessionId, from, to }) : [];
      isSame &&= stored.length >= to - from && stored.every((line, index) => line === lines[index]);
      from += lines.length;
    }
    if (isSame && from <= own.length) return { whole: own, prefixes };
    if (isSame) prefixes.push(own);
  }
  return { whole: undefined, prefixes };
}
