import {
  type Change,
  type CommitOutcome,
  type IndexHit,
  type IndexQuery,
  type ScanQuery,
  SessionError,
  type StoreAdapter,
  type StoredRecord,
  type StoreOptions,
} from "@sessionkeep/core";

/** The options of {@link openMemoryStore}. */
export interface MemoryStoreOptions extends StoreOptions {
  /** Any object. Stores opened with the same one share their data, which lives as long as it does. */
  readonly storage?: object;
}

interface Log {
  readonly events: string[];
  /** One entry for each indexed event, at that event's position. */
  readonly index: { readonly at: number; readonly terms: ReadonlySet<string> }[];
}

type Entries = Map<string, { readonly record: StoredRecord; readonly logs: Map<string, Log> }>;
type Cursor = NonNullable<ScanQuery["after"]>;

const storages = new WeakMap<object, Entries>();

/** Opens a store that keeps everything in this process. No call awaits, so each one is atomic. */
export function openMemoryStore({ storage = {}, readOnly }: MemoryStoreOptions = {}): StoreAdapter {
  if (readOnly && !storages.has(storage)) {
    throw new SessionError("STORE_NOT_FOUND", "This memory store does not exist. Open it for writing first.");
  }
  const entries: Entries = storages.get(storage) ?? new Map();
  storages.set(storage, entries);

  return {
    location: "memory",
    load: async (keys) => keys.map((key) => entries.get(key)?.record),
    async commit(changes) {
      if (readOnly) throw new SessionError("READ_ONLY", "This store is read-only. Open it without readOnly.");
      return changes.map((change) => apply(entries, change));
    },
    scan: async (query) => scan(entries, query),
    read: async (ranges) =>
      ranges.map(({ key, log, from, to }) => entries.get(key)?.logs.get(log)?.events.slice(from, to) ?? []),
    logs: async (keys) =>
      keys.map((key) =>
        Array.from(entries.get(key)?.logs ?? [], ([log, { events, index }]) => ({
          log,
          length: events.length,
          indexed: index.length,
        })),
      ),
    search: async (query) => search(entries, query),
    usage: async () => ({ bytes: countBytes(entries), reusableBytes: 0 }),
    close: async () => {},
  };
}

function apply(entries: Entries, change: Change): CommitOutcome {
  const { key, expected, record, drop = [], append = [], index = [] } = change;
  const current = entries.get(key);
  if (current?.record.revision !== expected) return "conflict";
  if (!record) {
    entries.delete(key);
    return "committed";
  }

  const logs = current?.logs ?? new Map<string, Log>();
  entries.set(key, { record, logs });
  for (const name of drop) logs.delete(name);
  for (const { log: name, events } of append) {
    const log = logs.get(name) ?? { events: [], index: [] };
    logs.set(name, log);
    for (const event of events) log.events.push(event);
  }
  for (const { log: name, from, entries: added } of index) {
    const log = logs.get(name);
    if (log?.index.length !== from) continue;
    for (const { at, terms } of added) log.index.push({ at, terms: new Set(terms.split(" ")) });
  }
  return "committed";
}

const byKey = (a: Cursor, b: Cursor) => Number(a.key > b.key) - Number(a.key < b.key);
const byRecency = (a: Cursor, b: Cursor) => b.updatedAt - a.updatedAt || byKey(b, a);

function scan(entries: Entries, { kind, order, prefix = "", tag, after, limit }: ScanQuery): StoredRecord[] {
  const compare = order === "key" ? byKey : byRecency;
  return Array.from(entries.values(), ({ record }) => record)
    .filter((record) => record.kind === kind && record.key.startsWith(prefix))
    .filter((record) => tag === undefined || record.tags.includes(tag))
    .filter((record) => !after || compare(after, record) < 0)
    .sort(compare)
    .slice(0, limit);
}

function search(entries: Entries, { terms, keys, limit }: IndexQuery): IndexHit[] {
  const hits: IndexHit[] = [];
  for (const key of new Set(keys ?? entries.keys())) {
    for (const [log, { index }] of entries.get(key)?.logs ?? []) {
      for (const [position, entry] of index.entries()) {
        if (terms.every((term) => entry.terms.has(term))) hits.push({ key, log, position, at: entry.at });
      }
    }
  }
  return hits.sort((a, b) => b.at - a.at).slice(0, limit);
}

function countBytes(entries: Entries): number {
  let bytes = 0;
  for (const { record, logs } of entries.values()) {
    bytes += Buffer.byteLength(record.key) + Buffer.byteLength(record.value);
    for (const { events } of logs.values()) for (const event of events) bytes += Buffer.byteLength(event);
  }
  return bytes;
}
