import { LIMITS } from "@sessionkeep/runtime";
import { expect, test } from "vitest";
import { setUp } from "../support/bot.js";
import { durableStores } from "../support/stores.js";
import { isLongRun, outputOf, program } from "./support.js";

const MB = 2 ** 20;

test("input far past each limit is refused on a 128 MB heap, and nothing of it is stored", async () => {
  const { outcomes, before, after, flood } = await outputOf(
    program("limits", {}, ["--max-old-space-size=128"]),
  );
  for (const [name, { code, length, cpuMs }] of Object.entries(outcomes)) {
    expect.soft(code, name).toBe("LIMIT_EXCEEDED");
    expect.soft(length, name).toBeLessThan(500);
    // Processor time, which a busy machine does not stretch.
    expect.soft(cpuMs, name).toBeLessThan(5000);
  }
  expect(after).toEqual({ entry: before, count: 1 });
  expect(flood).toEqual({ handled: LIMITS.waitingTurns, LIMIT_EXCEEDED: 50_000 - LIMITS.waitingTurns });
});

const { turns, keys, slack } = isLongRun
  ? { turns: 1_000_000, keys: 20_000, slack: 16 * MB }
  : { turns: 12_000, keys: 200, slack: 2 * MB };

test.skipIf(process.platform === "win32").for(durableStores)(
  "many turns over many keys leave memory and open files flat on $name",
  { timeout: isLongRun ? 3_600_000 : 300_000 },
  async (store) => {
    const { storeConfig } = await setUp(store);
    const input = {
      store: { ...storeConfig, durability: "process" },
      turns,
      keys,
      samples: 20,
      settles: !isLongRun,
    };
    const samples = await outputOf(program("many-turns", input, ["--expose-gc"]));
    // The least of several, since one may fall in the middle of background work.
    const floorOf = (field, from) =>
      Math.min(...samples.slice(from, from + 5).map((sample) => sample[field]));
    const growthOf = (field) => floorOf(field, 15) - floorOf(field, 5);
    if (isLongRun) {
      const course = (field, unit) =>
        [5, 10, 15].map((from) => Math.round(floorOf(field, from) / unit)).join(", ");
      console.log(
        `${store.name}: heap ${course("heap", MB)} MB; resident ${course("rss", MB)} MB; files ${course("files", 1)}`,
      );
    }
    expect(growthOf("heap")).toBeLessThan(slack);
    expect(growthOf("rss")).toBeLessThan(128 * MB);
    // A pool of connections may open all of them late.
    expect(growthOf("files")).toBeLessThanOrEqual(10);
  },
);
