import { setTimeout as sleep } from "node:timers/promises";
import { describeError, SessionError } from "@sessionkeep/core";

const DELAYS_MS = [10, 50, 200, 1000];

const mayPass = (error: unknown) =>
  !(error instanceof SessionError) || error.code === "STORE_UNAVAILABLE" || error.code === "COMMIT_UNKNOWN";

/** Repeats a call on the store through a passing fault. What it throws is always a `SessionError`. */
export async function retrying<Result>(location: string, call: () => Promise<Result>): Promise<Result> {
  for (let failures = 0; ; failures++) {
    try {
      return await call();
    } catch (cause) {
      const delay = mayPass(cause) ? DELAYS_MS[failures] : undefined;
      if (delay === undefined) throw asStoreError(location, cause);
      await sleep(delay);
    }
  }
}

/** Whatever an adapter threw, as a `SessionError`. */
export function asStoreError(location: string, cause: unknown): SessionError {
  if (cause instanceof SessionError) return cause;
  const message = `The store at ${location} failed: ${describeError(cause)}. Check that it is reachable, and try again.`;
  return new SessionError("STORE_UNAVAILABLE", message, { cause });
}
