// @ts-check
import { ask } from "./model.js";

export const system = "You are a helpful assistant. Answer in a sentence or two.";

/** What the bot does in a turn. It returns its reply. @param {import("sessionkeep").Turn} turn */
export async function answer(turn) {
  const { text, usage } = await ask(turn.context, turn.signal);
  turn.append({ role: "assistant", content: text });
  turn.recordUsage(usage);
  return text;
}

/**
 * Takes one message from any channel, and prints the reply where a real bot would send it.
 * @param {import("sessionkeep").Sessions} sessions
 * @param {import("sessionkeep").ChatInbound} inbound
 */
export async function receive(sessions, inbound) {
  const send = (/** @type {string} */ text) => console.log(`  bot: ${text.replaceAll("\n", "\n       ")}`);
  const result = await sessions.turn(inbound, async (turn) => send(await answer(turn)), { system });
  if (result.status === "command") send(result.reply);
  return result;
}
