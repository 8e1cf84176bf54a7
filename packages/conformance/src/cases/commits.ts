import {
  A,
  appendTo,
  B,
  C,
  type Cases,
  commit,
  commitAll,
  contents,
  create,
  event,
  indexedEvents,
  KINDS,
  logLengths,
  readLog,
  remove,
  same,
  sessionKey,
  times,
  update,
} from "../case.js";

export const commitCases: Cases = {
  async "a new store is empty"(open) {
    const store = await open();
    same(await store.load([A]), [undefined]);
    same(await store.logs([A]), [[]]);
    same(await readLog(store, A, "log"), []);
    for (const kind of KINDS) same(await store.scan({ kind, order: "key", limit: 10 }), []);
  },

  async "a call about nothing answers with nothing"(open) {
    const store = await open();
    same(
      [await store.load([]), await store.commit([]), await store.read([]), await store.logs([])],
      [[], [], [], []],
    );
  },

  async "load answers in the order asked, with gaps and repeats"(open) {
    const store = await open();
    const [a, c] = [create(A), create(C)];
    await commitAll(store, [a, c]);
    same(await store.load([C, B, A, C]), [c.record, undefined, a.record, c.record]);
  },

  async "an update replaces every field of the record, and time may move backwards"(open) {
    const store = await open();
    let last = await commit(store, create(A, { tags: ["old"], value: '{"old":1}' }));
    for (const updatedAt of [8_640_000_000_000_000, 0, 1_700_000_000_001]) {
      last = await commit(
        store,
        update(last, { updatedAt, tags: [`at:${updatedAt}`], value: event(updatedAt) }),
      );
      same(await store.load([A]), [last.record]);
    }
  },

  async "a change conflicts unless its key has the expected revision"(open) {
    const store = await open();
    const first = await commit(store, create(A, { revision: "first" }));
    const second = await commit(store, update(first, { revision: "second" }));
    const near = ["SECOND", "second ", "sec%"].map((expected) => ({ ...update(second), expected }));
    const absent = { key: A, expected: undefined, record: undefined };
    for (const change of [create(A), update(first), remove(first), absent, ...near]) {
      same(await store.commit([change]), ["conflict"]);
    }
    same(await store.load([A]), [second.record]);
  },

  async "a key that does not exist has no revision"(open) {
    const store = await open();
    same(await store.commit([update(create(A), { append: [appendTo("log", 0, "x")] }), remove(create(B))]), [
      "conflict",
      "conflict",
    ]);
    await commit(store, { key: C, expected: undefined, record: undefined });
    same(await store.load([A, B, C]), [undefined, undefined, undefined]);
    same(await store.logs([A]), [[]]);
  },

  async "a refused change drops, appends and indexes nothing"(open) {
    const store = await open();
    const first = await commit(store, create(A, indexedEvents("old", 0, [[1, "word"]])));
    await commit(store, update(first));
    const before = await contents(store);
    const parts = { drop: ["old"], ...indexedEvents("new", 0, [[2, "word"]]) };
    for (const change of [update(first, parts), create(A, parts), remove(first)]) {
      same(await store.commit([change]), ["conflict"]);
      same(await contents(store), before);
    }
  },

  async "a conflict in a batch leaves the other changes applied"(open) {
    const store = await open();
    const taken = await commit(store, create(B));
    const doomed = await commit(store, create(sessionKey(4)));
    const append = [appendTo("log", 0, "x")];
    const [a, c] = [create(A, { append }), create(C, { append })];
    const outcomes = await store.commit([c, remove(doomed), create(B, { append }), a]);
    same(outcomes, ["committed", "committed", "conflict", "committed"]);
    same(await store.load([A, B, C, doomed.key]), [a.record, taken.record, c.record, undefined]);
    same(await store.read([A, B, C].map((key) => ({ key, log: "log", from: 0, to: 1 }))), [
      [event("x")],
      [],
      [event("x")],
    ]);
  },

  async "a deleted key loses its logs, and can be made again as another kind"(open) {
    const store = await open();
    const old = await commit(
      store,
      create(A, { tags: ["tag"], append: [appendTo("one", 0, 1, 2), appendTo("two", 0, 3)] }),
    );
    await commit(store, remove(old));
    same(
      [await store.load([A]), await logLengths(store, A), await readLog(store, A, "one")],
      [[undefined], [], []],
    );

    const again = await commit(store, create(A, { kind: "note", append: [appendTo("one", 0, "new")] }));
    same(await store.commit([update(old)]), ["conflict"]);
    same([await logLengths(store, A), await readLog(store, A, "one")], [["one:1"], [event("new")]]);
    same(await store.scan({ kind: "session", order: "key", limit: 9 }), []);
    same(await store.scan({ kind: "note", order: "key", limit: 9 }), [again.record]);
    same(await store.scan({ kind: "note", order: "key", tag: "tag", limit: 9 }), []);
  },

  async "a call takes hundreds of keys"(open) {
    const store = await open();
    const writes = times(300, (n) => create(sessionKey(n), { append: [appendTo("log", 0, n)] }));
    const keys = writes.map(({ key }) => key);
    await commitAll(store, writes);
    same(
      await store.load(keys),
      writes.map(({ record }) => record),
    );
    same(
      await store.logs(keys),
      keys.map(() => [{ log: "log", length: 1, indexed: 0 }]),
    );
    same(
      await store.read(keys.map((key) => ({ key, log: "log", from: 0, to: 1 }))),
      times(300, (n) => [event(n)]),
    );
  },

  async "of overlapping calls, one wins a contested key and all win their own"(open) {
    const store = await open();
    const base = await commit(store, create("meta:contested", { kind: "meta" }));
    const rivals = times(8, (n) => update(base, { append: [appendTo("log", 0, n)] }));
    const outcomes = await Promise.all(
      rivals.map((rival, n) => store.commit([rival, create(sessionKey(n))])),
    );
    const winner = outcomes.findIndex(([outcome]) => outcome === "committed");
    same(
      outcomes,
      times(8, (n) => [n === winner ? "committed" : "conflict", "committed"]),
    );
    same(await store.load([base.key]), [rivals[winner]?.record]);
    same(await readLog(store, base.key, "log"), [event(winner)]);
  },
};
