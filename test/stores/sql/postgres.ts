import { openPostgresStore, type PostgresStoreOptions } from "@sessionkeep/store-postgres";
import pg from "pg";
import { expect, onTestFinished } from "vitest";
import { query } from "../../support/postgres-cluster.mjs";
import { postgresStore, testDatabase } from "../../support/stores.js";

/** Opens a store that is closed when the test ends. */
export async function openForTest(options: PostgresStoreOptions) {
  const store = await openPostgresStore(options);
  onTestFinished(store.close);
  return store;
}

/** A schema for a store in the run's database, and ways to reach it. */
export async function postgresPlace() {
  const { config, destroy } = await postgresStore.create();
  const { url, schema } = config;
  onTestFinished(destroy);
  return {
    url,
    schema,
    open: (options: PostgresStoreOptions = {}) =>
      openForTest({ ...(options.pool ? {} : { url }), schema, ...options }),
    /** Runs SQL in which `@.` stands for the schema. */
    run: (text: string) => query(url, text.replaceAll("@.", `${schema}.`)),
  };
}

/** An application's own pool, which ends with the test. */
export function ownPool(config: pg.PoolConfig = {}) {
  const pool = new pg.Pool({ connectionString: testDatabase.url, ...config });
  onTestFinished(() => pool.end());
  return pool;
}

/** Whether a program is there. Under REQUIRE_POSTGRES=1 it has to be; otherwise the skipping is announced. */
export function isInstalled(program: string, path: string | undefined) {
  if (path) return true;
  if (process.env.REQUIRE_POSTGRES === "1")
    throw new Error(`REQUIRE_POSTGRES=1 needs ${program}. Install it.`);
  process.stderr.write(`Skipping the tests that need ${program}, which is not installed.\n`);
  return false;
}

/** Locks every record of a store, so that a commit stops in the middle, until `release`. */
export async function lockRecords(url: string, schema: string) {
  const holder = new pg.Client({ connectionString: url }).on("error", () => {});
  await holder.connect();
  onTestFinished(() => holder.end());
  const [{ pid }] = (await holder.query("select pg_backend_pid() as pid")).rows;
  await holder.query(`begin; select from ${schema}.records for update`);
  const blocked = () =>
    query(url, "select pid from pg_stat_activity where $1 = any(pg_blocking_pids(pid))", [pid]);
  return {
    release: () => holder.query("rollback"),
    /** Waits for a commit to stop at the lock, and returns the id of its server process. */
    async waiter(): Promise<number> {
      await expect.poll(blocked, { timeout: 60_000 }).toHaveLength(1);
      return (await blocked())[0].pid;
    },
  };
}
