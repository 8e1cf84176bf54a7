import fs from "node:fs";
import { expect, test, vi } from "vitest";
import {
  A,
  appendTo,
  B,
  C,
  commit,
  commitAll,
  contents,
  create,
  event,
  indexedEvents,
  MAP,
  readLog,
  SESSIONS,
  storeFolder,
  update,
  without,
} from "./json-folder.js";

const TRANSCRIPT = `${SESSIONS}/a.jsonl`;

/** Two sessions, each with one event in its file and one in the journal. `opened` is the map at that time. */
async function running() {
  const folder = storeFolder();
  const store = await folder.open();
  const a0 = await commit(store, create(A, indexedEvents("a", 0, [[1, "word"]])));
  const b0 = await commit(store, create(B, { value: '{"label":"café"}', append: [appendTo("b", 0, 0)] }));
  await store.reclaim({});
  const a = await commit(store, update(a0, indexedEvents("a", 1, [[2, "word"]])));
  const b = await commit(store, update(b0, { append: [appendTo("b", 1, 1)] }));
  return { folder, store, a, b, opened: folder.read(MAP) };
}

test("an entry deleted while the bot is stopped stays deleted, whatever the journal holds", async () => {
  const { folder, b, opened } = await running();
  const stopped = folder.copy();
  stopped.write(MAP, without(opened, A));
  const store = await stopped.open();
  expect(await store.load([A, B])).toEqual([undefined, b.record]);
  expect(await store.search({ terms: ["word"], limit: 5 })).toEqual([]);

  await commit(store, create(A, { append: [appendTo("a", 0, "anew")] }));
  await store.close();
  const reopened = await stopped.open();
  expect(await readLog(reopened, A, "a")).toEqual([event("anew")]);
  expect(await readLog(reopened, B, "b")).toEqual([event(0), event(1)]);
});

test.each(["stopped", "running"])("a transcript deleted while the bot is %s stays deleted", async (state) => {
  const bot = await running();
  const folder = state === "stopped" ? bot.folder.copy() : bot.folder;
  fs.rmSync(folder.path(TRANSCRIPT));
  const store = state === "stopped" ? await folder.open() : bot.store;
  expect(await readLog(store, A, "a")).toEqual([]);
  expect(await store.search({ terms: ["word"], limit: 5 })).toEqual([]);

  await commit(store, update(bot.a, { append: [appendTo("a", 2, "later")] }));
  await store.close();
  const reopened = await folder.open();
  expect(await readLog(reopened, A, "a")).toEqual([event("later")]);
  expect(await readLog(reopened, B, "b")).toEqual([event(0), event(1)]);
  expect(JSON.stringify(folder.snapshot())).not.toContain("word");
});

test("an entry deleted while two bots run is deleted for both, and can start anew", async () => {
  const { folder, store, b, opened } = await running();
  folder.write(MAP, without(opened, A));
  const other = await folder.open();
  const anew = await commit(other, create(A, { append: [appendTo("a2", 0, "anew")] }));
  await other.reclaim({});

  expect(await store.load([A, B])).toEqual([anew.record, b.record]);
  await commit(store, create(C));
  await store.close();
  expect(await readLog(await folder.open(), A, "a2")).toEqual([event("anew")]);
});

test("an editor that saves over later folds deletes its entry and undoes nothing else", async () => {
  const { folder, store, b, opened } = await running();
  const other = await folder.open();
  const c = await commit(store, create(C, { append: [appendTo("c", 0, 0)] }));
  await store.reclaim({});
  const latest = await commit(other, update(b, { append: [appendTo("b", 2, 2)] }));
  folder.write(MAP, without(opened, A));
  await store.close();

  for (const reader of [other, await folder.open()]) {
    expect(await reader.load([A, B, C])).toEqual([undefined, latest.record, c.record]);
    expect(await readLog(reader, B, "b")).toEqual([0, 1, 2].map(event));
  }
});

test("deleting the map while the bot runs deletes its entries", async () => {
  const { folder, store } = await running();
  fs.rmSync(folder.path(MAP));
  await store.reclaim({});
  expect(await store.load([A, B])).toEqual([undefined, undefined]);
});

test("a backup restored while the bot is stopped takes its sessions back, and later events are kept aside", async () => {
  const { folder, store, opened } = await running();
  await store.close();
  folder.write(MAP, opened);
  const restored = await folder.open();
  expect(await readLog(restored, B, "b")).toEqual([event(0)]);

  const [record] = await restored.load([B]);
  await commit(restored, { ...create(B, { append: [appendTo("b", 1, 7)] }), expected: record?.revision });
  await restored.close();
  expect(folder.read(`${SESSIONS}/b.jsonl`)).toBe(`${event(0)}\n${event(7)}\n`);
  expect(Object.values(folder.snapshot())).toContain(`${event(0)}\n${event(1)}\n`);
});

test("a map that is saved in the middle of a fold is not overwritten", async () => {
  const { folder, store, b, opened } = await running();
  const { fdatasync } = fs;
  vi.spyOn(fs, "fdatasync").mockImplementationOnce((fd, done) => {
    folder.write(MAP, without(opened, A));
    fdatasync(fd, done);
  });
  await store.close();
  expect(await (await folder.open()).load([A, B])).toEqual([undefined, b.record]);
});

test("a typo saved while the bot runs is reported and kept, and commits go on", async () => {
  const { folder, store, opened } = await running();
  folder.write(MAP, `${opened},`);
  await expect(store.reclaim({})).rejects.toMatchObject({ code: "STORE_DAMAGED" });
  await commitAll(store, [create(C)]);
  expect(folder.read(MAP)).toBe(`${opened},`);

  folder.write(MAP, opened);
  const expected = await contents(store);
  await store.close();
  expect(await contents(await folder.open())).toEqual(expected);
});

test("a map saved with a BOM, CRLF and an edited field is read", async () => {
  const { folder, store } = await running();
  await store.close();
  folder.write(MAP, `\uFEFF${folder.read(MAP).replace("café", "thé").replaceAll("\n", "\r\n")}`);
  expect(await (await folder.open()).load([B])).toMatchObject([{ value: '{"label":"thé"}' }]);
});

test("a map saved in another encoding is refused rather than misread", async () => {
  const { folder, store } = await running();
  await store.close();
  folder.write(MAP, Buffer.from(folder.read(MAP), "latin1"));
  await expect(folder.open()).rejects.toMatchObject({ code: "STORE_DAMAGED" });
});

test("a transcript whose lines were edited is reported, and copied before it is written to", async () => {
  const { folder, store, a } = await running();
  await store.reclaim({});
  const edited = folder.read(TRANSCRIPT).replaceAll("\n", "\r\n");
  folder.write(TRANSCRIPT, edited);
  await expect(readLog(store, A, "a")).rejects.toMatchObject({ code: "STORE_DAMAGED" });

  await commit(store, update(a, { append: [appendTo("a", 2, "later")] }));
  await store.reclaim({ scrub: true });
  expect(await store.read([{ key: A, log: "a", from: 2, to: 3 }])).toEqual([[event("later")]]);
  expect(
    folder
      .files()
      .filter((name) => name.startsWith("damaged/"))
      .map(folder.read),
  ).toEqual([edited]);
});
