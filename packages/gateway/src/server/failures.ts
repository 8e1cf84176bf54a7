import { describeError, type Logger, SessionError, type SessionErrorCode } from "@sessionkeep/runtime";
import type { Context, ErrorHandler } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { Answer } from "../protocol/types.js";

const STATUSES: Partial<Record<SessionErrorCode, ContentfulStatusCode>> = {
  UNAUTHORIZED: 401,
  READ_ONLY: 403,
  NOT_FOUND: 404,
  CONFLICT: 409,
  TOO_MANY_ATTEMPTS: 409,
  LIMIT_EXCEEDED: 413,
  CLOSED: 503,
  STORE_UNAVAILABLE: 503,
};

const statusOf = (code: SessionErrorCode) => STATUSES[code] ?? (code.startsWith("INVALID_") ? 400 : 500);

/** The answer for an error: its code and message, never its cause or stack. */
export const failure = (c: Context, { code, message }: SessionError, status = statusOf(code)) =>
  c.json({ error: { code, message } } satisfies Answer, status);

/** Passes on the library's own errors. Any other may hold a secret, so only the log gets it. */
export const answerErrors =
  (logger: Logger): ErrorHandler =>
  (error, c) => {
    if (error instanceof SessionError && error.code !== "INTERNAL") return failure(c, error);
    logger.error(`sessionkeep: the gateway failed at ${c.req.path}: ${describeError(error)}`);
    return failure(c, new SessionError("INTERNAL", "The request failed. The gateway's log has the cause."));
  };
