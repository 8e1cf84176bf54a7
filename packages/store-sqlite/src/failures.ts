import { describeError, SessionError, type SessionErrorCode } from "@sessionkeep/core";

const restore = "Restore it from a backup, or move it away to start anew.";

/** By SQLite's primary result code, or the system's error code. */
const diagnoses: Record<string, readonly [SessionErrorCode, string]> = {
  SQLITE_CORRUPT: ["STORE_DAMAGED", restore],
  SQLITE_NOTADB: ["STORE_DAMAGED", restore],
  // The statements are fixed, so this is a table or a column that has gone.
  SQLITE_ERROR: ["STORE_DAMAGED", restore],
  SQLITE_CONSTRAINT: ["INVALID_ARGUMENT", "Append only at the end of a log, and give each tag once."],
  SQLITE_BUSY: ["STORE_UNAVAILABLE", "Close the program that holds it, or raise store.timeoutMs."],
  SQLITE_FULL: ["STORE_UNAVAILABLE", "Free some disk space and try again."],
  // ERR_DLOPEN_FAILED: the native module was built for another Node.
  ERR_DLOPEN: ["ADAPTER_NOT_FOUND", "Run `npm rebuild better-sqlite3`."],
  ENOSPC: ["STORE_UNAVAILABLE", "Free some disk space and try again."],
};

function primaryCode(error: unknown): string {
  const code = (error as { code?: unknown } | undefined)?.code;
  return String(code).split("_", 2).join("_");
}

/** Whether another connection was in the way, so that nothing happened and trying again may work. */
export function isBusy(error: unknown): boolean {
  return primaryCode(error) === "SQLITE_BUSY";
}

/** Turns a failure of SQLite or the file system into a `SessionError`. */
export function explainFailure(path: string, error: unknown): SessionError {
  if (error instanceof SessionError) return error;
  const [code, remedy] = diagnoses[primaryCode(error)] ?? [
    "STORE_UNAVAILABLE",
    "Check that the path is a file that this user may write, in a folder with free space.",
  ];
  const message = `Cannot use the SQLite store at ${path}: ${describeError(error).replace(/\.$/, "")}. ${remedy}`;
  return new SessionError(code, message, { cause: error });
}
