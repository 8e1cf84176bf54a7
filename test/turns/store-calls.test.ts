import { rmSync } from "node:fs";
import { join } from "node:path";
import { SessionError } from "@sessionkeep/runtime";
import { expect, test } from "vitest";
import { dm, dmKey, onEveryStore, reply, setUp, texts } from "../support/bot.js";
import { jsonStore } from "../support/stores.js";

/** Sessions on an adapter whose calls pass through `intercept`. */
async function intercepted(store, intercept) {
  const { open, openAdapter } = await setUp(store);
  const adapter = await openAdapter();
  const methods = ["load", "commit", "scan", "read", "logs", "usage", "close"];
  const wrapped = methods.map((name) => [
    name,
    (input) => intercept(name, input, () => adapter[name](input)),
  ]);
  return open({}, { store: { location: "test", ...Object.fromEntries(wrapped) } });
}

onEveryStore((store) => {
  test("a warm turn is two writes and no read, and concurrent turns share them", async () => {
    const calls = [];
    const sessions = await intercepted(store, (name, _, call) => calls.push(name) && call());
    const round = () =>
      Promise.all(Array.from({ length: 50 }, (_, id) => sessions.turn(dm(id, "hi"), reply())));
    await round();
    calls.length = 0;
    await round();
    expect(calls).toEqual(["commit", "commit"]);
  });

  test("one bad change does not fail its batch", async () => {
    const sessions = await intercepted(store, (name, input, call) => {
      if (name === "commit" && input.some(({ key }) => key === dmKey(2)))
        throw new SessionError("STORE_DAMAGED", "bad");
      return call();
    });
    const results = await Promise.allSettled([1, 2, 3].map((id) => sessions.turn(dm(id, "hi"), reply())));
    expect(results.map(({ value, reason }) => value?.status ?? reason.code)).toEqual([
      "handled",
      "STORE_DAMAGED",
      "handled",
    ]);
  });

  test("a commit whose answer was lost is not applied twice", async () => {
    let commits = 0;
    const sessions = await intercepted(store, async (name, _, call) => {
      const answer = await call();
      if (name === "commit" && commits++ % 2 === 0) throw new Error("connection reset");
      return answer;
    });
    expect((await sessions.turn(dm(1, "hi"), reply())).status).toBe("handled");
    expect(texts(await sessions.history(dmKey(1)))).toEqual(["hi", "ok"]);
  });

  test("after a turn could not release its lease, the next need not wait for it", async () => {
    let isDown = false;
    const sessions = await intercepted(store, (_name, _input, call) =>
      isDown ? Promise.reject(new SessionError("READ_ONLY", "down")) : call(),
    );
    await expect(sessions.turn(dm(1, "a"), () => (isDown = true))).rejects.toThrow("down");
    isDown = false;
    expect((await sessions.turn(dm(1, "b"), reply(), { maxWait: 0 })).status).toBe("handled");
  });
});

test("after a transcript is deleted by hand, the next message starts anew", async () => {
  const { open, storeConfig } = await setUp(jsonStore);
  const first = await open();
  const { sessionId } = await first.turn(dm(1, "secret"), reply());
  await first.close();
  rmSync(join(storeConfig.dir, "agents/main/sessions", `${sessionId}.jsonl`));
  const next = await (await open()).turn(dm(1, "hello"), reply());
  expect([next.sessionId === sessionId, texts(next.value.messages)]).toEqual([false, ["hello"]]);
});
