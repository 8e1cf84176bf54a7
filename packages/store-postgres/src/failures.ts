import { describeError, SessionError, type SessionErrorCode } from "@sessionkeep/core";
import type { Address } from "./address.js";

/** The server did not answer in time. */
export class Timeout extends Error {
  constructor(timeoutMs: number) {
    super(`no answer within ${timeoutMs} ms`);
  }
}

type Diagnosis = readonly [SessionErrorCode, remedy: string];

const damaged: Diagnosis = ["STORE_DAMAGED", "Restore the schema from a backup, or choose another."];
const unreachable: Diagnosis = [
  "STORE_UNAVAILABLE",
  "Check that the server is up and that store.url is right.",
];

/** By SQLSTATE, or by its class: the first two characters. */
const diagnoses: Record<string, Diagnosis> = {
  "23505": ["INVALID_ARGUMENT", "Append only at the end of a log, and give each tag once."],
  "25006": ["STORE_UNAVAILABLE", "Connect to the primary server, or open the store with readOnly."],
  "28": ["STORE_UNAVAILABLE", "Check the user and the password."],
  "3D000": ["STORE_UNAVAILABLE", "Create the database, or correct its name."],
  "3F000": damaged,
  "42501": ["STORE_UNAVAILABLE", "Grant this user the privilege, or connect as the schema's owner."],
  "42703": damaged,
  "42883": damaged,
  "42P01": damaged,
  "53100": ["STORE_UNAVAILABLE", "Free some disk space on the server and try again."],
  "53300": ["STORE_UNAVAILABLE", "Lower store.poolSize, or put a pooler in front of the server."],
  "55P03": ["STORE_UNAVAILABLE", "End the transaction that holds the lock, or raise store.timeoutMs."],
  XX001: damaged,
  XX002: damaged,
};

/** The SQLSTATE of an error that the server sent. A caller's pool may come from another copy of pg. */
function sqlState(error: unknown): string | undefined {
  const { severity, code } = Object(error) as { severity?: string; code?: string };
  return severity === undefined ? undefined : code;
}

/** Whether a statement's connection broke or hung, so that it may or may not have taken effect. */
export function isConnectionLost(error: unknown): boolean {
  const state = sqlState(error);
  return !(error instanceof SessionError) && (state === undefined || /^(08|57P|25P03)/.test(state));
}

/** Whether the server undid a statement because of a concurrent one, as stricter isolation levels do. */
export function isRolledBack(error: unknown): boolean {
  return sqlState(error) === "40001";
}

/** Turns a failure of the driver or the server into a `SessionError`. */
export function explainFailure(address: Address, error: unknown): SessionError {
  if (error instanceof SessionError) return error;
  const state = sqlState(error) ?? "";
  const [code, remedy] = diagnoses[state] ?? diagnoses[state.slice(0, 2)] ?? unreachable;
  const cause = safeCopy(address, error);
  const message = `Cannot use the Postgres store at ${address.location}: ${cause.message}. ${remedy}`;
  return new SessionError(code, message, { cause });
}

/** The error for a commit that was sent and never answered. */
export function commitUnknown(address: Address, error: unknown): SessionError {
  const cause = safeCopy(address, error);
  return new SessionError(
    "COMMIT_UNKNOWN",
    `A commit to ${address.location} was not answered: ${cause.message}. ` +
      "Each change is stored whole or not at all. Load its key to see which.",
    { cause },
  );
}

/** The driver's errors can hold the client with its password, and the server's can quote whole rows. */
function safeCopy({ redact }: Address, error: unknown): Error {
  return Object.assign(new Error(redact(describeError(error))), { code: Object(error).code });
}
