import { randomUUID } from "node:crypto";
import type { StoreAdapter } from "@sessionkeep/core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { findPostgres, query, startCluster } from "../support/postgres-cluster.mjs";
import { testDatabase } from "../support/stores.js";
import {
  A,
  appendTo,
  B,
  commit,
  create,
  event,
  readLog,
  remove,
  secretSession,
  sessionKey,
  times,
  update,
  type Write,
} from "./sql/data.js";
import { isInstalled, lockRecords, openForTest, ownPool } from "./sql/postgres.js";
import { startRelay } from "./sql/relay.js";

const canStartServer = testDatabase.multiConnection && isInstalled("PostgreSQL's initdb", findPostgres());

describe.skipIf(!canStartServer)("on a server of its own", () => {
  let cluster;
  beforeAll(async () => {
    cluster = await startCluster({ settings: { fsync: "off", autovacuum: "off" } });
  });
  afterAll(() => cluster?.destroy());

  /** A store with one session, and a batch that writes another before it reaches that one's row. */
  async function begin(options: object = { url: cluster.url }) {
    const schema = `s${randomUUID().slice(0, 8)}`;
    const store = await openForTest({ schema, ...options });
    const first = await commit(store, create(B, { append: [appendTo("log", 0, 0)] }));
    const batch = [
      create(A, { append: [appendTo("log", 0, 0)] }),
      update(first, { append: [appendTo("log", 1, 1)] }),
    ];
    return { schema, store, first, batch };
  }

  async function expectStoredOnce(store: StoreAdapter, batch: Write[]) {
    expect(await store.load([A, B])).toEqual(batch.map(({ record }) => record));
    expect(await readLog(store, A, "log")).toEqual([event(0)]);
    expect(await readLog(store, B, "log")).toEqual([event(0), event(1)]);
  }

  const terminate = (where: string) =>
    query(cluster.url, `select pg_terminate_backend(pid, 60000) from pg_stat_activity where ${where}`);

  test("the location has the server and the schema, and no password", async () => {
    const { store, schema } = await begin();
    expect(store.location).toBe(`postgres://127.0.0.1:${cluster.port}/postgres (schema ${schema})`);
  });

  test.for(["url", "pool"])("idle connections of a %s that are dropped fail no call", async (option) => {
    const url = `${cluster.url}?application_name=idle`;
    const { store, batch } = await begin(
      option === "url" ? { url } : { pool: ownPool({ connectionString: url }) },
    );
    await Promise.all(times(4, () => store.load([A])));
    expect(await terminate("application_name = 'idle'")).toHaveLength(4);
    expect(await store.commit(batch)).toEqual(["committed", "committed"]);
    await expectStoredOnce(store, batch);
  });

  test("a connection that died unnoticed fails no call", async () => {
    const relay = await startRelay(cluster);
    const pool = ownPool({ connectionString: relay.url });
    // The application has used this connection, and the store never has.
    await pool.query("select 1");
    relay.loseNext("request");
    const { store, batch } = await begin({ pool });
    relay.loseNext("request");
    expect(await store.commit(batch)).toEqual(["committed", "committed"]);
    await expectStoredOnce(store, batch);
  });

  test("a commit whose connection is dropped halfway is stored once", async () => {
    const { store, schema, batch } = await begin();
    const lock = await lockRecords(cluster.url, schema);
    const committing = store.commit(batch);
    await terminate(`pid = ${await lock.waiter()}`);
    await lock.release();
    expect(await committing).toEqual(["committed", "committed"]);
    await expectStoredOnce(store, batch);
  });

  test("a commit that hangs times out, and trying again does not double it", async () => {
    const timeoutMs = 3_600_000;
    const { store, schema, batch } = await begin({ url: cluster.url, timeoutMs });
    const lock = await lockRecords(cluster.url, schema);
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    onTestFinished(() => void vi.useRealTimers());
    const committing = store.commit(batch).catch((error) => error);
    await lock.waiter();
    vi.advanceTimersByTime(timeoutMs);
    expect(await committing).toMatchObject({ code: "COMMIT_UNKNOWN" });
    await lock.release();
    await store.commit(batch);
    await expectStoredOnce(store, batch);
  });

  test("a commit whose answer is lost is stored once, and is not called a conflict", async () => {
    const relay = await startRelay(cluster);
    const { store, batch } = await begin({ url: relay.url });
    relay.loseNext("answer");
    await expect(store.commit(batch)).rejects.toMatchObject({ code: "COMMIT_UNKNOWN" });
    await expectStoredOnce(store, batch);
  });

  test.for(["fast", "immediate"])(
    "a restart (%s) in mid-commit stores no part, and the store goes on",
    async (mode) => {
      const { store, schema, first, batch } = await begin();
      await query(
        cluster.url,
        `create function ${schema}.stall() returns trigger language plpgsql as $$ begin perform pg_sleep(100); end $$;
       create trigger stall before update on ${schema}.records for each row execute function ${schema}.stall()`,
      );
      const committing = store.commit(batch).catch((error) => error);
      const stalled = () => query(cluster.url, "select from pg_stat_activity where wait_event = 'PgSleep'");
      await expect.poll(stalled, { timeout: 60_000 }).toHaveLength(1);
      await cluster.stop(mode);
      const [interrupted, refused] = [await committing, await store.load([A]).catch((error) => error)];
      await cluster.start();
      expect([interrupted, refused]).toMatchObject([
        { code: "COMMIT_UNKNOWN" },
        { code: "STORE_UNAVAILABLE" },
      ]);

      expect(await store.load([A, B])).toEqual([undefined, first.record]);
      await query(cluster.url, `drop function ${schema}.stall cascade`);
      expect(await store.commit(batch)).toEqual(["committed", "committed"]);
      await expectStoredOnce(store, batch);
    },
  );

  test("a commit that fails for want of disk space stores no part, and works afterwards", async () => {
    const { store, schema, first, batch } = await begin();
    await query(
      cluster.url,
      `create function ${schema}.refuse() returns trigger language plpgsql as $$ begin raise disk_full; end $$;
       create trigger refuse before insert on ${schema}.events
         for each row when (new.position = 1) execute function ${schema}.refuse()`,
    );
    const failure = { code: "STORE_UNAVAILABLE", message: expect.stringContaining("disk space") };
    await expect(store.commit(batch)).rejects.toMatchObject(failure);
    expect(await store.load([A, B])).toEqual([undefined, first.record]);
    await query(cluster.url, `drop function ${schema}.refuse cascade`);
    expect(await store.commit(batch)).toEqual(["committed", "committed"]);
    await expectStoredOnce(store, batch);
  });

  test("a scrub leaves no trace in the store's files or in the planner's statistics", async () => {
    const { store, schema } = await begin();
    const secret = await commit(store, secretSession("xylophone"));
    await commit(store, create(sessionKey(3), { tags: ["kept"] }));
    await store.reclaim({});
    async function traces() {
      await query(cluster.url, "checkpoint");
      return query(
        cluster.url,
        `select relname from pg_class where relnamespace = '${schema}'::regnamespace
           and position('xylophone' in pg_read_binary_file(pg_relation_filepath(oid))) > 0
         union all select tablename from pg_stats where schemaname = '${schema}' and pg_stats::text ~ 'xylophone'`,
      );
    }
    await commit(store, remove(secret));
    expect(await traces()).toContainEqual({ relname: "events" });
    await store.reclaim({ scrub: true });
    expect(await traces()).toEqual([]);
  });

  test("a scrub that the server skips is an error", async () => {
    const { schema } = await begin();
    const { password } = new URL(cluster.url);
    await query(
      cluster.url,
      `create user clerk password '${password}' in role pg_read_all_data, pg_write_all_data`,
    );
    const store = await openForTest({ schema, url: cluster.url.replace("//postgres:", "//clerk:") });
    await commit(store, create(A));
    const failure = { code: "STORE_UNAVAILABLE", message: expect.stringContaining("owner") };
    await expect(store.reclaim({ scrub: true })).rejects.toMatchObject(failure);
  });
});
