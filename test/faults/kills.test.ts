import { expect } from "vitest";
import { onEveryStore } from "../support/bot.js";
import { findViolations } from "./kills/check.js";
import { runWithKills } from "./kills/run.js";
import { isLongRun, SEED } from "./support.js";

const KILLS = Number(process.env.FAULTS_KILLS ?? (isLongRun ? 1000 : 12));

/** What must have been acknowledged at least once, or the run has shown nothing about it. */
const FEATS = {
  turns: ({ kind, result }) => kind === "turn" && result?.status === "handled",
  redeliveries: ({ deliveries, result }) => deliveries > 1 && result,
  reports: ({ kind, result }) => kind === "report" && result?.status === "handled",
  resets: ({ kind, result }) => kind === "reset" && result,
  compactions: ({ result }) => result?.outcome === "compacted",
  cleanups: ({ result }) => result?.applied > 0,
  restores: ({ result }) => result?.restored,
};

const hasDoneEverything = (calls) => Object.values(FEATS).every((feat) => calls.some(feat));

const textOf = ({ message }) => message?.content ?? "";

/** Each spoils a good run as a faulty store would, given a handled turn of a pinned key. */
const SPOILERS = {
  lost: ({ reply }) => Object.assign(reply.message, { content: "something else" }),
  doubled: ({ session, reply }) =>
    session.generations.push({ sessionId: "copy", items: [{ ...reply, seq: 1 }] }),
  gap: ({ reply }) => reply.seq++,
  reordered: ({ call }) => Object.assign(call, { end: -1 }),
  overlapped: ({ reply }) => Object.assign(reply.message, { after: "another turn" }),
  unacknowledged: ({ call }) => Object.assign(call.result, { status: "aborted" }),
};

function expectCheckerToNotice(run) {
  for (const [kind, spoil] of Object.entries(SPOILERS)) {
    const copy = structuredClone(run);
    const handled = new Map(copy.calls.filter(FEATS.turns).map((call) => [`reply ${call.id}`, call]));
    const replyIn = ({ generations }) =>
      generations.flatMap(({ items }) => items).findLast((item) => handled.has(textOf(item)));
    const session = copy.sessions.find((session) => session.pinned && replyIn(session));
    const reply = replyIn(session);
    spoil({ session, reply, call: handled.get(textOf(reply)) });
    expect(findViolations(copy).map((line) => line.split(":")[0])).toContain(kind);
  }
}

onEveryStore((store, processTest) => {
  processTest(
    "four processes that are killed at random lose, double and reorder nothing",
    { timeout: 300_000 + KILLS * 3000 },
    async () => {
      const isEnough = (kills, calls) => kills >= KILLS && hasDoneEverything([...calls.values()]);
      const run = await runWithKills(store, SEED, isEnough);
      const counts = Object.entries(FEATS).map(([name, feat]) => `${run.calls.filter(feat).length} ${name}`);
      if (isLongRun)
        console.log(`${store.name}: ${run.kills} kills, ${counts.join(", ")}, ${run.archives} archives left`);
      expect(findViolations(run).slice(0, 20)).toEqual([]);
      expect(run.logged).toEqual([]);
      if (!isLongRun) expectCheckerToNotice(run);
    },
  );
});
