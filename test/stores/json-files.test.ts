import fs from "node:fs";
import { expect, test, vi } from "vitest";
import {
  A,
  appendTo,
  B,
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
} from "./json-folder.js";

test("a closed store is a readable map, a JSONL file for each transcript, and no commit in the journal", async () => {
  const folder = storeFolder();
  const store = await folder.open();
  await commitAll(store, [
    create(A, { value: '{"sessionId":"s1"}', append: [appendTo("s1", 0, "hi", "there")] }),
    create("archive:agent:main:x", {
      kind: "archive",
      append: [appendTo("s0.deleted.17", 0, "old"), appendTo("s9.reset.16", 0, "older")],
    }),
    create("note:agent:main:MEMORY.md", { kind: "note" }),
  ]);
  await store.close();

  expect(JSON.parse(folder.read(MAP))).toMatchObject({ [A]: { sessionId: "s1" } });
  expect(folder.snapshot()).toEqual({
    [MAP]: expect.stringContaining('\n    "sessionId": "s1",\n'),
    [`${SESSIONS}/s1.jsonl`]: `${event("hi")}\n${event("there")}\n`,
    [`${SESSIONS}/s0.jsonl.deleted.17`]: `${event("old")}\n`,
    [`${SESSIONS}/s9.jsonl.reset.16`]: `${event("older")}\n`,
    "records/archive.json": expect.stringContaining("archive:agent:main:x"),
    "records/note.json": expect.stringContaining("note:agent:main:MEMORY.md"),
    "journal/2/commits.log": expect.not.stringContaining(A),
    "sessionkeep-store.json": '{ "format": 1 }\n',
  });
});

test("every agent id gets a plain folder of its own inside the store", async () => {
  const folder = storeFolder();
  const store = await folder.open();
  const ids = ["..", "../../x", "a/b", "a\\b", "con", "Main", "main", "ไทย", "x".repeat(400)];
  await commitAll(
    store,
    ids.map((id) => create(`agent:${id}:main`, { append: [appendTo("..", 0, id)] })),
  );
  await store.close();

  const agents = fs.readdirSync(folder.path("agents"));
  expect(agents.filter((name) => /^[a-z0-9_~-]{1,64}$/.test(name))).toHaveLength(ids.length);
  expect(fs.readdirSync(folder.path(".."))).toEqual(["store"]);
  const reopened = await folder.open();
  for (const id of ids) expect(await readLog(reopened, `agent:${id}:main`, "..")).toEqual([event(id)]);
});

test("every file and folder is private", async () => {
  const folder = storeFolder();
  const store = await folder.open();
  await commitAll(store, [
    create(A, indexedEvents("s1", 0, [[1, "word"]])),
    create("other", indexedEvents("x", 0, [[1, "word"]])),
  ]);
  await store.reclaim({ rotateBytes: 1 });
  for (const name of [".", ...folder.names()]) {
    const stats = fs.statSync(folder.path(name));
    expect(stats.mode & 0o777, name).toBe(stats.isFile() ? 0o600 : 0o700);
  }
});

test("a newer format is refused and left as it is", async () => {
  const folder = storeFolder();
  await (await folder.open()).close();
  folder.write("sessionkeep-store.json", '{"format":2}');
  const before = folder.snapshot();
  await expect(folder.open()).rejects.toMatchObject({ code: "SCHEMA_TOO_NEW" });
  expect(folder.snapshot()).toEqual(before);
});

test("another program's sessions.json is refused, and nothing is written beside it", async () => {
  const folder = storeFolder();
  fs.mkdirSync(folder.path(SESSIONS), { recursive: true });
  folder.write(MAP, JSON.stringify({ [A]: { sessionId: "s1" } }));
  await expect(folder.open()).rejects.toMatchObject({
    code: "STORE_DAMAGED",
    message: expect.stringContaining("import"),
  });
  expect(folder.files()).toEqual([MAP]);
});

test("a dir that is blank, or is a file, gets an error that says so", async () => {
  const folder = storeFolder();
  await expect(folder.open({ dir: " " })).rejects.toMatchObject({ code: "INVALID_CONFIG" });
  fs.writeFileSync(folder.dir, "");
  await expect(folder.open()).rejects.toMatchObject({ code: "STORE_UNAVAILABLE" });
});

test("a read-only store creates and folds nothing, yet sees the journal", async () => {
  const folder = storeFolder();
  await expect(folder.open({ readOnly: true })).rejects.toMatchObject({ code: "STORE_NOT_FOUND" });
  expect(fs.existsSync(folder.dir)).toBe(false);

  const writer = await folder.open();
  await commit(writer, create(A, indexedEvents("s1", 0, [[1, "word"]])));
  const before = folder.snapshot();
  const reader = await folder.open({ readOnly: true });
  expect(await contents(reader)).toEqual(await contents(writer));
  await reader.close();
  expect(folder.snapshot()).toEqual(before);
});

test("an idle store folds its journal, and with background: false it starts no timer", async () => {
  const folder = storeFolder();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "setInterval", "performance"] });
  await commit(await folder.open({ background: false }), create(A));
  expect(vi.getTimerCount()).toBe(0);

  await commit(await folder.open({ background: true }), create(B));
  expect(folder.files()).not.toContain(MAP);
  vi.advanceTimersByTime(1000);
  await vi.waitFor(() => expect(Object.keys(JSON.parse(folder.read(MAP)))).toEqual([A, B]), 60_000);
});

test('"full" syncs once for a call of many changes, and "process" never', async () => {
  const syncs = [vi.spyOn(fs, "fdatasync"), vi.spyOn(fs, "fsync"), vi.spyOn(fs, "fsyncSync")];
  for (const [durability, expected] of [
    ["full", 1],
    ["process", 0],
  ] as const) {
    const store = await storeFolder().open({ durability });
    const firsts = [A, B].map((key, n) => create(key, { append: [appendTo(`s${n}`, 0, 0)] }));
    await commitAll(store, firsts);
    vi.clearAllMocks();
    await commitAll(
      store,
      firsts.map((first, n) => update(first, { append: [appendTo(`s${n}`, 1, 1)] })),
    );
    expect(syncs.flatMap(({ mock }) => mock.calls)).toHaveLength(expected);
  }
});
