import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { A, appendTo, B, commit, create, event, readLog, storeFolder } from "./json-folder.js";

const WRITER = fileURLToPath(new URL("json-writer.mjs", import.meta.url));
const KEYS = [A, B, "agent:other:main"];

function startWriter(dir: string, mode: "full" | "process" | "pause") {
  const child = spawn(process.execPath, [WRITER, dir, mode, ...KEYS], { stdio: ["pipe", "pipe", "inherit"] });
  const ended = once(child, "close");
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await ended;
  });
  return { child, ended, lines: createInterface(child.stdout) };
}

/** Each acknowledged commit is at its position, and no commit is there in part or twice. */
async function expectAllThere(folder: ReturnType<typeof storeFolder>, acknowledged: string[]) {
  for (const options of [{ readOnly: true }, {}, { readOnly: true }]) {
    const store = await folder.open(options);
    const stored = new Set<string>();
    for (const { key, value, revision } of (await store.load(KEYS)).filter(
      (record) => record !== undefined,
    )) {
      const events = await readLog(store, key, "all");
      expect([events.length, new Set(events).size]).toEqual(Array(2).fill(JSON.parse(value).count));
      expect([events.at(-1), ...(await readLog(store, key, "latest"))]).toEqual(
        [revision, revision].map(event),
      );
      for (const [at, line] of events.entries()) stored.add(`${key} ${at} ${JSON.parse(line).text}`);
    }
    expect(acknowledged.filter((line) => !stored.has(line))).toEqual([]);
    await store.close();
  }
  expect(folder.names()).not.toContain("damaged");
}

test("four processes that are killed and frozen at random lose and double nothing", async () => {
  const folder = storeFolder();
  const steps = fc.sample(
    fc.record({ slot: fc.nat(3), commits: fc.integer({ min: 1, max: 40 }), freeze: fc.boolean() }),
    { seed: 7, numRuns: Number(process.env.JSON_STORE_KILLS ?? 24) },
  );
  const acknowledged: string[] = [];
  const start = (slot: number) => {
    const writer = startWriter(folder.dir, slot === 0 ? "full" : "process");
    writer.lines.on("line", (line) => acknowledged.push(line));
    return writer;
  };
  const writers = [0, 1, 2, 3].map(start);
  const progress = async (commits: number) => {
    const goal = acknowledged.length + commits;
    await expect.poll(() => acknowledged.length, { interval: 2, timeout: 60_000 }).toBeGreaterThan(goal);
  };
  const kill = async ({ child, ended }: ReturnType<typeof start>) => {
    child.kill("SIGKILL");
    expect(await ended).toEqual([null, "SIGKILL"]);
  };

  for (const { slot, commits, freeze } of steps) {
    const writer = writers[slot];
    if (freeze) {
      writer.child.kill("SIGSTOP");
      await progress(commits);
      writer.child.kill("SIGCONT");
    }
    await progress(commits);
    await kill(writer);
    writers[slot] = start(slot);
  }
  await Promise.all(writers.map(kill));
  await expectAllThere(folder, acknowledged);
});

test("a process that freezes at any step of a commit or a fold blocks nobody and undoes nothing", async () => {
  const folder = storeFolder();
  const store = await folder.open();
  const { child, ended, lines } = startWriter(folder.dir, "pause");
  const acknowledged: string[] = [];
  let pauses = 0;
  for await (const line of lines) {
    if (line !== "paused") {
      acknowledged.push(line);
      continue;
    }
    // Two folds, so that the name of a dropped transcript passes to a new one meanwhile.
    for (const revision of [`first${pauses}`, `second${pauses++}`]) {
      const [record] = await store.load([A]);
      const from = record ? JSON.parse(record.value).count : 0;
      const append = [appendTo("all", from, revision), appendTo("latest", 0, revision)];
      const change = create(A, { revision, value: `{"count":${from + 1}}`, drop: ["latest"], append });
      await commit(store, { ...change, expected: record?.revision });
      acknowledged.push(`${A} ${from} ${revision}`);
      await store.reclaim({});
    }
    child.stdin.write("\n");
  }
  expect(await ended).toEqual([0, null]);
  expect(pauses).toBeGreaterThan(20);
  await expectAllThere(folder, acknowledged);
});
