// One round of one subject, in a process of its own, so that its memory and its start-up are its own.
import assert from "node:assert/strict";
import { drive, exchange, timed } from "./workload.mjs";

const { subject, place, job, sessions, turns, concurrency } = JSON.parse(process.argv[2]);

const started = performance.now();
const { open } = await import(`./subjects/${subject.module}.mjs`);
const store = await open(place, subject);
const openMs = performance.now() - started;

const idOf = (n) => `p${n % sessions}`;
const takeTurn = (n) => store.turn(idOf(n), n, exchange(n));

const jobs = {
  open: async () => ({ openMs }),

  async turns() {
    await drive(sessions, concurrency, takeTurn);
    await store.catchUp?.();
    const { ms, rate, p99 } = await drive(turns, concurrency, (n) => takeTurn(sessions + n));
    const indexing = await drive(1, 1, async () => store.catchUp?.());
    const megabytes = process.resourceUsage().maxRSS / 1024;
    for (let n = 0; n < sessions; n++) {
      assert.equal(
        await store.count(idOf(n)),
        2 * (1 + turns / sessions),
        `messages of ${idOf(n)} are missing`,
      );
    }
    return { rate, p99, megabytes, indexedRate: (1000 * turns) / (ms + indexing.ms) };
  },

  async list() {
    await drive(sessions, concurrency, takeTurn);
    await store.catchUp?.();
    return { listMs: await timed(async () => assert.equal(await store.list(50), 50)) };
  },
};

const result = await jobs[job]();
await store.close();
process.send(result, () => process.exit());
