import { deriveSessionKey, parseCommand, type Sessions, textOf } from "@sessionkeep/runtime";
import type { Arrival, Chat } from "./types.js";

/** Whether a message is meant for the bot. */
export async function isAddressed<Data>(sessions: Sessions<Data>, arrival: Arrival): Promise<boolean> {
  const { chat, text, callsBot } = arrival;
  if (callsBot || chat.peer.kind === "direct") return true;
  if (parseCommand(sessions.config, text, chat.botName ?? undefined)) return true;
  const isInThread = Boolean((arrival.unanswered ?? chat).threadId);
  return isInThread && hasJoined(sessions, chat);
}

/** The store knows this, so it holds after a restart and in every process. */
async function hasJoined<Data>(sessions: Sessions<Data>, chat: Chat): Promise<boolean> {
  const { key } = deriveSessionKey(sessions.config, chat);
  if (!(await sessions.get(key))) return false;
  const messages = await sessions.history(key);
  // A mention counts too, since its answer may still be on its way.
  const mention = `@${chat.botName}`;
  const hasMention = (text: string) => text.split(mention).some((rest, at) => at > 0 && !/^\w/.test(rest));
  if (messages.some((message) => message.role === "assistant" || hasMention(textOf(message)))) return true;
  return (await sessions.generations(key)).at(-2)?.reason === "command";
}
