import { expect, test } from "vitest";
import {
  dm,
  dmKey,
  eventually,
  hold,
  MAIN,
  onEveryStore,
  reply,
  room,
  roomKey,
  setUp,
  texts,
} from "../support/bot.js";

const statuses = async (results) => (await Promise.all(results)).map(({ status }) => status);

onEveryStore((store) => {
  test("/stop ends a turn at once, keeps what it flushed, and stores those that wait", async () => {
    const sessions = await (await setUp(store)).open();
    const { turn, finish } = await hold(sessions, dm(1, "long", { messageId: 1 }));
    turn.append({ role: "assistant", content: "flushed" });
    await turn.flush();
    const waiting = sessions.turn(dm(1, "waiting"), reply());
    const stop = sessions.turn(dm(1, "/stop"), reply());
    const after = sessions.turn(dm(1, "after"), reply());
    expect(await stop).toMatchObject({ reply: "Stopped.", command: { stopped: true } });
    expect(turn.signal.aborted).toBe(true);
    expect(await statuses([waiting, after])).toEqual(["aborted", "handled"]);
    await expect(turn.flush()).rejects.toMatchObject({ code: "TURN_ENDED" });
    expect((await finish()).status).toBe("aborted");
    expect(texts(await sessions.history(dmKey(1)))).toEqual(["long", "flushed", "waiting", "after", "ok"]);
    expect((await sessions.turn(dm(1, "long", { messageId: 1 }), reply())).status).toBe("duplicate");
    expect((await sessions.turn(dm(1, "/stop"), reply())).reply).toBe("Nothing was running.");
  });

  test("a replayed /new neither resets nor interrupts", async () => {
    const sessions = await (await setUp(store)).open();
    await sessions.turn(dm(1, "hi"), reply());
    const { sessionId } = await sessions.turn(dm(1, "/new", { messageId: 2 }), reply());
    const { finish } = await hold(sessions, dm(1, "next"));
    const replay = sessions.turn(dm(1, "/new", { messageId: 2 }), reply());
    await sessions.get(dmKey(1));
    expect((await finish()).status).toBe("handled");
    expect(await replay).toMatchObject({ status: "duplicate", sessionId });
  });

  test("in a room of a bot with owners, only they may give commands", async () => {
    const sessions = await (await setUp(store, { session: { owners: ["telegram:1"] } })).open();
    const { sessionId } = await sessions.turn(room(9, "hi"), reply());
    expect(await sessions.turn(room(9, "/new", { senderId: 2 }), reply())).toMatchObject({
      sessionId,
      reply: "You may not use /new here.",
      command: { allowed: false },
    });
    expect((await sessions.turn(room(9, "/new", { senderId: 1 }), reply())).reset.previousSessionId).toBe(
      sessionId,
    );
    expect(await sessions.generations(roomKey(9))).toHaveLength(2);
  });

  test("/status does not wait for a running turn", async () => {
    const sessions = await (
      await setUp(store, { session: { timeZone: "UTC", reset: { atHour: 4 } } })
    ).open();
    await hold(sessions, dm(1, "long"));
    const { reply: text, command } = await sessions.turn(dm(1, "/status"), reply());
    expect(command.status).toMatchObject({ running: true, messages: 1 });
    expect(text).toContain("Next reset: 2026-03-02 04:00 (UTC), daily");
  });

  test("past maxWait a turn is busy, and stores nothing", async () => {
    const { open } = await setUp(store);
    const [sessions, other] = [await open(), await open()];
    await hold(sessions, dm(1, "long"));
    const tries = [sessions, other].map((instance) =>
      instance.turn(dm(1, "late"), reply(), { maxWait: "20ms" }),
    );
    expect(await statuses(tries)).toEqual(["busy", "busy"]);
    expect(await sessions.history(dmKey(1))).toHaveLength(1);
  });

  test("a caller that gives up leaves its message stored, and a redelivery answers it", async () => {
    const sessions = await (await setUp(store)).open();
    const caller = new AbortController();
    const { turn, finish } = await hold(sessions, dm(1, "long"), { signal: caller.signal });
    const waiting = sessions.turn(dm(1, "later", { messageId: 2 }), reply(), { signal: caller.signal });
    caller.abort();
    expect([(await waiting).status, turn.signal.aborted]).toEqual(["aborted", true]);
    await finish();
    await sessions.turn(dm(1, "later", { messageId: 2 }), reply());
    expect(texts(await sessions.history(dmKey(1)))).toEqual(["long", "later", "held", "ok"]);
  });

  test("collect answers a burst from one route in one turn", async () => {
    const config = { session: { owners: ["telegram:1", "web:1"], queue: { mode: "collect" } } };
    const sessions = await (await setUp(store, config)).open();
    const { finish } = await hold(sessions, dm(1, "first"));
    const inbounds = [dm(1, "a"), dm(1, "b", { messageId: 2 }), dm(1, "c"), dm(1, "web", { channel: "web" })];
    const burst = inbounds.map((inbound) => sessions.turn(inbound, reply()));
    await finish();
    expect(await statuses(burst)).toEqual(["handled", "merged", "merged", "handled"]);
    expect(texts(await sessions.history(MAIN))).toEqual(["first", "held", "a", "b", "c", "ok", "web", "ok"]);
    expect((await sessions.turn(inbounds[1], reply())).status).toBe("duplicate");
  });

  test("a collected turn that fails, fails for each of its messages", async () => {
    const sessions = await (await setUp(store, { session: { queue: { mode: "collect" } } })).open();
    const { finish } = await hold(sessions, dm(1, "first"));
    const burst = Promise.allSettled(
      ["a", "b"].map((text) => sessions.turn(dm(1, text), () => Promise.reject(new Error("down")))),
    );
    await finish();
    expect((await burst).map(({ reason }) => reason.message)).toEqual(["down", "down"]);
  });

  test("interrupt answers only the latest message, and stores them all", async () => {
    const sessions = await (await setUp(store, { session: { queue: { mode: "interrupt" } } })).open();
    const { turn, finish } = await hold(sessions, dm(1, "first"));
    const later = ["second", "third"].map((text) => sessions.turn(dm(1, text), reply()));
    await eventually(() => expect(turn.signal.aborted).toBe(true));
    expect(await statuses([finish(), ...later])).toEqual(["aborted", "aborted", "handled"]);
    expect(texts(await sessions.history(dmKey(1)))).toEqual(["first", "second", "third", "ok"]);
  });

  test("the 1,001st waiting turn is refused, and /stop still gets through", async () => {
    const sessions = await (await setUp(store)).open();
    await hold(sessions, dm(1, "long"));
    const waiting = Array.from({ length: 1000 }, () => sessions.turn(dm(1, "wait"), reply()));
    await expect(sessions.turn(dm(1, "too many"), reply())).rejects.toMatchObject({ code: "LIMIT_EXCEEDED" });
    await sessions.turn(dm(1, "/stop"), reply());
    expect(new Set(await statuses(waiting))).toEqual(new Set(["aborted"]));
    expect((await sessions.get(dmKey(1))).length).toBe(1001);
  });
});
