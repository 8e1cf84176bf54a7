// Work across records is not atomic. Here one call stops at each of its steps while a rival runs to its end.
import { openMemoryStore, openSessions } from "@sessionkeep/runtime";
import { expect, onTestFinished, test, vi } from "vitest";
import { say } from "../operating/support.js";
import { DAY, dmKey } from "../support/bot.js";
import { healthy, outageAt } from "./model/faults.js";
import { intercept, lapseLocks, readSessions, restoreEverything } from "./support.js";

const [A, B, JOB] = [dmKey("a"), dmKey("b"), "agent:main:cron:job"];

const unlessAbsent = (error) => {
  if (error.code !== "NOT_FOUND") throw error;
};

/** Each may add to `said`, which is everything that the store has acknowledged. */
const calls = {
  cleanup: (sessions) => sessions.cleanup({ enforce: true }),
  restore: async (sessions) => {
    for (const key of [A, JOB]) await sessions.archives.restore(key).catch(unlessAbsent);
  },
  rekey: (sessions) => sessions.rekey({ moves: [{ from: A, to: B }] }),
  message: async (sessions, said) => {
    const text = `late ${said.length}`;
    await say(sessions, A, text);
    said.push(text);
  },
  reset: (sessions) => sessions.reset(A).catch(unlessAbsent),
};

/** `A` is old enough to be archived, and so is one run of `JOB`. `B` is in use. */
async function prepare() {
  const store = openMemoryStore();
  const clock = { now: Date.UTC(2026, 2, 1) };
  const open = (adapter) => openSessions({}, { store: adapter, background: false, now: () => clock.now });
  const sessions = await open(store);
  await say(sessions, A, "first");
  await sessions.reset(A);
  await say(sessions, A, "second");
  await sessions.turn({ source: "cron", id: "job", text: "old run" }, () => {});
  await sessions.turn({ source: "cron", id: "job", text: "next run" }, () => {});
  clock.now += 40 * DAY;
  await say(sessions, JOB, "still running");
  await say(sessions, B, "other");
  const said = ["first", "second", "old run", "next run", "still running", "other"];
  return { store, clock, open, sessions, said };
}

/** False if the call has no such step. At that step, it goes on, loses the store's answer, or dies. */
async function race({ before, call, rivals, fate }, step) {
  const { store, clock, open, sessions, said } = await prepare();
  const run = async (names) => {
    for (const name of names) {
      if (name === "wait") clock.now += 40 * DAY;
      else await calls[name](sessions, said);
    }
  };
  await run(before);
  const rivalsRun = withResolvers();
  let steps = 0;
  const stopping = intercept(store, async (_, perform) => {
    const own = steps++;
    if (own > step) await rivalsRun.promise;
    if (own > step && fate === "dies") return new Promise(() => {});
    const answer = await perform();
    if (own !== step) return answer;
    await lapseLocks(store)
      .then(() => run(rivals.split(", ")))
      .then(rivalsRun.resolve, rivalsRun.reject);
    if (fate === "loses its answer") throw new Error("The connection was dropped.");
    return fate === "dies" ? new Promise(() => {}) : answer;
  });
  const finished = calls[call](await open(stopping), said);
  await (fate === "dies" ? Promise.race([finished, rivalsRun.promise]) : finished);
  if (steps <= step) return false;
  await rivalsRun.promise;

  await lapseLocks(store);
  if (call === "rekey") await calls.rekey(sessions);
  await restoreEverything(sessions);
  const items = (await readSessions(sessions)).flatMap(({ generations }) =>
    generations.flatMap(({ items }) => items),
  );
  expect(items.map(({ message }) => message.content).sort()).toEqual(said.toSorted());
  return true;
}

function withResolvers() {
  const settlers = {};
  const promise = new Promise((resolve, reject) => Object.assign(settlers, { resolve, reject }));
  return { promise, ...settlers };
}

async function atEveryStep(call, rivals, before = []) {
  for (const fate of ["goes on", "loses its answer", "dies"]) {
    let step = 0;
    while (await race({ before, call, rivals, fate }, step).catch(naming(fate, step))) step++;
    expect(step).toBeGreaterThan(5);
  }
}

const naming = (fate, step) => (cause) => {
  throw new Error(`When the call ${fate} at step ${step}: ${cause.message}`, { cause });
};

test.for([
  "restore",
  "message",
  "message, wait, cleanup",
  "reset, wait, cleanup",
  "cleanup",
  "cleanup, restore",
])("a cleanup loses and doubles nothing, whenever it meets %s", (rivals) => atEveryStep("cleanup", rivals));

test.for(["message", "restore", "restore, message, reset", "wait, cleanup"])(
  "a restore loses and doubles nothing, whenever it meets %s",
  (rivals) => atEveryStep("restore", rivals, ["cleanup"]),
);

test.for(["message", "message, reset", "rekey"])(
  "a rekey loses and doubles nothing, whenever it meets %s",
  (rivals) => atEveryStep("rekey", rivals),
);

test("a cleanup does not wait for the lock that its own instance failed to release", async () => {
  const { store, open } = await prepare();
  // With the host's clock stopped, no lock ever lapses.
  const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now());
  onTestFinished(() => clock.mockRestore());
  let fault = outageAt(3);
  const sessions = await open(intercept(store, (...call) => fault(...call)));
  await expect(calls.cleanup(sessions)).rejects.toThrow("The store is down.");
  expect(await store.load(["lock:maintenance"])).toEqual([expect.anything()]);
  fault = healthy;
  expect(await calls.cleanup(sessions)).toMatchObject({ pruned: 1 });
});
