// A bot that works until it is killed. It writes down each call before it makes it, and each answer after.
import { appendFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { openSessions } from "sessionkeep";
import { seeded } from "../random.mjs";
import { answer, CONFIG, dm, keyOf, PASSING, PINNED, REPORT_TO } from "./workload.mjs";

const { store, ledger, name, seed, redeliveries, life } = JSON.parse(process.argv[2]);
const { below, pick } = seeded(seed);
// The monotonic clock is the same in every process.
const note = (line) =>
  appendFileSync(ledger, `${JSON.stringify({ ...line, at: Number(process.hrtime.bigint() / 1000n) })}\n`);
const complain = (message) => note({ type: "logged", message });
const sessions = await openSessions(
  { store, ...CONFIG },
  { summarize: ({ instructions }) => instructions || "automatic", logger: { warn() {}, error: complain } },
);

const think = (id) => async (turn) => {
  if (below(4) === 0) {
    turn.append({ role: "assistant", content: `step ${id} ${turn.attempt}` });
    await turn.flush();
  }
  await sleep(below(4));
  return answer(turn, id);
};

const calls = {
  turn: ({ id, peer }) => sessions.turn(dm(peer, `ask ${id}`, id), think(id)),
  job: ({ id }) => sessions.turn({ source: "cron", id: "job", text: `ask ${id}` }, think(id)),
  report: ({ id }) =>
    sessions.turn(
      { source: "hook", id: `hook${below(3)}`, text: `ask ${id}`, reportTo: keyOf(REPORT_TO) },
      think(id),
    ),
  record: ({ id, peer }) => sessions.record(dm(peer, `ask ${id}`, id)),
  reset: ({ peer }) => sessions.reset(keyOf(peer)),
  compact: ({ id, peer }) => sessions.compact(keyOf(peer), { instructions: `summary ${id}` }),
  cleanup: async () => ({ applied: (await sessions.cleanup({ enforce: true })).applied }),
  async restore() {
    const archive = pick((await sessions.archives.list({ limit: 20 })).archives);
    return archive ? sessions.archives.restore(pick([archive.id, archive.key])) : {};
  },
};
const WEIGHTS = { turn: 20, job: 2, report: 3, record: 3, reset: 2, compact: 2, cleanup: 1, restore: 2 };
const kinds = Object.entries(WEIGHTS).flatMap(([kind, weight]) => Array(weight).fill(kind));

let count = 0;
function next() {
  const [kind, peer] = [pick(kinds), pick(pick([PINNED, PASSING]))];
  return { kind, peer, id: `${name}-${count++}` };
}

/** A life is counted in calls, so that a slow machine gets as much done between kills as a fast one. */
let callsLeft = life;

async function work(first) {
  for (let call = first; ; call = undefined) {
    const { kind, peer, id } = call ?? redeliveries.pop() ?? next();
    if (callsLeft-- === 0) process.send("kill me");
    note({ type: "begin", kind, peer, id });
    await calls[kind]({ id, peer }).then(
      ({ route: _, ...result }) => note({ type: "end", id, result }),
      ({ code, message }) => note({ type: "end", id, error: { code, message } }),
    );
    await sleep(below(10));
  }
}

process.on("disconnect", () => process.exit(1));
const opening = [{ ...next(), kind: pick(["cleanup", "restore", "report"]) }, undefined, undefined];
await Promise.all(opening.map(work));
