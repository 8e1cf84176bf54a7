// One step of a scale benchmark, in a process of its own. Steps that follow each other share a store.
import assert from "node:assert/strict";
import { once } from "node:events";
import { join } from "node:path";
import { openSessions } from "sessionkeep";
import { keyOf, storeAt, takeTurn } from "./subjects/sessionkeep.mjs";
import { drive, exchange, median, RECENT, seeded, timed } from "./workload.mjs";

const input = JSON.parse(process.argv[2]);
const {
  job,
  place,
  adapter,
  durability = "process",
  sessions: count,
  messages = 2,
  turns,
  concurrency = 1,
} = input;

const sessions = await openSessions(
  { store: storeAt(place, adapter, durability), context: { maxMessages: RECENT }, ...input.config },
  { background: false, logger: { warn() {}, error: console.error } },
);
const turnOn = (id, n) => takeTurn(sessions, `p${id}`, `${process.pid}-${n}`, exchange(n));
const backup = join(place.dir, "backup.gz");

const jobs = {
  /** Gives each session its messages, and indexes them. */
  async fill() {
    await drive(count, Math.ceil(512 / messages), async (id) => {
      await turnOn(id, id);
      for (let done = 2; done < messages; done += 200) {
        const pairs = Array.from({ length: Math.min(200, messages - done) / 2 }, (_, n) =>
          exchange(id + done + n),
        );
        const toMessages = ({ question, answer }) => [
          { role: "user", content: question },
          { role: "assistant", content: input.isShort ? question : answer },
        ];
        await sessions.append(keyOf(`p${id}`), pairs.flatMap(toMessages));
      }
    });
    await sessions.append(keyOf("p0"), { role: "user", content: "my locker is 4417" });
    if (input.isIndexed) await sessions.tick();
    return {};
  },

  /** A large prime takes each turn to another key, far from the last. */
  async turns() {
    const turn = (n) => turnOn(((input.first ?? 0) + n * 7919) % count, n);
    await drive(1000, concurrency, turn);
    return drive(turns, concurrency, (n) => turn(1000 + n));
  },

  /** Random keys from a range, starting when every process is ready. */
  async together() {
    const [random, [first, keys]] = [seeded(input.seed), input.range];
    await drive(keys, 64, (n) => turnOn(first + n, n));
    await Promise.all([once(process, "message"), process.send("ready")]);
    return drive(turns, concurrency, (n) => turnOn(first + Math.floor(random() * keys), keys + n));
  },

  async search() {
    const find = (query) => async () =>
      assert.ok((await sessions.search(query, { as: keyOf("p0") })).length > 0);
    return { rareMs: await timed(find("locker 4417")), commonMs: await timed(find("lo")) };
  },

  export: () => drive(1, 1, async () => assert.equal((await sessions.export(backup)).sessions, count)),

  import: () => drive(1, 1, async () => assert.equal((await sessions.import(input.file)).sessions, count)),

  async copy() {
    const target = await openSessions({ store: { path: join(place.dir, "copy.db") } }, { background: false });
    return drive(1, 1, async () => assert.equal((await target.import(sessions.dump())).sessions, count));
  },

  /** Archives all but a tenth, while one conversation goes on. */
  async cleanup() {
    const waits = [];
    let isDone = false;
    const talking = (async () => {
      for (let n = 0; !isDone; n++) {
        waits.push((await drive(1, 1, () => turnOn("live", n))).ms);
        await new Promise((resolve) => setTimeout(resolve, 10));
      }
    })();
    const { ms } = await drive(1, 1, async () =>
      assert.ok((await sessions.cleanup({ enforce: true })).capped >= 0.9 * count),
    );
    isDone = true;
    await talking;
    return { ms, turnMs: median(waits), slowestTurnMs: Math.max(...waits) };
  },
};

const result = { ...(await jobs[job]()), megabytes: process.resourceUsage().maxRSS / 1024 };
await sessions.close();
process.send(result, () => process.exit());
