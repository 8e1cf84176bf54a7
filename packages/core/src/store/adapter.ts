/**
 * Where sessionkeep keeps things. An adapter stores and decides nothing.
 *
 * A store maps each key to one record and to any number of named, append-only logs. The key is the
 * unit of atomicity. Several adapters, in several processes, may have the same storage open, and
 * each call sees every commit that any of them has acknowledged. Calls may overlap.
 *
 * Keys, tags and revisions are well-formed Unicode without control characters, of at most 512 bytes
 * in UTF-8. Log names match `[A-Za-z0-9._-]{1,128}`. All four are case-sensitive, and only ever data.
 */
export interface StoreAdapter {
  /** Where the data is, for people: a path or an address, never with a password. */
  readonly location: string;
  /** How many calls of one method are worth running at once. The default is 1. */
  readonly concurrency?: number;

  /** The record of each key, in the order asked. */
  load(keys: readonly string[]): Promise<(StoredRecord | undefined)[]>;
  /**
   * Applies each change whole, or not at all if its key's revision is not the expected one. No key
   * appears twice. A call that throws may have applied any of its changes, but none in part.
   */
  commit(changes: readonly Change[]): Promise<CommitOutcome[]>;
  /** Up to `limit` records of one kind. Fewer means that there are no more. */
  scan(query: ScanQuery): Promise<StoredRecord[]>;
  /** The events that exist in each range, oldest first. It never reads a whole log for a slice. */
  read(ranges: readonly LogRange[]): Promise<string[][]>;
  /** The logs of each key, in any order. A log exists from its first event until it is dropped. */
  logs(keys: readonly string[]): Promise<LogInfo[][]>;
  /** How much space the store takes. */
  usage(): Promise<DiskUsage>;
  /** Releases files and connections. Closing twice is harmless. */
  close(): Promise<void>;

  /**
   * The indexed events that have every term, newest `at` first. An adapter without it ignores
   * `Change.index`, and the runtime searches by reading the logs.
   */
  search?(query: IndexQuery): Promise<IndexHit[]>;
  /** Gives freed space back to the system. It never changes what the other methods return. */
  reclaim?(options: ReclaimOptions): Promise<void>;
}

/** What a record is for. A key keeps its kind for as long as it exists. */
export type RecordKind = "session" | "note" | "archive" | "meta";

/** A key's record. Every field comes back exactly as it was committed. */
export interface StoredRecord {
  readonly key: string;
  readonly kind: RecordKind;
  /** Opaque. The runtime mints it, and never the same one twice. */
  readonly revision: string;
  /** Whole milliseconds since the epoch. It may move backwards. */
  readonly updatedAt: number;
  /** A few distinct labels that `scan` can filter on. They seldom change. */
  readonly tags: readonly string[];
  /** A JSON object as `JSON.stringify` writes it. No top-level name starts with `$`. */
  readonly value: string;
}

/** One atomic step on one key. Its parts apply in the order of its fields. */
export interface Change {
  readonly key: string;
  /** The revision that the key must have, or `undefined` if it must not exist. */
  readonly expected: string | undefined;
  /** The new record. `undefined` deletes the key with its logs and their index, and comes alone. */
  readonly record: StoredRecord | undefined;
  /** Logs to remove, with their index. One that does not exist is ignored. */
  readonly drop?: readonly string[];
  /** At most one for each log. */
  readonly append?: readonly LogAppend[];
  /** At most one for each log. */
  readonly index?: readonly IndexAppend[];
}

/** Whether a change was applied, or refused because the revision had moved. */
export type CommitOutcome = "committed" | "conflict";

/** Events for the end of a log. */
export interface LogAppend {
  readonly log: string;
  /** The position of the first event, which is the log's length. Positions count from 0. */
  readonly from: number;
  /** One or more JSON objects as `JSON.stringify` writes them: one line each, up to 32 MiB. */
  readonly events: readonly string[];
}

/** The positions `from <= position < to` of a log. It may reach past the end. */
export interface LogRange {
  readonly key: string;
  readonly log: string;
  readonly from: number;
  readonly to: number;
}

/** The extent of one log. */
export interface LogInfo {
  readonly log: string;
  /** The position after its last event. */
  readonly length: number;
  /** How many of its events, from the first, are indexed. Always 0 without `search`. */
  readonly indexed: number;
}

/** One page of records. */
export interface ScanQuery {
  readonly kind: RecordKind;
  /**
   * `"key"` ascends by key. `"recent"` descends by `updatedAt`, and by key on a tie. ASCII keys sort by
   * their bytes; others in any order that the adapter keeps to.
   */
  readonly order: "key" | "recent";
  /** Only keys that start with this text. */
  readonly prefix?: string;
  /** Only records that have this tag. */
  readonly tag?: string;
  /** Only records that come after this one in the order. It need not exist any more. */
  readonly after?: Pick<StoredRecord, "key" | "updatedAt">;
  readonly limit: number;
}

/**
 * Search terms for the next events of a log, one entry for each. It is ignored unless the log exists
 * and `from` is its `indexed` count, so that two indexers can race.
 */
export interface IndexAppend {
  readonly log: string;
  readonly from: number;
  readonly entries: readonly IndexEntry[];
}

/** What one event can be found by. */
export interface IndexEntry {
  readonly at: number;
  /**
   * Distinct terms with one space between them, or empty. A term is 1 to 64 bytes of `a-z`, `0-9`
   * and non-ASCII characters, and matches only itself: core has done all splitting and folding.
   */
  readonly terms: string;
}

/** A search of the index. */
export interface IndexQuery {
  /** From 1 to 64 terms. */
  readonly terms: readonly string[];
  /** Only events of these keys, chosen before the limit applies. There may be thousands, or none. */
  readonly keys?: readonly string[];
  readonly limit: number;
}

/** An event that a search found. */
export interface IndexHit {
  readonly key: string;
  readonly log: string;
  readonly position: number;
  readonly at: number;
}

/** The room that a store takes. */
export interface DiskUsage {
  /** Physical bytes of everything that the store owns: database, write-ahead log, files. */
  readonly bytes: number;
  /** The part of `bytes` that holds no live data: later writes reuse it, or `reclaim` returns it. */
  readonly reusableBytes: number;
}

/** What `reclaim` does besides returning space. */
export interface ReclaimOptions {
  /** A store that has an index file keeps a backup of it once it is larger than this. */
  readonly rotateBytes?: number;
  /** Leave no trace of deleted data in backups, journals or free pages. */
  readonly scrub?: boolean;
}

/** What every adapter is opened with, beside its own options from the config. */
export interface StoreOptions {
  /**
   * `"full"`, the default, syncs a commit to disk before it acknowledges it. `"process"` survives a
   * killed process, but not a power cut.
   */
  readonly durability?: "full" | "process";
  /**
   * Create and change nothing: `commit` throws `READ_ONLY`. Opening a store that was never opened for
   * writing throws `STORE_NOT_FOUND`.
   */
  readonly readOnly?: boolean;
  /** `false` where the process may be frozen between calls: start no timer. */
  readonly background?: boolean;
  /** The folder that relative paths start from. The default is the working directory. */
  readonly baseDir?: string;
}

/** The default export of an adapter's module, called with the config's `store` section. */
export type OpenStore<Options = Record<string, unknown>> = (
  options: Options & StoreOptions,
) => StoreAdapter | Promise<StoreAdapter>;
