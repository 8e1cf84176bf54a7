import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { DAY, dm, dmKey, HOUR, MAIN, MINUTE, onEveryStore, reply, setUp, texts } from "../support/bot.js";
import { contentOf, keysOf, maintained, prose, say } from "./support.js";

const KB = 1024;
const liveBytes = async (sessions) => {
  const { bytes, reusableBytes } = await sessions.status();
  return bytes - reusableBytes;
};

onEveryStore((store, processTest) => {
  test("warn reports and changes nothing; enforce archives, and a restore brings everything back", async () => {
    const { open, clock } = await setUp(store);
    const sessions = await open();
    await sessions.turn(dm(1, "locker 4417"), reply());
    await sessions.reset(dmKey(1));
    await sessions.turn(dm(1, "again", { messageId: 5 }), reply());
    await sessions.patch(dmKey(1), { label: "One", data: { n: 1 } });
    clock.now += 31 * DAY;
    const before = await contentOf(sessions);
    expect(await sessions.cleanup()).toMatchObject({
      mode: "warn",
      pruned: 1,
      wouldMutate: true,
      applied: 0,
    });
    expect(await contentOf(sessions)).toEqual(before);

    expect(await sessions.cleanup({ enforce: true })).toMatchObject({
      beforeCount: 1,
      afterCount: 0,
      applied: 1,
    });
    const { archives } = await sessions.archives.list({ key: dmKey(1) });
    expect(archives.map(({ kind }) => kind).sort()).toEqual(["deleted", "reset"]);
    const ended = archives.find(({ kind }) => kind === "reset");
    expect(await sessions.archives.read(ended.id, { limit: 1, before: 2 })).toMatchObject([
      { message: { content: "locker 4417" } },
    ]);
    expect(await sessions.memory.list(dmKey(1))).toHaveLength(1);

    await sessions.archives.restore(dmKey(1));
    before[dmKey(1)].entry.updatedAt = clock.now;
    expect(await contentOf(sessions)).toEqual(before);
    expect(await sessions.search("again", { as: dmKey(1) })).toHaveLength(1);
    expect((await sessions.turn(dm(1, "again", { messageId: 5 }), reply())).status).toBe("duplicate");
    await expect(sessions.archives.restore(ended.id)).rejects.toMatchObject({ code: "NOT_FOUND" });
  });

  test("a restore leaves a newer conversation in place", async () => {
    const { open, clock } = await setUp(store);
    const sessions = await open();
    await sessions.turn(dm(1, "old"), reply());
    clock.now += 31 * DAY;
    await sessions.cleanup({ enforce: true });
    await sessions.turn(dm(1, "new"), reply());
    const { restored } = await sessions.archives.restore(dmKey(1));
    expect(texts(await sessions.history(dmKey(1)))).toEqual(["new", "ok"]);
    expect(texts(await sessions.history(dmKey(1), { sessionId: restored[0] }))).toEqual(["old", "ok"]);
  });

  processTest("a cap of 100 keeps main, a pinned session and one running in another process", async () => {
    const { open, start, clock } = await setUp(store, maintained({ mode: "enforce", maxEntries: 100 }));
    const sessions = await open();
    const other = start(async ({ sessions, dm, send, next }) => {
      await sessions.turn(dm("busy", "hi"), () => send("running") && next());
    });
    await other.next();
    clock.now = Date.now();
    await Promise.all([say(sessions, MAIN, "hi"), say(sessions, dmKey("pin"), "hi")]);
    await sessions.patch(dmKey("pin"), { pinned: true });
    clock.now += 5;
    await Promise.all(Array.from({ length: 500 }, (_, n) => say(sessions, dmKey(n), "hi")));
    expect(await sessions.cleanup()).toMatchObject({ beforeCount: 503, afterCount: 100, capped: 403 });
    const keys = await keysOf(sessions);
    expect(keys).toHaveLength(100);
    expect(keys).toEqual(expect.arrayContaining([MAIN, dmKey("pin"), dmKey("busy")]));
  });

  test("the active key, a parent of a running child, and a session used after the plan all stay", async () => {
    const { open, openAdapter, clock } = await setUp(
      store,
      maintained({ mode: "enforce", pruneAfter: "1h" }),
    );
    const bot = await open();
    for (const id of ["active", "parent", "late", "idle"]) await bot.turn(dm(id, "hi"), reply());
    const child = await bot.spawn(dmKey("parent"), { task: "Wait.", timeout: "9d" });
    clock.now += 2 * HOUR;
    const adapter = await openAdapter();
    let late;
    async function commit(changes) {
      if (changes.some(({ key }) => key.startsWith("archive:")))
        late ??= bot.turn(dm("late", "back"), reply());
      await late;
      return adapter.commit(changes);
    }
    const cleaner = await open(undefined, { store: { ...adapter, commit } });
    const report = await cleaner.cleanup({ activeKey: dmKey("active") });
    expect(report).toMatchObject({ pruned: 1, afterCount: 4, skipped: [{ key: dmKey("late") }] });
    expect(await keysOf(bot)).toEqual([child.key, ...["active", "late", "parent"].map((id) => dmKey(id))]);
    expect((await bot.archives.list()).archives.map(({ key }) => key)).toEqual([dmKey("idle")]);
  });

  test("a session stays if its archive does not read back", async () => {
    const { open, openAdapter, clock } = await setUp(store);
    const adapter = await openAdapter();
    const read = async (ranges) =>
      (await adapter.read(ranges)).map((events) =>
        events.map((line) => line.replace(/(?<="brotli":".{20})..../, "AAAA")),
      );
    const sessions = await open(undefined, { store: { ...adapter, read } });
    await say(sessions, dmKey(1), prose(2000, 1));
    clock.now += 31 * DAY;
    const { skipped } = await sessions.cleanup({ enforce: true });
    expect(skipped).toMatchObject([{ key: dmKey(1), why: expect.stringContaining("checksum") }]);
    expect(await sessions.history(dmKey(1))).toHaveLength(1);
  });

  test("1,000 runs of a job age out though its key stays active, and a stranger's file stays", async () => {
    const limits = { mode: "enforce", pruneAfterByKind: { cron: "10m" }, resetArchiveRetention: "1d" };
    const { open, clock, storeConfig } = await setUp(store, maintained(limits));
    const sessions = await open();
    const folder = storeConfig.dir ?? (storeConfig.path && dirname(storeConfig.path));
    if (folder) await writeFile(join(folder, "notes.jsonl"), "mine");
    for (let run = 0; run < 1000; run++) {
      clock.now += MINUTE;
      await sessions.turn({ source: "cron", id: "job", text: `run ${run}` }, reply());
    }
    expect((await sessions.cleanup()).applied).toBe(988);
    expect(await sessions.generations("cron:job")).toHaveLength(12);
    expect(texts(await sessions.history("cron:job"))).toEqual(["run 999", "ok"]);
    const first = await sessions.archives.list({ limit: 900 });
    expect((await sessions.archives.list({ cursor: first.cursor })).archives).toHaveLength(88);
    clock.now += DAY + 1;
    await sessions.cleanup();
    expect((await sessions.archives.list()).archives).toHaveLength(12);
    if (folder) expect(existsSync(join(folder, "notes.jsonl"))).toBe(true);
  });

  async function fillHistory(sessions, clock) {
    for (let n = 0; n < 20; n++) {
      clock.now += MINUTE;
      const messages = Array.from({ length: 50 }, (_, m) => ({
        role: "user",
        content: prose(4 * KB, `${n} ${m}`),
      }));
      await sessions.append(dmKey(n), messages);
      await sessions.reset(dmKey(n));
      await say(sessions, dmKey(n), "live");
    }
  }

  test("by default, a store over its budget compresses its oldest history and loses nothing", async () => {
    const { open, clock } = await setUp(store);
    const writer = await open();
    await fillHistory(writer, clock);
    const [{ sessionId }] = await writer.generations(dmKey(0));
    const oldest = await writer.transcript(dmKey(0), { sessionId });
    const maxDiskBytes = Math.round(0.9 * (await liveBytes(writer)));
    const sessions = await open(maintained({ maxDiskBytes }));
    const { applied, diskBudget } = await sessions.cleanup();
    expect([diskBudget.overBudget, applied > 0, applied < 20]).toEqual([true, true, true]);
    expect(await liveBytes(sessions)).toBeLessThan(maxDiskBytes);
    if (store.name !== "postgres") expect((await sessions.status()).bytes).toBeLessThan(maxDiskBytes);
    const { archives } = await sessions.archives.list({ key: dmKey(0) });
    expect(await sessions.archives.read(archives[0].id)).toEqual(oldest);
    expect(await sessions.generations(dmKey(19))).toHaveLength(2);
    expect(await sessions.cleanup({ enforce: true })).toMatchObject({ wouldMutate: false });
  });

  test("an enforced budget drops the oldest history when compressing is not enough, and then rests", async () => {
    const { open, clock } = await setUp(store, maintained({ mode: "enforce", maxDiskBytes: "1mb" }));
    const sessions = await open();
    await fillHistory(sessions, clock);
    const { actions, diskBudget } = await sessions.cleanup();
    expect([actions[0].action, actions.at(-1).action]).toEqual(["delete-history", "archive-history"]);
    expect(diskBudget.shortfallBytes).toBe(0);
    if (store.name !== "postgres") expect(diskBudget.totalBytesAfter).toBeLessThan(1024 * KB);
    expect(await keysOf(sessions)).toHaveLength(20);
    expect(await sessions.cleanup()).toMatchObject({ wouldMutate: false });
  });

  test("a budget of 1 MB with 2 MB protected reports the shortfall, and deletes nothing for it", async () => {
    const { open, logged } = await setUp(
      store,
      maintained({ mode: "enforce", maxDiskBytes: "1mb", evictLive: true }),
    );
    const sessions = await open();
    await sessions.append(
      MAIN,
      Array.from({ length: 2048 }, (_, n) => ({ role: "user", content: prose(KB, n) })),
    );
    await say(sessions, dmKey(1), "small");
    const { diskBudget, actions } = await sessions.cleanup();
    expect([actions, diskBudget.overBudget]).toEqual([[], true]);
    expect(diskBudget.shortfallBytes).toBeGreaterThan(900 * KB);
    await sessions.tick();
    expect(logged).toEqual([expect.stringContaining("over maxDiskBytes")]);
  });

  test("in the background, warn logs once in an interval across instances, and enforce acts", async () => {
    const { open, clock, logged } = await setUp(store);
    const [first, second] = [await open(), await open()];
    await first.turn(dm(1, "hi"), reply());
    clock.now += 31 * DAY;
    for (const sessions of [first, second, first]) await sessions.tick();
    expect(logged).toEqual([expect.stringContaining("would archive 1 ")]);
    clock.now += HOUR;
    await (await open(maintained({ mode: "enforce" }))).tick();
    expect(await keysOf(first)).toEqual([]);
  });

  test("a dry run changes nothing, a real run does just what it listed, and a second has nothing to do", async () => {
    const step = fc.record({
      act: fc.constantFrom("say", "say", "say", "cron", "reset", "pin", "cleanup"),
      id: fc.nat(7),
      hours: fc.nat(12),
    });
    const limits = fc.record({
      pruneAfter: fc.constantFrom("1d", "3d"),
      maxEntries: fc.integer({ min: 1, max: 6 }),
    });
    let applied = 0;
    for (const [steps, drawn] of fc.sample(
      fc.tuple(fc.array(step, { minLength: 30, maxLength: 40 }), limits),
      { seed: 3, numRuns: 5 },
    )) {
      const { open, clock } = await setUp(
        store,
        maintained({ ...drawn, mode: "enforce", resetArchiveRetention: "2d" }),
      );
      const sessions = await open();
      for (const { act, id, hours } of [...steps, { act: "cleanup", hours: 0 }]) {
        clock.now += hours * HOUR;
        if (act === "cron") await sessions.turn({ source: "cron", id: "job", text: "go" }, reply());
        else if (act !== "cleanup") await say(sessions, dmKey(id), "hi");
        if (act === "reset") await sessions.reset(dmKey(id));
        if (act === "pin") await sessions.patch(dmKey(id), { pinned: id < 2 });
        if (act !== "cleanup") continue;

        const before = await contentOf(sessions);
        const preview = await sessions.cleanup({ dryRun: true });
        expect(await contentOf(sessions)).toEqual(before);
        const report = await sessions.cleanup();
        expect(report).toMatchObject({
          actions: preview.actions,
          afterCount: preview.afterCount,
          skipped: [],
        });
        const after = await contentOf(sessions);
        const named = new Set(preview.actions.map(({ archiveId, key }) => archiveId ?? key));
        for (const name of Object.keys(before)) {
          expect(JSON.stringify(after[name]) !== JSON.stringify(before[name]), name).toBe(named.has(name));
        }
        expect((await sessions.cleanup()).wouldMutate).toBe(false);
        applied += report.applied;
      }
    }
    expect(applied).toBeGreaterThan(30);
  });
});
