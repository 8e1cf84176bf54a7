import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { onEveryStore } from "../support/bot.js";
import { sqliteStore } from "../support/stores.js";
import { onStore } from "./run-example.js";

const repliesIn = (sections) => sections.flatMap((section) => section.match(/(?<=bot: ).*/g) ?? []);

onEveryStore((store) => {
  test("the basic bot's tour gives the same answers on a new store and on one that it has used", async () => {
    const { run } = await onStore("basic-bot", store);
    for (const sections of [await run(), await run()]) {
      expect(repliesIn(sections)).toEqual([
        "Noted.",
        "My context says: My locker number is 4417.",
        "My context holds nothing about that.",
        "Noted.",
        "My context says: member: Dinner is at seven.",
        "Started a new session.",
        "My notes say: My locker number is 4417.",
        "Noted.",
        "My context says: My bike is in the blue shed.",
      ]);
      expect(sections.at(-1)).toContain("agent:main:main: 6 messages");
    }
  });
});

test("with an endpoint, the basic bot sends it each turn's context", async () => {
  const requests = [];
  const server = createServer(async (request, response) => {
    const content = `answer ${requests.push(await json(request))}`;
    response.end(JSON.stringify({ choices: [{ message: { content } }] }));
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const { run } = await onStore("basic-bot", sqliteStore);
  const sections = await run({ OPENAI_BASE_URL: `http://127.0.0.1:${server.address().port}/v1` });
  expect(repliesIn(sections).slice(0, 2)).toEqual(["answer 1", "answer 2"]);
  expect(requests[1].messages.map(({ role }) => role)).toEqual(["system", "user", "assistant", "user"]);
  expect(JSON.stringify(requests[2])).not.toContain("4417");
});
