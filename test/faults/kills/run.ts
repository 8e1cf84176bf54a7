import { fork } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { onTestFinished } from "vitest";
import { say, tempDir } from "../../operating/support.js";
import { setUp } from "../../support/bot.js";
import { seeded } from "../random.mjs";
import { lapseLocks, readSessions, restoreEverything } from "../support.js";
import { answer, CONFIG, dm, keyOf, PINNED, REPORT_TO } from "./workload.mjs";

const WORKERS = 4;
const [MOST_CALLS, MOST_DELAY_MS] = [40, 20];

/** Keeps four workers running, and kills each at a random moment, until `isEnough(kills, calls)`. */
export async function runWithKills(store, seed, isEnough) {
  const { open, openAdapter, storeConfig } = await setUp(store, CONFIG);
  const [folder, adapter] = [await tempDir(), await openAdapter()];
  const sessions = await open(CONFIG, { now: Date.now });
  for (const peer of PINNED) {
    await say(sessions, keyOf(peer), "start");
    await sessions.patch(keyOf(peer), { pinned: true });
  }
  const [calls, logged] = [new Map(), []];
  let [started, kills] = [0, 0];

  async function keepKilling(slot) {
    const { below } = seeded(seed * WORKERS + slot);
    for (let redeliveries = []; !isEnough(started, calls); kills++) {
      const name = `w${started++}`;
      const ledger = join(folder, name);
      writeFileSync(ledger, "");
      const job = {
        store: storeConfig,
        ledger,
        name,
        seed: below(2 ** 30),
        redeliveries,
        life: below(MOST_CALLS),
      };
      await runWorker(job, below(MOST_DELAY_MS));
      const begun = readLedger(ledger, calls, logged);
      // As a platform would. The others may have lost their memory of deliveries to an archive.
      redeliveries = [...new Set([...redeliveries, ...begun].map(({ id }) => calls.get(id)))]
        .filter(({ kind, peer, end }) => kind === "turn" && PINNED.includes(peer) && !end)
        .map(({ kind, peer, id }) => ({ kind, peer, id }));
      // Whoever holds it, so that cleanups go on, and sometimes overlap.
      await lapseLocks(adapter);
    }
  }
  await Promise.all(Array.from({ length: WORKERS }, (_, slot) => keepKilling(slot)));

  // An instance that saw none of it finishes what was promised.
  const last = await open(CONFIG, { now: Date.now });
  await last.tick();
  for (let n = 0; (await last.notices(keyOf(REPORT_TO))).reports.length > 0; n++) {
    const id = `last-${n}`;
    calls.set(id, { kind: "turn", id, deliveries: 1 });
    await last.turn(dm(REPORT_TO, `ask ${id}`), (turn) => answer(turn, id));
  }
  const archives = await restoreEverything(last);
  return { kills, archives, logged, calls: [...calls.values()], sessions: await readSessions(last) };
}

async function runWorker(job, delay) {
  const child = fork(new URL("worker.mjs", import.meta.url), [JSON.stringify(job)], { execArgv: [] });
  onTestFinished(() => void child.kill("SIGKILL"));
  const exited = once(child, "exit");
  await Promise.race([exited, once(child, "message").then(() => sleep(delay))]);
  child.kill("SIGKILL");
  const [code, signal] = await exited;
  if (signal !== "SIGKILL") throw new Error(`A worker ended by itself, with ${signal ?? code}.`);
}

/** Adds a dead worker's lines to `calls`, and returns the calls that it began. */
function readLedger(file, calls, logged) {
  const begun = [];
  for (const line of readFileSync(file, "utf8").split("\n").slice(0, -1)) {
    const { type, at, ...fields } = JSON.parse(line);
    if (type === "logged") {
      logged.push(fields.message);
      continue;
    }
    const call = calls.get(fields.id) ?? { begin: at, deliveries: 0 };
    calls.set(fields.id, Object.assign(call, fields));
    if (type === "end") call.end = at;
    else begun.push(Object.assign(call, { deliveries: call.deliveries + 1 }));
  }
  return begun;
}
