import { chmod } from "node:fs/promises";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { DAY, dm, onEveryStore, reply, room, setUp } from "../support/bot.js";

const found = async (sessions) =>
  (await sessions.audit()).findings.map(({ checkId, severity }) => `${severity} ${checkId}`);

onEveryStore((store) => {
  test.each([
    [{}, [], []],
    [{ owners: ["telegram:1", "discord:1"] }, [], []],
    [{ dmScope: "main" }, ["medium dm.scope_main"], ["high dm.scope_main"]],
    [{ dmScope: "per-peer" }, ["medium dm.scope_per_peer"], ["high dm.scope_per_peer"]],
    [{ groupScope: "main", owners: ["telegram:1"] }, ["medium group.scope_main"], ["high group.scope_main"]],
  ])("%j is judged by what the store has seen", async (session, before, after) => {
    const sessions = await (await setUp(store, { session })).open();
    await sessions.turn(dm(1, "hi"), reply());
    expect(await found(sessions)).toEqual(before);
    await sessions.turn(dm(1, "hi", { channel: "discord" }), reply());
    await sessions.turn(room(9, "hi"), reply());
    expect(await found(sessions)).toEqual(after);
  });

  test("wide recall, and an outgrown store that only warns, are found", async () => {
    const { open, clock } = await setUp(store, { memory: { rememberAcrossConversations: true } });
    const sessions = await open();
    await sessions.turn(dm(1, "hi"), reply());
    clock.now += 31 * DAY;
    expect(await found(sessions)).toEqual(["low memory.recall", "low maintenance.warn_only"]);
  });

  test.skipIf(store.name === "postgres")("files that another user can open are found", async () => {
    const { open, storeConfig } = await setUp(store);
    const writer = await open();
    await writer.turn(dm(1, "hi"), reply());
    await writer.close();
    const { path, dir = dirname(path) } = storeConfig;
    const inner = ["agents", "agents/main", "agents/main/sessions", "agents/main/sessions/sessions.json"];
    for (const file of path ? [path] : inner.map((name) => join(dir, name))) await chmod(file, 0o755);
    const sessions = await open(undefined, { readOnly: true });
    await chmod(dir, 0o700);
    expect(await found(sessions)).toEqual([]);
    await chmod(dir, 0o755);
    expect(await found(sessions)).toEqual(["high fs.store_modes"]);
  });
});
