import pg from "pg";
import { isConnectionLost, isRolledBack, Timeout } from "./failures.js";

/** SQL and its values. */
export interface Statement {
  readonly sql: string;
  readonly parameters?: readonly unknown[];
}

/** Sends one statement and returns its rows. */
export type Send = <Row>(statement: Statement) => Promise<Row[]>;

/**
 * Lends a connection to `work`, for at most `timeoutMs`. The work is repeated if an old connection
 * turns out to be dead, so it must be safe to repeat.
 */
export type Borrow = <Result>(work: (send: Send) => Promise<Result>, timeoutMs?: number) => Promise<Result>;

/** Parsers of our own, because an application can change pg's for the whole process. */
const parsers: Record<number, (text: string) => unknown> = {
  [pg.types.builtins.BOOL]: (text) => text === "t",
  [pg.types.builtins.INT4]: Number,
  [pg.types.builtins.INT8]: Number,
  [pg.types.builtins.FLOAT8]: Number,
};
const types = { getTypeParser: (oid: number) => parsers[oid] ?? String } as pg.CustomTypesConfig;

const maxAttempts = 20;
const ignore = () => {};

/** A pool whose idle connections do not keep the process alive. Only a `background` timer closes them. */
export function createPool(
  url: string,
  size: number,
  connectTimeoutMs: number,
  background: boolean,
): pg.Pool {
  const config: pg.ClientConfig = {
    connectionString: url,
    fallback_application_name: "sessionkeep",
    connectionTimeoutMillis: connectTimeoutMs,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  };
  // Given to the pool, the timeout would also cut short the wait for a busy connection.
  class Client extends pg.Client {
    constructor() {
      super(config);
    }
  }
  const idleTimeoutMillis = background ? 10_000 : 0;
  return new pg.Pool({ Client, max: size, allowExitOnIdle: true, idleTimeoutMillis }).on("error", ignore);
}

/** Makes the one way in which the store reaches its pool. */
export function createBorrow(pool: pg.Pool, defaultTimeoutMs: number): Borrow {
  const used = new WeakSet<pg.PoolClient>();

  return async (work, timeoutMs = defaultTimeoutMs) => {
    for (let attempt = 1; ; attempt++) {
      // In a caller's pool, an old connection may be new to the store.
      const hadIdle = pool.idleCount > 0;
      const client = await connect(pool, defaultTimeoutMs);
      const mayBeStale = hadIdle || used.has(client);
      used.add(client);
      try {
        return await lend(client, work, timeoutMs);
      } catch (error) {
        const wasStale = mayBeStale && isConnectionLost(error) && !(error instanceof Timeout);
        if (attempt === maxAttempts || !(wasStale || isRolledBack(error))) throw error;
      }
    }
  };
}

async function connect(pool: pg.Pool, timeoutMs: number): Promise<pg.PoolClient> {
  const connecting = pool.connect();
  try {
    return await within(timeoutMs, connecting);
  } catch (error) {
    connecting.then((late) => late.release(), ignore);
    throw error;
  }
}

async function lend<Result>(client: pg.PoolClient, work: (send: Send) => Promise<Result>, timeoutMs: number) {
  const send: Send = async ({ sql, parameters = [] }) =>
    (await client.query({ text: sql, values: [...parameters], types })).rows;
  // A connection that breaks fails its query, and also emits an error that would end the process.
  client.on("error", ignore);
  try {
    const result = await within(timeoutMs, work(send));
    client.release();
    client.off("error", ignore);
    return result;
  } catch (error) {
    // It may be hung or inside a transaction. Closing it settles both.
    client.release(true);
    throw error;
  }
}

function within<Result>(timeoutMs: number, pending: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Timeout(timeoutMs)), timeoutMs);
    pending.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
