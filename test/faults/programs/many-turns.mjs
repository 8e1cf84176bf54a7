// Takes turns with all background work on, and measures itself as it goes.
import { readdirSync } from "node:fs";
import { openSessions } from "sessionkeep";
import { seeded } from "../random.mjs";

const { store, turns, keys, samples: sampleCount, settles } = JSON.parse(process.argv[2]);
// Contexts fill up early, so that any later growth is a leak.
const config = { store, context: { maxMessages: 4 }, session: { maintenance: { maxEntries: false } } };
const sessions = await openSessions(config);
const { below } = seeded(1);
const samples = [];
let taken = 0;

async function takeTurns(until) {
  while (taken < until) {
    // One chat in twenty has most of the traffic.
    const id = below(5) === 0 ? below(keys) : below(keys / 20);
    const inbound = { channel: "telegram", peer: { kind: "direct", id }, messageId: taken++, text: "hello" };
    const { status } = await sessions.turn(inbound, (turn) =>
      turn.append({ role: "assistant", content: "ok" }),
    );
    if (status !== "handled") throw new Error(`A turn was ${status}.`);
  }
}

for (let n = 1; n <= sampleCount; n++) {
  await Promise.all(Array.from({ length: 64 }, () => takeTurns((turns * n) / sampleCount)));
  // A short run ends before a journal is full, so what waits in one would pass for a leak.
  if (settles) await sessions.tick().then(() => sessions.cleanup({ enforce: true }));
  globalThis.gc();
  const { heapUsed, external, rss } = process.memoryUsage();
  samples.push({ heap: heapUsed + external, rss, files: readdirSync("/dev/fd").length });
}
await sessions.close();
console.log(JSON.stringify(samples));
