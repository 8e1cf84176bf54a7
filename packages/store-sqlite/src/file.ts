import { randomUUID } from "node:crypto";
import { linkSync, mkdirSync, realpathSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { SessionError } from "@sessionkeep/core";
import { storeNotFound } from "@sessionkeep/store-sql";
import Database from "better-sqlite3";
import { applicationId } from "./schema.js";

/** The size of a file, or `undefined` if there is none. */
export function sizeOf(path: string): number | undefined {
  return statSync(path, { throwIfNoEntry: false })?.size;
}

/** Connects to the store's file, which is created if it is missing and `readOnly` is off. */
export function openFile(path: string, readOnly: boolean): Database.Database {
  // In this order, a store that another process is creating is never taken for a stray log.
  const logSize = sizeOf(`${path}-wal`);
  const size = sizeOf(path);
  if (size === undefined && logSize) {
    throw new SessionError(
      "STORE_DAMAGED",
      `${path} is missing, but its write-ahead log is there. Restore it, or delete ${path}-wal to start anew.`,
    );
  }
  // SQLite takes a file of one byte for an empty one too.
  if (size !== undefined && size <= 1) {
    throw new SessionError(
      "STORE_DAMAGED",
      `${path} is empty, which a store never is. Restore it from a backup, or delete it to start anew.`,
    );
  }
  if (size === undefined) {
    if (readOnly) throw storeNotFound(path);
    createFile(path);
  }
  // SQLite keeps the side files beside the target of a symbolic link.
  const file = realpathSync(path);
  // A read-only connection cannot remove the side files that it makes, so it is used only when
  // they exist already. `query_only` guards the other case.
  const readonly = readOnly && sizeOf(`${file}-wal`) !== undefined;
  const db = new Database(file, { fileMustExist: true, timeout: 0, readonly });
  if (readOnly) db.pragma("query_only = on");
  return db;
}

/** The file appears with its header or not at all, so an empty one can only be damage. */
function createFile(path: string): void {
  const seed = new Database(":memory:");
  seed.pragma("auto_vacuum = incremental");
  seed.pragma(`application_id = ${applicationId}`);
  const header = seed.serialize();
  seed.close();

  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const draft = `${path}.${randomUUID()}.tmp`;
  try {
    // SQLite gives the side files the mode of this one.
    writeFileSync(draft, header, { mode: 0o600, flush: true });
    linkSync(draft, path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  } finally {
    rmSync(draft, { force: true });
  }
}
