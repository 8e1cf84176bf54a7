import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { tempDir } from "../operating/support.js";
import { findPostgres, query, startCluster } from "../support/postgres-cluster.mjs";
import { outputOf, program } from "./support.js";

const TURNS = 5;
const inFolder = {
  json: (folder) => ({ adapter: "json", dir: join(folder, "store") }),
  sqlite: (folder) => ({ adapter: "sqlite", path: join(folder, "sessions.db") }),
};

const succeeds = ([command, ...args]) => spawnSync(command, args).status === 0;

/** For each turn, whether a file had taken its reply, and then been synced, when it was acknowledged. */
async function traceTurns(store, server?) {
  const file = join(await tempDir(), "trace");
  const calls = "trace=write,writev,pwrite64,pwritev,fsync,fdatasync";
  const options = [
    "-f",
    "-y",
    "-s",
    "100000",
    "-e",
    calls,
    "-o",
    file,
    ...(server ? ["-p", server.pid] : []),
  ];
  const strace = spawn("strace", [...options, ...program("acknowledge", { store, turns: TURNS })]);
  onTestFinished(() => void strace.kill());
  const exited = once(strace, "exit");
  let printed = "";
  for await (const chunk of strace.stdout) {
    printed += chunk;
    // A trace goes on for as long as the server does.
    if (printed.includes("closed")) await server?.stop();
  }
  await exited;
  return readTrace(file);
}

function readTrace(file) {
  const [unsynced, syncing, synced, turns] = [new Map(), new Map(), new Set(), []];
  for (const line of readFileSync(file, "latin1").split("\n")) {
    const [, thread, call = "", path = ""] = /^(\d+) +(?:<\.\.\. )?(\w+)(?:\(\d+<([^>]*)>)?/.exec(line) ?? [];
    if (call.endsWith("sync")) {
      // A sync covers what was written before it began, and counts once it has returned.
      if (path) syncing.set(thread, unsynced.get(path) ?? []);
      if (/ = 0$/.test(line)) for (const turn of syncing.get(thread) ?? []) synced.add(turn);
    } else if (/"acknowledged-\d+\."/.test(line)) {
      turns.push(synced.has(`reply-${turns.length}.`));
    } else if (path.startsWith("/")) {
      unsynced.set(path, [...(unsynced.get(path) ?? []), ...(line.match(/reply-\d+\./g) ?? [])]);
    }
  }
  return turns;
}

describe.runIf(succeeds(["strace", "-e", "trace=none", "true"]))("as strace shows", () => {
  test.for(["json", "sqlite"])(
    '%s syncs each turn before it is acknowledged, unless it is told "process"',
    async (name) => {
      const [full, process] = [inFolder[name](await tempDir()), inFolder[name](await tempDir())];
      expect(await traceTurns(full)).toEqual(Array(TURNS).fill(true));
      expect(await traceTurns({ ...process, durability: "process" })).toEqual(Array(TURNS).fill(false));
    },
  );

  // Only root may trace a process that is already running, on most systems.
  test.runIf(findPostgres() && process.getuid?.() === 0)(
    "postgres syncs each turn before it is acknowledged, even if the server's default is not to",
    async () => {
      const { url, stop, destroy } = await startCluster({ settings: { synchronous_commit: "off" } });
      onTestFinished(destroy);
      const [{ file }] = await query(url, "select pg_read_file('postmaster.pid') as file");
      const server = { pid: file.split("\n")[0], stop };
      expect(await traceTurns({ adapter: "postgres", url }, server)).toEqual(Array(TURNS).fill(true));
    },
  );
});

/** Runs a command with a 16 MB disk at `folder`, which only it can see. */
const onSmallDisk = (folder, command) => [
  ...["unshare", "--map-root-user", "--mount", "sh", "-c"],
  ...['mount -t tmpfs -o size=16m tmpfs "$0" && exec "$@"', folder, ...command],
];

test.for(["json", "sqlite"])(
  "on a disk that really fills, %s fails cleanly, and goes on once there is room",
  async (name, { skip }) => {
    const disk = await tempDir();
    skip(!succeeds(onSmallDisk(disk, ["true"])), "This user may not mount a tmpfs.");
    const output = await outputOf(
      onSmallDisk(disk, program("full-disk", { store: inFolder[name](disk), disk })),
    );
    expect(output).toEqual({ failures: Array(4).fill("STORE_UNAVAILABLE"), isWhole: [true, true] });
  },
);
