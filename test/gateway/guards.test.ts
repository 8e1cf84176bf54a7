import { createGateway, serveGateway } from "@sessionkeep/gateway";
import { expect, onTestFinished, test, vi } from "vitest";
import { dm, dmKey, gate, MAIN, reply } from "../support/bot.js";
import { served, TOKEN } from "./served.js";

const refusal = async (answer) => [(await answer).status, (await (await answer).json()).error.code];

test.each(["", "/admin"])("under '%s', every route refuses a missing or wrong token", async (basePath) => {
  const { sessions } = await served();
  await sessions.turn(dm(1, "hello"), reply());
  const gateway = createGateway(sessions, { token: TOKEN, basePath, chat: reply() });
  const files = ["", "/", "/app.js", "/style.css", "/icon.svg"].map((path) => `GET ${basePath}${path}`);
  const routes = gateway.routes.filter((route) => !files.includes(route));
  expect(routes).toEqual(
    expect.arrayContaining([`POST ${basePath}/api/delete`, `GET ${basePath}/api/events`]),
  );
  const wrong = ["", "Bearer", "Bearer wrong", `Bearer ${TOKEN}x`, `Bearer ${TOKEN.slice(0, -1)}`, TOKEN];

  for (const [method, path] of routes.map((route) => route.split(" "))) {
    const send = (headers, body) =>
      gateway(
        new Request(`http://bot.test${path}?token=${TOKEN}&access_token=${TOKEN}`, {
          method,
          headers,
          body: method === "POST" ? body : undefined,
        }),
      );
    for (const headers of [
      {},
      { cookie: `token=${TOKEN}` },
      ...wrong.map((text) => ({ authorization: text })),
    ]) {
      expect(await refusal(send(headers, JSON.stringify([dmKey(1)]))), path).toEqual([401, "UNAUTHORIZED"]);
    }
    const allowed = await send({ authorization: `Bearer ${TOKEN}` }, "not JSON");
    expect(allowed.status, path).toBe(method === "POST" ? 400 : 200);
  }
  expect(await sessions.history(dmKey(1))).toHaveLength(2);
});

test("the token comes from the option, the environment or chance, and is never empty", async () => {
  const { sessions } = await served();
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv("SESSIONKEEP_TOKEN", "from-the-environment");
  expect(createGateway(sessions).token).toBe("from-the-environment");
  expect(createGateway(sessions).tokenIsGenerated).toBe(false);
  expect(createGateway(sessions, { token: TOKEN }).token).toBe(TOKEN);
  expect(() => createGateway(sessions, { token: "" })).toThrow(/token must be/);

  vi.stubEnv("SESSIONKEEP_TOKEN", "");
  const [first, second] = [createGateway(sessions), createGateway(sessions)];
  expect(first.tokenIsGenerated).toBe(true);
  expect(first.token).toMatch(/^[\w-]{43}$/);
  expect(first.token).not.toBe(second.token);
});

test("it listens on loopback, and says why it cannot start", async () => {
  const { sessions, gateway } = await served({ host: "" });
  const { hostname, port } = new URL(gateway.url);
  expect(hostname).toBe("127.0.0.1");
  await expect(serveGateway(sessions, { port: Number(port) })).rejects.toThrow(/EADDRINUSE.*another port/);
  await expect(serveGateway(sessions, { port: 70_000 })).rejects.toThrow(/port must be/);
  await expect(serveGateway(sessions, { port: 0, basePath: "/:any" })).rejects.toThrow(/basePath must be/);
});

test("a page of another origin is refused, even with the token", async () => {
  const { post, gateway } = await served();
  const foreign = [{ origin: "https://other.test" }, { origin: "null" }, { "sec-fetch-site": "same-site" }];
  for (const headers of foreign) {
    const answer = await post("list", "[]", headers);
    expect([answer.status, answer.headers.get("access-control-allow-origin")]).toEqual([403, null]);
  }
  expect((await post("list", "[]", { origin: gateway.url })).status).toBe(200);
  const proxied = { origin: "https://bot.test", "sec-fetch-site": "same-origin" };
  expect((await post("list", "[]", proxied)).headers.get("cache-control")).toBe("no-store");
  const preflight = await fetch(`${gateway.url}/api/list`, { method: "OPTIONS", headers: foreign[0] });
  expect([preflight.status, preflight.headers.get("access-control-allow-origin")]).toEqual([401, null]);
});

test("bad arguments are refused by name", async () => {
  const { post } = await served();
  const cases = [
    ["get", "{", /JSON array/],
    ["get", "{}", /arguments: .*expected/],
    ["get", "[1]", /argument 1: .*expected string/],
    ["get", '[{"$type":"URL","value":"x"}]', /JSON array/],
    ["get", "[".repeat(100_000) + "]".repeat(100_000), /JSON array/],
    ["status", "[1]", /arguments/],
    ["list", '[{"limt":1}]', /"limt"/],
    ["list", '[{"limit":1001}]', /limit: .*1000/],
    ["history", `["${MAIN}",{"limit":{"$type":"number","value":"Infinity"}}]`, /limit/],
  ];
  for (const [name, body, message] of cases) {
    const answer = await post(name, body);
    expect(await answer.json()).toEqual({
      error: { code: "INVALID_ARGUMENT", message: expect.stringMatching(message) },
    });
    expect(answer.status).toBe(400);
  }
  for (const name of ["turn", "close", "config", "constructor"]) {
    expect(await refusal(post(name, "[]"))).toEqual([404, "NOT_FOUND"]);
  }
});

test("a body is limited, whether or not its length is declared", async () => {
  const { post } = await served();
  const large = JSON.stringify(["x".repeat(1024 * 1024)]);
  expect(await refusal(post("search", large))).toEqual([413, "LIMIT_EXCEEDED"]);
  expect(await refusal(post("search", new Blob([large]).stream()))).toEqual([413, "LIMIT_EXCEEDED"]);
  expect(await (await post("search", new Blob(['["x"]']).stream())).json()).toEqual({ result: [] });
});

test("a handler's error goes to the log, and not to the client", async () => {
  const chat = () => Promise.reject(new Error("the model refused key 12345"));
  const { post, logged } = await served({ chat });
  const answer = await post("chat", JSON.stringify([MAIN, "hello"]));
  expect([answer.status, await answer.json()]).toEqual([
    500,
    { error: { code: "INTERNAL", message: "The request failed. The gateway's log has the cause." } },
  ]);
  expect(logged).toEqual(["sessionkeep: the gateway failed at /api/chat: the model refused key 12345"]);
});

test("closing lets a call finish, and leaves the sessions open", async () => {
  const [started, finishing] = [gate(), gate()];
  const chat = () => {
    started.open();
    return finishing.opened;
  };
  const { sessions, client, gateway } = await served({ chat });
  const chatting = client.chat(MAIN, "hello");
  await started.opened;
  const closing = gateway.close();
  finishing.open();
  expect(await chatting).toMatchObject({ status: "handled" });
  await closing;
  expect(await sessions.history(MAIN)).toHaveLength(1);
});
