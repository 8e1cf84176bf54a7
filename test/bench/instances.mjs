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

/** Every process takes turns on all the keys, so a key's last turn was mostly another's. */
async function together(step, place, processes, concurrency) {
  const ready = [];
  const startAll = (child) => ready.push(child) === processes && ready.map((one) => one.send("go"));
  const input = {
    place,
    concurrency,
    turns: concurrency > 1 ? 8000 : 1000,
    durability: "full",
    isTogether: true,
  };
  const runs = await Promise.all(
    Array.from({ length: processes }, (_, n) => step("turns", { ...input, first: n * 131 }, startAll)),
  );
  const rate = (1000 * processes * input.turns) / Math.max(...runs.map(({ ms }) => ms));
  return `${figure(rate)} (${figure(Math.max(...runs.map(({ p99 }) => p99)))})`;
}

export async function instances({ cluster }) {
  const rows = [];
  for (const processes of [1, 2, 4]) {
    const row = await onFilledStore(cluster, { adapter: "postgres", sessions: 1000 }, async (step, place) => {
      const delay = await startDelay(place.url);
      const cells = [];
      for (const url of [place.url, delay.url]) {
        for (const concurrency of [1, 64])
          cells.push(await together(step, { ...place, url }, processes, concurrency));
      }
      delay.close();
      return cells;
    });
    rows.push([processes, ...row]);
  }
  const header = ["Processes", "c=1 each", "c=64 each", "c=1, +2 ms", "c=64, +2 ms"];
  printTable("Processes that share 1,000 keys on Postgres: turns/s in all (p99 ms)", header, rows);
}
