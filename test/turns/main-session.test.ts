import { expect, test } from "vitest";
import {
  dm,
  dmKey,
  eventually,
  gate,
  HOUR,
  hold,
  MAIN,
  MINUTE,
  onEveryStore,
  reply,
  room,
  roomKey,
  setUp,
  texts,
} from "../support/bot.js";

const owned = { session: { owners: ["telegram:1", "discord:1"], timeZone: "UTC" } };
const shown = async (sessions, id = 1) => (await sessions.turn(dm(id, "news?"), reply())).value.system;
const fail = () => Promise.reject(new Error("no model"));

onEveryStore((store, processTest) => {
  test("500 messages in a room and its threads are one notice, which wakes nothing and quotes nothing", async () => {
    const sessions = await (await setUp(store, owned)).open();
    const say = (n) =>
      sessions.record(room(9, "secret", { label: "Family", threadId: n % 10 ? undefined : "t" }));
    await Promise.all(Array.from({ length: 500 }, (_, n) => say(n)));
    await sessions.tick();
    expect(await sessions.get(MAIN)).toBeUndefined();
    expect((await sessions.notices(MAIN)).rooms).toMatchObject([
      { key: roomKey(9), label: "Family", messages: 500 },
    ]);
    expect(await shown(sessions, 2)).toBe("");
    const system = await shown(sessions);
    expect(system.match(/^- .*/gm)).toEqual([
      `- 500 new messages in "Family" (${roomKey(9)}), until 2026-03-01 12:00.`,
    ]);
    expect(await shown(sessions)).toBe("");
  });

  test("without owners, nothing is watched", async () => {
    const sessions = await (await setUp(store)).open();
    await sessions.record(room(9, "hi"));
    expect((await sessions.turn({ key: MAIN, text: "news?" }, reply())).value.system).toBe("");
  });

  test("notices outlast a turn that fails, and what arrives during a turn waits for the next", async () => {
    const sessions = await (await setUp(store, owned)).open();
    const job = async (text) =>
      sessions.turn({ source: "cron", id: "j", text: "run", reportTo: MAIN }, reply(text));
    await sessions.record(room(9, "a"));
    await job("first");
    await sessions.turn(dm(1, "news?"), fail).catch(() => {});
    const { turn, finish } = await hold(sessions, dm(1, "news?"));
    await sessions.record(room(9, "b"));
    await job("second");
    await finish();
    expect(turn.context.system).toMatch(/: first\n- 1 new message /);
    const next = await shown(sessions);
    expect([next.includes("first"), /: second\n- 1 new message /.test(next)]).toEqual([false, true]);
  });

  test("reports that do not fit wait, and none is shown twice", async () => {
    const sessions = await (await setUp(store, { ...owned, context: { window: 4000 } })).open();
    for (let n = 0; n < 9; n++) {
      const text = `job${n}! ${"word ".repeat([20, 900, 5][n % 3])}`;
      await sessions.turn({ source: "hook", id: "h", text: "go" }, (turn) => turn.report(text));
    }
    const seen = [];
    for (let system = await shown(sessions); system; system = await shown(sessions))
      seen.push(...system.match(/job\d!/g));
    expect(seen.join("")).toBe("job0!job1!job2!job3!job4!job5!job6!job7!job8!");
  });

  test("a child that reports twice to a busy parent is seen once, after a restart and a cleanup", async () => {
    const config = { session: { maintenance: { mode: "enforce", pruneAfter: "1h" } } };
    const { open, clock } = await setUp(store, config);
    const first = await open();
    const { finish } = await hold(first, dm(1, "research it"));
    const child = await first.spawn(dmKey(1), { task: "Research." });
    expect([await first.report(child.key, "found it"), await first.report(child.key, "found it")]).toEqual([
      true,
      false,
    ]);
    await finish();
    await first.close();
    clock.now += 2 * HOUR;
    const sessions = await open();
    await sessions.cleanup();
    expect((await shown(sessions)).match(/found it/g)).toHaveLength(1);
    expect(await shown(sessions)).toBe("");
  });

  test("a subagent's answer, failure or timeout reaches its parent, and can wake it", async () => {
    const { open, clock } = await setUp(store);
    const sessions = await open();
    await sessions.turn(dm(1, "go"), reply());
    const woken = [];
    sessions.on("report", ({ key }) => woken.push(key));
    expect(await sessions.wake(dmKey(1), fail)).toBeUndefined();
    await (await sessions.spawn(dmKey(1), { task: "a" }, reply("answer"))).finished;
    await (await sessions.spawn(dmKey(1), { task: "b" }, fail)).finished;
    await sessions.spawn(dmKey(1), { task: "c", timeout: "1m" });
    clock.now += MINUTE;
    await sessions.tick();
    expect((await sessions.notices(dmKey(1))).reports).toMatchObject([
      { status: "done", text: "answer" },
      { status: "failed", text: "no model" },
      { status: "timeout" },
    ]);
    expect(woken).toEqual(Array(3).fill(dmKey(1)));
    expect(await sessions.wake(dmKey(1), reply("Here it is."))).toMatchObject({
      status: "handled",
      route: { peer: { id: "1" } },
    });
    expect((await sessions.notices(dmKey(1))).reports).toEqual([]);
  });

  processTest("a child whose process dies yields a failure report", async () => {
    const config = { session: { lease: "1s" } };
    const { open, start } = await setUp(store, config);
    const bot = start(async ({ sessions, dm, send, next }) => {
      const { key } = await sessions.turn(dm(1, "go"), () => {});
      await (await sessions.spawn(key, { task: "work" }, () => send("running").then(next))).finished;
    });
    await bot.next();
    bot.kill();
    const sessions = await open(config, { now: Date.now, background: true });
    await eventually(async () =>
      expect((await sessions.notices(dmKey(1))).reports).toMatchObject([{ status: "died" }]),
    );
  });

  test("a silent heartbeat adds nothing; one that speaks goes to the owner's last chat, in active hours", async () => {
    const { open, clock } = await setUp(store, {
      ...owned,
      heartbeat: { activeHours: { start: "8:00", end: "13:00" } },
    });
    const sessions = await open();
    await sessions.turn(dm(1, "hi", { channel: "discord" }), reply());
    await sessions.record(room(9, "chatter"));
    const beats = [];
    sessions.heartbeat(
      (turn) => beats.push(turn) && reply(beats.length === 1 ? "HEARTBEAT_OK" : "Leave now.")(turn),
    );
    await sessions.tick();
    await sessions.tick();
    expect([(await sessions.get(MAIN)).length, beats.length]).toEqual([2, 1]);
    for (let n = 0; n < 3; n++) {
      clock.now += 30 * MINUTE;
      await sessions.tick();
    }
    expect(beats).toMatchObject(
      Array(2).fill({ route: { channel: "discord" }, trigger: { source: "heartbeat" } }),
    );
    expect(beats[1].context.system).toContain("1 new message");
    expect(texts(await sessions.history(MAIN)).at(-1)).toBe("Leave now.");
  });

  test("the heartbeat's own timer fires until it is stopped", async () => {
    const sessions = await (await setUp(store)).open(
      { heartbeat: { every: "20ms" } },
      { now: Date.now, background: true },
    );
    const third = gate();
    let beats = 0;
    const stop = sessions.heartbeat(() => ++beats === 3 && third.open(stop()));
    await third.opened;
    await sessions.tick();
    expect(beats).toBe(3);
  });

  processTest("three processes fire one heartbeat in each interval", async () => {
    const { start, storeConfig } = await setUp(store);
    const bots = Array.from({ length: 3 }, () =>
      start(async ({ sessionkeep, send, next }) => {
        let [now, beats] = [0, 0];
        const sessions = await sessionkeep.openSessions(
          { store: await next() },
          { now: () => now, background: false },
        );
        sessions.heartbeat(() => beats++);
        for (;;) {
          [now, beats] = [await next(), 0];
          await sessions.tick();
          await send(beats);
        }
      }),
    );
    for (const bot of bots) bot.send(storeConfig);
    for (let interval = 1; interval <= 10; interval++) {
      for (const [index, bot] of bots.entries()) bot.send(interval * 30 * MINUTE + index);
      expect((await Promise.all(bots.map((bot) => bot.next()))).sort()).toEqual([0, 0, 1]);
    }
  });
});
