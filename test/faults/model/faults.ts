// Ways for a store to fail during one call of the library. Each is an `around` for `intercept`.
import { SessionError } from "@sessionkeep/runtime";

export const healthy = (_method, perform) => perform();

/** Everything that is asked of the store fails the first time: before it is done, or after. */
export function eachFailsOnce({ isDone }) {
  const failed = new Set();
  return async (method, perform, [input]) => {
    const asked = [input].flat().map((item) => `${method} ${JSON.stringify(item)}`);
    if (asked.every((item) => failed.has(item))) {
      const answer = await perform();
      for (const item of asked) failed.delete(item);
      return answer;
    }
    for (const item of asked) failed.add(item);
    if (isDone) await perform();
    throw new Error("The connection was dropped.");
  };
}

/** The store does what its call number `step` asks, never answers it, and stays down. */
export function outageAt(step) {
  let steps = 0;
  const around = async (_method, perform) => {
    const own = steps++;
    const answer = own <= step && (await perform());
    if (own < step) return answer;
    around.hasStruck = true;
    // This code is not retried, which only saves the wait.
    throw new SessionError("INTERNAL", "The store is down.");
  };
  around.hasStruck = false;
  return around;
}
