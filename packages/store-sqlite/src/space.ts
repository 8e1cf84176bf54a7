import { once } from "node:events";
import { createRequire } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import type { DiskUsage } from "@sessionkeep/core";
import Database from "better-sqlite3";
import { sizeOf } from "./file.js";
import { longestPauseMs, type Write } from "./locks.js";
import { emptyWal, tryToEmptyWal } from "./wal.js";

/** The work of one transaction of `reclaim`: 2 MiB. */
const pagesPerStep = 512;

const count = (db: Database.Database, pragma: string) => db.pragma(pragma, { simple: true }) as number;

/** Everything but the pages in use is reusable: free pages, the log and its index. */
export function measureUsage(db: Database.Database): DiskUsage {
  const live = (count(db, "page_count") - count(db, "freelist_count")) * count(db, "page_size");
  const bytes = ["", "-wal", "-shm"].reduce((sum, suffix) => sum + (sizeOf(db.name + suffix) ?? 0), 0);
  return { bytes, reusableBytes: Math.max(0, bytes - live) };
}

/** Shrinks the file by its free pages, in short transactions with room for commits between them. */
export async function shrink(db: Database.Database, write: Write): Promise<void> {
  await mergeIndex(db, write, pagesPerStep);
  // Counted once, so that deletions in the meantime cannot keep it going.
  for (let left = await write(() => count(db, "freelist_count")); left > 0; left -= pagesPerStep) {
    await write(() => db.exec(`pragma incremental_vacuum(${pagesPerStep})`));
    await sleep(longestPauseMs);
  }
  // A long reader only puts the shrinking off until a later checkpoint.
  await write(() => tryToEmptyWal(db));
}

/** Rewrites the index and the file from what is live, and empties the log. */
export async function scrub(db: Database.Database, write: Write): Promise<void> {
  // The first pass may only finish a merge that began before the deletion.
  for (let pass = 0; pass < 2; pass++) await mergeIndex(db, write, -pagesPerStep);
  await write(() => vacuumInThread(db.name));
  await write(() => emptyWal(db));
}

/**
 * FTS5 keeps the terms of deleted rows until their segment is merged. A negative first step merges
 * every segment; a positive one, those that are due or have many deletions.
 */
async function mergeIndex(db: Database.Database, write: Write, firstStep: number): Promise<void> {
  const merge = db.prepare("insert into terms (terms, rank) values ('merge', cast(? as integer))");
  const changes = db.prepare<[], number>("select total_changes()").pluck();
  const didWork = db.transaction((pages: number) => {
    const before = changes.get() ?? 0;
    merge.run(pages);
    // The command itself counts as one change.
    return (changes.get() ?? 0) - before > 1;
  }).immediate;
  for (let pages = firstStep; await write(() => didWork(pages)); pages = pagesPerStep) {
    await sleep(longestPauseMs);
  }
}

const vacuumScript = `
  const { parentPort, workerData: { driver, path } } = require("node:worker_threads");
  let db, failure;
  try {
    db = new (require(driver))(path, { fileMustExist: true, timeout: 0 });
    db.exec("pragma synchronous = full; vacuum");
  } catch ({ message, code }) {
    failure = { message, code: String(code) };
  }
  db?.close();
  parentPort.postMessage(failure);
`;

/**
 * Only VACUUM also clears the copies that rows leave behind when they move between pages. It cannot
 * be done in steps, so it gets a thread.
 */
async function vacuumInThread(path: string): Promise<void> {
  const driver = createRequire(import.meta.url).resolve("better-sqlite3");
  const worker = new Worker(vacuumScript, { eval: true, execArgv: [], workerData: { driver, path } });
  const [failure] = await once(worker, "message");
  if (failure) throw new Database.SqliteError(failure.message, failure.code);
}
