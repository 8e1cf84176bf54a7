import type { SessionData, Sessions } from "@sessionkeep/runtime";
import type { Message, OmitPartialGroupDMChannel } from "discord.js";
import { createReceiver } from "../chat/receiver.js";
import { sendInPieces, withAttachments } from "../chat/text.js";
import type { ChatHandler, ChatOptions } from "../chat/types.js";
import { discordChat } from "./chat.js";

/** What `messageCreate` delivers. */
export type DiscordMessage = OmitPartialGroupDMChannel<Message>;

const LONGEST_MESSAGE = 2000;

/**
 * A `messageCreate` listener that runs a turn for each message to the bot, answers commands, and records a
 * channel's chatter. It ignores bots. A failure becomes the client's `error` event.
 *
 * @example client.on("messageCreate", discordTurns(sessions, (turn, message) => `Hello, ${message.author}`));
 */
export function discordTurns<Data = SessionData>(
  sessions: Sessions<Data>,
  handler: ChatHandler<DiscordMessage, Data>,
  options: ChatOptions<DiscordMessage> = {},
): (message: DiscordMessage) => Promise<void> {
  const receive = createReceiver(sessions, handler, options);
  return async (message) => {
    if (message.author.bot || message.system) return;
    const text = readMessage(message);
    if (!text) return;
    // Whatever a model is talked into writing, it pings nobody.
    const send = sendInPieces(LONGEST_MESSAGE, (content) =>
      message.channel.send({ content, allowedMentions: { parse: [] } }),
    );
    await receive({ chat: discordChat(message, options), text, callsBot: callsBot(message), send }, message);
  };
}

function readMessage({ attachments, stickers, cleanContent }: Message): string {
  const files = attachments.map(({ name, url }) => ({ kind: "file", name, reference: url }));
  const pictures = stickers.map(({ name, id }) => ({ kind: "sticker", name, reference: `id ${id}` }));
  return withAttachments([...files, ...pictures], cleanContent);
}

/** Discord also offers the bot's own role under the bot's name. `@everyone` is not a call. */
const callsBot = ({ mentions, client: { user } }: Message): boolean =>
  mentions.users.has(user.id) ||
  mentions.repliedUser?.id === user.id ||
  mentions.roles.some((role) => role.tags?.botId === user.id);
