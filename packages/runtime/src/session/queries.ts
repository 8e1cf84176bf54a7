import {
  agentPrefix,
  type Generation,
  type SessionEntry,
  SessionError,
  type SessionKind,
  type SessionState,
  type StoredMessage,
  TAGS,
  type TranscriptEvent,
  toEntry,
  toStoredMessage,
} from "@sessionkeep/core";
import { invalidArgument, readCount, readText } from "../arguments.js";
import type { Engine } from "../engine.js";
import { formatCursor, readCursor } from "../store/cursor.js";
import { storageKey } from "../store/storage-key.js";
import { loadGenerations, loadState, readEvents, readGenerations, scanStates } from "./stored.js";

/** Which sessions to list. */
export interface ListOptions {
  readonly agentId?: string;
  readonly kind?: SessionKind;
  /** Only those updated within this many minutes. */
  readonly activeMinutes?: number;
  /** The default is 100. */
  readonly limit?: number;
  /** From the page before. */
  readonly cursor?: string;
}

/** One page of sessions. It has a cursor if there are more. */
export interface SessionPage<Data> {
  readonly sessions: SessionEntry<Data>[];
  readonly cursor?: string;
}

/** Which part of a transcript to read. */
export interface HistoryOptions {
  /** An earlier generation. The default is the current one. */
  readonly sessionId?: string;
  /** The default is 100. */
  readonly limit?: number;
  /** Only what has a lower `seq`. */
  readonly before?: number;
}

/** A compaction in a transcript: from there on, `summary` stands for the messages before `keptFrom`. */
export interface CompactionMark {
  readonly type: "compaction";
  readonly seq: number;
  readonly at: number;
  readonly summary: string;
  readonly keptFrom: number;
}

/** A message or a compaction, in its place in a transcript. */
export type TranscriptItem =
  | { readonly type: "message"; readonly seq: number; readonly at: number; readonly message: StoredMessage }
  | CompactionMark;

/** The size of a page that a caller did not size. */
export const DEFAULT_LIMIT = 100;
const LONGEST_PAGE = 1000;

export async function listSessions<Data>(
  engine: Engine,
  options: ListOptions = {},
): Promise<SessionPage<Data>> {
  const { kind, activeMinutes = Number.POSITIVE_INFINITY, cursor } = options;
  const agentId = readText(options.agentId, "agentId")?.trim().toLowerCase();
  const limit = readCount(options.limit, "limit", DEFAULT_LIMIT);
  if (!(activeMinutes > 0)) throw invalidArgument("activeMinutes must be a positive number.");
  const since = engine.now() - activeMinutes * 60_000;
  const query = {
    order: "recent",
    prefix: agentId === undefined ? undefined : agentPrefix(agentId),
    tag: kind && TAGS.kind(readKind(kind)),
    after: cursor === undefined ? undefined : readCursor(cursor, "agent:"),
  } as const;

  const sessions: SessionEntry<Data>[] = [];
  for await (const page of scanStates(engine.records, query, Math.min(limit + 1, LONGEST_PAGE))) {
    for (const state of page) {
      const last = sessions.at(-1);
      if (state.updatedAt < since) return { sessions };
      if (last && sessions.length === limit)
        return { sessions, cursor: formatCursor(storageKey(last.key), last.updatedAt) };
      sessions.push(toEntry(state));
    }
  }
  return { sessions };
}

/** Every kind of session. */
export const SESSION_KINDS: readonly SessionKind[] = [
  "main",
  "direct",
  "group",
  "channel",
  "thread",
  "cron",
  "hook",
  "node",
  "cli",
  "subagent",
];

function readKind(kind: SessionKind): SessionKind {
  if (SESSION_KINDS.includes(kind)) return kind;
  throw invalidArgument(`kind must be one of: ${SESSION_KINDS.join(", ")}.`);
}

export const listGenerations = ({ records }: Engine, key: string): Promise<Generation[]> =>
  loadGenerations(records, key);

/** The generation with this id. Only a key's own can be reached through it. */
export async function findGeneration(
  { records }: Engine,
  state: SessionState,
  sessionId: string,
): Promise<Generation> {
  if (sessionId === state.sessionId) return state;
  const found = (await readGenerations(records, state)).find((other) => other.sessionId === sessionId);
  if (found) return found;
  throw new SessionError(
    "NOT_FOUND",
    `"${state.key}" has no session ${JSON.stringify(sessionId)}. \`sessions.generations(key)\` lists those that it has.`,
  );
}

export async function readHistory(
  engine: Engine,
  key: string,
  options: HistoryOptions = {},
): Promise<StoredMessage[]> {
  const events = await readTail(engine, key, options, (event) => event.type === "message");
  return events.map(toStoredMessage);
}

export async function readTranscript(
  engine: Engine,
  key: string,
  options: HistoryOptions = {},
): Promise<TranscriptItem[]> {
  const events = await readTail(engine, key, options, (_event): _event is TranscriptEvent => true);
  return events.map(toTranscriptItem);
}

export const toTranscriptItem = (event: TranscriptEvent): TranscriptItem =>
  event.type === "message"
    ? { type: "message", seq: event.seq, at: event.at, message: toStoredMessage(event) }
    : event;

async function readTail<Wanted extends TranscriptEvent>(
  engine: Engine,
  key: string,
  options: HistoryOptions,
  isWanted: (event: TranscriptEvent) => event is Wanted,
): Promise<Wanted[]> {
  const limit = readCount(options.limit, "limit", DEFAULT_LIMIT);
  const before = readCount(options.before, "before", Number.POSITIVE_INFINITY);
  const state = await loadState(engine.records, key);
  if (!state) return [];
  const { sessionId, length } = await findGeneration(engine, state, options.sessionId ?? state.sessionId);
  const pages: Wanted[][] = [];
  for (let to = Math.min(length, before - 1), left = limit; to > 0 && left > 0; ) {
    const from = Math.max(0, to - Math.min(left, LONGEST_PAGE));
    const page = (await readEvents(engine.records, key, sessionId, from, to)).filter(isWanted);
    pages.push(page);
    left -= page.length;
    to = from;
  }
  return pages.reverse().flat();
}
