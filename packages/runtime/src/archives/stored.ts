import {
  type Archive,
  archiveLogOf,
  SessionError,
  type StoredArchive,
  type StoredRecord,
} from "@sessionkeep/core";
import { parseStored } from "../session/stored.js";
import { type Records, sizeOfLines } from "../store/records.js";
import { storageKey } from "../store/storage-key.js";
import { Checksum, type Lines, notVerified } from "../store/transcripts.js";
import { fromChunks, toChunks } from "./compression.js";

/** An archive as the store has it. Its id is the key of its record. */
export interface HeldArchive {
  readonly id: string;
  readonly revision: string;
  readonly archive: StoredArchive;
}

/** What the id of every archive starts with. */
export const ARCHIVE_PREFIX = "archive:";

const COMMIT_BYTES = 2 * 2 ** 20;

const prefixOf = (key: string) => `${ARCHIVE_PREFIX}${storageKey(key)}:`;

/** A generation has the same id whenever it is archived, so that doing it again makes no second archive. */
export const archiveIdOf = ({ key, generation }: Archive): string =>
  `${prefixOf(key)}${generation.sessionId}:${generation.length}`;

const toHeld = ({ key, revision, value }: StoredRecord): HeldArchive => ({
  id: key,
  revision,
  archive: parseStored(value, key),
});

export async function loadArchive(records: Records, id: string): Promise<HeldArchive | undefined> {
  const record = await records.load(id);
  return record?.kind === "archive" ? toHeld(record) : undefined;
}

/** The archives of one key, or all of them, unfinished ones included. */
export async function* scanArchives(
  records: Records,
  key?: string,
  newestFirst?: { readonly after?: Pick<StoredRecord, "key" | "updatedAt">; readonly pageSize: number },
): AsyncGenerator<HeldArchive[]> {
  const order = newestFirst ? "recent" : "key";
  const query = { kind: "archive", order, prefix: key && prefixOf(key), after: newestFirst?.after } as const;
  for await (const page of records.scan(query, newestFirst?.pageSize)) {
    yield page.map(toHeld).filter(({ archive }) => archive.key === (key ?? archive.key));
  }
}

/** An archive's transcript. It throws after the last page if that was not all of it, exactly. */
export async function* readArchive(records: Records, { id, archive }: HeldArchive): AsyncGenerator<string[]> {
  async function* chunks() {
    const range = { key: id, log: archive.log, from: 0, to: archive.chunks };
    for await (const { events } of records.readPages(range, 2)) yield events;
  }
  const checksum = new Checksum();
  for await (const lines of fromChunks(id, chunks())) {
    checksum.add(lines);
    yield lines;
  }
  if (checksum.value !== archive.checksum) throw notVerified(`The archive ${id}`);
}

/**
 * Stores an archive and reads it back, so that its source may go. One that is already there is checked
 * against `lines`, and takes the new entry and date only with `renew`.
 */
export async function writeArchive(
  records: Records,
  archive: Archive,
  lines: Lines,
  { renew = false } = {},
): Promise<HeldArchive & { readonly isNew: boolean }> {
  const id = archiveIdOf(archive);
  let held = await loadArchive(records, id);
  const isNew = held?.archive.checksum === undefined;
  const save = async (stored: StoredArchive, change?: { drop?: string[]; events?: string[] }) => {
    const { events = [], drop } = change ?? {};
    const append =
      events.length > 0 ? [{ log: stored.log, from: stored.chunks - events.length, events }] : [];
    const record = {
      kind: "archive",
      updatedAt: stored.archivedAt,
      tags: [],
      value: JSON.stringify(stored),
    } as const;
    const written = await records.commit({ key: id, expected: held?.revision, record, drop, append });
    if (typeof written !== "object") throw conflict(id, "is being written by another process");
    return { id, revision: written.revision, archive: stored };
  };

  if (held && !isNew) {
    const { log, chunks, bytes, checksum, generation } = held.archive;
    if ((await Checksum.of(lines)).value !== checksum) throw conflict(id, "exists, and holds other messages");
    const whole = { ...archive.generation, length: generation.length };
    if (renew) held = await save({ ...archive, generation: whole, log, chunks, bytes, checksum });
  } else {
    let stored: StoredArchive = { ...archive, log: archiveLogOf(archive), chunks: 0, bytes: 0 };
    let drop = held && [held.archive.log];
    const [checksum, events]: [Checksum, string[]] = [new Checksum(), []];
    const flush = (fields?: Partial<StoredArchive>) => {
      const { chunks, bytes } = stored;
      stored = { ...stored, chunks: chunks + events.length, bytes: bytes + sizeOfLines(events), ...fields };
      const change = { drop, events: events.splice(0) };
      drop = undefined;
      return save(stored, change);
    };
    for await (const page of lines) {
      if (sizeOfLines(events) > COMMIT_BYTES) held = await flush();
      checksum.add(page);
      events.push(...(await toChunks(page)));
    }
    held = await flush({ checksum: checksum.value });
  }
  await Checksum.of(readArchive(records, held));
  return { ...held, isNew };
}

const conflict = (id: string, what: string) =>
  new SessionError("CONFLICT", `The archive ${id} ${what}. Nothing was removed.`);

/** Removes an archive, unless it has been written since it was read. */
export async function removeArchive(records: Records, { id, revision }: HeldArchive): Promise<boolean> {
  return (await records.commit({ key: id, expected: revision, record: undefined })) !== "conflict";
}
