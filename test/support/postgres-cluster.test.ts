import { expect, onTestFinished, test } from "vitest";
import { findPostgres, query, startCluster } from "./postgres-cluster.mjs";
import { postgresStore, testDatabase } from "./stores.js";

test.skipIf(!findPostgres())("a cluster keeps its address and data through a stop and a crash", async () => {
  const { url, start, stop, restart, destroy } = await startCluster({ settings: { fsync: "off" } });
  onTestFinished(destroy);
  await query(url, "create table kept as select 1 as n");
  await stop();
  await expect(query(url, "select 1")).rejects.toThrow("ECONNREFUSED");
  await start();
  await query(url, "insert into kept values (2)");
  await restart("immediate");
  expect(await query(url, "select n from kept order by n")).toEqual([{ n: 1 }, { n: 2 }]);
});

test("destroying a Postgres test store removes its schema", async () => {
  const { config, destroy } = await postgresStore.create();
  const schemas = () =>
    query(testDatabase.url, "select from pg_namespace where nspname = $1", [config.schema]);
  await query(config.url, `create schema ${config.schema} create table some_table (n int)`);
  expect(await schemas()).toHaveLength(1);
  await destroy();
  expect(await schemas()).toHaveLength(0);
});
