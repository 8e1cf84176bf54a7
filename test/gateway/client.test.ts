import { createGateway } from "@sessionkeep/gateway";
import { createClient } from "@sessionkeep/gateway/client";
import { SessionError } from "@sessionkeep/runtime";
import { expect, test } from "vitest";
import { DAY, dm, dmKey, MAIN, onEveryStore, reply, room, texts } from "../support/bot.js";
import { outcome, served, TOKEN } from "./served.js";

const KEY = dmKey(1);

onEveryStore((store) => {
  test("a client reads what the library reads, and fails as it fails", async () => {
    const { sessions, client } = await served({ store });
    const { sessionId } = await sessions.turn(dm(1, "locker 4417"), reply());
    await sessions.reset(KEY);
    await sessions.turn(dm(1, "hello"), reply());
    await sessions.record(room(2, "another locker"));
    const { cursor } = await sessions.list({ limit: 1 });

    const reads = [
      (api) => api.get(KEY),
      (api) => api.get(MAIN),
      (api) => api.list(),
      (api) => api.list({ limit: 1, cursor }),
      (api) => api.list({ kind: "group", agentId: "MAIN", activeMinutes: 5, limit: Infinity }),
      (api) => api.history(KEY),
      (api) => api.history(KEY, { sessionId, limit: 1, before: 2 }),
      (api) => api.transcript(KEY, { sessionId }),
      (api) => api.generations(KEY),
      (api) => api.search("locker", { limit: 5000 }),
      (api) => api.search("locker", { as: KEY }),
      (api) => api.status().then(({ bytes, reusableBytes, ...counts }) => counts),
    ];
    for (const read of reads) expect(await read(client), String(read)).toEqual(await read(sessions));

    const failures = [
      (api) => api.get("nonsense"),
      (api) => api.list({ limit: 0 }),
      (api) => api.list({ kind: "room" }),
      (api) => api.list({ cursor: "x" }),
      (api) => api.history(KEY, { sessionId: "other" }),
      (api) => api.search("locker", { as: undefined }),
      (api) => api.patch(MAIN, { pinned: true }),
      (api) => api.patch(KEY, { data: [] }),
      (api) => api.patch(KEY, { label: "x".repeat(2000) }),
      (api) => api.reset(MAIN),
      (api) => api.resume(KEY, "other"),
    ];
    for (const fail of failures) {
      await expect(fail(client), String(fail)).rejects.toBeInstanceOf(SessionError);
      expect(await outcome(fail(client))).toEqual(await outcome(fail(sessions)));
    }
  });
});

test("a client patches, resets, resumes and deletes", async () => {
  const { sessions, client } = await served();
  const { sessionId } = await sessions.turn(dm(1, "hello"), reply());
  const data = { seen: new Date(5), count: 2n };
  expect(await client.patch(KEY, { label: "First", pinned: true, data })).toEqual(await sessions.get(KEY));
  expect(await sessions.get(KEY)).toMatchObject({ label: "First", pinned: true, data });
  expect(await client.patch(KEY, { label: null })).not.toHaveProperty("label");
  await expect(client.patch(KEY, { data: () => ({}) })).rejects.toThrow(/function cannot be sent/);

  expect((await client.reset(KEY)).reset).toEqual({ reason: "api", previousSessionId: sessionId });
  expect(await client.resume(KEY, sessionId)).toMatchObject({ sessionId });
  expect([await client.delete(KEY), await client.delete(KEY)]).toEqual([true, false]);
});

test("a client cleans up, audits, restores, rekeys and erases", async () => {
  const { sessions, client, clock } = await served({ config: { session: { dmScope: "per-peer" } } });
  const { key } = await sessions.turn(dm(1, "hello"), reply());
  clock.now += 40 * DAY;
  const moves = [{ from: key, to: KEY }];
  const previews = [
    (api) => api.cleanup({ dryRun: true }).then(({ actions }) => actions),
    (api) => api.audit().then(({ findings }) => findings),
    (api) => api.rekey({ moves, dryRun: true }).then(({ moved }) => moved),
    (api) => api.erase("telegram:1", { dryRun: true }).then((report) => report.sessions),
    (api) => api.erase({ channel: "telegram", id: 1 }, { dryRun: true }).then((report) => report.sessions),
  ];
  for (const preview of previews) {
    expect(await preview(client), String(preview)).not.toEqual([]);
    expect(await preview(client)).toEqual(await preview(sessions));
  }

  expect(await client.cleanup({ enforce: true })).toMatchObject({ pruned: 1, applied: 1 });
  const { archives } = await client.archives.list({ limit: Infinity });
  expect(archives).toEqual((await sessions.archives.list()).archives);
  const [{ id }] = archives;
  expect(await client.archives.read(id, { limit: Infinity })).toEqual(await sessions.archives.read(id));
  expect(await client.archives.restore(id)).toMatchObject({ key });
  expect(await outcome(client.archives.read(id))).toEqual(await outcome(sessions.archives.read(id)));
  expect(await client.rekey({ moves })).toMatchObject({ moved: moves });
  await expect(client.erase("telegram:1", { dryrun: true })).rejects.toThrow(/"dryrun"/);
  expect(await client.erase("telegram:1")).toMatchObject({ sessions: [KEY] });
  expect(await sessions.list()).toEqual({ sessions: [] });
});

test("messages come back exactly, down to the deepest that can be stored", async () => {
  const { sessions, client } = await served();
  const message = {
    role: "assistant",
    content: [
      { type: "image", image: new Uint8Array([0, 255]) },
      { type: "file", data: new URL("https://example.com/a?b"), raw: Buffer.from("x") },
      { type: "other", $type: "URL", value: "not a URL", text: "\0\ud800\n", odd: [undefined, -0, NaN] },
    ],
    deep: Array.from({ length: 127 }).reduce((inner) => [inner], 1),
  };
  await sessions.append(KEY, message);
  expect(await client.history(KEY)).toStrictEqual([{ ...message, seq: 1, at: expect.any(Number) }]);
  expect(await client.transcript(KEY)).toStrictEqual(await sessions.transcript(KEY));
});

test("a limit past the gateway's page is met in several requests", async () => {
  const { sessions, client } = await served();
  const numbers = Array.from({ length: 2000 }, (_, index) => index);
  const messages = numbers.map((number) => ({ role: "user", content: `${number}` }));
  await sessions.append(KEY, messages);
  await Promise.all(numbers.slice(0, 1100).map((number) => sessions.record(room(number, "hi"))));
  for (const limit of [1001, 2000, Infinity]) {
    expect(await client.list({ limit })).toEqual(await sessions.list({ limit }));
    expect(await client.history(KEY, { limit })).toEqual(await sessions.history(KEY, { limit }));
  }
});

test("chat runs the bot's handler once for a message id, and answers commands", async () => {
  const chat = (turn) => reply(turn.context.system)(turn);
  const { sessions, client } = await served({ chat, system: "Be brief." });
  expect(await client.chat(MAIN, "hello", { messageId: "1" })).toMatchObject({
    status: "handled",
    key: MAIN,
  });
  expect(await client.chat(MAIN, "hello", { messageId: "1" })).toMatchObject({ status: "duplicate" });
  expect(texts(await sessions.history(MAIN))).toEqual(["hello", "Be brief."]);
  expect(await client.chat(MAIN, "/status")).toMatchObject({ status: "command", reply: expect.any(String) });
});

test("without a handler there is no chat, and info says so", async () => {
  const { client } = await served({
    config: { agents: { list: [{ id: "a" }, { id: "b", default: true }] } },
  });
  expect(await client.info()).toMatchObject({ agents: ["b", "a"], mainKey: "main", chat: false });
  await expect(client.chat(MAIN, "hello")).rejects.toThrow(/has no chat/);
});

test("the handler works under a base path, without a server", async () => {
  const { sessions } = await served();
  const fetch = createGateway(sessions, { token: TOKEN, basePath: "/admin/" });
  const clientAt = (url) => createClient({ url, token: TOKEN, fetch });
  expect(await clientAt("http://bot.test/admin/").list()).toEqual({ sessions: [] });
  await expect(clientAt("http://bot.test").list()).rejects.toMatchObject({ code: "NOT_FOUND" });
});

test("a gateway that is gone, or is no gateway, is a clear error", async () => {
  const { client, gateway } = await served();
  await gateway.close();
  await expect(client.list()).rejects.toMatchObject({ code: "STORE_UNAVAILABLE" });
  for (const answer of [
    new Response("<html>"),
    Response.json({ ok: 1 }),
    new Response("", { status: 502 }),
  ]) {
    const other = createClient({ url: "http://bot.test", token: TOKEN, fetch: async () => answer.clone() });
    await expect(other.list()).rejects.toThrow(/No gateway answered at http:\/\/bot.test /);
    await expect(other.watch().next()).rejects.toMatchObject({ code: "STORE_UNAVAILABLE" });
  }
});

test("a bad URL or token is refused without being quoted", () => {
  const bad = [{ url: "secret:7377" }, { url: "http://a:secret@bot.test" }, { token: "secret\nline" }];
  for (const options of bad) {
    const make = () => createClient({ url: "http://bot.test", token: TOKEN, ...options });
    expect(make).toThrow(SessionError);
    expect(make).not.toThrow(/secret/);
  }
});
