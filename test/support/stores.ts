import { randomBytes } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "vitest";
import { type RegisterTest, TWO_CONNECTIONS } from "../../packages/conformance/src/index.js";
import { query } from "./postgres-cluster.mjs";

/** A kind of store that outlives its process. */
export interface DurableStore<Config = { adapter: string }> {
  readonly name: "json" | "sqlite" | "postgres";
  /** Whether several connections or processes can use it at once. Only PGlite cannot. */
  readonly multiProcess: boolean;
  /** The `store` section of a config, for a place that holds no store yet. */
  create(): Promise<{ config: Config; destroy(): Promise<void> }>;
}

/** The Postgres database of this run, as global-setup.ts chose it. */
export const testDatabase: { url: string; multiConnection: boolean } = JSON.parse(
  process.env.SESSIONKEEP_TEST_DATABASE as string,
);

async function inTempFolder<Config>(configFor: (folder: string) => Config) {
  const folder = await mkdtemp(join(tmpdir(), "sessionkeep-"));
  return { config: configFor(folder), destroy: () => rm(folder, { recursive: true, force: true }) };
}

export const jsonStore = {
  name: "json",
  multiProcess: true,
  create: () => inTempFolder((folder) => ({ adapter: "json" as const, dir: join(folder, "store") })),
} satisfies DurableStore;

export const sqliteStore = {
  name: "sqlite",
  multiProcess: true,
  create: () => inTempFolder((folder) => ({ adapter: "sqlite" as const, path: join(folder, "sessions.db") })),
} satisfies DurableStore;

export const postgresStore = {
  name: "postgres",
  multiProcess: testDatabase.multiConnection,
  async create() {
    const { url } = testDatabase;
    const schema = `sessionkeep_test_${randomBytes(8).toString("hex")}`;
    return {
      config: { adapter: "postgres" as const, url, schema },
      async destroy() {
        await query(url, `drop schema if exists ${schema} cascade`);
      },
    };
  },
} satisfies DurableStore;

export const durableStores = [jsonStore, sqliteStore, postgresStore];

/** Vitest's `test`, which reports a "two connections: " test as skipped where the store has only one. */
export function testOn({ multiProcess }: Pick<DurableStore, "multiProcess">): RegisterTest {
  return (name, run) => test.skipIf(!multiProcess && name.startsWith(TWO_CONNECTIONS))(name, run);
}
