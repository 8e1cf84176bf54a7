import { AssertionError } from "node:assert";
import { setImmediate } from "node:timers/promises";
import type { Change, StoreAdapter, StoreOptions } from "@sessionkeep/core";
import { expect, test } from "vitest";
import { openMemoryStore } from "../../runtime/src/store/memory-store.js";
import { TWO_CONNECTIONS, testStoreAdapter } from "./suite.js";

/** The methods to put in place of a sound store's. */
type Fault = (store: StoreAdapter, storage: object) => Partial<StoreAdapter>;

const storageWith = (fault: Fault) => () => {
  const storage = {};
  const open = (options?: StoreOptions) => {
    const store = openMemoryStore({ ...options, storage });
    return { ...store, ...fault(store, storage) };
  };
  return { open, destroy() {} };
};

function testsOf(create) {
  const tests = new Map<string, () => Promise<void>>();
  testStoreAdapter((name, run) => tests.set(name, run), create);
  return [...tests];
}

const rewriting =
  (rewrite: (change: Change) => Change): Fault =>
  (store) => ({ commit: (changes) => store.commit(changes.map(rewrite)) });
const rewritingEvents = (rewrite: (event: string) => string) =>
  rewriting((change) => ({
    ...change,
    append: change.append?.map((one) => ({ ...one, events: one.events.map(rewrite) })),
  }));
const ignoring =
  (part: string): Fault =>
  (store) => ({ scan: (query) => store.scan({ ...query, [part]: undefined }) });
const filteringScan =
  (part: string, keep): Fault =>
  (store) => ({
    scan: async (query) =>
      (await store.scan({ ...query, [part]: undefined })).filter(
        (record) => query[part] === undefined || keep(record, query[part]),
      ),
  });

async function force(store: StoreAdapter, change: Change) {
  const [current] = await store.load([change.key]);
  return store.commit([{ ...change, expected: current?.revision }]);
}

/** What is wrong, a part of the name of a test that must notice, and the fault itself. */
const FAULTS: [string, string, Fault][] = [
  [
    "ignores the revision",
    "conflicts unless",
    (store) => ({
      commit: async (changes) => (await Promise.all(changes.map((change) => force(store, change)))).flat(),
    }),
  ],
  [
    "checks the revision before it takes its lock",
    "two racing commits",
    (store) => ({
      async commit([change]) {
        const [current] = await store.load([change.key]);
        await setImmediate();
        return current?.revision === change.expected ? force(store, change) : ["conflict"];
      },
    }),
  ],
  [
    "applies the logs of a refused change",
    "a refused change",
    (store) => ({
      async commit([change]) {
        const outcomes = await store.commit([change]);
        const [record] = await store.load([change.key]);
        if (outcomes[0] === "conflict") await force(store, { ...change, record });
        return outcomes;
      },
    }),
  ],
  [
    "commits the record a moment before its events",
    "never sees part",
    (store) => ({
      async commit([{ drop, append, ...change }]) {
        await store.commit([change]);
        await setImmediate();
        return force(store, { ...change, drop, append });
      },
    }),
  ],
  [
    "refuses a whole batch for one conflict",
    "a conflict in a batch",
    (store) => ({
      async commit(changes) {
        const records = await store.load(changes.map(({ key }) => key));
        const clean = changes.every(({ expected }, n) => records[n]?.revision === expected);
        return clean ? store.commit(changes) : changes.map(() => "conflict");
      },
    }),
  ],
  [
    "appends before it drops",
    "start it again",
    rewriting((change) => ({
      ...change,
      append: change.append?.filter(({ log }) => !change.drop?.includes(log)),
    })),
  ],
  [
    "loses the order of events",
    "in the order appended",
    (store) => ({ read: async (ranges) => (await store.read(ranges)).map((events) => events.sort()) }),
  ],
  [
    "loses the order of keys",
    "in the order asked",
    (store) => ({ load: (keys) => store.load(keys.toSorted()) }),
  ],
  [
    "reads one event too many",
    "excludes its end",
    (store) => ({ read: (ranges) => store.read(ranges.map((range) => ({ ...range, to: range.to + 1 }))) }),
  ],
  ["mangles NUL", "very same text", rewritingEvents((event) => event.replaceAll('"a\\u0000', '"a'))],
  [
    "mangles lone surrogates",
    "very same text",
    rewritingEvents((event) => event.replaceAll("\\ud800", "\ufffd")),
  ],
  [
    "sorts fields",
    "very same text",
    rewritingEvents((event) =>
      JSON.stringify(
        Object.fromEntries(Object.entries(JSON.parse(event)).sort(([a], [b]) => (a < b ? -1 : 1))),
      ),
    ),
  ],
  ["cuts large events short", "32 MiB", rewritingEvents((event) => event.slice(0, 2 ** 24))],
  [
    "folds the case of keys",
    "keys are case-sensitive",
    (store) => ({
      ...rewriting((change) => ({ ...change, key: change.key.toLowerCase() }))(store, {}),
      load: (keys) => store.load(keys.map((key) => key.toLowerCase())),
    }),
  ],
  [
    "folds the case of log names",
    "log names are",
    rewriting((change) => ({
      ...change,
      append: change.append?.map((one) => ({ ...one, log: one.log.toLowerCase() })),
    })),
  ],
  [
    "sorts keys for people",
    "by their bytes",
    (store) => ({
      scan: async (query) => (await store.scan(query)).sort((a, b) => a.key.localeCompare(b.key, "en")),
    }),
  ],
  [
    "reads a prefix as a pattern",
    "a prefix is literal",
    filteringScan("prefix", ({ key }, prefix) =>
      prefix.split("").every((char, n) => char === "_" || char === key[n]),
    ),
  ],
  [
    "filters by tag after the limit",
    "all apply before the limit",
    filteringScan("tag", ({ tags }, tag) => tags.includes(tag)),
  ],
  ["ignores the cursor", "by their bytes", ignoring("after")],
  [
    "skips the ties of a cursor",
    "a cursor works",
    (store) => ({
      scan: ({ after, ...query }) =>
        store.scan({
          ...query,
          after: after && { ...after, key: query.order === "recent" ? "" : after.key },
        }),
    }),
  ],
  [
    "applies the search limit before the scope",
    "keys before its limit",
    (store) => ({
      search: async ({ keys, ...query }) =>
        (await store.search(query)).filter(({ key }) => !keys || keys.includes(key)),
    }),
  ],
  [
    "searches everything for an empty scope",
    "keys before its limit",
    (store) => ({
      search: ({ keys, ...query }) => store.search({ ...query, keys: keys?.length ? keys : undefined }),
    }),
  ],
  ["counts an index that it cannot search", "every term", () => ({ search: undefined })],
  [
    "answers from a stale cache",
    "has just committed",
    (store) => {
      let cached;
      return { load: (keys) => (cached ??= store.load(keys)) };
    },
  ],
  [
    "loses a record when it reclaims",
    "reclaiming changes nothing",
    (store) => ({
      async reclaim() {
        await force(store, { key: "meta:x", expected: undefined, record: undefined });
      },
    }),
  ],
  ["reports no usage", "usage counts", () => ({ usage: async () => ({ bytes: 0, reusableBytes: 0 }) })],
  ["shows a password", "without a password", () => ({ location: "postgres://bot:secret@db/app" })],
  ["writes when it is read-only", "refuses to commit", (_, storage) => openMemoryStore({ storage })],
];

test.for(FAULTS)("an adapter fails the suite if it %s", async ([, noticedBy, fault]) => {
  const matching = testsOf(storageWith(fault)).filter(([name]) => name.includes(noticedBy));
  expect(matching).toHaveLength(1);
  await expect(matching[0][1]()).rejects.toThrow(AssertionError);
});

test("each test closes what it opened, and only those named for it have two adapters open", async () => {
  let [open, most, leftOpen] = [0, 0, -1];
  const counting = storageWith(() => {
    let closed = false;
    most = Math.max(most, ++open);
    return {
      async close() {
        if (!closed) open--;
        closed = true;
      },
    };
  });
  for (const [name, run] of testsOf(() => ({ ...counting(), destroy: () => (leftOpen = open) }))) {
    [most, leftOpen] = [0, -1];
    await run();
    expect([name, most > 1, leftOpen]).toEqual([name, name.startsWith(TWO_CONNECTIONS), 0]);
  }
});
