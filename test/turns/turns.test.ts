import { expect, test } from "vitest";
import { dm, dmKey, hold, MAIN, onEveryStore, reply, room, roomKey, setUp, texts } from "../support/bot.js";

const call = {
  role: "assistant",
  content: [{ type: "tool-call", toolCallId: "a", toolName: "pay", input: {} }],
};
const paid = {
  role: "tool",
  content: [
    { type: "tool-result", toolCallId: "a", toolName: "pay", output: { type: "text", value: "paid" } },
  ],
};
const fail = () => {
  throw new Error("no model");
};

onEveryStore((store) => {
  test("twenty first messages at once make one session, in their order", async () => {
    const { open } = await setUp(store);
    const [one, two] = [await open(), await open()];
    const numbers = Array.from({ length: 20 }, (_, n) => n);
    const results = await Promise.all(numbers.map((n) => (n % 2 ? one : two).turn(dm(1, `${n}`), () => {})));
    expect(new Set(results.map(({ sessionId }) => sessionId)).size).toBe(1);
    const stored = texts(await one.history(dmKey(1))).map(Number);
    for (const parity of [0, 1])
      expect(stored.filter((n) => n % 2 === parity)).toEqual(numbers.filter((n) => n % 2 === parity));
  });

  test("a handled messageId is a duplicate across resets and restarts, but not from another chat", async () => {
    const config = { session: { owners: ["telegram:1", "discord:1"] } };
    const { open } = await setUp(store, config);
    const first = await open();
    for (let messageId = 0; messageId < 128; messageId++) await first.record(dm(1, "x", { messageId }));
    await first.reset(MAIN);
    await first.close();
    const sessions = await open();
    expect((await sessions.turn(dm(1, "x", { messageId: 0 }), fail)).status).toBe("duplicate");
    expect((await sessions.turn(dm(1, "x", { messageId: 0, channel: "discord" }), reply())).status).toBe(
      "handled",
    );
  });

  test("a redelivery waits for the one in flight", async () => {
    const sessions = await (await setUp(store)).open();
    const { finish } = await hold(sessions, dm(1, "hi", { messageId: 1 }));
    const again = sessions.turn(dm(1, "hi", { messageId: 1 }), fail);
    await finish();
    expect((await again).status).toBe("duplicate");
  });

  test("a retry sees the failed attempt's tool results but not its unsent reply, and a fourth is an error", async () => {
    const sessions = await (await setUp(store)).open();
    const inbound = dm(1, "pay", { messageId: 1 });
    const unsent = new Error("the platform is down");
    const first = (turn) => {
      turn.append(call, paid, { role: "assistant", content: "Paid!" });
      turn.setData({ paid: true });
      throw unsent;
    };
    await expect(sessions.turn(inbound, first)).rejects.toBe(unsent);
    let retried;
    const retry = (turn) => {
      retried = turn;
      fail();
    };
    await expect(sessions.turn(inbound, retry)).rejects.toThrow("no model");
    expect(retried).toMatchObject({ attempt: 2, context: { messages: [{ content: "pay" }, call, paid] } });
    expect(retried.data).toEqual({});
    await expect(sessions.turn(inbound, fail)).rejects.toThrow("no model");
    await expect(sessions.turn(inbound, reply())).rejects.toMatchObject({ code: "TOO_MANY_ATTEMPTS" });
    expect(await sessions.history(dmKey(1))).toHaveLength(4);
    expect((await sessions.turn(dm(1, "next"), reply())).status).toBe("handled");
  });

  test("a retry sees its message, however much was said since", async () => {
    const sessions = await (await setUp(store, { context: { maxMessages: 4 } })).open();
    await sessions.turn(room(1, "question", { messageId: 1 }), fail).catch(() => {});
    for (let n = 0; n < 40; n++) await sessions.record(room(1, `chatter ${n}`));
    const { value } = await sessions.turn(room(1, "question", { messageId: 1 }), reply());
    expect(texts(value.messages).slice(-2)).toEqual(["chatter 39", "question"]);
  });

  test("each reply has its own trigger's route", async () => {
    const sessions = await (await setUp(store, { session: { owners: ["telegram:1", "web:Ab"] } })).open();
    const { turn, finish } = await hold(sessions, dm(1, "phone", { topicId: 5 }));
    const web = sessions.turn(dm("Ab", "web", { channel: "web" }), (turn) => turn.route);
    const route = { channel: "web", accountId: "default", peer: { kind: "direct", id: "Ab" } };
    expect((await finish()).route).toEqual({
      ...route,
      channel: "telegram",
      peer: turn.route.peer,
      topicId: "5",
    });
    expect((await web).value).toEqual(route);
    expect((await sessions.get(MAIN)).lastRoute).toEqual(route);
  });

  test("what is stored during a turn does not come between its messages in the context", async () => {
    const sessions = await (await setUp(store)).open();
    const { finish } = await hold(sessions, room(1, "question", { senderName: "A" }));
    await sessions.record(room(1, "chatter", { senderName: "B" }));
    await sessions.patch(roomKey(1), { label: "Family" });
    expect((await finish()).status).toBe("handled");
    const { value } = await sessions.turn(room(1, "more", { senderName: "A" }), reply());
    expect(texts(value.messages)).toEqual(["A: question", "held", "B: chatter", "A: more"]);
    expect(texts(await sessions.history(roomKey(1))).slice(0, 3)).toEqual(["question", "chatter", "held"]);
  });

  test("a handler that calls back into its session works, or gets an error at once", async () => {
    const sessions = await (await setUp(store)).open();
    const result = await sessions.turn(dm(1, "hi"), async (turn) => {
      await sessions.append(turn.key, { role: "assistant", content: "aside" });
      await sessions.patch(turn.key, { pinned: true });
      const nested = () => sessions.turn(dm(1, "nested"), reply());
      await expect(nested()).rejects.toMatchObject({ code: "REENTRANT_CALL" });
      await expect(sessions.turn(dm(2, "other"), nested)).rejects.toMatchObject({ code: "REENTRANT_CALL" });
      await expect(sessions.close()).rejects.toMatchObject({ code: "REENTRANT_CALL" });
      await sessions.reset(turn.key);
      expect(turn.signal.aborted).toBe(true);
      turn.append({ role: "assistant", content: "lost" });
    });
    expect(result.status).toBe("aborted");
    expect(await sessions.history(dmKey(1))).toEqual([]);
    expect((await sessions.get(dmKey(1))).pinned).toBe(true);
    expect(texts(await sessions.history(dmKey(1), { sessionId: result.sessionId }))).toEqual(["hi", "aside"]);
  });

  test("ten model calls are billed together, and the last fills the window", async () => {
    const sessions = await (await setUp(store)).open({}, { summarize: fail });
    await sessions.turn(dm(1, "hi"), (turn) => {
      for (let n = 0; n < 10; n++) turn.recordUsage({ inputTokens: 50_000, outputTokens: 10 });
    });
    expect(await sessions.get(dmKey(1))).toMatchObject({
      contextTokens: 50_010,
      inputTokens: 500_000,
      totalTokens: 500_100,
    });
    await sessions.turn(dm(1, "again"), reply());
    expect((await sessions.get(dmKey(1))).compactions).toBe(0);
  });

  test("any text, id and value comes back exactly", async () => {
    const { open } = await setUp(store);
    const text = "NUL\0 lone\ud800 \u2028 '; drop table records; -- 🙂\r\n";
    const id = `../..\\${text}:%~${"长".repeat(900)}`;
    const content = [
      {
        type: "file",
        data: new Uint8Array([0, 255]),
        url: new URL("https://example.com/a"),
        at: new Date(5),
      },
    ];
    const first = await open();
    const { key } = await first.turn(dm(id, text, { threadId: id, senderName: text }), (turn) => {
      turn.append({ role: "assistant", content, extra: { big: 1n } });
      turn.setData({ text });
    });
    await first.close();
    const sessions = await open();
    expect(await sessions.history(key)).toMatchObject([
      { content: text, sender: { name: text } },
      { content, extra: { big: 1n } },
    ]);
    expect((await sessions.list()).sessions).toMatchObject([
      { key, data: { text }, lastRoute: { peer: { id } } },
    ]);
  });

  test("close waits for running and queued turns, and then refuses", async () => {
    const { open } = await setUp(store);
    const sessions = await open();
    const { finish } = await hold(sessions, dm(1, "running"));
    const queued = sessions.turn(dm(1, "queued"), (turn) => sessions.patch(turn.key, { label: "done" }));
    const closing = sessions.close();
    await expect(sessions.turn(dm(2, "late"), reply())).rejects.toMatchObject({ code: "CLOSED" });
    void finish();
    await closing;
    expect((await queued).status).toBe("handled");
    expect(await (await open()).get(dmKey(1))).toMatchObject({ label: "done", length: 3 });
  });

  test("list and history page through everything once", async () => {
    const { open, clock } = await setUp(store);
    const sessions = await open();
    for (let n = 0; n < 7; n++) {
      clock.now += (n % 2) * 60_000;
      await sessions.turn(dm(n, "hi", { agentId: n === 3 ? "work" : "main" }), reply());
    }
    const ids = [];
    for (
      let page = await sessions.list({ limit: 2 });
      ;
      page = await sessions.list({ limit: 2, cursor: page.cursor })
    ) {
      ids.push(...page.sessions.map(({ origin }) => Number(origin.peer.id)));
      if (!page.cursor) break;
    }
    expect(ids).toEqual([6, 5, 3, 4, 2, 1, 0]);
    expect((await sessions.list({ agentId: "Work" })).sessions).toHaveLength(1);
    expect((await sessions.list({ activeMinutes: 1.5 })).sessions).toHaveLength(4);
    expect((await sessions.list({ kind: "group" })).sessions).toEqual([]);
    await sessions.append(
      dmKey(0),
      Array.from({ length: 150 }, (_, n) => ({ role: "assistant", content: `${n}` })),
    );
    expect((await sessions.history(dmKey(0)))[0].seq).toBe(53);
    expect(texts(await sessions.history(dmKey(0), { before: 4, limit: 2 }))).toEqual(["ok", "0"]);
  });

  test("events follow commits, and a listener that throws harms nothing", async () => {
    const { open, logged } = await setUp(store);
    const sessions = await open();
    const heard = [];
    for (const name of ["message", "reset", "delete"]) sessions.on(name, () => heard.push(name));
    const stop = sessions.on("change", fail);
    await sessions.turn(dm(1, "hi"), reply());
    stop();
    await sessions.reset(dmKey(1));
    expect([await sessions.delete(dmKey(1)), await sessions.delete(dmKey(1))]).toEqual([true, false]);
    expect(heard).toEqual(["message", "message", "reset", "delete"]);
    expect(logged).toEqual(Array(2).fill("sessionkeep: an event listener failed: no model"));
  });

  test("a key that is deleted and written at once starts empty", async () => {
    const sessions = await (await setUp(store)).open();
    await Promise.all([
      sessions.record(dm(1, "a")),
      sessions.record(dm(1, "b")),
      sessions.delete(dmKey(1)),
      sessions.record(dm(1, "c")),
    ]);
    expect(await sessions.history(dmKey(1))).toMatchObject([{ content: "c", seq: 1 }]);
  });
});
