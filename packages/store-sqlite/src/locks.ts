import { setTimeout as sleep } from "node:timers/promises";
import { isBusy } from "./failures.js";

/** The longest pause between two tries for a lock. */
export const longestPauseMs = 4;

/**
 * Runs `attempt` until no other connection is in its way. SQLite's own busy timeout would sleep on
 * the event loop's thread.
 */
export async function whenFree<Result>(
  timeoutMs: number,
  attempt: () => Result | Promise<Result>,
  since = performance.now(),
): Promise<Result> {
  const deadline = since + timeoutMs;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (!isBusy(error) || performance.now() >= deadline) throw error;
    }
    await sleep(Math.random() * longestPauseMs);
  }
}

/** Runs one write, once this connection's earlier writes have ended and the lock is free. */
export type Write = <Result>(attempt: () => Result | Promise<Result>) => Promise<Result>;

/** Makes the line in which a connection's writes wait. Only the first in it polls for the lock. */
export function createWriteQueue(timeoutMs: number): Write {
  let last: Promise<unknown> = Promise.resolve();
  return (attempt) => {
    // Time in the line counts, or each write would add a whole timeout to those behind it.
    const since = performance.now();
    const result = last.then(() => whenFree(timeoutMs, attempt, since));
    last = result.catch(() => {});
    return result;
  };
}
