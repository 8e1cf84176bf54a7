import { SessionError, type StoreAdapter, type StoreOptions } from "@sessionkeep/core";
import {
  createCallGate,
  type RecordTables,
  requirePositiveInteger,
  scanRecords,
} from "@sessionkeep/store-sql";
import type { Kysely } from "kysely";
import type pg from "pg";
import { checkUrl, describeAddress } from "./address.js";
import { createCommit } from "./commit.js";
import { createBorrow, createPool, type Send } from "./connection.js";
import { explainFailure } from "./failures.js";
import { createReads } from "./reads.js";
import { openSchema } from "./schema.js";
import { createUsage, reclaim } from "./space.js";
import { builder } from "./tables.js";

/** How to open a Postgres store. Give either `url` or `pool`. */
export interface PostgresStoreOptions extends StoreOptions {
  /** Such as `postgres://bot@localhost:5432/bot`. */
  readonly url?: string;
  /** A pool of your own. Closing the store leaves it open. */
  readonly pool?: pg.Pool;
  /** A schema for this store alone. The default is `sessionkeep`. */
  readonly schema?: string;
  /** With `url`, the most connections to open. The default is 10. */
  readonly poolSize?: number;
  /** With `url`, how long connecting may take. The default is 5,000. */
  readonly connectTimeoutMs?: number;
  /** How long a call waits for a connection, and then for its answer. The default is 30,000. */
  readonly timeoutMs?: number;
}

/** More commits at once would only make each one smaller. */
const maxConcurrency = 3;

/** Opens the store in a Postgres schema, and creates it if need be. Several processes may share it. */
export async function openPostgresStore(options: PostgresStoreOptions): Promise<Required<StoreAdapter>> {
  const { schema = "sessionkeep", timeoutMs = 30_000, durability = "full", readOnly = false } = options;
  checkSchemaName(schema);
  requirePositiveInteger("timeoutMs", timeoutMs);
  const { pool, address, release } = takePool(options, schema);
  const { location } = address;
  const gate = createCallGate({
    location,
    readOnly,
    explain: (error) => explainFailure(address, error),
    release,
  });
  const borrow = createBorrow(pool, timeoutMs);
  try {
    await gate.read(() => borrow((send) => openSchema(send, { schema, location, readOnly, timeoutMs })));
  } catch (error) {
    await gate.close();
    throw error;
  }

  const db = builder.withSchema(schema);
  const recordDb = db as unknown as Kysely<RecordTables>;
  const ask: Send = (statement) => borrow((send) => send(statement));
  const reads = createReads(db, ask);
  const usage = createUsage(ask, schema);
  const commit = createCommit(borrow, { address, schema, durable: durability !== "process", timeoutMs });
  return {
    location,
    concurrency: Math.min(maxConcurrency, pool.options.max),
    load: (keys) => gate.read(() => reads.load(keys)),
    read: (ranges) => gate.read(() => reads.read(ranges)),
    logs: (keys) => gate.read(() => reads.logs(keys)),
    search: (query) => gate.read(() => reads.search(query)),
    scan: (query) => gate.read(() => scanRecords(recordDb, (built) => ask(built.compile()), query)),
    usage: () => gate.read(usage),
    commit: (changes) => gate.write(() => commit(changes)),
    reclaim: (options) => gate.write(() => reclaim(borrow, { schema, location }, options)),
    close: gate.close,
  };
}

function checkSchemaName(schema: unknown): void {
  // Postgres would cut a longer name short, and two stores could end up in one schema. In a search
  // path, `$user` stands for another name even when it is quoted.
  const allowed = /^(?!pg_|\$user$)[^\p{Cc}\p{Cs}]+$/u;
  if (typeof schema === "string" && allowed.test(schema) && Buffer.byteLength(schema) <= 63) return;
  throw new SessionError(
    "INVALID_CONFIG",
    "store.schema must be 1 to 63 bytes without control characters, and not be $user or start with pg_.",
  );
}

function takePool(
  { url, pool, poolSize = 10, connectTimeoutMs = 5000, background = true }: PostgresStoreOptions,
  schema: string,
) {
  if (pool === undefined ? url === undefined : url !== undefined || typeof pool?.options !== "object") {
    throw new SessionError("INVALID_CONFIG", "A Postgres store needs either store.url or a pg.Pool as pool.");
  }
  if (pool) {
    const address = describeAddress(pool.options, schema);
    // Without a listener, an idle connection that drops ends the process.
    const ignore = () => {};
    pool.on("error", ignore);
    return { pool, address, release: () => pool.off("error", ignore) };
  }
  checkUrl(url);
  requirePositiveInteger("poolSize", poolSize);
  requirePositiveInteger("connectTimeoutMs", connectTimeoutMs);
  const address = describeAddress({ connectionString: url }, schema);
  const own = createPool(url, poolSize, connectTimeoutMs, background);
  return { pool: own, address, release: () => own.end() };
}
