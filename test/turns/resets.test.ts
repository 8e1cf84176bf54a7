import { expect, test } from "vitest";
import { DAY, dm, dmKey, HOUR, MAIN, MINUTE, onEveryStore, reply, setUp, texts } from "../support/bot.js";

const daily = { session: { owners: ["telegram:1"], timeZone: "UTC", reset: { mode: "daily", atHour: 4 } } };

onEveryStore((store) => {
  test("heartbeats and a restart neither cause nor hide the daily reset", async () => {
    const { open, clock } = await setUp(store, daily);
    const resets = [];
    const start = async () => {
      const sessions = await open();
      sessions.on("reset", ({ reason }) => resets.push(reason));
      sessions.heartbeat(reply("Still here."));
      return sessions;
    };
    let sessions = await start();
    clock.now = Date.UTC(2026, 2, 1, 22);
    await sessions.turn(dm(1, "good night"), reply());
    while (clock.now < Date.UTC(2026, 2, 2, 9)) {
      clock.now += 30 * MINUTE;
      if (clock.now === Date.UTC(2026, 2, 2, 5)) sessions = await sessions.close().then(start);
      await sessions.tick();
    }
    expect([resets, (await sessions.get(MAIN)).length]).toEqual([[], 2 + 22 * 2]);
    await sessions.turn(dm(1, "good morning"), reply());
    await sessions.turn(dm(1, "again"), reply());
    expect(resets).toEqual(["daily"]);
  });

  test("a clock that steps back resets nothing", async () => {
    const { open, clock } = await setUp(store, { session: { reset: { atHour: 4, idleMinutes: 5 } } });
    const sessions = await open();
    await sessions.turn(dm(1, "a"), reply());
    clock.now -= 1;
    expect((await sessions.turn(dm(1, "b"), reply())).reset).toBeUndefined();
  });

  test("only a real reset command resets", async () => {
    const sessions = await (await setUp(store)).open();
    const say = (text) => sessions.turn(dm(1, text, { botName: "mybot" }), reply());
    for (const text of ["/news", "/new@otherbot", "please /new"])
      expect(await say(text)).not.toHaveProperty("reset");
    for (const text of ["/new", " /NEW ", "/new@mybot", "@mybot /new"]) {
      expect(await say(text)).toMatchObject({ status: "command", reset: { reason: "command" } });
    }
    const { value, reset } = await say("/new Plan Lunch");
    expect([reset.reason, texts(value.messages)]).toEqual(["command", ["Plan Lunch"]]);
  });

  test.each([
    ["command", {}, (sessions) => sessions.turn(dm(1, "/reset"), reply())],
    ["api", {}, (sessions) => sessions.reset(dmKey(1))],
    ["daily", { atHour: 4 }, (sessions) => sessions.record(dm(1, "later"))],
    ["idle", { idleMinutes: 60 }, (sessions) => sessions.turn(dm(1, "later"), () => {})],
  ])(
    "a reset by %s has one event and one note, keeps history and data, and clears counters",
    async (reason, reset, end) => {
      const { open, clock } = await setUp(store, { session: { timeZone: "UTC", reset } });
      const sessions = await open();
      const events = [];
      sessions.on("reset", (event) => events.push(event));
      const { key, sessionId } = await sessions.turn(dm(1, "locker 4417"), (turn) => {
        turn.setData({ language: "th" });
        turn.recordUsage({ inputTokens: 5, outputTokens: 5 });
      });
      await sessions.patch(key, { label: "A", pinned: true });
      clock.now += DAY;
      await end(sessions);
      await sessions.tick();
      const entry = await sessions.get(key);
      expect(events).toEqual([{ key, reason, previousSessionId: sessionId, sessionId: entry.sessionId }]);
      expect(entry).toMatchObject({
        data: { language: "th" },
        label: "A",
        pinned: true,
        totalTokens: 0,
        inputTokens: 0,
      });
      expect(texts(await sessions.history(key, { sessionId }))).toEqual(["locker 4417"]);
      expect((await sessions.memory.read(key, "memory/2026-03-02.md")).match(/locker 4417/g)).toHaveLength(1);
    },
  );

  test("a job's question after the daily boundary is in the session that the answer reaches", async () => {
    const { open, clock } = await setUp(store, daily);
    const sessions = await open();
    await sessions.turn(dm(1, "yesterday"), reply());
    clock.now += 20 * HOUR;
    await sessions.append(MAIN, { role: "assistant", content: "Shall I book it?" });
    clock.now += MINUTE;
    const { value, reset } = await sessions.turn(dm(1, "yes"), reply());
    expect([reset, texts(value.messages).slice(1)]).toEqual([undefined, ["Shall I book it?", "yes"]]);
  });

  test("after two resets there is one row and three generations, which only their key can resume", async () => {
    const sessions = await (await setUp(store)).open();
    const { key, sessionId } = await sessions.turn(dm(1, "locker 4417"), reply());
    await sessions.reset(key);
    await sessions.reset(key);
    expect([(await sessions.list()).sessions.length, (await sessions.generations(key)).length]).toEqual([
      1, 3,
    ]);
    expect(await sessions.search("locker", { as: key, only: "messages" })).toMatchObject([
      { key, sessionId, seq: 1 },
    ]);
    await sessions.turn(dm(2, "hi"), reply());
    await expect(sessions.resume(dmKey(2), sessionId)).rejects.toMatchObject({ code: "NOT_FOUND" });
    await expect(sessions.history(dmKey(2), { sessionId })).rejects.toMatchObject({ code: "NOT_FOUND" });
    await sessions.resume(key, sessionId);
    expect(texts((await sessions.turn(dm(1, "back"), reply())).value.messages)).toEqual([
      "locker 4417",
      "ok",
      "back",
    ]);
    expect((await sessions.generations(key)).map((generation) => generation.length)).toEqual([0, 0, 4]);
  });

  test("each run of a cron job is a new session", async () => {
    const sessions = await (await setUp(store)).open();
    const run = () => sessions.turn({ source: "cron", id: "brief", text: "/new" }, reply());
    await run();
    expect(await run()).toMatchObject({
      reset: { reason: "cron" },
      route: undefined,
      value: { messages: [{ content: "/new" }] },
    });
  });
});
