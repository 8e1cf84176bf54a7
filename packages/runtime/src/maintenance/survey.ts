import {
  type ArchiveFacts,
  awaitedBy,
  type DiskFacts,
  type DiskUsage,
  type Generation,
  hasRuns,
  isInUse,
  kindOf,
  parseSessionKey,
  type SessionFacts,
  type SessionState,
  useStampOf,
} from "@sessionkeep/core";
import { toChunks } from "../archives/compression.js";
import { scanArchives } from "../archives/stored.js";
import type { Engine } from "../engine.js";
import { loadState, readEnded, toState } from "../session/stored.js";
import { sizeOfLines } from "../store/records.js";
import { storageKey } from "../store/storage-key.js";

/** A session as a plan saw it. */
export interface Surveyed extends SessionFacts {
  readonly stamp: string;
}

/** Everything that a plan is made from. */
export interface Survey {
  readonly sessions: readonly Surveyed[];
  readonly archives: readonly ArchiveFacts[];
  readonly usage: DiskUsage;
  /** Only of a store that is over its budget. */
  readonly disk?: DiskFacts;
}

const SAMPLED_SESSIONS = 32;
const SAMPLED_BYTES = 128 * 1024;

export const liveBytesOf = ({ bytes, reusableBytes }: DiskUsage): number => bytes - reusableBytes;

/** Reads every entry, and no transcript unless the store is over its budget. It changes nothing. */
export async function survey(engine: Engine): Promise<Survey> {
  const { records, config, now } = engine;
  const { maxDiskBytes, resetArchiveRetention } = config.session.maintenance;
  const usage = await records.call((adapter) => adapter.usage());
  const isOver = maxDiskBytes !== false && liveBytesOf(usage) > maxDiskBytes;
  const awaited = new Set<string>();
  const sessions: Surveyed[] = [];

  for await (const page of records.scan({ kind: "session", order: "key" })) {
    const facts = page.map(async (record): Promise<Surveyed> => {
      const state = toState(record);
      const { key, sessionId, updatedAt, pinned } = state;
      for (const other of awaitedBy(state)) awaited.add(other);
      const needsHistory = state.generations > 0 && (isOver || hasRuns(kindOf(parseSessionKey(key))));
      const history = needsHistory ? (await readEnded(records, state)).map(toHistory) : undefined;
      const [bytes, inUse] = [state.bytes + record.value.length, isInUse(state, now())];
      return { key, sessionId, updatedAt, pinned, bytes, inUse, history, stamp: useStampOf(state) };
    });
    sessions.push(...(await Promise.all(facts)));
  }

  const archives: ArchiveFacts[] = [];
  for await (const page of isOver || resetArchiveRetention ? scanArchives(records) : []) {
    for (const { id, archive } of page) {
      const { key, generation, archivedAt, bytes } = archive;
      archives.push({ id, key, sessionId: generation.sessionId, archivedAt, bytes });
    }
  }
  return {
    sessions: sessions.map((facts) => (awaited.has(facts.key) ? { ...facts, inUse: true } : facts)),
    archives,
    usage,
    disk: isOver ? await measureDisk(engine, sessions, usage) : undefined,
  };
}

const toHistory = ({ sessionId, endedAt = 0, bytes }: Generation) => ({ sessionId, endedAt, bytes });

async function measureDisk(
  engine: Engine,
  sessions: readonly Surveyed[],
  usage: DiskUsage,
): Promise<DiskFacts> {
  let fixedBytes = 0;
  for await (const page of engine.records.scan({ kind: "note", order: "key" }, 100)) {
    fixedBytes += sizeOfLines(page.map(({ value }) => value));
  }
  const step = Math.ceil(sessions.length / SAMPLED_SESSIONS);
  let [plain, compressed] = [0, 0];
  for (const { key } of sessions.filter((_, index) => index % step === 0)) {
    const state = await loadState(engine.records, key);
    const sample = state && (await sampleOf(engine, state));
    if (!sample?.lines.length) continue;
    plain += sample.bytes;
    compressed +=
      (sample.bytes * sizeOfLines(await toChunks(sample.lines))) / Buffer.byteLength(sample.lines.join("\n"));
  }
  return {
    liveBytes: liveBytesOf(usage),
    fixedBytes,
    compression: plain > 0 ? compressed / plain : undefined,
  };
}

/** The start of a key's largest transcript. How well text compresses decides whether anything must be deleted. */
async function sampleOf({ records }: Engine, state: SessionState) {
  const runs = [state, ...(await readEnded(records, state))];
  const { sessionId: log, length, bytes } = runs.reduce((a, b) => (b.bytes > a.bytes ? b : a));
  const to = Math.min(length, Math.ceil((length * SAMPLED_BYTES) / Math.max(bytes, 1)));
  return { bytes, lines: to > 0 ? await records.read({ key: storageKey(state.key), log, from: 0, to }) : [] };
}
