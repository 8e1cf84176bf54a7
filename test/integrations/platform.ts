import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { generateReply } from "@sessionkeep/integrations/ai";
import { expect, onTestFinished, test } from "vitest";
import { setUp } from "../support/bot.js";
import { sqliteStore } from "../support/stores.js";
import { calls, countedTool, outline, says, scriptedModel } from "./model.js";

/** A platform's HTTP API on loopback. `respond` gets a path and a parsed body, and returns `[status, json]`. */
export async function mockApi(respond) {
  const server = createServer(async (request, response) => {
    const raw = await text(request);
    const isJson = raw && request.headers["content-type"]?.includes("json");
    const body = isJson ? JSON.parse(raw) : Object.fromEntries(new URLSearchParams(raw));
    const [status, json] = await respond(request.url, body);
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(json));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { server, url: `http://127.0.0.1:${server.address().port}` };
}

/** A handler that repeats the last message of its context. */
export const echo = (turn) => `echo ${turn.context.messages.at(-1).content}`;

/** A bot on a fresh store. `restart` gives the same bot on new sessions. */
export async function botOn(start, handler = echo, options = {}, config = {}) {
  const { open } = await setUp(sqliteStore, config);
  async function launch() {
    const sessions = await open();
    return {
      ...(await start(sessions, handler, options)),
      sessions,
      keys: async () =>
        (await sessions.list()).sessions.map(({ key }) => key.replace("agent:main:", "")).sort(),
      said: async (key) => outline(await sessions.history(`agent:main:${key}`)),
      restart: () => sessions.close().then(launch),
    };
  }
  return launch();
}

/**
 * What every integration promises. `start` gives `{ direct(id, text), texts(), refuseNext() }`, where `direct`
 * delivers a direct message, and `key` is that chat's.
 */
export function testPlatform(start, { key, limit }) {
  test("a tool-calling turn is stored whole, and a restart and a redelivery repeat nothing", async () => {
    const { tool, runs } = countedTool();
    const model = scriptedModel([calls(["weather"]), says("Sunny."), says("Yes.")]);
    const handler = async (turn) => (await generateReply(turn, { model, tools: { weather: tool } })).text;
    const first = await botOn(start, handler, { system: "Be brief." });
    await first.direct(1, "Weather?");
    expect(first.texts()).toEqual(["Sunny."]);

    const second = await first.restart();
    await second.direct(1, "Weather?");
    await second.direct(2, "Sure?");
    const before = ["user: Weather?", "assistant: tool-call", "tool: tool-result", "assistant: Sunny."];
    expect(outline(model.prompts[2])).toEqual(["system: Be brief.", ...before, "user: Sure?"]);
    expect(await second.said(key)).toEqual([...before, "user: Sure?", "assistant: Yes."]);
    expect(second.texts()).toEqual(["Yes."]);
    expect(runs).toHaveLength(1);
  });

  test("a reply that the platform refused is made again on redelivery, without running its tool again", async () => {
    const { tool, runs } = countedTool();
    const model = scriptedModel([calls(["pay"]), says("Paid."), says("It is paid.")]);
    const first = await botOn(
      start,
      async (turn) => (await generateReply(turn, { model, tools: { pay: tool } })).text,
    );
    first.refuseNext();
    await expect(first.direct(1, "Pay")).rejects.toThrow(/refused/);

    const second = await first.restart();
    await second.direct(1, "Pay");
    expect(outline(model.prompts[2])).toEqual(["user: Pay", "assistant: tool-call", "tool: tool-result"]);
    expect(second.texts()).toEqual(["It is paid."]);
    expect(runs).toHaveLength(1);
  });

  test("a long reply is sent in pieces, and stored as one message", async () => {
    const paragraphs = ["a".repeat(limit - 10), "b".repeat(limit - 10)];
    const bot = await botOn(start, () => paragraphs.join("\n"));
    await bot.direct(1, "Go on");
    expect(bot.texts()).toEqual(paragraphs);
    expect(await bot.said(key)).toEqual(["user: Go on", `assistant: ${paragraphs.join("\n")}`]);
  });
}
