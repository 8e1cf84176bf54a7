import { isDeepStrictEqual } from "node:util";
import { openMemoryStore, openSessions } from "@sessionkeep/runtime";
import { describe, expect, test } from "vitest";
import { adapters, MINUTE } from "../support/bot.js";
import { durableStores } from "../support/stores.js";
import { perform, randomCalls, view } from "./model/calls.js";
import { eachFailsOnce, healthy, outageAt } from "./model/faults.js";
import { MAX_ENTRIES, Model } from "./model/model.js";
import { seeded } from "./random.mjs";
import { intercept, isLongRun, lapseLocks, SEED } from "./support.js";

const CONFIG = { session: { maintenance: { mode: "warn", maxEntries: MAX_ENTRIES } } };
const SEEDS = Array.from({ length: isLongRun ? 4 : 1 }, (_, n) => SEED + n);
/** These take several commits, and are finished by making them again. Any other happens whole or not at all. */
const REPEATABLE = ["turn", "cleanup", "restore", "rekey", "import"];
/** What a repeat may answer if the first try was done after all. */
const ALREADY_DONE = { turn: "duplicate", restore: "NOT_FOUND" };

/** A new store, with two instances whose calls go through `world.fault` and one that sees it as it is. */
async function openPlace(store, world) {
  const { config, destroy } = (await store.create?.()) ?? {};
  const options = { ...config, durability: "process", background: false };
  const adapter = config ? await (await adapters[store.name]()).default(options) : openMemoryStore();
  const logger = { warn() {}, error() {} };
  const open = (store) => openSessions(CONFIG, { store, logger, background: false, now: () => world.now });
  const faulty = () => open(intercept(adapter, (...call) => world.fault(...call)));
  world.closers.push(() => adapter.close().then(destroy));
  return { adapter, bots: [await faulty(), await faulty()], observer: await open(adapter) };
}

/** Makes the calls on a store and on the model, and compares after each. Returns how many met an outage. */
async function compare(store, calls, faultFor) {
  const world = { now: Date.UTC(2026, 2, 1), fault: healthy, closers: [] };
  const model = new Model();
  let [place, outages] = [await openPlace(store, world), 0];
  const attempt = (call, fault) => {
    Object.assign(world, { fault, now: world.now + MINUTE });
    const bot = place.bots[(call.choice + outages) % 2];
    return perform[call.type](bot, call).catch((error) => error.code ?? Promise.reject(error));
  };
  try {
    for (const [index, planned] of calls.entries()) {
      const call = { ...planned, source: place.observer };
      if (call.type === "import") place = await openPlace(store, world);
      const [before, expected, fault] = [model.view(), [model.apply(planned, index)], faultFor(index)];
      let result = await attempt(call, fault);
      if (fault.hasStruck) {
        outages += 1;
        await lapseLocks(place.adapter);
        if (result === "INTERNAL") {
          const isRepeated =
            REPEATABLE.includes(call.type) || isDeepStrictEqual(await view(place.observer), before);
          result = isRepeated ? await attempt(call, healthy) : expected[0];
          if (call.type in ALREADY_DONE) expected.push(ALREADY_DONE[call.type]);
        }
        await place.observer.tick();
      }
      const where = `call ${index}, ${JSON.stringify(planned)}`;
      expect(expected, where).toContain(result);
      expect(await view(place.observer), where).toEqual(model.view());
    }
    return outages;
  } finally {
    for (const close of world.closers) await close();
  }
}

describe.each([{ name: "memory" }, ...durableStores])("$name", { timeout: 1_200_000 }, (store) => {
  test.for(SEEDS)("it follows the model when each call on it is refused once (seed %i)", (seed) =>
    compare(store, randomCalls(seed, 3), () => eachFailsOnce({ isDone: false })),
  );

  test.for(SEEDS)("it follows the model when each of its answers is lost once (seed %i)", (seed) =>
    compare(store, randomCalls(seed + 100, 3), () => eachFailsOnce({ isDone: true })),
  );

  test.for(SEEDS)("it follows the model through outages at random steps (seed %i)", async (seed) => {
    const { below } = seeded(seed);
    const outages = await compare(store, randomCalls(seed + 200, 4), () => outageAt(below(1 + below(16))));
    expect(outages).toBeGreaterThan(10);
  });

  test.runIf(isLongRun || store.name === "memory")(
    "it follows the model through an outage at every step of every call",
    async () => {
      const calls = randomCalls(SEED + 300, 2);
      let step = 0;
      while ((await compare(store, calls, () => outageAt(step))) > 0) step++;
      expect(step).toBeGreaterThan(10);
    },
  );
});
