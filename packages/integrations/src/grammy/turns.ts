import type { SessionData, Sessions } from "@sessionkeep/runtime";
import type { Context, MiddlewareFn } from "grammy";
import { createReceiver } from "../chat/receiver.js";
import { sendInPieces, splitText } from "../chat/text.js";
import type { Arrival, ChatHandler, ChatOptions } from "../chat/types.js";
import { telegramChat } from "./chat.js";
import { callsBot, isOutgoing, readMessage } from "./message.js";
import { followMigration } from "./migration.js";

const LONGEST_MESSAGE = 4096;

/**
 * Middleware that runs a turn for each new message to the bot, and answers commands. Other updates, and a
 * room's chatter once it is recorded, go on to the next middleware.
 *
 * @example bot.use(telegramTurns(sessions, (turn, ctx) => `Hello, ${ctx.from?.first_name}`));
 */
export function telegramTurns<C extends Context = Context, Data = SessionData>(
  sessions: Sessions<Data>,
  handler: ChatHandler<C, Data>,
  options: ChatOptions<C> = {},
): MiddlewareFn<C> {
  const receive = createReceiver(sessions, handler, options);
  return async (ctx, next) => {
    const message = ctx.message ?? ctx.channelPost ?? ctx.businessMessage ?? ctx.guestMessage;
    if (!message) return next();
    const chat = telegramChat(ctx, options);
    await followMigration(sessions, chat, message);
    const text = readMessage(message);
    // The bot's own replies for a business come back as updates.
    if (!text || message.sender_business_bot?.id === ctx.me.id) return next();
    if (isOutgoing(message)) {
      await sessions.record({ ...chat, messages: [{ role: "assistant", content: text }] });
      return next();
    }
    const send = message.guest_query_id
      ? sendAsGuest(ctx)
      : sendInPieces(LONGEST_MESSAGE, (piece) => ctx.reply(piece));
    if (!(await receive({ chat, text, callsBot: callsBot(message, ctx.me), send }, ctx))) await next();
  };
}

/** A guest has one message to answer in. */
const sendAsGuest =
  (ctx: Context): Arrival["send"] =>
  async (text, signal) => {
    signal?.throwIfAborted();
    const [first = "", more] = splitText(text, LONGEST_MESSAGE - 1);
    const input_message_content = { message_text: more ? `${first}…` : first };
    await ctx.answerGuestQuery({ type: "article", id: "reply", title: "Reply", input_message_content });
  };
