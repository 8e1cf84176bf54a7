import { createGateway } from "@sessionkeep/gateway";
import { createClient } from "@sessionkeep/gateway/client";
import { expect, onTestFinished, test, vi } from "vitest";
import { DAY, dm, dmKey, eventually, HOUR, MINUTE, onEveryStore, room, roomKey } from "../support/bot.js";
import { served, TOKEN } from "./served.js";

/** Collects a client's events, from just after the first `sync`. */
async function listen(client) {
  const stop = new AbortController();
  const stream = client.watch({ signal: stop.signal });
  expect((await stream.next()).value).toEqual({ type: "sync" });
  const events = [];
  const ended = (async () => {
    for await (const event of stream) events.push(event);
  })().catch((error) => error);
  onTestFinished(() => stop.abort());
  const sees = (event) => eventually(() => expect(events.at(-1)).toMatchObject(event));
  return { events, sees, ended, stop: () => stop.abort() };
}

/** A gateway without a server, whose streams a test reads by hand, and a count of its listeners. */
async function unserved(options = {}) {
  const { sessions } = await served();
  const listeners = new Set();
  const on = (name, listener) => {
    const off = sessions.on(name, listener);
    listeners.add(listener);
    return () => listeners.delete(listener) && off();
  };
  const gateway = createGateway({ ...sessions, on }, { token: TOKEN, pollEvery: HOUR, ...options });
  onTestFinished(gateway.close);
  const request = (method = "GET") =>
    gateway(
      new Request("http://bot.test/api/events", { method, headers: { authorization: `Bearer ${TOKEN}` } }),
    );
  async function connect() {
    const reader = (await request()).body.getReader();
    const read = async () => new TextDecoder().decode((await reader.read()).value);
    expect([await read(), await read()]).toEqual([":\n\n", SYNC]);
    return { read, reader };
  }
  return { sessions, listeners, request, connect };
}

const SYNC = 'event: sync\ndata: {"type":"sync"}\n\n';
const fill = (sessions, count) =>
  Promise.all(Array.from({ length: count }, (_, id) => sessions.record(room(id, "hi"))));

onEveryStore((store, processTest) => {
  processTest("another process's messages, resets and deletions arrive", async () => {
    const { client, start } = await served({ store });
    const { sees, events } = await listen(client);
    const other = start(async ({ sessions, dm, next }) => {
      const { key } = await sessions.record(dm(1, "hello"));
      await next();
      await sessions.reset(key);
      await next();
      await sessions.delete(key);
    });
    await sees({ type: "change", key: dmKey(1), entry: { length: 1 } });
    other.send("reset");
    await sees({ type: "change", entry: { length: 0 } });
    other.send("delete");
    await sees({ type: "delete", key: dmKey(1) });
    expect(events).toHaveLength(3);
  });
});

test("this process's changes arrive without a poll", async () => {
  const { sessions, client } = await served({ pollEvery: HOUR });
  const { sees, stop, ended } = await listen(client);
  await sessions.record(dm(1, "hello"));
  await sees({ type: "change", key: dmKey(1), entry: await sessions.get(dmKey(1)) });
  await sessions.delete(dmKey(1));
  await sees({ type: "delete", key: dmKey(1) });
  stop();
  expect(await ended).toBeUndefined();
});

test("deletions and backdated entries far down the list are found, and nothing else is told", async () => {
  const { sessions, client, open, clock } = await served();
  await sessions.record(dm("old", "hello"));
  clock.now += DAY;
  await fill(sessions, 600);
  const { sees, events } = await listen(client);
  const other = await open();
  await other.delete(dmKey("old"));
  await sees({ type: "delete", key: dmKey("old") });
  clock.now -= 2 * DAY;
  await other.record(dm("late", "hello"));
  await sees({ type: "change", key: dmKey("late") });
  expect(events).toHaveLength(2);
});

test("an outage is logged once, and what changed during it arrives afterwards", async () => {
  const { sessions, open } = await served();
  const list = vi.fn(sessions.list);
  const logger = { warn: vi.fn(), error: vi.fn() };
  const fetch = createGateway({ ...sessions, list }, { token: TOKEN, pollEvery: 1, logger });
  const { sees } = await listen(createClient({ url: "http://bot.test", token: TOKEN, fetch }));
  list.mockRejectedValue(new Error("down")).mockClear();
  await (await open()).record(dm(1, "hello"));
  await eventually(() => expect(list.mock.calls.length).toBeGreaterThan(3));
  list.mockImplementation(sessions.list);
  await sees({ type: "change", key: dmKey(1) });
  expect(logger.error.mock.calls).toEqual([["sessionkeep: watching the store failed: down"]]);
});

test("a slow client is owed one event a key, and past a bound only a sync", async () => {
  const { sessions, connect } = await unserved();
  const { read } = await connect();
  for (let count = 0; count < 50; count++) await sessions.record(room(1, "hi"));
  expect(await read()).toMatch(/^event: change\ndata: .*"length":50,.*\n\n$/);
  await fill(sessions, 300);
  expect(await read()).toBe(SYNC);
  await sessions.delete(roomKey(1));
  expect(await read()).toMatch(/^event: delete\n/);
});

test("a client that hangs up, stops reading or never reads leaves nothing behind", async () => {
  const { listeners, connect, request } = await unserved();
  await request("HEAD");
  expect(listeners.size).toBe(0);
  const { reader } = await connect();
  expect(listeners.size).toBe(2);
  await reader.cancel();
  expect(listeners.size).toBe(0);

  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const stalled = await connect();
  const quiet = stalled.read();
  await vi.advanceTimersByTimeAsync(MINUTE / 2);
  expect([await quiet, listeners.size]).toEqual([":\n\n", 2]);
  await vi.advanceTimersByTimeAsync(MINUTE);
  expect(listeners.size).toBe(0);
  expect(await stalled.reader.read()).toMatchObject({ done: true });
});

test("a watch connects again when its stream falls silent", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const fetch = vi.fn(async () => {
    const body = new ReadableStream({ start: (controller) => controller.enqueue(Buffer.from(SYNC)) });
    return new Response(body, { headers: { "content-type": "text/event-stream" } });
  });
  const stream = createClient({ url: "http://bot.test", token: TOKEN, fetch }).watch();
  await stream.next();
  const next = stream.next();
  await vi.advanceTimersByTimeAsync(MINUTE);
  expect([(await next).value, fetch.mock.calls.length]).toEqual([{ type: "sync" }, 2]);
});

test("streams are limited in number, and one that hangs up makes room", async () => {
  const { gateway, client } = await served();
  const connect = () => fetch(`${gateway.url}/api/events`, { headers: { authorization: `Bearer ${TOKEN}` } });
  const streams = await Promise.all(Array.from({ length: 100 }, connect));
  await expect(client.watch().next()).rejects.toMatchObject({ code: "LIMIT_EXCEEDED" });
  await Promise.all(streams.map(({ body }) => body.cancel()));
  await eventually(() => listen(client));
});

test("a watch ends with an error when the sessions or the gateway close", async () => {
  const first = await served();
  const { ended } = await listen(first.client);
  await first.sessions.close();
  expect(await ended).toMatchObject({ code: "CLOSED" });

  const second = await served();
  const watching = await listen(second.client);
  await second.gateway.close();
  expect((await watching.ended).code).toMatch(/CLOSED|STORE_UNAVAILABLE/);
});
