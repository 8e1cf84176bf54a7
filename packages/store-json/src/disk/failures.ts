import { describeError, SessionError } from "@sessionkeep/core";
import { hasCode } from "./files.js";

/** A file does not hold what the store wrote to it. */
export function damaged(path: string, problem: string, remedy: string, cause?: unknown): SessionError {
  return new SessionError("STORE_DAMAGED", `${path} ${problem}. It was left as it is. ${remedy}.`, { cause });
}

/** Anything that a file operation threw, as a `SessionError`. */
export function asSessionError(error: unknown, dir: string): SessionError {
  if (error instanceof SessionError) return error;
  const remedy = hasCode(error, "ENOSPC", "EDQUOT", "EFBIG")
    ? "Free some disk space and try again"
    : "Check that it is a folder on a local disk that this user may read and write";
  const message = `The store at ${dir} cannot be used (${describeError(error)}). ${remedy}.`;
  return new SessionError("STORE_UNAVAILABLE", message, { cause: error });
}
