// Gives a test run one Postgres database. Workers and their child processes inherit its address.
import { findPostgres, query, startCluster } from "./postgres-cluster.mjs";

const LEFT_OUT =
  'It has one connection, so this run leaves out the Postgres tests named "two connections: ..." and those ' +
  "that need several processes or a server of their own. Install PostgreSQL or set TEST_POSTGRES_URL to run them.";

export default async function setup() {
  const { source, url, destroy } = await chooseDatabase();
  try {
    const [{ version }] = await query(url, "select version()");
    const isPglite = /emscripten|wasm|pglite/i.test(version);
    if (isPglite && process.env.REQUIRE_POSTGRES === "1") {
      throw new Error("REQUIRE_POSTGRES=1 needs a real server. Install PostgreSQL or set TEST_POSTGRES_URL.");
    }
    process.env.SESSIONKEEP_TEST_DATABASE = JSON.stringify({ url, multiConnection: !isPglite });
    console.log(
      `Postgres tests use ${source} (${version.split(" ", 2).join(" ")}). ${isPglite ? LEFT_OUT : ""}`,
    );
  } catch (error) {
    await destroy();
    throw error;
  }
  return destroy;
}

async function chooseDatabase() {
  const url = process.env.TEST_POSTGRES_URL;
  if (url) return { source: "TEST_POSTGRES_URL", url, destroy: async () => {} };
  if (process.env.TEST_PGLITE === "1" || !findPostgres())
    return { source: "PGlite", ...(await startPglite()) };
  // No test cuts this machine's power, so syncing would only cost time.
  const cluster = await startCluster({ settings: { fsync: "off", max_connections: 200 } });
  return { source: "a throwaway cluster", ...cluster };
}

async function startPglite() {
  const { PGlite } = await import("@electric-sql/pglite");
  const { PGLiteSocketServer } = await import("@electric-sql/pglite-socket");
  const db = await PGlite.create();
  // The server takes many sockets, and runs their statements in turn on PGlite's one connection.
  const server = new PGLiteSocketServer({ db, host: "127.0.0.1", port: 0, maxConnections: 100 });
  await server.start();
  return {
    url: `postgres://postgres@${server.getServerConn()}/postgres`,
    async destroy() {
      await server.stop();
      await db.close();
    },
  };
}
