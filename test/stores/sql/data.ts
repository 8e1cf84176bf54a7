import type { StoreAdapter } from "@sessionkeep/core";
import {
  appendTo,
  commitAll,
  create,
  indexedEvents,
  noise,
  sessionKey,
  times,
  type Write,
} from "../../../packages/conformance/src/case.js";

export * from "../../../packages/conformance/src/case.js";

/** Commits `count` changes in batches, and returns them. */
export async function fill(store: StoreAdapter, count: number, make: (n: number) => Write) {
  const writes = times(count, make);
  for (let n = 0; n < count; n += 500) await commitAll(store, writes.slice(n, n + 500));
  return writes;
}

/** A session whose events do not compress. */
export function bulkySession(n: number, events: number, eventBytes: number) {
  const texts = times(events, (position) => noise(eventBytes, `${n}.${position}`));
  return create(sessionKey(n), { append: [appendTo("log", 0, ...texts)] });
}

/** A session of 100 indexed messages, which all have the term `common`. */
export function chattySession(n: number) {
  const entries = times(100, (at): [number, string] => [at, `common word${(n + at) % 500}`]);
  return create(sessionKey(n), indexedEvents("log", 0, entries));
}

/** A session updated at `n`, with a tag that all have and one of its own. */
export const taggedSession = (n: number) =>
  create(sessionKey(n), { updatedAt: n, tags: ["all", `only${n}`] });

/** Each way to ask for the newest 50 of `taggedSession`s, with the number of records that it finds. */
export const newestPages = [
  [{}, 50],
  [{ prefix: "agent:main:" }, 50],
  [{ tag: "all" }, 50],
  [{ tag: "only7" }, 1],
  [{ after: { key: sessionKey(9000), updatedAt: 9000 } }, 50],
] as const;

/** A session that has `secret` in every place that holds text. */
export function secretSession(secret: string) {
  const entries = times(30, (at): [number, string] => [at, `common ${secret}`]);
  return create(sessionKey(secret), {
    tags: [secret],
    value: JSON.stringify({ secret }),
    ...indexedEvents(secret, 0, entries),
  });
}

export async function liveBytes(store: StoreAdapter) {
  const { bytes, reusableBytes } = await store.usage();
  return bytes - reusableBytes;
}
