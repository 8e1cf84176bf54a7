import assert from "node:assert/strict";
import type { StoreAdapter } from "@sessionkeep/core";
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
  noise,
  readLog,
  remove,
  same,
  times,
  update,
  type Write,
} from "../case.js";

/** Leaves live, replaced, dropped and deleted data of every kind. Returns the last write to a live key. */
async function fill(store: StoreAdapter): Promise<Write> {
  const first = (key: string, at: number) =>
    create(key, { tags: ["tag"], ...indexedEvents("old", 0, [[at, "word"]]) });
  const [a, b] = [first(A, 1), first(B, 2)];
  const kinds = KINDS.map((kind, n) =>
    create(`${kind}:x`, { kind, ...indexedEvents("log", 0, [[10 + n, "word"]]) }),
  );
  await commitAll(store, [a, b, ...kinds]);
  await commit(store, remove(b));
  return commit(store, update(a, { drop: ["old"], ...indexedEvents("log", 0, [[3, "word"]]) }));
}

/** The store takes the write after the last one of `fill`. */
async function goesOn(store: StoreAdapter, last: Write): Promise<void> {
  await commit(store, update(last, { append: [appendTo("log", 1, "next")] }));
  same(await readLog(store, A, "log"), [event("word"), event("next")]);
}

const survivesReopening =
  (durability: "full" | "process"): Cases[string] =>
  async (open) => {
    const store = await open({ durability });
    const last = await fill(store);
    const before = await contents(store);
    await store.close();
    const reopened = await open({ durability });
    same(await contents(reopened), before);
    await goesOn(reopened, last);
  };

export const lifecycleCases: Cases = {
  async "a store says where it is, without a password"(open) {
    const { location, concurrency = 1 } = await open();
    assert.match(location, /\S/);
    assert.ok(!/:\/\/[^/@:]*:[^/@*]+@|password=[^*]/i.test(location), "the location shows a password");
    assert.ok(Number.isInteger(concurrency) && concurrency >= 1, "concurrency must be a whole number from 1");
  },

  async "closing twice is harmless"(open) {
    const store = await open();
    const { record } = await commit(store, create(A));
    await store.close();
    await store.close();
    same(await (await open()).load([A]), [record]);
  },

  "everything survives reopening, with full durability": survivesReopening("full"),
  "everything survives reopening, with process durability": survivesReopening("process"),

  async "usage counts what is stored"(open) {
    const store = await open();
    const liveBytes = async () => {
      const { bytes, reusableBytes } = await store.usage();
      assert.ok(Number.isInteger(bytes) && Number.isInteger(reusableBytes), "usage must be whole numbers");
      assert.ok(reusableBytes >= 0 && reusableBytes <= bytes, "reusableBytes must be a part of bytes");
      return bytes - reusableBytes;
    };
    const before = await liveBytes();
    const texts = times(40, (n) => noise(50_000, `${n}`));
    const write = await commit(store, create(A, { append: [appendTo("log", 0, ...texts)] }));
    const grown = (await liveBytes()) - before;
    assert.ok(grown >= 1_000_000, `2 MB of events added only ${grown} bytes`);
    await commit(store, remove(write));
    await liveBytes();
  },

  async "reclaiming changes nothing that can be read"(open) {
    const store = await open();
    const last = await fill(store);
    const before = await contents(store);
    for (const options of [{}, { rotateBytes: 1 }, { scrub: true }]) {
      await store.reclaim?.(options);
      same(await contents(store), before);
    }
    await goesOn(store, last);
    const after = await contents(store);
    await store.close();
    same(await contents(await open()), after);
  },

  async "a read-only open does not create a store"(open) {
    await assert.rejects(open({ readOnly: true }), { code: "STORE_NOT_FOUND" });
    await assert.rejects(open({ readOnly: true }), { code: "STORE_NOT_FOUND" });
  },

  async "a store exists once it has been opened, even if it is empty"(open) {
    await (await open()).close();
    same(await (await open({ readOnly: true })).load([A]), [undefined]);
  },

  async "a read-only store reads everything and refuses to commit"(open) {
    const store = await open();
    const last = await fill(store);
    const before = await contents(store);
    await store.close();

    const reader = await open({ readOnly: true });
    await assert.rejects(async () => reader.commit([remove(last), create(C)]));
    same(await contents(reader), before);
    assert.ok((await reader.usage()).bytes > 0, "a read-only store must report its usage");
    await reader.close();
    same(await contents(await open()), before);
  },
};
