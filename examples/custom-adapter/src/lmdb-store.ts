import { existsSync, mkdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { open, type RootDatabase } from "lmdb";
import {
  type Change,
  type CommitOutcome,
  type LogInfo,
  type ScanQuery,
  SessionError,
  type StoreAdapter,
  type StoredRecord,
  type StoreOptions,
} from "sessionkeep";

/** The `store` section of the config, beside `adapter`. */
export interface LmdbOptions extends StoreOptions {
  /** The folder of the database. */
  readonly dir: string;
}

type Database = RootDatabase<string, Buffer>;
type Stats = Record<"pageSize" | "treeBranchPageCount" | "treeLeafPageCount" | "overflowPages", number>;

const FORMAT = 1;

// Everything is in one map, sorted by bytes. NUL can separate the parts of an address, since no
// key, tag or log name has a control character.
//
//   format                            the format version
//   record  key                       the record
//   key     kind tag key              the key, once for each tag and once for ""
//   recent  kind tag updatedAt key    the same
//   log     key log                   the log's length
//   event   key log position          the event
const at = (...parts: string[]) => Buffer.from(parts.join("\0"));
const sortable = (count: number) => String(count).padStart(16, "0");
/** The addresses that start with this one. No UTF-8 text has the byte 0xff. */
const under = (start: Buffer) => ({ start, end: Buffer.concat([start, Buffer.of(0xff)]) });

/** Opens a store in an LMDB database. It has no `search`, so sessionkeep searches by reading the logs. */
export default async function openLmdbStore(options: LmdbOptions): Promise<StoreAdapter> {
  const { dir, baseDir = ".", durability = "full", readOnly = false } = options;
  if (typeof dir !== "string" || !dir) {
    throw new SessionError("INVALID_CONFIG", "store.dir is missing. Set it to a folder for the database.");
  }
  const location = resolve(baseDir, dir);
  const db = await openDatabase(location, readOnly);

  /** lmdb keeps a snapshot until the next turn of the event loop, and it may lack another's commit. */
  function latest(): Database {
    db.resetReadTxn();
    return db;
  }

  let closing: Promise<void> | undefined;
  return {
    location,
    async load(keys) {
      const snapshot = latest();
      return keys.map((key) => loadRecord(snapshot, key));
    },
    async commit(changes) {
      if (readOnly)
        throw new SessionError("READ_ONLY", `${location} is read-only. Open it without readOnly.`);
      // Unlike a plain transaction, a child transaction rolls back if its callback throws.
      const outcomes = await db.childTransaction(() => changes.map((change) => apply(db, change)));
      if (durability === "full") await db.flushed;
      return outcomes;
    },
    scan: async (query) => scan(latest(), query),
    async read(ranges) {
      const snapshot = latest();
      return ranges.map(({ key, log, from, to }) => {
        const range = {
          start: at("event", key, log, sortable(from)),
          end: at("event", key, log, sortable(to)),
        };
        return Array.from(snapshot.getRange(range), ({ value }) => value);
      });
    },
    async logs(keys) {
      const snapshot = latest();
      return keys.map((key) => listLogs(snapshot, key));
    },
    async usage() {
      const stats = latest().getStats() as Stats;
      const live =
        (stats.treeBranchPageCount + stats.treeLeafPageCount + stats.overflowPages) * stats.pageSize;
      const sizeOf = (file: string) => statSync(join(location, file)).size;
      const data = sizeOf("data.mdb");
      return { bytes: data + sizeOf("lock.mdb"), reusableBytes: Math.max(0, data - live) };
    },
    close: () => (closing ??= db.close()),
  };
}

async function openDatabase(path: string, readOnly: boolean): Promise<Database> {
  if (readOnly && !existsSync(join(path, "data.mdb"))) {
    throw new SessionError("STORE_NOT_FOUND", `There is no store in ${path}. Check store.dir.`);
  }
  let db: Database;
  try {
    mkdirSync(path, { recursive: true, mode: 0o700 });
    const files = { path, readOnly, noSubdir: false, permissionsMode: 0o600 };
    db = open({ ...files, keyEncoding: "binary", encoding: "string" });
  } catch (cause) {
    throw new SessionError("STORE_UNAVAILABLE", `Cannot open ${path} (${cause}). Check store.dir.`, {
      cause,
    });
  }

  if (!readOnly) await db.ifNoExists(at("format"), () => db.put(at("format"), String(FORMAT)));
  const found = Number(db.get(at("format")));
  if (found > FORMAT) {
    await db.close();
    throw new SessionError(
      "SCHEMA_TOO_NEW",
      `${path} has format ${found}; this adapter reads up to ${FORMAT}. Upgrade it.`,
    );
  }
  return db;
}

function loadRecord(db: Database, key: string): StoredRecord | undefined {
  const json = db.get(at("record", key));
  try {
    return json === undefined ? undefined : JSON.parse(json);
  } catch (cause) {
    throw new SessionError("STORE_DAMAGED", `The record of ${key} is not JSON. Restore a backup.`, { cause });
  }
}

function listLogs(db: Database, key: string): LogInfo[] {
  const prefix = at("log", key, "");
  return Array.from(db.getRange(under(prefix)), (entry) => ({
    log: entry.key.subarray(prefix.length).toString(),
    length: Number(entry.value),
    indexed: 0,
  }));
}

/** Runs inside the write transaction, which one process holds at a time. */
function apply(db: Database, { key, expected, record, drop = [], append = [] }: Change): CommitOutcome {
  const current = loadRecord(db, key);
  if (current?.revision !== expected) return "conflict";

  if (current) for (const address of listingsOf(current)) db.removeSync(address);
  if (record) {
    db.putSync(at("record", key), JSON.stringify(record));
    for (const address of listingsOf(record)) db.putSync(address, key);
  } else {
    db.removeSync(at("record", key));
  }

  for (const log of record ? drop : listLogs(db, key).map((info) => info.log)) {
    const length = Number(db.get(at("log", key, log)) ?? 0);
    for (let n = 0; n < length; n++) db.removeSync(at("event", key, log, sortable(n)));
    db.removeSync(at("log", key, log));
  }
  for (const { log, from, events } of append) {
    for (const [n, event] of events.entries()) db.putSync(at("event", key, log, sortable(from + n)), event);
    db.putSync(at("log", key, log), String(from + events.length));
  }
  return "committed";
}

/** Where `scan` finds a record. */
function listingsOf({ kind, tags, updatedAt, key }: StoredRecord): Buffer[] {
  return ["", ...tags].flatMap((tag) => [
    at("key", kind, tag, key),
    at("recent", kind, tag, sortable(updatedAt), key),
  ]);
}

function scan(db: Database, { kind, order, prefix = "", tag = "", after, limit }: ScanQuery): StoredRecord[] {
  const reverse = order === "recent";
  const all = under(at(order, kind, tag, reverse ? "" : prefix));
  let [start, end] = reverse ? [all.end, all.start] : [all.start, all.end];
  let exclusiveStart = false;
  if (after) {
    const cursor = reverse
      ? at(order, kind, tag, sortable(after.updatedAt), after.key)
      : at(order, kind, tag, after.key);
    if (reverse || cursor.compare(start) >= 0) [start, exclusiveStart] = [cursor, true];
  }

  const records: StoredRecord[] = [];
  for (const { value: key } of db.getRange({ start, end, reverse, exclusiveStart })) {
    if (records.length >= limit) break;
    const record = key.startsWith(prefix) && loadRecord(db, key);
    if (record) records.push(record);
  }
  return records;
}
