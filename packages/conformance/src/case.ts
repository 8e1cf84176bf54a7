import assert from "node:assert/strict";
import { createHash, randomUUID } from "node:crypto";
import type { Change, LogAppend, StoreAdapter, StoredRecord, StoreOptions } from "@sessionkeep/core";

/** One promise of the contract, checked on an empty storage that it may open any number of times. */
export type Case = (open: (options?: StoreOptions) => Promise<StoreAdapter>) => Promise<void>;
/** Cases by the name of their test. */
export type Cases = Record<string, Case>;

/** A change that leaves a record. */
export type Write = Change & { readonly record: StoredRecord };
type Parts = Partial<Omit<StoredRecord, "key">> & Pick<Change, "drop" | "append" | "index">;

export const KINDS = ["session", "note", "archive", "meta"] as const;
export const END = Number.MAX_SAFE_INTEGER;

export const sessionKey = (peer: string | number) => `agent:main:telegram:default:dm:${peer}`;
export const [A, B, C] = [sessionKey(1), sessionKey(2), sessionKey(3)];

export const times = <T>(count: number, make: (n: number) => T) =>
  Array.from({ length: count }, (_, n) => make(n));
export const event = (text: string | number) => JSON.stringify({ text });

/** The change that makes a key. */
export function create(key: string, { drop, append, index, ...fields }: Parts = {}): Write {
  const record: StoredRecord = {
    key,
    kind: "session",
    revision: randomUUID(),
    updatedAt: 1_700_000_000_000,
    tags: [],
    value: "{}",
    ...fields,
  };
  return {
    key,
    expected: undefined,
    record,
    ...(drop && { drop }),
    ...(append && { append }),
    ...(index && { index }),
  };
}

/** The change that follows another on its key. */
export function update({ record }: Write, parts: Parts = {}): Write {
  const { key, revision, ...kept } = record;
  return { ...create(key, { ...kept, ...parts }), expected: revision };
}

/** The change that deletes what another wrote. */
export function remove({ key, record }: Write): Change {
  return { key, expected: record.revision, record: undefined };
}

export function appendTo(log: string, from: number, ...texts: (string | number)[]): LogAppend {
  return { log, from, events: texts.map(event) };
}

/** The parts of a change that add events to a log and index each by its `[at, terms]`. */
export function indexedEvents(log: string, from: number, entries: [number, string][]): Parts {
  return {
    append: [{ log, from, events: entries.map(([, terms]) => event(terms)) }],
    index: [{ log, from, entries: entries.map(([at, terms]) => ({ at, terms })) }],
  };
}

/** Commits changes in one call, and fails unless all of them apply. */
export async function commitAll(store: StoreAdapter, changes: readonly Change[]): Promise<void> {
  same(
    await store.commit(changes),
    times(changes.length, () => "committed"),
  );
}

/** Commits one change, which must apply. */
export async function commit<T extends Change>(store: StoreAdapter, change: T): Promise<T> {
  await commitAll(store, [change]);
  return change;
}

export async function readLog(store: StoreAdapter, key: string, log: string): Promise<string[]> {
  const [events] = await store.read([{ key, log, from: 0, to: END }]);
  assert.ok(events, "read must give one array for each range");
  return events;
}

/** The length of each log of a key, as `name:length`, sorted. */
export async function logLengths(store: StoreAdapter, key: string): Promise<string[]> {
  const [logs] = await store.logs([key]);
  assert.ok(logs, "logs must give one array for each key");
  return logs.map(({ log, length }) => `${log}:${length}`).sort();
}

/** Everything that can be read from a small store. */
export async function contents(store: StoreAdapter): Promise<unknown[]> {
  const found: unknown[] = [await store.search?.({ terms: ["word"], limit: 1000 })];
  for (const kind of KINDS) {
    for (const record of await store.scan({ kind, order: "recent", limit: 1000 })) {
      const [logs = []] = await store.logs([record.key]);
      found.push(record, await store.load([record.key]));
      for (const info of logs.toSorted((a, b) => (a.log < b.log ? -1 : 1))) {
        found.push(info, await readLog(store, record.key, info.log));
      }
    }
  }
  return plain(found) as unknown[];
}

/** ASCII text that hardly compresses, and is the same on every run. */
export function noise(length: number, seed = ""): string {
  return createHash("shake256", { outputLength: length }).update(seed).digest("base64url").slice(0, length);
}

/** Strict deep equality, except for prototypes, which differ between drivers and under Jest. */
export function same(actual: unknown, expected: unknown): void {
  assert.deepEqual(plain(actual), plain(expected));
}

function plain(value: unknown): unknown {
  if (Array.isArray(value)) return Array.from(value, plain);
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([name, field]) => [name, plain(field)]));
}
