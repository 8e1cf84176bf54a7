import { expect } from "vitest";
import { dm, dmKey, hold, onEveryStore, reply, setUp, texts } from "../support/bot.js";

const shortLease = { session: { lease: "1s" } };
const realClock = { now: Date.now };

onEveryStore((store, test) => {
  test("four processes that take 250 turns each on one key lose none", async () => {
    const { open, start } = await setUp(store);
    const bots = Array.from({ length: 4 }, () =>
      start(async ({ sessions, dm }) => {
        for (let n = 0; n < 250; n++) {
          await sessions.turn(dm(1, "next"), (turn) => {
            const count = turn.data.count ?? 0;
            const previous = turn.context.messages.at(-2)?.content ?? "0";
            if (previous !== String(count)) throw new Error(`saw ${previous} at ${count}`);
            turn.setData({ count: count + 1 });
            turn.append({ role: "assistant", content: String(count + 1) });
          });
        }
      }),
    );
    expect(await Promise.all(bots.map(({ exited }) => exited))).toEqual([0, 0, 0, 0]);
    const sessions = await open();
    expect((await sessions.get(dmKey(1))).data).toEqual({ count: 1000 });
    expect(await sessions.history(dmKey(1), { limit: 5000 })).toHaveLength(2000);
  });

  test("a killed holder's lease lapses, and its message is answered and stored once", async () => {
    const { open, start } = await setUp(store, shortLease);
    const bot = start(async ({ sessions, dm, send, next }) => {
      await sessions.turn(dm(1, "hello", { messageId: 7 }), () => send("running").then(next));
    });
    await bot.next();
    bot.kill();
    const sessions = await open(shortLease, realClock);
    const again = await sessions.turn(
      dm(1, "hello", { messageId: 7 }),
      (turn) => reply()(turn) && turn.attempt,
    );
    expect(again).toMatchObject({ status: "handled", value: 2 });
    expect(texts(await sessions.history(dmKey(1)))).toEqual(["hello", "ok"]);
  });

  test("a lease lapses though the waiter's clock is far behind", async () => {
    const { open, start } = await setUp(store, shortLease);
    const bot = start(({ sessions, dm, send, next }) =>
      sessions.turn(dm(1, "a"), () => send("running").then(next)),
    );
    await bot.next();
    bot.kill();
    const sessions = await open(shortLease, { now: () => 0 });
    expect((await sessions.turn(dm(1, "b"), reply())).status).toBe("handled");
  });

  test("a handler that outlasts its lease keeps the key, and delays no other", async () => {
    const config = { session: { lease: "2s" } };
    const { open, start } = await setUp(store, config);
    const sessions = await open(config, realClock);
    const bot = start(async ({ sessions, dm, send, next }) => {
      await sessions.turn(dm(1, "slow"), async (turn) => {
        await send("running");
        await next();
        turn.append({ role: "assistant", content: "late" });
      });
    });
    await bot.next();
    const second = sessions.turn(dm(1, "second"), reply());
    expect((await sessions.turn(dm(2, "other"), reply())).status).toBe("handled");
    await new Promise((resolve) => setTimeout(resolve, 3000));
    bot.send("finish");
    expect(texts((await second).value.messages)).toEqual(["slow", "late", "second"]);
  });

  test("a holder that was frozen past its lease writes nothing", async () => {
    const { open, start } = await setUp(store, shortLease);
    const bot = start(async ({ sessions, dm, send, next }) => {
      const { status } = await sessions.turn(dm(1, "first"), async (turn) => {
        await send("running");
        await next();
        turn.append({ role: "assistant", content: "stale" });
      });
      await send(status);
    });
    await bot.next();
    bot.kill("SIGSTOP");
    const sessions = await open(shortLease, realClock);
    await sessions.turn(dm(1, "second"), reply());
    bot.kill("SIGCONT");
    bot.send("finish");
    expect(await bot.next()).toBe("aborted");
    expect(texts(await sessions.history(dmKey(1)))).toEqual(["first", "second", "ok"]);
  });

  test("a serverless process that is frozen between turns holds nothing, and catches up", async () => {
    const { open, start, storeConfig } = await setUp(store);
    const bot = start(async ({ sessionkeep, sessions: unused, dm, send, next }) => {
      await unused.close();
      const sessions = await sessionkeep.openSessions({ store: await next() }, { background: false });
      await sessions.turn(dm(1, "one"), () => {});
      await send("idle");
      await next();
      await send((await sessions.turn(dm(1, "three"), (turn) => turn.context.messages)).value);
      await sessions.close();
    });
    bot.send(storeConfig);
    await bot.next();
    bot.kill("SIGSTOP");
    const sessions = await open({}, realClock);
    expect((await sessions.turn(dm(1, "two"), reply(), { maxWait: 0 })).status).toBe("handled");
    bot.kill("SIGCONT");
    bot.send("go");
    expect(texts(await bot.next())).toEqual(["one", "two", "ok", "three"]);
  });

  test("/new from another process fires the signal, and aborts the turns that wait", async () => {
    const { open, start } = await setUp(store, shortLease);
    const sessions = await open(shortLease, realClock);
    const bot = start(async ({ sessions, dm, next }) => sessions.turn(dm(1, await next()), () => {}));
    const { turn, finish } = await hold(sessions, dm(1, "long"));
    const waiting = sessions.turn(dm(1, "waiting"), reply());
    const fired = new Promise((resolve) => turn.signal.addEventListener("abort", resolve));
    await sessions.get(dmKey(1));
    bot.send("/new");
    await fired;
    expect([(await waiting).status, (await finish()).status]).toEqual(["aborted", "aborted"]);
    expect(texts(await sessions.history(dmKey(1)))).toEqual(["waiting"]);
  });

  test("no timer keeps a process alive", async () => {
    const { start, storeConfig } = await setUp(store);
    const bot = start(async ({ sessionkeep, dm, next }) => {
      const neverClosed = await sessionkeep.openSessions({ store: await next() });
      await neverClosed.turn(dm(1, "hello"), () => {});
    });
    bot.send(storeConfig);
    expect(await bot.exited).toBe(0);
  });
});
