// sessionkeep against itself, on a small store and a large one.
import { join } from "node:path";
import { figure, inFreshPlace, inProcess, printTable } from "./harness.mjs";
import { median } from "./workload.mjs";

/** Fills a new store, and gives `use` a function that runs one step on it. */
export const onFilledStore = (cluster, contents, use) =>
  inFreshPlace(cluster, async (place) => {
    const step = (job, input, onReady) =>
      inProcess("scale-round.mjs", { job, place, ...contents, ...input }, onReady);
    await step("fill");
    return use(step, place);
  });

const times = (ratio) => `${ratio.toFixed(1)}x`;

/** The median rate of turns on a store, each round in a new process. */
const rateOn = ({ cluster, rounds }, contents, turns) =>
  onFilledStore(cluster, contents, async (step) => {
    const runs = [];
    for (let round = 0; round < Math.min(rounds, 3); round++)
      runs.push(await step("turns", { turns, first: round }));
    return { rate: median(runs.map(({ rate }) => rate)), megabytes: runs[0].megabytes };
  });

export async function long(settings) {
  const rows = [];
  for (const adapter of settings.stores) {
    // Each turn adds two messages, so the short sessions are many, to stay short.
    const short = await rateOn(settings, { adapter, sessions: 500, messages: 20 }, 3000);
    const long = await rateOn(settings, { adapter, sessions: 1, messages: 10_000 }, 3000);
    rows.push([adapter, figure(short.rate), figure(long.rate), times(short.rate / long.rate)]);
  }
  printTable("A session of 10,000 messages", ["Store", "Turns/s, short", "Long", "Cost"], rows);
}

export async function cold(settings) {
  const rows = [];
  for (const adapter of settings.stores) {
    const sessions = adapter === "json" ? 50_000 : 500_000;
    const small = await rateOn(settings, { adapter, sessions: 500 }, 10_000);
    const large = await rateOn(settings, { adapter, sessions }, 10_000);
    const figures = [sessions, small.rate, large.rate].map(figure);
    rows.push([
      adapter,
      ...figures,
      times(small.rate / large.rate),
      figure(small.megabytes),
      figure(large.megabytes),
    ]);
  }
  const header = ["Store", "Sessions", "Turns/s, 500 warm", "Cold", "Cost", "Peak MB, 500", "Cold"];
  printTable("Cold keys in a large store", header, rows);
}

export async function search({ cluster, stores }) {
  const rows = [];
  for (const adapter of stores) {
    const on = (sessions) =>
      onFilledStore(cluster, { adapter, sessions, messages: 200, isShort: true, isIndexed: true }, (step) =>
        step("search"),
      );
    const [small, large] = [await on(50), await on(5000)];
    const pair = (name) =>
      `${figure(small[name])} → ${figure(large[name])} (${times(large[name] / small[name])})`;
    rows.push([adapter, pair("rareMs"), pair("commonMs")]);
  }
  printTable(
    "One person's search, in 10,000 → 1,000,000 messages",
    ["Store", "Rare word, ms", "Common word, ms"],
    rows,
  );
}

export async function bulk({ cluster, stores }) {
  const rows = [];
  for (const adapter of stores) {
    const on = (sessions) =>
      onFilledStore(
        cluster,
        { adapter, sessions, messages: 20, isIndexed: true },
        async (step, { dir, url }) => ({
          export: await step("export"),
          "copy to SQLite": await step("copy"),
          import: await step("import", {
            file: join(dir, "backup.gz"),
            place: { dir: join(dir, "new"), url, schema: "new" },
          }),
          cleanup: await step("cleanup", {
            config: { session: { maintenance: { maxEntries: sessions / 10 } } },
          }),
        }),
      );
    const [small, large] = [await on(2000), await on(20_000)];
    for (const [job, { ms, megabytes, turnMs, slowestTurnMs }] of Object.entries(large)) {
      const seconds = `${figure(small[job].ms / 1000)} → ${figure(ms / 1000)} (${times(ms / small[job].ms)})`;
      const turns = turnMs ? `${figure(turnMs)} / ${figure(slowestTurnMs)}` : "";
      rows.push([adapter, job, seconds, `${figure(small[job].megabytes)} → ${figure(megabytes)}`, turns]);
    }
  }
  const header = ["Store", "Job", "Seconds", "Peak MB", "A turn meanwhile, median / slowest ms"];
  printTable("2,000 → 20,000 sessions of 20 messages", header, rows);
}
