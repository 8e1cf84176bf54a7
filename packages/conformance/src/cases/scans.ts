import assert from "node:assert/strict";
import type { ScanQuery, StoreAdapter, StoredRecord } from "@sessionkeep/core";
import {
  A,
  B,
  C,
  type Cases,
  commit,
  commitAll,
  create,
  noise,
  remove,
  same,
  times,
  update,
} from "../case.js";

const ORDERS = ["key", "recent"] as const;
/** In the order of their bytes, which no language's collation keeps. */
const ASCII_KEYS = [
  "1",
  "10",
  "9",
  "A",
  "B",
  "Z",
  "_",
  "a",
  "a b",
  "a-b",
  "a0",
  "a:b",
  "aB",
  "a_b",
  "ab",
  "b",
  "~",
];

async function scanKeys(store: StoreAdapter, query: Partial<ScanQuery>): Promise<string[]> {
  const records = await store.scan({ kind: "session", order: "key", limit: 1000, ...query });
  return records.map(({ key }) => key);
}

/** The keys of every page, each page starting after the last record of the one before. */
async function pageKeys(store: StoreAdapter, query: Omit<ScanQuery, "kind">): Promise<string[]> {
  const seen: StoredRecord[] = [];
  for (;;) {
    const after = seen.at(-1);
    const page = await store.scan({ kind: "session", ...query, ...(after && { after }) });
    assert.ok(page.length <= query.limit, "a page is longer than its limit");
    seen.push(...page);
    const keys = seen.map(({ key }) => key);
    assert.equal(new Set(keys).size, keys.length, "a record is on two pages");
    if (page.length < query.limit) return keys;
  }
}

export const scanCases: Cases = {
  async "ASCII keys ascend by their bytes, and descend among equally recent records"(open) {
    const store = await open();
    await commitAll(
      store,
      ASCII_KEYS.toSorted((a, b) => (noise(4, a) < noise(4, b) ? -1 : 1)).map((key) => create(key)),
    );
    for (const limit of [100, 3, 1]) {
      same(await pageKeys(store, { order: "key", limit }), ASCII_KEYS);
      same(await pageKeys(store, { order: "recent", limit }), ASCII_KEYS.toReversed());
    }
  },

  async "the recent order follows the latest updatedAt, as a number"(open) {
    const store = await open();
    const [a, b] = [create(A, { updatedAt: 9 }), create(B, { updatedAt: 2 ** 41 })];
    await commitAll(store, [a, b, create(C, { updatedAt: 10 })]);
    same(await pageKeys(store, { order: "recent", limit: 1 }), [B, C, A]);
    await commitAll(store, [update(a, { updatedAt: 11 }), update(b, { updatedAt: 0 })]);
    same(await pageKeys(store, { order: "recent", limit: 1 }), [A, C, B]);
  },

  async "pages of keys outside ASCII keep to one order"(open) {
    const store = await open();
    const keys = ["z", "\u00e9", "e\u0301", "É", "ก", "語", "\ue000", "\uff5e", "😀", "😀a", "\u{10ffff}"];
    await commitAll(
      store,
      keys.map((key) => create(key)),
    );
    for (const order of ORDERS) {
      const whole = await scanKeys(store, { order });
      same(whole.toSorted(), keys.toSorted());
      same(await pageKeys(store, { order, limit: 1 }), whole);
    }
  },

  async "a cursor works after its record is deleted or has moved"(open) {
    const store = await open();
    const anchor = create("c", { updatedAt: 5 });
    const others = Object.entries({ a: 9, b: 5, d: 5, e: 1 }).map(([key, updatedAt]) =>
      create(key, { updatedAt }),
    );
    await commitAll(store, [anchor, ...others]);
    const after = { key: "c", updatedAt: 5 };
    const moved = await commit(store, update(anchor, { updatedAt: 99 }));
    same(await scanKeys(store, { order: "recent", after }), ["b", "e"]);
    await commit(store, remove(moved));
    same(await scanKeys(store, { order: "recent", after }), ["b", "e"]);
    same(await scanKeys(store, { order: "key", after }), ["d", "e"]);
  },

  async "a prefix is literal, case-sensitive text"(open) {
    const store = await open();
    const keys = [
      "a",
      "a%",
      "a%b",
      "a_b",
      "axb",
      "Axb",
      "a\\b",
      "a*",
      "a[x]",
      "a'",
      "a:",
      "a;",
      "b",
      "ba",
      "é",
      "éa",
      "ê",
    ];
    keys.push("a\uffff", "a\uffffz", "a😀", "a\u{10ffff}", "a\u{10ffff}z", "a\ud7ffz", "a\ue000");
    await commitAll(
      store,
      keys.map((key) => create(key)),
    );
    for (const prefix of [...keys, "", "%", "_", "a_", "a\\", "a?", "a.", "a[", "A", "a\ud7ff", "none"]) {
      const expected = keys.filter((key) => key.startsWith(prefix)).sort();
      for (const order of ORDERS)
        same([prefix, (await scanKeys(store, { prefix, order })).sort()], [prefix, expected]);
    }
  },

  async "a cursor outside the prefix does not widen the scan"(open) {
    const store = await open();
    await commitAll(
      store,
      ["a1", "a2", "b1", "b2", "c1"].map((key) => create(key, { updatedAt: 1 })),
    );
    const after = (key: string) => ({ prefix: "b", after: { key, updatedAt: 1 } });
    same(await scanKeys(store, after("a1")), ["b1", "b2"]);
    same(await scanKeys(store, after("c")), []);
    same(await scanKeys(store, { ...after("d"), order: "recent" }), ["b2", "b1"]);
  },

  async "a tag finds the records that have it now"(open) {
    const store = await open();
    const [a, b] = [create(A, { tags: ["one", "two"] }), create(B, { tags: ["two"] })];
    await commitAll(store, [a, b, create(C, { tags: ["twofold"] })]);
    same(await scanKeys(store, { tag: "two" }), [A, B]);
    await commitAll(store, [
      update(a, { tags: ["three", "one"] }),
      update(b, { updatedAt: 1, tags: ["one"] }),
    ]);
    same(await scanKeys(store, { tag: "two" }), []);
    same(await scanKeys(store, { tag: "three" }), [A]);
    same(await scanKeys(store, { tag: "one", order: "recent" }), [A, B]);
  },

  async "kind, prefix, tag and cursor all apply before the limit"(open) {
    const store = await open();
    const writes = times(120, (n) =>
      create(`agent:${n % 2 ? "odd" : "even"}:${100 + n}`, {
        kind: n % 3 ? "session" : "archive",
        tags: n % 5 < 2 ? ["wanted"] : [],
        updatedAt: Math.floor(n / 20),
      }),
    );
    await commitAll(store, writes);
    const filter = { prefix: "agent:odd:", tag: "wanted", limit: 3 };
    const expected = writes.filter((_, n) => n % 2 && n % 3 && n % 5 < 2).map(({ key }) => key);
    same(await pageKeys(store, { ...filter, order: "key" }), expected);
    same(await pageKeys(store, { ...filter, order: "recent" }), expected.toReversed());
  },
};
