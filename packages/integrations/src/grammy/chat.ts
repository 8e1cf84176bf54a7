import type { Context } from "grammy";
import type { Message, Chat as TelegramChat, User } from "grammy/types";
import { noChat } from "../chat/no-chat.js";
import type { AccountOptions, Chat } from "../chat/types.js";

/** The chat of an update, such as a button press, for your own call to `sessions.turn`. */
export function telegramChat(ctx: Context, { accountId }: AccountOptions = {}): Chat {
  const { chat, msg } = ctx;
  if (!chat) throw noChat("update", "Use it for a message, or a button under one");
  // With `sender_chat`, `from` is a placeholder that all such senders share.
  const sender = ctx.callbackQuery?.from ?? msg?.sender_chat ?? ctx.from;
  return {
    channel: "telegram",
    ...placeOf(chat, msg, accountId),
    // `message_id` can be 0, and a button's message has many presses.
    messageId: ctx.update.update_id,
    senderId: sender?.id,
    senderName: sender && nameOf(sender),
    label: nameOf(msg?.direct_messages_topic?.user ?? chat),
    botName: ctx.me.username,
  };
}

type Place = Pick<Chat, "accountId" | "peer" | "threadId" | "topicId">;

function placeOf(chat: TelegramChat, message: Message | undefined, accountId: string | undefined): Place {
  const under = (account: string) => (accountId ? `${accountId}/${account}` : account);
  if (message?.guest_query_id) {
    // Others read a guest's answer, so it is a room. A private chat's id names only one of its two people.
    const caller = chat.type === "private" ? `/${message.from?.id}` : "";
    return { accountId, peer: { kind: "group", id: `guest/${chat.id}${caller}` } };
  }
  const inbox = message?.direct_messages_topic;
  if (inbox) {
    // As topics of one room, a channel's correspondents would share its memory.
    const peer = { kind: "direct", id: inbox.user.id } as const;
    return { accountId: under(`channel/${chat.id}`), peer, topicId: inbox.topic_id };
  }
  // Without `is_topic_message`, the thread is only a chain of replies.
  const topic = message?.is_topic_message ? message.message_thread_id : undefined;
  const connection = message?.business_connection_id;
  return {
    accountId: connection ? under(`business/${connection}`) : accountId,
    ...(chat.type === "private"
      ? { peer: { kind: "direct", id: chat.id }, threadId: topic }
      : { peer: { kind: chat.type === "channel" ? "channel" : "group", id: chat.id }, topicId: topic }),
  };
}

const nameOf = (named: TelegramChat | User): string =>
  ("title" in named && named.title) || [named.first_name, named.last_name].filter(Boolean).join(" ");
