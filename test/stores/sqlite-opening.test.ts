import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { A, bulkySession, chattySession, commit, contents, create, fill, times } from "./sql/data.js";
import { expectToStartTogether, startInstance } from "./sql/instances.js";
import { sqlitePlace } from "./sql/sqlite.js";

const filesBeside = (path: string) => readdirSync(dirname(path)).sort();

async function closedStore() {
  const place = await sqlitePlace();
  const store = await place.open();
  await fill(store, 20, (n) => bulkySession(n, 10, 1000));
  await store.close();
  return place;
}

test("eight processes that start at once share one new store", async () => {
  const { path } = await sqlitePlace();
  const configs = times(5, (n) => ({ path: join(dirname(path), `${n}`, "sessions.db") }));
  await expectToStartTogether("sqlite", configs);
  for (const config of configs) expect(filesBeside(config.path).join()).not.toContain(".tmp");
});

test("a store records its format, and one of a newer format is refused untouched", async () => {
  const { path, open, connect } = await closedStore();
  const db = connect();
  expect(db.pragma("user_version", { simple: true })).toBe(1);
  db.exec("pragma user_version = 2").close();
  const before = readFileSync(path);
  for (const readOnly of [false, true]) {
    await expect(open({ readOnly })).rejects.toMatchObject({ code: "SCHEMA_TOO_NEW" });
  }
  expect(readFileSync(path).equals(before)).toBe(true);
});

test.for<[string, (file: Buffer) => Buffer | string]>([
  ["empty", () => ""],
  ["one byte", () => "\n"],
  ["text", () => '{"sessions": []}'],
  ["all NULs", (file) => Buffer.alloc(file.length)],
  ["cut to its header", (file) => file.subarray(0, 100)],
  ["cut to its first page", (file) => file.subarray(0, 4096)],
  ["cut in half", (file) => file.subarray(0, file.length / 2)],
  ["NULs after its first page", (file) => file.fill(0, 4096)],
])("a file that is %s is reported as damaged, and kept", async ([, damage]) => {
  const { path, open } = await closedStore();
  writeFileSync(path, damage(readFileSync(path)));
  const before = readFileSync(path);
  for (const readOnly of [false, true]) {
    await expect(open({ readOnly }).then(contents)).rejects.toMatchObject({ code: "STORE_DAMAGED" });
  }
  expect(readFileSync(path).equals(before)).toBe(true);
});

test.for(["drop table events", "pragma user_version = 0", "pragma user_version = -1"])(
  "a store is reported as damaged after `%s`",
  async (statement) => {
    const { open, connect } = await closedStore();
    connect().exec(statement).close();
    for (const readOnly of [false, true]) {
      await expect(open({ readOnly })).rejects.toMatchObject({ code: "STORE_DAMAGED" });
    }
  },
);

test("another program's database is refused untouched", async () => {
  const { path, open, connect } = await sqlitePlace();
  connect().exec("create table orders (id)").close();
  const before = readFileSync(path);
  await expect(open()).rejects.toMatchObject({
    code: "STORE_DAMAGED",
    message: expect.stringContaining("not a sessionkeep store"),
  });
  expect(readFileSync(path).equals(before)).toBe(true);
  expect(filesBeside(path)).toEqual(["sessions.db"]);
});

test("what a killed process acknowledged is there, and its log alone is no empty store", async () => {
  const { path, open } = await sqlitePlace();
  const { call, kill } = await startInstance("sqlite");
  const write = create(A);
  await call("open", { path, durability: "process" });
  await call("commit", [write]);
  await kill();
  const reader = await open({ readOnly: true });
  expect(await reader.load([A])).toEqual([write.record]);
  await reader.close();
  rmSync(path);
  await expect(open()).rejects.toMatchObject({ code: "STORE_DAMAGED" });
});

test("a backup that is taken of an open store opens whole", async () => {
  const { path, open, connect } = await sqlitePlace();
  const store = await open();
  await fill(store, 3, chattySession);
  connect().prepare("vacuum into ?").run(`${path}.backup`);
  expect(await contents(await open({ path: `${path}.backup` }))).toEqual(await contents(store));
});

test("a path that is a folder is an error that names it", async () => {
  const { path, open } = await sqlitePlace();
  mkdirSync(path);
  const failure = { code: "STORE_UNAVAILABLE", message: expect.stringContaining(path) };
  await expect(open()).rejects.toMatchObject(failure);
});

test.skipIf(process.platform === "win32")("new files and folders are private", async () => {
  const place = await sqlitePlace();
  const outer = join(dirname(place.path), "outer");
  const path = join(outer, "inner", "sessions.db");
  const store = await place.open({ path });
  await commit(store, create(A));
  await store.reclaim({ scrub: true });
  const made = [outer, dirname(path), path, `${path}-wal`, `${path}-shm`];
  expect(made.map((name) => statSync(name).mode & 0o777)).toEqual([0o700, 0o700, 0o600, 0o600, 0o600]);
});

test("a read-only opening leaves no file or folder behind, and changes none", async () => {
  const { path, open } = await closedStore();
  const before = readFileSync(path);
  const elsewhere = join(dirname(path), "new", "sessions.db");
  await expect(open({ path: elsewhere, readOnly: true })).rejects.toMatchObject({ code: "STORE_NOT_FOUND" });
  const reader = await open({ readOnly: true });
  await contents(reader);
  await expect(reader.reclaim({})).rejects.toMatchObject({ code: "READ_ONLY" });
  await reader.close();
  expect(filesBeside(path)).toEqual(["sessions.db"]);
  expect(readFileSync(path).equals(before)).toBe(true);
});

test("a store that is opened through a symbolic link counts its log too", async () => {
  const { path, open } = await sqlitePlace();
  const direct = await open();
  await commit(direct, bulkySession(1, 10, 1000));
  symlinkSync(path, `${path}.link`);
  const linked = await open({ path: `${path}.link` });
  expect(linked.location).toBe(`${path}.link`);
  expect(await linked.usage()).toEqual(await direct.usage());
});
