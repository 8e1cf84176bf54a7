import { expect, test } from "vitest";
import {
  A,
  bulkySession,
  chattySession,
  commitAll,
  fill,
  liveBytes,
  newestPages,
  remove,
  sessionKey,
  taggedSession,
  times,
} from "./sql/data.js";
import { ownPool, postgresPlace } from "./sql/postgres.js";

test.for([
  ["small", 100, 300],
  ["medium", 5, 10_000],
  ["large", 1, 100_000],
  ["more than a sample of", 200, 1000],
] as const)("deleting %s events lowers the live bytes at once, with no vacuum", async ([, events, size]) => {
  const store = await (await postgresPlace()).open();
  const writes = await fill(store, 100, (n) => bulkySession(n, events, size));
  const { bytes } = await store.usage();
  const before = await liveBytes(store);
  expect(before / bytes).toBeGreaterThan(0.75);
  await commitAll(store, writes.filter((_, n) => n % 4 > 0).map(remove));
  expect((await liveBytes(store)) / before).toBeCloseTo(0.25, 1);
});

/** Fills a store, and gives a way to count the pages that the server visits for a call. */
async function meter(...contents: [count: number, make: typeof chattySession]) {
  const pool = ownPool();
  const sent: { text: string; values: unknown[] }[] = [];
  pool.on("connect", (client) => {
    const send = client.query.bind(client);
    client.query = (statement, ...rest) => {
      sent.push(statement);
      return send(statement, ...rest);
    };
  });
  const store = await (await postgresPlace()).open({ pool });
  await fill(store, ...contents);

  async function cost(call: () => Promise<unknown>, results: number) {
    sent.length = 0;
    expect(await call()).toHaveLength(results);
    let pages = 0;
    for (const { text, values } of sent.splice(0)) {
      const { rows } = await pool.query(`explain (analyze, buffers, format json) ${text}`, values);
      const [{ Plan }] = rows[0]["QUERY PLAN"];
      pages += Plan["Shared Hit Blocks"] + Plan["Shared Read Blocks"];
    }
    expect(pages).toBeGreaterThan(0);
    return pages;
  }

  /** Checks before the server has any statistics, as after an import, and again with them. */
  async function withAndWithoutStatistics(check: () => Promise<void>) {
    await check();
    await store.reclaim({});
    await check();
  }
  return { store, cost, withAndWithoutStatistics };
}

test("the length and the last 20 events of a long log cost only its tail", async () => {
  const { store, cost, withAndWithoutStatistics } = await meter(1, () => bulkySession(1, 10_000, 500));
  const tail = { key: A, log: "log", from: 9980, to: 10_000 };
  await withAndWithoutStatistics(async () => {
    expect(await cost(async () => (await store.read([tail]))[0], 20)).toBeLessThan(20);
    expect(await cost(() => store.logs([A]), 1)).toBeLessThan(20);
  });
});

test("the newest 50 of 50,000 records are found by an index", async () => {
  const { store, cost, withAndWithoutStatistics } = await meter(50_000, taggedSession);
  await withAndWithoutStatistics(async () => {
    for (const [filter, found] of newestPages) {
      const query = { kind: "session", order: "recent", limit: 50, ...filter } as const;
      expect(await cost(() => store.scan(query), found), JSON.stringify(filter)).toBeLessThan(600);
    }
  });
});

test.for([3, 70])("a search of %i keys does not read a large index", async (count) => {
  const { store, cost, withAndWithoutStatistics } = await meter(1000, chattySession);
  const query = { terms: ["common"], keys: times(count, (n) => sessionKey(n * 13)), limit: 20 };
  await withAndWithoutStatistics(async () => {
    expect(await cost(() => store.search(query), 20)).toBeLessThan(200 + count * 10);
  });
});
