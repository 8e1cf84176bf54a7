import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import type { StoreAdapter } from "@sessionkeep/core";
import { describe, expect, test } from "vitest";
import {
  A,
  bulkySession,
  chattySession,
  commit,
  commitAll,
  fill,
  liveBytes,
  newestPages,
  remove,
  secretSession,
  sessionKey,
  taggedSession,
  update,
} from "./sql/data.js";
import { sqlitePlace } from "./sql/sqlite.js";

test("deleted data is reusable at once, and reclaiming makes the file smaller", async () => {
  const { path, open } = await sqlitePlace();
  const store = await open();
  const writes = await fill(store, 100, (n) => bulkySession(n, 100, 1000));
  await store.reclaim({});
  const full = statSync(path).size;
  await commitAll(store, writes.filter((_, n) => n % 10 > 0).map(remove));
  expect(await liveBytes(store)).toBeLessThan(full / 5);
  await store.reclaim({});
  expect(statSync(path).size).toBeLessThan(full / 5);
  expect((await store.usage()).bytes).toBeLessThan(full / 5);
});

test("reclaiming returns the room of deleted search terms", async () => {
  const store = await (await sqlitePlace()).open();
  const empty = await liveBytes(store);
  const writes = await fill(store, 300, chattySession);
  const grown = (await liveBytes(store)) - empty;
  await commitAll(store, writes.slice(3).map(remove));
  await store.reclaim({});
  expect((await liveBytes(store)) - empty).toBeLessThan(grown / 20);
});

test.for([
  ["alone", 0, false],
  ["among others", 100, false],
  ["among others, in an index that was merged before", 100, true],
] as const)("a scrub leaves no trace of a session that was %s", async ([, others, merged]) => {
  const { path, open } = await sqlitePlace();
  const store = await open();
  // The index stores only what a term adds to the one before it, so the search is for its end.
  const traces = () =>
    readdirSync(dirname(path))
      .filter((name) => !name.endsWith("-shm"))
      .filter((name) => readFileSync(join(dirname(path), name)).includes("xylophone"));
  const first = await commit(store, secretSession("zzxylophone"));
  await fill(store, others, chattySession);
  const last = await commit(store, update(first));
  if (merged) await store.reclaim({ scrub: true });
  await commit(store, remove(last));
  expect(traces()).not.toEqual([]);
  await store.reclaim({ scrub: true });
  expect(traces()).toEqual([]);
  expect(await store.search({ terms: ["common"], limit: 100_000 })).toHaveLength(others * 100);
});

describe.skipIf(!existsSync("/proc/self/io"))("with a cold cache", () => {
  const bytesRead = () => Number(/rchar: (\d+)/.exec(readFileSync("/proc/self/io", "utf8"))?.[1]);

  /** Fills a store, and gives a way to count the bytes that a call reads from its file. */
  async function meter(...contents: [count: number, make: typeof chattySession]) {
    const { open } = await sqlitePlace();
    const writer = await open();
    await fill(writer, ...contents);
    await writer.close();
    return async (call: (store: Required<StoreAdapter>) => Promise<unknown>, results: number) => {
      const store = await open();
      const before = bytesRead();
      expect(await call(store)).toHaveLength(results);
      const read = bytesRead() - before;
      expect(read).toBeGreaterThan(4096);
      return read;
    };
  }

  test("the length and the last 20 events of a 20 MB log cost only its tail", async () => {
    const cost = await meter(1, () => bulkySession(1, 20_000, 1000));
    const tail = { key: A, log: "log", from: 19_980, to: 20_000 };
    expect(await cost(async (store) => (await store.read([tail]))[0], 20)).toBeLessThan(100_000);
    expect(await cost((store) => store.logs([A]), 1)).toBeLessThan(100_000);
  });

  test("the newest 50 of 50,000 records are found by an index", async () => {
    const cost = await meter(50_000, taggedSession);
    for (const [filter, found] of newestPages) {
      const query = { kind: "session", order: "recent", limit: 50, ...filter } as const;
      expect(await cost((store) => store.scan(query), found)).toBeLessThan(300_000);
    }
  });

  test("a search of a few keys costs about the same in an index 30 times as large", async () => {
    const query = { terms: ["common"], keys: [3, 20, 41].map(sessionKey), limit: 20 };
    const search = async (sessions: number) =>
      (await meter(sessions, chattySession))((store) => store.search(query), 20);
    expect(await search(1500)).toBeLessThan(3 * (await search(50)));
  });
});
