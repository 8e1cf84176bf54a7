import { type ArchiveEntry, SessionError, type TranscriptEvent, toArchiveEntry } from "@sessionkeep/core";
import { readCount } from "../arguments.js";
import type { Engine } from "../engine.js";
import {
  DEFAULT_LIMIT,
  type HistoryOptions,
  type TranscriptItem,
  toTranscriptItem,
} from "../session/queries.js";
import { parseStored } from "../session/stored.js";
import { formatCursor, readCursor } from "../store/cursor.js";
import { type RestoreResult, restoreArchives } from "./restore.js";
import { ARCHIVE_PREFIX, type HeldArchive, loadArchive, readArchive, scanArchives } from "./stored.js";

/** Which archives to list. */
export interface ArchiveListOptions {
  readonly key?: string;
  /** The default is 100. */
  readonly limit?: number;
  /** From the page before. */
  readonly cursor?: string;
}

/** One page of archives. It has a cursor if there are more. */
export interface ArchivePage {
  readonly archives: ArchiveEntry[];
  readonly cursor?: string;
}

/** What maintenance has put away. Each archive is one generation of one key. */
export interface Archives {
  /** Newest first. */
  list(options?: ArchiveListOptions): Promise<ArchivePage>;
  /** The end of an archive's transcript, oldest first, once all of it has matched its checksum. */
  read(id: string, options?: Omit<HistoryOptions, "sessionId">): Promise<TranscriptItem[]>;
  /** Puts one archive, or all those of a key, back under that key. Nothing that is there is replaced. */
  restore(idOrKey: string): Promise<RestoreResult>;
}

/** The archives of a store. */
export interface ArchivesApi {
  readonly archives: Archives;
}

export const openArchives = (engine: Engine): ArchivesApi => ({
  archives: {
    list: engine.method((options) => listArchives(engine, options)),
    read: engine.method((id, options) => readEnd(engine, id, options)),
    restore: engine.method((idOrKey) => restore(engine, idOrKey)),
  },
});

async function listArchives(engine: Engine, options: ArchiveListOptions = {}): Promise<ArchivePage> {
  const key = options.key === undefined ? undefined : engine.keyOf(options.key);
  const limit = readCount(options.limit, "limit", DEFAULT_LIMIT);
  const after = options.cursor === undefined ? undefined : readCursor(options.cursor, ARCHIVE_PREFIX);
  const archives: ArchiveEntry[] = [];
  for await (const page of scanArchives(engine.records, key, {
    after,
    pageSize: Math.min(limit + 1, 1000),
  })) {
    for (const { id, archive } of page.filter(isFinished)) {
      const last = archives.at(-1);
      if (last && archives.length === limit)
        return { archives, cursor: formatCursor(last.id, last.archivedAt) };
      archives.push(toArchiveEntry(id, archive));
    }
  }
  return { archives };
}

const isFinished = ({ archive }: HeldArchive) => archive.checksum !== undefined;

const notFound = (what: string) =>
  new SessionError(
    "NOT_FOUND",
    `There is no archive ${what}. \`sessions.archives.list()\` shows those that exist.`,
  );

async function requireArchive({ records }: Engine, id: string): Promise<HeldArchive> {
  const isId =
    typeof id === "string" && /^archive:[^\p{Cc}\p{Cs}]+$/u.test(id) && Buffer.byteLength(id) <= 512;
  const held = isId ? await loadArchive(records, id) : undefined;
  if (held && isFinished(held)) return held;
  throw notFound(JSON.stringify(String(id).slice(0, 512)));
}

async function readEnd(engine: Engine, id: string, options: HistoryOptions = {}): Promise<TranscriptItem[]> {
  const limit = readCount(options.limit, "limit", DEFAULT_LIMIT);
  let left = readCount(options.before, "before", Number.POSITIVE_INFINITY) - 1;
  let kept: string[] = [];
  for await (const lines of readArchive(engine.records, await requireArchive(engine, id))) {
    kept = [...kept, ...lines.slice(0, Math.max(0, left))].slice(-limit);
    left -= lines.length;
  }
  return kept.map((line) => toTranscriptItem(parseStored<TranscriptEvent>(line, id)));
}

async function restore(engine: Engine, idOrKey: string): Promise<RestoreResult> {
  for (;;) {
    const found = await findArchives(engine, idOrKey);
    const [first] = found;
    if (!first) throw notFound(`of "${idOrKey}"`);
    const result = await restoreArchives(engine, first.archive.key, found);
    if (result) return result;
  }
}

async function findArchives(engine: Engine, idOrKey: string): Promise<HeldArchive[]> {
  if (String(idOrKey).startsWith(ARCHIVE_PREFIX)) return [await requireArchive(engine, idOrKey)];
  const found: HeldArchive[] = [];
  for await (const page of scanArchives(engine.records, engine.keyOf(idOrKey)))
    found.push(...page.filter(isFinished));
  return found;
}
