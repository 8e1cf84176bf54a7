// Several bot processes on one Postgres, near and far.
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { figure, printTable } from "./harness.mjs";
import { onFilledStore } from "./scale.mjs";

/** A relay to the database that holds each packet for a millisecond, in each direction. */
async function startDelay(url) {
  const target = new URL(url);
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: target.hostname, port: Number(target.port), noDelay: true });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.on("data", (bytes) => setTimeout(() => to.write(bytes), 1));
      from.on("close", () => setTimeout(() => to.destroy(), 1)).on("error", () => to.destroy());
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const delayed = Object.assign(new URL(url), { hostname: "127.0.0.1", port: server.address().port });
  return { url: delayed.href, close: () => server.close() };
}

const KEYS = 2000;

async function together(step, place, { processes, isSticky }, concurrency) {
  const ready = [];
  const startAll = (child) => ready.push(child) === processes && ready.map((one) => one.send("go"));
  const turns = (concurrency > 1 ? 10_000 : 800) / processes;
  const run = (_, n) => {
    const range = isSticky ? [(n * KEYS) / processes, KEYS / processes] : [0, KEYS];
    return step(
      "together",
      { place, concurrency, turns, range, seed: 7919 * (n + 1), durability: "full" },
      startAll,
    );
  };
  const runs = await Promise.all(Array.from({ length: processes }, run));
  const rate = (1000 * processes * turns) / Math.max(...runs.map(({ ms }) => ms));
  return `${figure(rate)} (${figure(Math.max(...runs.map(({ p99 }) => p99)))})`;
}

export async function instances({ cluster }) {
  const rows = [];
  for (const [processes, isSticky] of [
    [1, true],
    [2, true],
    [4, true],
    [2, false],
    [4, false],
  ]) {
    const row = await onFilledStore(cluster, { adapter: "postgres", sessions: KEYS }, async (step, place) => {
      const delay = await startDelay(place.url);
      const cells = [];
      for (const url of [place.url, delay.url]) {
        for (const concurrency of [1, 64])
          cells.push(await together(step, { ...place, url }, { processes, isSticky }, concurrency));
      }
      delay.close();
      return cells;
    });
    rows.push([processes, isSticky ? "one process" : "any process", ...row]);
  }
  const header = ["Processes", "A key goes to", "c=1 each", "c=64 each", "c=1, +2 ms", "c=64, +2 ms"];
  printTable("Processes on one Postgres: turns/s in all (p99 ms)", header, rows);
}
