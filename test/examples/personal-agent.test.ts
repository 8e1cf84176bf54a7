import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { onEveryStore } from "../support/bot.js";
import { onStore } from "./run-example.js";

onEveryStore((store) => {
  test("the personal agent's tour shows what each heading says", async () => {
    const { run, folder } = await onStore("personal-agent", store);
    const [channels, burst, rooms, subagent, timeout, heartbeat, compaction, memory, stranger] = await run();
    expect(channels).toContain("agent (discord): My context says: My locker number is 4417.");
    expect(burst.match(/agent \(/g)).toHaveLength(2);
    expect(rooms).toMatch(/agent \(telegram\): .*Dinner is at seven.*Bring bread/);
    expect(subagent).toMatch(/agent \(discord\): .*"research".*finished.*09:40/);
    expect(timeout).toMatch(/agent \(discord\): .*"hotels".*ran out of time/);
    expect(heartbeat).toMatch(/\(10:15\)\s+\(23:15\)\s+\(00:15\)\s+\(08:15\)\s+agent \(discord\): .*basil/);
    expect(compaction).toMatch(/says: My locker number is 4417.*Summary: \d+.*Compactions: 2/s);
    expect(memory).toMatch(/I drink\?\n[^\n]*green tea.*Found by search: Boots/s);
    expect(stranger.match(/(?<=agent \(telegram\): ).*/g)).toEqual(
      Array(3).fill("My context holds nothing about that."),
    );
    expect(readFileSync(join(folder, ".sessionkeep/workspace/MEMORY.md"), "utf8")).toContain(
      "- I drink green tea.",
    );
  });
});
