import { randomUUID } from "node:crypto";
import type { Socket } from "node:net";
import { inspect } from "node:util";
import pg from "pg";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { freePort, query } from "../support/postgres-cluster.mjs";
import { testDatabase } from "../support/stores.js";
import { A, chattySession, commit, create, times, update } from "./sql/data.js";
import { expectToStartTogether } from "./sql/instances.js";
import { openForTest, ownPool, postgresPlace } from "./sql/postgres.js";
import { listen } from "./sql/relay.js";

test.skipIf(!testDatabase.multiConnection)(
  "eight processes that start at once share one new store",
  async () => {
    const places = await Promise.all(times(3, postgresPlace));
    await expectToStartTogether(
      "postgres",
      places.map(({ url, schema }) => ({ url, schema })),
    );
    for (const { run } of places) expect(await run("table @.sessionkeep_format")).toEqual([{ version: 1 }]);
  },
);

test.for([
  ["update @.sessionkeep_format set version = 2", "SCHEMA_TOO_NEW"],
  ["delete from @.sessionkeep_format", "STORE_DAMAGED"],
  ["drop table @.sessionkeep_format", "STORE_DAMAGED"],
  ["drop table @.events", "STORE_DAMAGED"],
])("after `%s`, opening fails with %s and keeps the data", async ([statement, code]) => {
  const { open, run } = await postgresPlace();
  await commit(await open(), create(A));
  await run(statement);
  for (const readOnly of [false, true]) await expect(open({ readOnly })).rejects.toMatchObject({ code });
  expect(await run("select key from @.records")).toEqual([{ key: A }]);
});

test("a schema that is dropped under an open store is damage, not an empty store", async () => {
  const { open, run, schema } = await postgresPlace();
  const store = await open();
  await run(`drop schema ${schema} cascade`);
  await expect(store.load([A])).rejects.toMatchObject({ code: "STORE_DAMAGED" });
  await expect(store.commit([create(A)])).rejects.toMatchObject({ code: "STORE_DAMAGED" });
});

test("a renamed schema is the same store, apart from a new one under its old name", async () => {
  const [old, renamed] = [await postgresPlace(), await postgresPlace()];
  const first = await commit(await old.open(), create(A));
  await old.run(`alter schema ${old.schema} rename to ${renamed.schema}`);
  const [fresh, moved] = [await old.open(), await renamed.open()];
  const second = await commit(moved, update(first));
  expect([await fresh.load([A]), await moved.load([A])]).toEqual([[undefined], [second.record]]);
});

test("another program's schema is refused untouched", async () => {
  const { open, run, schema } = await postgresPlace();
  await run(`create schema ${schema} create table orders (id int)`);
  await expect(open()).rejects.toMatchObject({ code: "STORE_DAMAGED" });
  expect(await run(`select tablename from pg_tables where schemaname = '${schema}'`)).toHaveLength(1);
});

test("a read-only opening creates no schema", async () => {
  const { open, run, schema } = await postgresPlace();
  await expect(open({ readOnly: true })).rejects.toMatchObject({ code: "STORE_NOT_FOUND" });
  expect(await run(`select from pg_namespace where nspname = '${schema}'`)).toEqual([]);
});

test.for(["Mixed Case", "a.b, c", `q"uo'te; --`, "$$ $1 ? \\", "บอท🙂"])(
  "the schema name %s is only a name",
  async (name) => {
    const { url } = testDatabase;
    const schema = `${name}${randomUUID().slice(0, 8)}`;
    onTestFinished(
      async () => void (await query(url, `drop schema if exists ${pg.escapeIdentifier(schema)} cascade`)),
    );
    await commit(await openForTest({ url, schema }), chattySession(1));
    const store = await openForTest({ url, schema });
    await store.reclaim({ scrub: true });
    expect(await store.scan({ kind: "session", order: "recent", limit: 9 })).toHaveLength(1);
    expect(await store.search({ terms: ["common"], keys: [A], limit: 9 })).toHaveLength(9);
    expect((await store.usage()).bytes).toBeGreaterThan(0);
    expect(await query(url, `select key from ${pg.escapeIdentifier(schema)}.records`)).toEqual([{ key: A }]);
  },
);

test("a schema name that Postgres would cut short or read as another is refused", async () => {
  const { open } = await postgresPlace();
  for (const schema of ["", "a".repeat(64), "é".repeat(32), "a\0b", "a\nb", "\ud800", "pg_temp", "$user"]) {
    await expect(open({ schema })).rejects.toMatchObject({ code: "INVALID_CONFIG" });
  }
});

test("the caller's pool outlives a store, and a failed opening, as it was", async () => {
  const { open } = await postgresPlace();
  const pool = ownPool({ max: 1 });
  const settings = async () =>
    (await pool.query("select name, setting from pg_settings where name !~ '^plpgsql'")).rows;
  const before = await settings();
  await expect(open({ pool, readOnly: true })).rejects.toMatchObject({ code: "STORE_NOT_FOUND" });
  const store = await open({ pool, durability: "process" });
  await commit(store, create(A));
  await store.close();
  expect(await settings()).toEqual(before);
  expect(pool.listenerCount("error")).toBe(0);
});

test.skipIf(!testDatabase.multiConnection).for([
  ["full", "off", "on"],
  ["full", "remote_apply", "remote_apply"],
  ["process", "on", "off"],
] as const)(
  "%s durability, where synchronous_commit is %s, commits with %s",
  async ([durability, given, used]) => {
    const { open, run } = await postgresPlace();
    const store = await open({ durability, pool: ownPool({ options: `-c synchronous_commit=${given}` }) });
    // A deferred trigger runs as the transaction commits.
    await run(`create table @.seen (setting text);
    create function @.note() returns trigger language plpgsql as
      $$ begin insert into @.seen values (current_setting('synchronous_commit')); return null; end $$;
    create constraint trigger note after insert on @.records initially deferred
      for each row execute function @.note()`);
    await commit(store, create(A));
    expect(await run("table @.seen")).toEqual([{ setting: used }]);
  },
);

test("without background work, no timer is left between calls", async () => {
  const { open } = await postgresPlace();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  await commit(await open({ background: false }), create(A));
  expect(vi.getTimerCount()).toBe(0);
});

describe("no error shows the password", () => {
  const password = "s3cret-word";

  async function expectDiscreet(opening: Promise<unknown>, code: string) {
    const error = await opening.catch((error) => error);
    expect(error).toMatchObject({ name: "SessionError", code });
    expect(inspect(error, { depth: null, showHidden: true })).not.toMatch(/s3c|ret-word/);
  }

  function refuse(socket: Socket) {
    const fields = `SFATAL\0C28P01\0Mthe password ${password} is wrong\0D${password}\0\0`;
    const message = Buffer.from(`E\0\0\0\0${fields}`);
    message.writeInt32BE(message.length - 1, 1);
    socket.once("data", () => socket.end(message));
  }

  test.for<[string, () => Promise<number>]>([
    ["is down", freePort],
    ["never answers", () => listen(() => {})],
    ["hangs up", () => listen((socket) => socket.destroy())],
    ["refuses it and quotes it", () => listen(refuse)],
  ])("when the server %s", async ([, start]) => {
    const port = await start();
    const pool = ownPool({
      connectionString: undefined,
      host: "127.0.0.1",
      port,
      password,
      connectionTimeoutMillis: 200,
    });
    for (const options of [
      { url: `postgres://bot:${password}@127.0.0.1:${port}/db` },
      { url: `postgres://bot@127.0.0.1:${port}/db?password=${password}` },
      { pool },
    ]) {
      await expectDiscreet(openForTest({ ...options, connectTimeoutMs: 200 }), "STORE_UNAVAILABLE");
    }
  });

  test("when the URL is malformed", async () => {
    const server = `127.0.0.1:${await listen(refuse)}`;
    for (const url of [
      `mysql://bot:${password}@${server}/db`,
      `postgres://bot:${password}@${server}x/db`,
      `postgres://bot:${password}@${server}/db?sslrootcert=no-such-file`,
      `postgres://bot@${server}/db&password=${password}`,
      // The user looks like a server, and the password has a character that ends one.
      ...["/", "?", "#"].map((mark) => `postgres://${server}${mark}${password}@${server}/db`),
    ]) {
      await expectDiscreet(openForTest({ url }), "INVALID_CONFIG");
    }
  });
});
