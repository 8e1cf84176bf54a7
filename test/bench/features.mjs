// Each feature through each interface, on a small store and a large one.
import { execFile } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { openSessions } from "sessionkeep";
import { createClient } from "sessionkeep/client";
import { serveGateway } from "sessionkeep/gateway";
import { figure, printTable } from "./harness.mjs";
import { onFilledStore } from "./scale.mjs";
import { keyOf, storeAt, takeTurn } from "./subjects/sessionkeep.mjs";
import { drive, exchange, prose, seeded, timed } from "./workload.mjs";

const bin = fileURLToPath(new URL("bin.js", import.meta.resolve("sessionkeep")));
const key = keyOf("p0");

/** What the library, the gateway and the CLI all offer. */
const QUERIES = {
  "list 100": [(store) => store.list(), ["sessions"]],
  "history of 100": [(store) => store.history(key), ["sessions", "show", key, "--limit", "100"]],
  "search, one person": [
    (store) => store.search("locker", { as: key }),
    ["sessions", "search", "locker", "--as", key],
  ],
  "search, everyone": [(store) => store.search("lo mi"), ["sessions", "search", "lo", "mi"]],
  status: [(store) => store.status(), ["status"]],
  "cleanup preview": [(store) => store.cleanup({ dryRun: true }), ["sessions", "cleanup", "--dry-run"]],
  audit: [(store) => store.audit(), ["security", "audit"]],
};

/** What only a bot does. */
function botWork(sessions) {
  const megabyte = prose(seeded(2), 2 ** 20);
  const room = { channel: "bench", peer: { kind: "group", id: "hot" } };
  const chatter = (run) => (n) =>
    sessions.record({ ...room, messageId: `${run} ${n}`, senderId: n % 50, text: exchange(n).question });
  return {
    "turn with a 1 MB message": (n) => takeTurn(sessions, "large", n, { question: megabyte, answer: "ok" }),
    "1,000 messages in one room, 64 at once": (run) => drive(1000, 64, chatter(run)),
    "100 turns on one key, 64 at once": (run) =>
      drive(100, 64, (n) => takeTurn(sessions, "hot", `${run} ${n}`, exchange(n))),
    async "append 400 messages and compact"(run) {
      const said = (_, n) => ({ role: n % 2 ? "assistant" : "user", content: exchange(n).answer });
      await sessions.append(keyOf(`long${run}`), Array.from({ length: 400 }, said));
      await sessions.compact(keyOf(`long${run}`));
    },
  };
}

async function measure(place, adapter) {
  const config = join(place.dir, "sessionkeep.json5");
  await writeFile(config, JSON.stringify({ store: storeAt(place, adapter, "full") }));
  const sessions = await openSessions(config, { background: false, summarize: () => "A summary." });
  const gateway = await serveGateway(sessions, { port: 0 });
  const client = createClient(gateway);
  const cli = (args) => promisify(execFile)(process.execPath, [bin, "--config", config, ...args]);
  await sessions.append(
    key,
    Array.from({ length: 100 }, (_, n) => ({ role: "user", content: exchange(n).answer })),
  );
  const results = { "start-up": [undefined, undefined, await timed(() => cli(["route", "bench:1"]))] };
  for (const [name, [ask, args]] of Object.entries(QUERIES)) {
    results[name] = [
      await timed(() => ask(sessions)),
      await timed(() => ask(client)),
      await timed(() => cli(args)),
    ];
  }
  for (const [name, work] of Object.entries(botWork(sessions))) results[name] = [await timed(work)];
  await gateway.close();
  await sessions.close();
  return results;
}

export async function features({ cluster, stores }) {
  for (const adapter of stores) {
    const on = (sessions) =>
      onFilledStore(cluster, { adapter, sessions, messages: 6, isIndexed: true }, (_, place) =>
        measure(place, adapter),
      );
    const [small, large] = [await on(5000), await on(50_000)];
    const cell = (name, way) =>
      small[name][way] ? `${figure(small[name][way])} → ${figure(large[name][way])}` : "";
    const rows = Object.keys(small).map((name) => [name, ...[0, 1, 2].map((way) => cell(name, way))]);
    printTable(
      `Features on ${adapter}, 5,000 → 50,000 sessions, ms`,
      ["", "Library", "Gateway", "CLI"],
      rows,
    );
  }
}
