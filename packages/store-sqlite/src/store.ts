import { resolve } from "node:path";
import { SessionError, type StoreAdapter, type StoreOptions } from "@sessionkeep/core";
import { createCallGate, type RunQuery, requirePositiveInteger, scanRecords } from "@sessionkeep/store-sql";
import type { Database } from "better-sqlite3";
import { prepareCommit } from "./commit.js";
import { explainFailure } from "./failures.js";
import { openFile } from "./file.js";
import { createWriteQueue, whenFree } from "./locks.js";
import { createQueryRunner, prepareReads, recordBuilder } from "./reads.js";
import { checkFormat, migrate } from "./schema.js";
import { prepareSearch } from "./search.js";
import { measureUsage, scrub, shrink } from "./space.js";
import { createWalGuard, useWal } from "./wal.js";

/** How to open a SQLite store. */
export interface SqliteStoreOptions extends StoreOptions {
  /** The database file. The default is `.sessionkeep/sessions.db`. */
  readonly path?: string;
  /** How long a call waits for another process's lock. The default is 30,000. */
  readonly timeoutMs?: number;
}

/** Opens the store in a SQLite file, and creates it if need be. Several processes may share it. */
export async function openSqliteStore(options: SqliteStoreOptions = {}): Promise<Required<StoreAdapter>> {
  const { path = ".sessionkeep/sessions.db", baseDir = ".", timeoutMs = 30_000 } = options;
  const { durability = "full", readOnly = false } = options;
  if (typeof path !== "string" || path === "" || path === ":memory:" || path !== path.trimEnd()) {
    throw new SessionError(
      "INVALID_CONFIG",
      'store.path must name a file, with no space at its end. For a store in memory, use adapter: "memory".',
    );
  }
  requirePositiveInteger("timeoutMs", timeoutMs);
  const location = resolve(baseDir, path);

  function connect() {
    const db = openFile(location, readOnly);
    try {
      // First, so that nothing is written to a file that is not ours to change.
      checkFormat(db);
      if (!readOnly) useWal(db, durability);
      migrate(db, readOnly);
      return createStore(db, location, readOnly, timeoutMs);
    } catch (error) {
      db.close();
      throw error;
    }
  }

  try {
    return await whenFree(timeoutMs, connect);
  } catch (error) {
    throw explainFailure(location, error);
  }
}

function createStore(
  db: Database,
  location: string,
  readOnly: boolean,
  timeoutMs: number,
): Required<StoreAdapter> {
  const reads = prepareReads(db);
  const search = prepareSearch(db);
  const commit = prepareCommit(db);
  const runQuery = createQueryRunner(db);
  const boundWal = createWalGuard(db);
  const write = createWriteQueue(timeoutMs);
  const gate = createCallGate({
    location,
    readOnly,
    explain: (error) => explainFailure(location, error),
    release: () => db.close(),
  });
  const read = <Result>(attempt: () => Result | Promise<Result>) =>
    gate.read(() => whenFree(timeoutMs, attempt));
  const run: RunQuery = (query) => whenFree(timeoutMs, () => runQuery(query));

  return {
    location,
    concurrency: 1,
    load: (keys) => read(() => reads.load(keys)),
    read: (ranges) => read(() => reads.read(ranges)),
    logs: (keys) => read(() => reads.logs(keys)),
    search: (query) => read(() => search(query)),
    usage: () => read(() => measureUsage(db)),
    scan: (query) => gate.read(() => scanRecords(recordBuilder, run, query)),
    commit: (changes) =>
      gate.write(() =>
        write(async () => {
          await boundWal(changes.length);
          return commit(changes);
        }),
      ),
    reclaim: (options) => gate.write(() => (options.scrub ? scrub : shrink)(db, write)),
    close: gate.close,
  };
}
