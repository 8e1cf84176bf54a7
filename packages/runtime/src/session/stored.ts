import {
  GENERATIONS_LOG,
  type Generation,
  INBOX_LOG,
  kindOf,
  parseSessionKey,
  runOf,
  type ScanQuery,
  SessionError,
  type SessionKind,
  type SessionState,
  type StoredRecord,
  sessionNotFound,
  type TranscriptEvent,
  tagsOf,
} from "@sessionkeep/core";
import type { Records, Write } from "../store/records.js";
import { storageKey, storagePrefix } from "../store/storage-key.js";

/** A session's state as the store takes it. */
export function toRecord(
  state: SessionState,
  kind: SessionKind = kindOf(parseSessionKey(state.key)),
): NonNullable<Write["record"]> {
  const tags = tagsOf(state, kind).map(storageKey);
  return { kind: "session", updatedAt: state.updatedAt, tags, value: JSON.stringify(state) };
}

/** The state in a session's record. */
export function toState({ key, value }: StoredRecord): SessionState {
  const state = parseStored<Partial<SessionState>>(value, key);
  if (
    typeof state.key === "string" &&
    typeof state.sessionId === "string" &&
    Number.isInteger(state.length)
  ) {
    return state as SessionState;
  }
  throw damaged(key, new Error("its entry lacks key, sessionId or length"));
}

/** A value or an event that the store holds for `key`. */
export function parseStored<Value>(json: string, key: string): Value {
  try {
    return JSON.parse(json);
  } catch (cause) {
    throw damaged(key, cause);
  }
}

const damaged = (key: string, cause: unknown) =>
  new SessionError("STORE_DAMAGED", `What is stored for "${key}" is damaged. Restore it from a backup.`, {
    cause,
  });

/** The state of a key as the store has it now. */
export async function loadState(records: Records, key: string): Promise<SessionState | undefined> {
  const record = await records.load(storageKey(key));
  return record && toState(record);
}

/** `loadState`, which throws `NOT_FOUND` for a key without a session. */
export async function requireState(records: Records, key: string): Promise<SessionState> {
  const state = await loadState(records, key);
  if (!state) throw sessionNotFound(key);
  return state;
}

/** Every session that matches, a page at a time. */
export async function* scanStates(
  records: Records,
  { order = "key", prefix, tag, after }: Partial<Omit<ScanQuery, "kind" | "limit">> = {},
  pageSize?: number,
): AsyncGenerator<SessionState[]> {
  const query = { order, after, prefix: prefix && storagePrefix(prefix), tag: tag && storageKey(tag) };
  for await (const page of records.scan({ kind: "session", ...query }, pageSize)) {
    yield page.map(toState).filter(({ key }) => key.startsWith(prefix ?? ""));
  }
}

/** The events of a transcript with `from < seq <= to`. */
export async function readEvents(
  records: Records,
  key: string,
  sessionId: string,
  from: number,
  to: number,
): Promise<TranscriptEvent[]> {
  const lines = from < to ? await records.read({ key: storageKey(key), log: sessionId, from, to }) : [];
  return lines.map((line) => parseStored(line, key));
}

/** Every generation of a key, oldest first. The last is the current one. */
export async function readGenerations(records: Records, state: SessionState): Promise<Generation[]> {
  const generations = new Map<string, Generation>();
  const add = (generation: Generation) => {
    generations.delete(generation.sessionId);
    generations.set(generation.sessionId, generation);
  };
  const range = { key: storageKey(state.key), log: GENERATIONS_LOG, from: 0, to: state.generations };
  for await (const { events } of records.readPages(range)) {
    for (const line of events) add(parseStored(line, state.key));
  }
  add(runOf(state));
  return [...generations.values()];
}

/** The generations of a key as the store has them now. */
export async function loadGenerations(records: Records, key: string): Promise<Generation[]> {
  const state = await loadState(records, key);
  return state ? readGenerations(records, state) : [];
}

/** Whether a generation is among these, as it was or grown. */
export const includes = (generations: readonly Generation[], { sessionId, length }: Generation): boolean =>
  generations.some((other) => other.sessionId === sessionId && other.length >= length);

/** The generations of a key that have ended, oldest first. */
export const readEnded = async (records: Records, state: SessionState): Promise<Generation[]> =>
  state.generations > 0 ? (await readGenerations(records, state)).slice(0, -1) : [];

/** The stored lines of the reports that wait for a key, or of its whole inbox from position 0. */
export async function readInbox(
  records: Records,
  { key, inbox }: SessionState,
  from = inbox?.read ?? 0,
  most = Number.POSITIVE_INFINITY,
): Promise<string[]> {
  if (!inbox) return [];
  return records.read({
    key: storageKey(key),
    log: INBOX_LOG,
    from,
    to: Math.min(inbox.length, from + most),
  });
}
