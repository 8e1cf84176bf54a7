import fc from "fast-check";
import { expect, test } from "vitest";
import { parseConfig } from "../config/parse-config.js";
import { planMaintenance } from "./plan.js";

const [DAY, KB] = [86_400_000, 1024];
const now = 1000 * DAY;
const limitsOf = (maintenance) => parseConfig({ session: { maintenance } }).session.maintenance;
const dm = (id, days, extra = {}) => ({ key: `agent:main:dm:${id}`, updatedAt: now - days * DAY, ...extra });
const plan = (sessions, maintenance, options?) =>
  planMaintenance(sessions, limitsOf(maintenance), now, options);
const steps = ({ actions }) =>
  actions.map(({ action, reason, key }) => `${action} ${reason} ${key.split(":").at(-1)}`);

test("a session is pruned only when strictly older than the cutoff", () => {
  const sessions = [dm("on", 30), { ...dm("past", 30), updatedAt: now - 30 * DAY - 1 }, dm("future", -5)];
  expect(steps(plan(sessions, {}))).toEqual(["archive-session age past"]);
});

test("each agent is capped apart, oldest first, after pruning", () => {
  const other = { key: "agent:work:dm:w", updatedAt: now - 9 * DAY };
  const sessions = [dm("a", 1), dm("b", 3), dm("c", 2), dm("old", 40), other];
  expect(steps(plan(sessions, { maxEntries: 2 }))).toEqual([
    "archive-session age old",
    "archive-session cap b",
  ]);
});

test("a kind's own age replaces pruneAfter, and covers the old runs of an active job", () => {
  const history = [5, 1].map((days) => ({ sessionId: `run${days}`, endedAt: now - days * DAY, bytes: 10 }));
  const sessions = [{ key: "agent:main:cron:job", updatedAt: now, history }, dm("kept", 400, { history })];
  const { actions } = plan(sessions, {
    pruneAfterByKind: { cron: "2d", direct: false },
    preserveRecent: "1h",
  });
  expect(actions).toMatchObject([{ action: "archive-history", reason: "age", sessionId: "run5" }]);
});

const history = [{ sessionId: "ended", endedAt: now - DAY, bytes: 600 * KB }];
const archives = [
  { id: "x", key: "agent:main:dm:gone", sessionId: "s", archivedAt: now - DAY, bytes: 200 * KB },
];
const full = [dm("a", 2, { bytes: 100 * KB, history }), dm("b", 1, { bytes: 100 * KB })];
const disk = { liveBytes: 1000 * KB, compression: 0.25 };

test.each([
  [{ maxDiskBytes: "1000kb" }, []],
  [{ maxDiskBytes: "900kb" }, ["archive-history budget a"]],
  [{ maxDiskBytes: "500kb" }, ["archive-history budget a", "delete-archive budget gone"]],
  [{ maxDiskBytes: "300kb" }, ["delete-history budget a", "delete-archive budget gone"]],
  [{ maxDiskBytes: "150kb" }, []],
  [
    { maxDiskBytes: "150kb", evictLive: true },
    ["delete-history budget a", "delete-archive budget gone", "delete-session budget a"],
  ],
])("the budget %j takes the least that it needs", (limits, expected) => {
  expect(steps(plan(full, limits, { disk, archives }))).toEqual(expected);
});

test("an unreachable budget is reported, and a lossless plan only compresses", () => {
  expect(plan(full, { maxDiskBytes: "150kb" }, { disk, archives }).shortfallBytes).toBe(850 * KB);
  const lossless = plan(full, { maxDiskBytes: "300kb", maxEntries: 1 }, { disk, archives, lossless: true });
  expect(steps(lossless)).toEqual(["archive-history budget a"]);
});

test("no plan touches a protected session", () => {
  const age = fc.integer({ min: 0, max: 60 * DAY });
  const size = fc.nat(500 * KB);
  const session = fc.record({
    base: fc.constantFrom("dm:", "cron:", "subagent:", "slack:channel:"),
    age,
    bytes: size,
    pinned: fc.boolean(),
    inUse: fc.constantFrom(false, false, true),
    history: fc.array(fc.record({ age, bytes: size }), { maxLength: 3 }),
  });
  const maintenance = fc.record({
    pruneAfter: fc.constantFrom("1h", "20d", false),
    maxEntries: fc.integer({ min: 1, max: 10 }),
    preserveRecent: fc.constantFrom(false, "10d"),
    maxDiskBytes: fc.constantFrom("1kb", "2mb", "5mb"),
    evictLive: fc.boolean(),
  });
  let touched = 0;
  const property = fc.property(
    fc.array(session, { minLength: 2, maxLength: 20 }),
    maintenance,
    (drawn, limits) => {
      const sessions = drawn.map(({ base, age, history, ...rest }, n) => ({
        ...rest,
        key: n === 0 ? "agent:main:main" : `agent:main:${base}${n}`,
        updatedAt: now - age,
        history: history.map(({ age, bytes }, run) => ({ sessionId: `r${run}`, endedAt: now - age, bytes })),
      }));
      const liveBytes = sessions
        .flatMap((one) => [one, ...one.history])
        .reduce((sum, { bytes }) => sum + bytes, 0);
      const { actions } = plan(sessions, limits, { activeKey: sessions[1].key, disk: { liveBytes } });
      for (const { key, action, sessionId } of actions) {
        const victim = sessions.find((one) => one.key === key);
        expect([victim.pinned, victim.inUse, sessions.indexOf(victim) < 2]).toEqual([false, false, false]);
        const run = victim.history.find((one) => one.sessionId === sessionId);
        const usedAt =
          action.endsWith("-history") && key.includes(":cron:")
            ? Math.min(run.endedAt, victim.updatedAt)
            : victim.updatedAt;
        if (limits.preserveRecent) expect(usedAt).toBeLessThan(now - 10 * DAY);
        touched++;
      }
    },
  );
  fc.assert(property, { seed: 7, numRuns: 500 });
  expect(touched).toBeGreaterThan(300);
});
