/** What went wrong, for programs. A code never changes its meaning. */
export type SessionErrorCode =
  | "INVALID_CONFIG"
  | "INVALID_INBOUND"
  | "INVALID_KEY"
  | "INVALID_MESSAGE"
  | "INVALID_ARGUMENT"
  | "INVALID_FILE"
  | "LIMIT_EXCEEDED"
  | "NOT_FOUND"
  | "CONFLICT"
  | "TOO_MANY_ATTEMPTS"
  | "REENTRANT_CALL"
  | "TURN_ENDED"
  | "CLOSED"
  | "READ_ONLY"
  | "ADAPTER_NOT_FOUND"
  | "STORE_NOT_FOUND"
  | "STORE_UNAVAILABLE"
  | "STORE_DAMAGED"
  | "SCHEMA_TOO_NEW"
  | "COMMIT_UNKNOWN"
  | "VERIFICATION_FAILED"
  | "UNAUTHORIZED"
  | "INTERNAL";

const brand = Symbol.for("sessionkeep.SessionError");

/** Every failure of sessionkeep. The message names the cause and the remedy, and never a secret. */
export class SessionError extends Error {
  override readonly name = "SessionError";
  readonly code: SessionErrorCode;

  constructor(code: SessionErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    Object.defineProperty(this, brand, { value: true });
  }

  /** Also true of an error from another copy of this package, such as an adapter's own. */
  static override [Symbol.hasInstance](value: unknown): value is SessionError {
    return typeof value === "object" && value !== null && brand in value;
  }
}

/** The text of anything that was thrown. */
export function describeError(error: unknown): string {
  if (error instanceof AggregateError && !error.message) return describeError(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
