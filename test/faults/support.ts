import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

/** `npm run faults` runs the same tests for longer. */
export const isLongRun = import.meta.env.MODE === "long";

/** The short run always makes the same choices. `FAULTS_SEED` gives others. */
export const SEED = Number(process.env.FAULTS_SEED ?? 1);

/** A generation keeps this part of its id when a restore or a rekey gives it a new log. */
export const familyOf = (sessionId) => sessionId.replace(/\.\d+$/, "");

/** An adapter whose every call goes through `around(method, call, args)`. */
export function intercept(adapter, around) {
  const wrap = (method) => [method, (...args) => around(method, () => adapter[method](...args), args)];
  const methods = ["load", "commit", "scan", "read", "logs", "usage", "search", "reclaim"];
  return {
    location: adapter.location,
    concurrency: adapter.concurrency,
    close: async () => {},
    ...Object.fromEntries(methods.filter((method) => adapter[method]).map(wrap)),
  };
}

/** Does at once what 30 seconds do to the lock of a dead process, and to that of a frozen one. */
export async function lapseLocks(adapter) {
  const locks = await adapter.scan({ kind: "meta", order: "key", prefix: "lock:", limit: 100 });
  await adapter.commit(locks.map(({ key, revision }) => ({ key, expected: revision, record: undefined })));
}

/** Reads every archive, which checks it, and then restores them all. Returns how many there were. */
export async function restoreEverything(sessions) {
  const { archives } = await sessions.archives.list({ limit: Infinity });
  for (const { id, length } of archives) {
    const { length: found } = await sessions.archives.read(id, { limit: Infinity });
    if (found !== length) throw new Error(`${id} has ${found} of its ${length} events.`);
  }
  for (const key of new Set(archives.map(({ key }) => key))) await sessions.archives.restore(key);
  return archives.length;
}

/** Each key's entry, and its generations with their transcripts. */
export async function readSessions(sessions) {
  const found = [];
  for (const entry of (await sessions.list({ limit: Infinity })).sessions) {
    const read = async ({ sessionId }) => ({
      sessionId,
      items: await sessions.transcript(entry.key, { sessionId, limit: Infinity }),
    });
    found.push({
      ...entry,
      generations: await Promise.all((await sessions.generations(entry.key)).map(read)),
    });
  }
  return found;
}

/** The command line of one of the programs. */
export const program = (name, input = {}, flags = []) => [
  process.execPath,
  ...flags,
  fileURLToPath(new URL(`programs/${name}.mjs`, import.meta.url)),
  JSON.stringify(input),
];

/** Runs a command line, and returns the JSON that it prints. */
export async function outputOf([command, ...args]) {
  return JSON.parse((await promisify(execFile)(command, args)).stdout);
}
