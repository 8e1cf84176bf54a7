import Database from "better-sqlite3";
import { sizeOf } from "./file.js";
import { whenFree } from "./locks.js";

/** About 40 MiB. A longer log costs fewer syncs, and a hot page is copied from it only once. */
const checkpointPages = 10_000;
/** Only a very large commit, or readers that never pause together, take the log past this. */
const walLimitBytes = 48 * 2 ** 20;
const changesPerCheck = 64;

/** How long writes pause for readers to leave the log, where emptying it is optional. */
export const readerPatienceMs = 1000;

/** Turns on the write-ahead log. */
export function useWal(db: Database.Database, durability: "full" | "process"): void {
  db.pragma("journal_mode = wal");
  db.pragma(`synchronous = ${durability === "process" ? "normal" : "full"}`);
  // On macOS, a plain fsync leaves the data in the drive's cache.
  db.pragma(`fullfsync = ${durability === "process" ? "off" : "on"}`);
  db.pragma(`wal_autocheckpoint = ${checkpointPages}`);
  db.pragma(`journal_size_limit = ${walLimitBytes}`);
}

/** Moves the log into the database and empties it. Throws SQLITE_BUSY while it is in use. */
export function emptyWal(db: Database.Database): void {
  if (db.pragma("wal_checkpoint(truncate)", { simple: true }) === 0) return;
  throw new Database.SqliteError("another connection is using the write-ahead log", "SQLITE_BUSY");
}

/**
 * SQLite restarts its log only at a moment with no reader in it, which overlapping readers never
 * allow. The returned step, run before each commit, holds writes back until they have left.
 */
export function createWalGuard(db: Database.Database): (changes: number) => Promise<void> {
  let unchecked = 0;
  let tolerated = 0;
  return async (changes) => {
    unchecked += changes;
    if (unchecked < changesPerCheck) return;
    unchecked = 0;
    const size = sizeOf(`${db.name}-wal`) ?? 0;
    if (size <= walLimitBytes) tolerated = 0;
    if (size <= walLimitBytes + tolerated) return;
    try {
      await whenFree(readerPatienceMs, () => emptyWal(db));
    } catch {
      // A long reader, such as a backup, must not stall every commit. A failing disk fails the commit.
      tolerated = size;
    }
  };
}
