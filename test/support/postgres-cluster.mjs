// A throwaway PostgreSQL server on loopback. Plain JavaScript, so that a benchmark can use it without a build.
import { execFile, spawn, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import {
  chownSync,
  closeSync,
  existsSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { promisify } from "node:util";
import pg from "pg";

const DEBIAN_VERSIONS = "/usr/lib/postgresql";
const SHUTDOWN_SIGNALS = { fast: "SIGINT", immediate: "SIGQUIT" };

/** The folder that has the machine's `initdb` and `postgres`, or `undefined`. */
export function findPostgres() {
  const hasServer = (dir) => dir && ["initdb", "postgres"].every((name) => existsSync(join(dir, name)));
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
  return [
    ...(process.env.PATH ?? "").split(delimiter),
    spawnSync("pg_config", ["--bindir"], { encoding: "utf8" }).stdout?.trim(),
    ...versions.sort((a, b) => b - a).map((version) => join(DEBIAN_VERSIONS, version, "bin")),
  ].find(hasServer);
}

/** Runs one statement on a connection of its own, and returns the rows. */
export async function query(url, text, values) {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 30_000 });
  // A broken connection also rejects the call that is under way, which is where it is reported.
  client.on("error", () => {});
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

/** Waits until a server that is starting answers a query, and throws `complaint()` if it never does. */
export async function untilServing(url, running, complaint) {
  const deadline = Date.now() + 100_000;
  for (;;) {
    try {
      await query(url, "select 1");
      return;
    } catch (cause) {
      if (!running() || Date.now() > deadline) throw new Error(complaint(), { cause });
      await setTimeout(20);
    }
  }
}

/**
 * Makes a cluster in a temporary folder and starts it. `settings` are server settings, such as
 * `{ fsync: "off" }`. `stop` keeps the data and the port for the next `start`; `destroy` removes them.
 * Stopping with `"immediate"` is a crash: the next start replays the write-ahead log.
 */
export async function startCluster({ settings = {} } = {}) {
  const bin = findPostgres();
  if (!bin) throw new Error("PostgreSQL's initdb was not found. Install the server, or put it on PATH.");
  const port = await freePort();
  const password = randomUUID();
  const url = `postgres://postgres:${password}@127.0.0.1:${port}/postgres`;
  const dir = mkdtempSync(join(tmpdir(), "sessionkeep-postgres-"));
  const [data, logFile] = [join(dir, "data"), join(dir, "server.log")];
  const asOwner = { cwd: dir, ...unprivilegedUser() };
  const flags = Object.entries({
    listen_addresses: "127.0.0.1",
    port,
    unix_socket_directories: "",
    ...settings,
  }).flatMap(([name, value]) => ["-c", `${name}=${value}`]);
  let server;
  const running = () => server?.exitCode === null && server.signalCode === null;

  async function start() {
    if (running()) return;
    const log = openSync(logFile, "a");
    server = spawn(join(bin, "postgres"), ["-D", data, ...flags], {
      ...asOwner,
      stdio: ["ignore", log, log],
    });
    closeSync(log);
    await untilServing(url, running, () => `PostgreSQL did not start:\n${readFileSync(logFile, "utf8")}`);
  }

  /** @param {"fast" | "immediate"} mode */
  async function stop(mode = "fast") {
    if (!running()) return;
    server.kill(SHUTDOWN_SIGNALS[mode]);
    await once(server, "exit");
  }

  /** @param {"fast" | "immediate"} mode */
  async function restart(mode = "fast") {
    await stop(mode);
    await start();
  }

  function discard() {
    process.off("exit", discard);
    server?.kill(SHUTDOWN_SIGNALS.immediate);
    rmSync(dir, { recursive: true, force: true, maxRetries: 5 });
  }

  async function destroy() {
    await stop("immediate");
    discard();
  }

  process.on("exit", discard);
  try {
    await initialize(bin, data, password, asOwner);
    await start();
  } catch (error) {
    await destroy();
    throw error;
  }
  return { url, port, start, stop, restart, destroy };
}

async function initialize(bin, data, password, asOwner) {
  const passwordFile = join(asOwner.cwd, "password");
  writeFileSync(passwordFile, password);
  if (asOwner.uid) for (const path of [asOwner.cwd, passwordFile]) chownSync(path, asOwner.uid, asOwner.gid);
  const common = [
    "-D",
    data,
    "-U",
    "postgres",
    "-A",
    "scram-sha-256",
    "--pwfile",
    passwordFile,
    "-E",
    "UTF8",
    "--no-sync",
  ];
  const initdb = (...locale) => promisify(execFile)(join(bin, "initdb"), [...common, ...locale], asOwner);
  // A language's collation, as most real databases have, shows a query that forgets to sort by bytes.
  await initdb("--locale=C", "--locale-provider=icu", "--icu-locale=en-US")
    .catch(() => initdb("--locale=en_US.UTF-8"))
    .catch(() => initdb("--locale=C"));
}

/** PostgreSQL and PgBouncer refuse to run as root. */
export function unprivilegedUser() {
  if (process.getuid?.() !== 0) return {};
  const id = (flag) => Number(spawnSync("id", [flag, "nobody"], { encoding: "utf8" }).stdout) || 65534;
  return { uid: id("-u"), gid: id("-g") };
}

/** A loopback port on which nothing listens. */
export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}
