import { randomUUID } from "node:crypto";
import { testStoreAdapter } from "@sessionkeep/conformance";
import { openPostgresStore } from "@sessionkeep/store-postgres";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { findPgBouncer, startPgBouncer } from "../support/pgbouncer.mjs";
import { findPostgres, query, startCluster } from "../support/postgres-cluster.mjs";
import { testDatabase } from "../support/stores.js";
import { A, commit, create, update } from "./sql/data.js";
import { expectToStartTogether } from "./sql/instances.js";
import { isInstalled, lockRecords, openForTest, ownPool } from "./sql/postgres.js";

const canStartServers =
  isInstalled("pgbouncer", findPgBouncer()) &&
  isInstalled("PostgreSQL's initdb", findPostgres()) &&
  testDatabase.multiConnection;

describe.skipIf(!canStartServers)("through PgBouncer in transaction mode", () => {
  let cluster;
  let pooler;
  beforeAll(async () => {
    cluster = await startCluster({ settings: { fsync: "off" } });
    pooler = await startPgBouncer(cluster.url);
  });
  afterAll(async () => {
    await pooler?.destroy();
    await cluster?.destroy();
  });
  const newStore = () => ({ url: pooler.url, schema: `s${randomUUID().slice(0, 8)}` });

  test("a connection keeps no state between transactions", async () => {
    const pool = ownPool({ connectionString: pooler.url, max: 1 });
    await pool.query("prepare kept as select 1");
    await expect(pool.query("execute kept")).rejects.toThrow("does not exist");
  });

  test("eight processes start at once on an empty database", async () => {
    await query(cluster.url, "create database empty");
    const url = Object.assign(new URL(pooler.url), { pathname: "empty" }).href;
    await expectToStartTogether("postgres", [{ url }, newStore(), newStore()]);
  });

  test("a commit whose server connection is dropped halfway is stored", async () => {
    const config = newStore();
    const store = await openForTest(config);
    const next = update(await commit(store, create(A)));
    const lock = await lockRecords(cluster.url, config.schema);
    const committing = store.commit([next]);
    await query(cluster.url, "select pg_terminate_backend($1, 60000)", [await lock.waiter()]);
    await lock.release();
    expect(await committing).toEqual(["committed"]);
    expect(await store.load([A])).toEqual([next.record]);
  });

  testStoreAdapter(test, () => {
    const config = newStore();
    return {
      open: (options) => openPostgresStore({ ...config, ...options }),
      destroy: () => query(cluster.url, `drop schema if exists ${config.schema} cascade`),
    };
  });
});
