// A throwaway PgBouncer on loopback, in transaction mode.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { freePort, unprivilegedUser, untilServing } from "./postgres-cluster.mjs";

/** The machine's `pgbouncer`, or `undefined`. Debian puts it outside an ordinary user's PATH. */
export function findPgBouncer() {
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"];
  return folders.map((folder) => join(folder, "pgbouncer")).find(existsSync);
}

/**
 * Starts a pooler in front of a cluster from `startCluster`, and returns the URL that goes through it.
 * Its few server connections take turns and are wiped after each transaction, so that anything that
 * relies on the state of a connection fails.
 */
export async function startPgBouncer(clusterUrl) {
  const program = findPgBouncer();
  if (!program) throw new Error("pgbouncer was not found. Install it, or put it on PATH.");
  const address = new URL(clusterUrl);
  const port = await freePort();
  const dir = mkdtempSync(join(tmpdir(), "sessionkeep-pgbouncer-"));
  const owner = unprivilegedUser();
  if (owner.uid) chownSync(dir, owner.uid, owner.gid);
  const files = {
    "users.txt": `"${address.username}" "${address.password}"\n`,
    "pgbouncer.ini": `[databases]
* = host=${address.hostname} port=${address.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = users.txt
pool_mode = transaction
default_pool_size = 3
server_round_robin = 1
server_reset_query_always = 1
server_login_retry = 0
`,
  };
  for (const [name, text] of Object.entries(files)) {
    writeFileSync(join(dir, name), text);
    if (owner.uid) chownSync(join(dir, name), owner.uid, owner.gid);
  }

  const pooler = spawn(program, ["pgbouncer.ini"], {
    cwd: dir,
    ...owner,
    stdio: ["ignore", "ignore", "pipe"],
  });
  const ended = once(pooler, "close");
  let log = "";
  pooler.stderr.on("data", (text) => {
    log += text;
  });

  function discard() {
    process.off("exit", discard);
    pooler.kill("SIGKILL");
    rmSync(dir, { recursive: true, force: true });
  }

  async function destroy() {
    discard();
    await ended;
  }

  process.on("exit", discard);
  address.port = String(port);
  try {
    const running = () => pooler.exitCode === null && pooler.signalCode === null;
    await untilServing(address.href, running, () => `PgBouncer did not start:\n${log}`);
  } catch (error) {
    await destroy();
    throw error;
  }
  return { url: address.href, destroy };
}
