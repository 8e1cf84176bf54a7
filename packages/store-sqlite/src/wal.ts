import { setTimeout as sleep } from "node:timers/promises";
import Database from "better-sqlite3";
import { sizeOf } from "./file.js";
import { longestPauseMs } from "./locks.js";

/** About 40 MiB. A longer log costs fewer syncs, and a hot page is copied from it only once. */
const checkpointPages = 10_000;
/** Only a very large commit, or readers that never pause together, take the log past this. */
const walLimitBytes = 48 * 2 ** 20;
const changesPerCheck = 64;

/** About a second. Pauses are counted, not time, so that a slow disk is not taken for a long reader. */
const pausesForReaders = 250;

/** Turns on the write-ahead log. */
export function useWal(db: Database.Database, durability: "full" | "process"): void {
  db.pragma("journal_mode = wal");
  db.pragma(`synchronous = ${durability === "process" ? "normal" : "full"}`);
  // On macOS, a plain fsync leaves the data in the drive's cache.
  db.pragma(`fullfsync = ${durability === "process" ? "off" : "on"}`);
  db.pragma(`wal_autocheckpoint = ${checkpointPages}`);
  db.pragma(`journal_size_limit = ${walLimitBytes}`);
}

const truncate = (db: Database.Database) => db.pragma("wal_checkpoint(truncate)", { simple: true }) === 0;

/** Moves the log into the database and empties it. Throws SQLITE_BUSY while it is in use. */
export function emptyWal(db: Database.Database): void {
  if (truncate(db)) return;
  throw new Database.SqliteError("another connection is using the write-ahead log", "SQLITE_BUSY");
}

/** Empties the log if its readers leave soon, and says whether they did. */
export async function tryToEmptyWal(db: Database.Database): Promise<boolean> {
  for (let pauses = 0; pauses < pausesForReaders; pauses++) {
    if (truncate(db)) return true;
    await sleep(longestPauseMs);
  }
  return false;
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
    // A long reader, such as a backup, must not stall every commit. A failing disk fails the commit.
    if (!(await tryToEmptyWal(db).catch(() => false))) tolerated = size;
  };
}
