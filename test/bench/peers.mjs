// sessionkeep beside its peers. Their rounds alternate, so that a slow minute of the machine hits them alike.
import { figure, inFreshPlace, inProcess, printTable } from "./harness.mjs";
import { median } from "./workload.mjs";

const SESSIONS = 500;
const CONCURRENCIES = [1, 64];

const ours = (adapter, durability) => ({
  name: `sessionkeep, ${durability}`,
  module: "sessionkeep",
  adapter,
  durability,
});
const peer = (name, module, adapter, isSlow = false) => ({ name, module, adapter, isSlow });

const STORES = {
  json: [ours("json", "process"), ours("json", "full"), peer("@grammyjs/storage-file", "grammy", "json")],
  sqlite: [
    ours("sqlite", "process"),
    ours("sqlite", "full"),
    peer("keyv on better-sqlite3", "keyv", "sqlite"),
    peer("LangGraph", "langgraph", "sqlite"),
    peer("Mastra", "mastra", "sqlite", true),
  ],
  postgres: [
    ours("postgres", "full"),
    peer("@grammyjs/storage-psql", "grammy", "postgres"),
    peer("@chat-adapter/state-pg", "chat-sdk", "postgres"),
    peer("LangGraph", "langgraph", "postgres"),
    peer("Mastra", "mastra", "postgres", true),
  ],
};

/** The median of each figure, for each subject. */
async function measure({ cluster, rounds }, subjects, inputFor) {
  const results = subjects.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, subject] of subjects.entries()) {
      const run = (place) => inProcess("round.mjs", { subject, place, ...inputFor(subject) });
      results[index].push(await inFreshPlace(cluster, run));
    }
  }
  return results.map((runs) =>
    Object.fromEntries(Object.keys(runs[0]).map((name) => [name, median(runs.map((run) => run[name]))])),
  );
}

export async function turns(settings) {
  for (const adapter of settings.stores) {
    const subjects = STORES[adapter];
    const rows = subjects.map(({ name }) => [name]);
    for (const concurrency of CONCURRENCIES) {
      // The slowest gets shorter sessions, which only helps it.
      const inputFor = ({ isSlow }) => ({
        job: "turns",
        sessions: SESSIONS,
        turns: (isSlow ? 3 : 20) * SESSIONS,
        concurrency,
      });
      const results = await measure(settings, subjects, inputFor);
      const fastest = Math.max(
        ...results.filter((_, index) => !subjects[index].durability).map(({ rate }) => rate),
      );
      const withRatio = (rate) => `${figure(rate)} (${(rate / fastest).toFixed(1)}x)`;
      for (const [index, { rate, indexedRate, p99, megabytes }] of results.entries()) {
        const rates = subjects[index].durability
          ? [withRatio(rate), withRatio(indexedRate)]
          : [figure(rate), ""];
        rows[index].push(...rates, figure(p99), ...(concurrency > 1 ? [figure(megabytes)] : []));
      }
    }
    const columns = CONCURRENCIES.flatMap((c) => [`Turns/s, c=${c}`, "With indexing", "p99 ms"]);
    printTable(`Turns on ${adapter}`, ["", ...columns, "Peak MB"], rows);
  }
}

export async function startup(settings) {
  const subjects = STORES.sqlite.slice(1);
  const results = await measure(settings, subjects, () => ({ job: "open" }));
  const rows = results.map(({ openMs }, index) => [subjects[index].name, figure(openMs)]);
  printTable("Import and open, on SQLite", ["", "ms"], rows);
}

export async function list(settings) {
  const subjects = settings.stores
    .flatMap((adapter) => STORES[adapter])
    .filter(({ module, durability }) => module === "mastra" || durability === "full");
  const results = await measure({ ...settings, rounds: 1 }, subjects, () => ({
    job: "list",
    sessions: 50_000,
    concurrency: 64,
  }));
  const rows = results.map(({ listMs }, index) => [
    subjects[index].name,
    subjects[index].adapter,
    figure(listMs),
  ]);
  printTable("The newest 50 of 50,000 sessions", ["", "Store", "ms"], rows);
}
