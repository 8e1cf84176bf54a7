import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { countMessage, estimateTokens } from "@sessionkeep/core";
import { onTestFinished } from "vitest";
import { dm, reply } from "../support/bot.js";

/** An 8k window, and what it leaves once the answer has its reserve. */
export const SMALL = { context: { window: 8000 }, session: { timeZone: "UTC" } };
export const BUDGET = 6000;

/** A numbered message of about 200 tokens. */
export const filler = (n) => `#${n}${" word".repeat(160)}`;

export const tokensOf = ({ system = "", messages }) =>
  messages.reduce((sum, message) => sum + countMessage(message, estimateTokens), estimateTokens(system));

/** Takes turns as person 1, and returns their contexts. */
export async function chat(sessions, turns, handler = reply()) {
  const contexts = [];
  for (let n = 0; n < turns; n++) contexts.push((await sessions.turn(dm(1, filler(n)), handler)).value);
  return contexts;
}

/** A folder that is removed when the test ends. */
export async function tempFolder() {
  const folder = await mkdtemp(join(tmpdir(), "sessionkeep-"));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

/** An adapter that tells `watch` of each call and its answer. */
export function watched(adapter, watch) {
  const methods = ["load", "commit", "scan", "read", "logs", "usage", "close", "search"].map((name) => [
    name,
    async (input) => {
      const answer = await adapter[name](input);
      watch(name, input, answer);
      return answer;
    },
  ]);
  return { location: adapter.location, ...Object.fromEntries(methods) };
}
