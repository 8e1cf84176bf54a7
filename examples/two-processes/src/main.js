// @ts-check
import { fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";

// This process plays a chat platform that delivers every message twice, once to each bot.
const bots = ["A", "B"].map((name) => fork(new URL("bot.js", import.meta.url), [name]));
const answers = () => Promise.all(bots.map(async (bot) => (await once(bot, "message"))[0]));
for (const bot of bots) bot.on("exit", (code) => code && process.exit(code));
await answers();

const chat = { channel: "example", peer: { kind: "direct", id: randomUUID() } };
for (let messageId = 1; messageId <= 10; messageId++) {
  for (const bot of bots) bot.send({ ...chat, messageId, text: `message ${messageId}` });
  const [a, b] = await answers();
  console.log(`  A: ${a}, B: ${b}`);
}
for (const bot of bots) bot.disconnect();
