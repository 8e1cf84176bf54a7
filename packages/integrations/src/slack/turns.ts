import type { SessionData, Sessions } from "@sessionkeep/runtime";
import type { AnyMiddlewareArgs, Middleware } from "@slack/bolt";
import { createReceiver } from "../chat/receiver.js";
import { sendInPieces } from "../chat/text.js";
import type { ChatHandler, ChatOptions } from "../chat/types.js";
import { slackChat } from "./chat.js";
import { escapeText, isMessage, readMessage, type SlackMessageArgs } from "./message.js";

const LONGEST_MESSAGE = 4000;

/**
 * Middleware that runs a turn for each message to the bot, and answers commands. In a channel it answers in
 * a thread. Other events, and a channel's chatter once it is recorded, go on to your listeners.
 *
 * @example app.use(slackTurns(sessions, (turn, { event }) => `You said: ${event.text}`));
 */
export function slackTurns<Data = SessionData>(
  sessions: Sessions<Data>,
  handler: ChatHandler<SlackMessageArgs, Data>,
  options: ChatOptions<SlackMessageArgs> = {},
): Middleware<AnyMiddlewareArgs> {
  const receive = createReceiver(sessions, handler, options);
  return async (args) => {
    if (!isMessage(args)) return args.next();
    const { text, callsBot } = readMessage(args);
    if (!text) return args.next();
    const chat = slackChat(args, options);
    const thread_ts = chat.threadId?.toString();
    const send = sendInPieces(LONGEST_MESSAGE, (piece) => args.say({ text: escapeText(piece), thread_ts }));
    // Chatter starts no thread, or each line of it would be a session.
    const unanswered = { ...chat, threadId: args.event.thread_ts };
    if (!(await receive({ chat, unanswered, text, callsBot, send }, args))) await args.next();
  };
}
