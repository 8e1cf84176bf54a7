import {
  A,
  appendTo,
  B,
  C,
  type Cases,
  commit,
  commitAll,
  create,
  END,
  event,
  logLengths,
  readLog,
  remove,
  same,
  times,
  update,
} from "../case.js";

export const logCases: Cases = {
  async "events come back in the order appended, over many commits"(open) {
    const store = await open();
    let last = await commit(store, create(A));
    for (let from = 0; from < 24; from += 2) {
      last = await commit(store, update(last, { append: [appendTo("log", from, 99 - from, 98 - from)] }));
    }
    await commit(store, update(last, { drop: [], append: [], index: [] }));
    same(
      await readLog(store, A, "log"),
      times(24, (n) => event(99 - n)),
    );
  },

  async "a range includes its start, excludes its end, and may reach past the log"(open) {
    const store = await open();
    const events = times(2500, (n) => event(`é${"x".repeat(n % 97)}${n}`));
    const first = await commit(
      store,
      create(A, { append: [{ log: "log", from: 0, events: events.slice(0, 2000) }] }),
    );
    await commit(store, update(first, { append: [{ log: "log", from: 2000, events: events.slice(2000) }] }));
    const bounds = [
      [2499, 2500],
      [0, 1],
      [0, 0],
      [7, 7],
      [5, 12],
      [5, 12],
      [1990, 2010],
      [2490, 2600],
      [2500, 2501],
      [9000, END],
      [0, END],
    ] as const;
    same(
      await store.read(bounds.map(([from, to]) => ({ key: A, log: "log", from, to }))),
      bounds.map(([from, to]) => events.slice(from, to)),
    );
  },

  async "a missing key or log reads as empty, in its place"(open) {
    const store = await open();
    await commitAll(store, [create(A, { append: [appendTo("log", 0, "x")] }), create(C)]);
    const range = { key: A, log: "log", from: 0, to: 5 };
    same(await store.read([{ ...range, key: B }, range, { ...range, log: "other" }]), [[], [event("x")], []]);
    const info = [{ log: "log", length: 1, indexed: 0 }];
    same(await store.logs([B, A, C, A]), [[], info, [], info]);
  },

  async "a log exists from its first event until it is dropped"(open) {
    const store = await open();
    let last = await commit(store, create(A, { append: [appendTo("one", 0, 1), appendTo("two", 0, 2, 3)] }));
    same(await logLengths(store, A), ["one:1", "two:2"]);
    last = await commit(store, update(last, { drop: ["one", "never"], append: [appendTo("two", 2, 4)] }));
    same([await logLengths(store, A), await readLog(store, A, "one")], [["two:3"], []]);
    await commit(store, update(last, { append: [appendTo("one", 0, "again")] }));
    same(await readLog(store, A, "one"), [event("again")]);
    same(await readLog(store, A, "two"), [2, 3, 4].map(event));
  },

  async "one change can drop a log and start it again"(open) {
    const store = await open();
    const first = await commit(store, create(A, { append: [appendTo("log", 0, 1, 2, 3)] }));
    await commit(store, update(first, { drop: ["log"], append: [appendTo("log", 0, "new")] }));
    same([await logLengths(store, A), await readLog(store, A, "log")], [["log:1"], [event("new")]]);
    await store.close();
    same(await readLog(await open(), A, "log"), [event("new")]);
  },

  async "logs of one name under different keys are different logs"(open) {
    const store = await open();
    const withLog = (key: string) => create(key, { append: [appendTo("log", 0, key)] });
    const [dropped, deleted] = [withLog(A), withLog(B)];
    const keys = [A, B, `${A}:thread:1`, `${B}0`];
    const readAll = () => store.read(keys.map((key) => ({ key, log: "log", from: 0, to: END })));
    await commitAll(store, [dropped, deleted, ...keys.slice(2).map(withLog)]);
    same(
      await readAll(),
      keys.map((key) => [event(key)]),
    );
    await commitAll(store, [update(dropped, { drop: ["log"] }), remove(deleted)]);
    same(await readAll(), [[], [], ...keys.slice(2).map((key) => [event(key)])]);
  },

  async "the arrays that a read returns belong to the caller"(open) {
    const store = await open();
    await commit(store, create(A, { append: [appendTo("log", 0, 1, 2)] }));
    (await readLog(store, A, "log")).reverse();
    same(await readLog(store, A, "log"), [event(1), event(2)]);
  },
};
