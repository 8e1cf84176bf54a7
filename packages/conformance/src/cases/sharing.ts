import assert from "node:assert/strict";
import { setImmediate } from "node:timers/promises";
import type { StoreAdapter } from "@sessionkeep/core";
import {
  A,
  appendTo,
  type Cases,
  commit,
  contents,
  create,
  event,
  indexedEvents,
  logLengths,
  readLog,
  remove,
  same,
  sessionKey,
  times,
  update,
  type Write,
} from "../case.js";

/** The number in a value or an event. */
const stepOf = (json: string | undefined): number => JSON.parse(json ?? "{}").text;

/** Cases that have two adapters open at once. */
export const sharingCases: Cases = {
  async "adapters that create a store at once get the same one"(open) {
    const stores = await Promise.all(times(3, () => open()));
    const writes = await Promise.all(stores.map((store, n) => commit(store, create(sessionKey(n)))));
    for (const store of stores) {
      same(
        await store.load(writes.map(({ key }) => key)),
        writes.map(({ record }) => record),
      );
    }
  },

  async "every method sees what another adapter has just committed"(open) {
    const [writer, reader] = [await open(), await open()];
    const views = [
      (store: StoreAdapter) => store.load([A]),
      (store: StoreAdapter) => store.scan({ kind: "session", order: "recent", limit: 9 }),
      (store: StoreAdapter) => store.logs([A]),
      (store: StoreAdapter) => readLog(store, A, "log"),
      async (store: StoreAdapter) => store.search?.({ terms: ["word"], limit: 9 }) ?? store.load([A]),
    ];
    // Each view is the reader's first call after a commit, so no other call can have refreshed it.
    for (const view of views) {
      let before = "";
      const agree = async () => {
        const seen = await view(reader);
        assert.notEqual(JSON.stringify(seen), before, "the reader did not see the commit");
        same(seen, await view(writer));
        before = JSON.stringify(seen);
      };
      await agree();
      const first = await commit(writer, create(A, indexedEvents("log", 0, [[1, "word"]])));
      await agree();
      const second = await commit(
        writer,
        update(first, {
          drop: ["log"],
          ...indexedEvents("log", 0, [
            [2, "word"],
            [3, "word"],
          ]),
        }),
      );
      await agree();
      await commit(writer, remove(second));
      await agree();
    }
  },

  async "exactly one of two racing commits wins"(open) {
    const stores = [await open(), await open()];
    for (const key of times(8, sessionKey)) {
      let last: Write | undefined;
      const winners: number[] = [];
      for (let from = 0; from < 3; from++) {
        const rivals = times(2, (n) => {
          const parts = { append: [appendTo("log", from, n)] };
          return last ? update(last, parts) : create(key, parts);
        });
        const outcomes = await Promise.all(stores.map((store, n) => store.commit(rivals.slice(n, n + 1))));
        same(outcomes.flat().sort(), ["committed", "conflict"]);
        const winner = outcomes.flat().indexOf("committed");
        winners.push(winner);
        last = rivals[winner];
      }
      for (const store of stores) {
        same(
          [await store.load([key]), await readLog(store, key, "log")],
          [[last?.record], winners.map(event)],
        );
      }
    }
  },

  async "a delete that races an update leaves all of the key or none"(open) {
    const [one, two] = [await open(), await open()];
    for (const key of times(8, sessionKey)) {
      const first = await commit(one, create(key, { append: [appendTo("log", 0, 0)] }));
      const next = update(first, { append: [appendTo("log", 1, 1)] });
      const outcomes = (await Promise.all([one.commit([remove(first)]), two.commit([next])])).flat();
      same(outcomes.toSorted(), ["committed", "conflict"]);
      const expected =
        outcomes[0] === "committed" ? [[undefined], []] : [[next.record], [event(0), event(1)]];
      same([await one.load([key]), await readLog(one, key, "log")], expected);
    }
  },

  async "batches in opposite key orders do not deadlock"(open) {
    const [one, two] = [await open(), await open()];
    const keys = times(30, sessionKey);
    let last: (Write | undefined)[] = [];
    for (let round = 0; round < 6; round++) {
      const batch = () => keys.map((key, n) => (last[n] ? update(last[n]) : create(key)));
      const [up, down] = [batch(), batch()];
      const [upward, downward] = await Promise.all([one.commit(up), two.commit(down.toReversed())]);
      same(
        downward.toReversed(),
        upward.map((outcome) => (outcome === "committed" ? "conflict" : "committed")),
      );
      last = upward.map((outcome, n) => (outcome === "committed" ? up[n] : down[n]));
      same(
        await two.load(keys),
        last.map((write) => write?.record),
      );
    }
  },

  async "a reader never sees part of a change"(open) {
    const [writer, reader] = [await open(), await open()];
    const step = (n: number) => ({
      value: event(n),
      drop: ["latest"],
      append: [appendTo("one", n, n), appendTo("latest", 0, n), appendTo("two", n, n)],
    });
    let last = await commit(writer, create(A, step(0)));
    let writing = true;
    const write = async () => {
      for (let n = 1; n <= 30; n++) {
        last = await commit(writer, update(last, step(n)));
        await setImmediate();
      }
    };
    // Were any part of a step visible before another, a later look would find an earlier step.
    const watch = async () => {
      while (writing) {
        const steps = [stepOf((await reader.load([A]))[0]?.value)];
        const lengths = await logLengths(reader, A);
        const length = Number(lengths[1]?.split(":")[1]);
        same(lengths, ["latest:1", `one:${length}`, `two:${length}`]);
        steps.push(length - 1);
        for (const log of ["one", "latest", "two"])
          steps.push(stepOf((await readLog(reader, A, log)).at(-1)));
        steps.push(stepOf((await reader.load([A]))[0]?.value));
        same(
          steps,
          steps.filter(Number.isInteger).sort((a, b) => a - b),
        );
        await setImmediate();
      }
    };
    const written = write().finally(() => {
      writing = false;
    });
    for (const result of await Promise.allSettled([written, watch()])) {
      if (result.status === "rejected") throw result.reason;
    }
  },

  async "one adapter goes on after another reclaims and closes"(open) {
    const [one, two] = [await open(), await open()];
    let last = await commit(one, create(A, { append: [appendTo("log", 0, 0)] }));
    last = await commit(two, update(last, { append: [appendTo("log", 1, 1)] }));
    await one.reclaim?.({ rotateBytes: 1, scrub: true });
    last = await commit(two, update(last, { append: [appendTo("log", 2, 2)] }));
    await one.close();
    await one.close();
    last = await commit(two, update(last, { append: [appendTo("log", 3, 3)] }));
    await two.close();
    const reopened = await open();
    same([await reopened.load([A]), await readLog(reopened, A, "log")], [[last.record], times(4, event)]);
  },

  async "a read-only adapter follows a writer"(open) {
    const writer = await open();
    const first = await commit(writer, create(A));
    const reader = await open({ readOnly: true });
    same(await reader.load([A]), [first.record]);
    await commit(writer, update(first, indexedEvents("log", 0, [[1, "word"]])));
    same(await contents(reader), await contents(writer));
  },
};
