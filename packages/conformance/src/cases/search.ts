import type { IndexQuery, StoreAdapter } from "@sessionkeep/core";
import {
  A,
  appendTo,
  B,
  C,
  type Cases,
  commit,
  commitAll,
  create,
  indexedEvents,
  remove,
  same,
  sessionKey,
  times,
  update,
} from "../case.js";

/** Checks the `at` of each hit. An adapter without `search` has none to check. */
async function finds(store: StoreAdapter, query: Partial<IndexQuery>, expected: number[]): Promise<void> {
  if (!store.search) return;
  const hits = await store.search({ terms: ["word"], limit: 100, ...query });
  same([query.terms, hits.map(({ at }) => at)], [query.terms, expected]);
}

/** Checks the one log of a key. Without `search`, nothing may count as indexed. */
async function hasLog(store: StoreAdapter, key: string, length: number, indexed: number): Promise<void> {
  same(await store.logs([key]), [[{ log: "log", length, indexed: store.search ? indexed : 0 }]]);
}

const indexOnly = (log: string, from: number, ...ats: number[]) => ({
  index: [{ log, from, entries: ats.map((at) => ({ at, terms: "word" })) }],
});

export const searchCases: Cases = {
  async "a search names the events that have every term, newest first"(open) {
    const store = await open();
    const late = 2 ** 41;
    await commitAll(store, [
      create(
        A,
        indexedEvents("log", 0, [
          [late, "red fox"],
          [20, ""],
          [9, "fox quick red"],
          [40, "red"],
        ]),
      ),
      create(B, {
        kind: "note",
        ...indexedEvents("other", 0, [
          [50, "fox"],
          [10, "red fox"],
        ]),
      }),
    ]);
    await hasLog(store, A, 4, 4);
    await finds(store, { terms: ["fox", "red"], limit: 2 }, [late, 10]);
    await finds(store, { terms: ["fox", "absent"] }, []);
    if (!store.search) return;
    same(await store.search({ terms: ["red", "fox"], limit: 9 }), [
      { key: A, log: "log", position: 0, at: late },
      { key: B, log: "other", position: 1, at: 10 },
      { key: A, log: "log", position: 2, at: 9 },
    ]);
  },

  async "a term matches only itself"(open) {
    const store = await open();
    const terms = ["run", "runs", "running", "the", "and", "or", "not", "near", "7", "007", "1e3", "a", "b"];
    terms.push(
      "cafe",
      "caf\u00e9",
      "cafe\u0301",
      "cafÉ",
      "a—b",
      "a\u00a0b",
      "語",
      "日本語",
      "กา",
      "ก่า",
      "😀",
      "😁",
    );
    terms.push("constructor", "null", `${"x".repeat(63)}a`, `${"x".repeat(63)}b`);
    await commit(
      store,
      create(
        A,
        indexedEvents(
          "log",
          0,
          terms.map((term, n) => [n, term]),
        ),
      ),
    );
    await hasLog(store, A, terms.length, terms.length);
    for (const [n, term] of terms.entries()) await finds(store, { terms: [term] }, [n]);
  },

  async "an event can have thousands of terms, and a search 64"(open) {
    const store = await open();
    const terms = times(5000, (n) => `t${n}`);
    await commit(
      store,
      create(
        A,
        indexedEvents("log", 0, [
          [1, terms.join(" ")],
          [2, terms.slice(-64, -1).join(" ")],
        ]),
      ),
    );
    await hasLog(store, A, 2, 2);
    await finds(store, { terms: terms.slice(-64) }, [1]);
  },

  async "a search chooses its keys before its limit"(open) {
    const store = await open();
    await commitAll(store, [
      create(
        A,
        indexedEvents("log", 0, [
          [1, "word"],
          [3, "word"],
        ]),
      ),
      create(
        A.toUpperCase(),
        indexedEvents(
          "log",
          0,
          times(200, (n) => [100 + n, "word"]),
        ),
      ),
      create(C, indexedEvents("log", 0, [[2, "word"]])),
    ]);
    await hasLog(store, A, 2, 2);
    await finds(store, { keys: [A], limit: 1 }, [3]);
    await finds(store, { keys: [...times(5000, (n) => `absent:${n}`), C, A], limit: 2 }, [3, 2]);
    await finds(store, { keys: [] }, []);
  },

  async "an index append applies only to a log that exists, where its index ends"(open) {
    const store = await open();
    let last = await commit(store, create(A, { append: [appendTo("log", 0, 0, 1, 2, 3)] }));
    last = await commit(store, update(last, indexOnly("log", 0, 10, 11)));
    for (const ignored of [
      indexOnly("log", 0, 90, 91, 92),
      indexOnly("log", 3, 93),
      indexOnly("absent", 0, 94),
    ]) {
      last = await commit(store, update(last, ignored));
      await hasLog(store, A, 4, 2);
    }
    await commit(store, update(last, indexOnly("log", 2, 12)));
    await hasLog(store, A, 4, 3);
    await finds(store, {}, [12, 11, 10]);
    if (!store.search) return;
    same(await store.search({ terms: ["word"], limit: 1 }), [{ key: A, log: "log", position: 2, at: 12 }]);
  },

  async "the index goes with its log, and with its key"(open) {
    const store = await open();
    const withEvent = (key: string, at: number) => create(key, indexedEvents("log", 0, [[at, "word"]]));
    const [a, b, c] = [withEvent(A, 1), withEvent(B, 2), withEvent(C, 3)];
    await commitAll(store, [a, b, c, withEvent(sessionKey(4), 4)]);
    const dropped = update(a, { drop: ["log"], ...indexOnly("log", 1, 5) });
    await commitAll(store, [
      dropped,
      remove(b),
      update(c, { drop: ["log"], ...indexedEvents("log", 0, [[6, "new"]]) }),
    ]);
    await finds(store, {}, [4]);
    await finds(store, { terms: ["new"] }, [6]);
    await hasLog(store, C, 1, 1);

    const append = [appendTo("log", 0, "x")];
    await commitAll(store, [update(dropped, { append }), create(B, { append })]);
    await hasLog(store, A, 1, 0);
    await hasLog(store, B, 1, 0);
    await finds(store, {}, [4]);
  },
};
