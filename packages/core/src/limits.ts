import { SessionError } from "./errors.js";

/** Input past one of these is refused, and nothing is stored. */
export const LIMITS = {
  idLength: 1024,
  messageBytes: 16 * 1024 * 1024,
  jsonDepth: 128,
  dataBytes: 64 * 1024,
  waitingTurns: 1000,
  attempts: 3,
} as const;

/** The error for input past a limit. */
export const limitExceeded = (message: string) => new SessionError("LIMIT_EXCEEDED", message);
