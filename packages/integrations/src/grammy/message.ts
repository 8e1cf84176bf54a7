import type { Message, UserFromGetMe } from "grammy/types";
import { type Attachment, withAttachments } from "../chat/text.js";

/** An animation also comes as a document, so the first that a message has is the one. */
const FILE_KINDS = ["animation", "video", "video_note", "voice", "audio", "sticker", "document"] as const;

/** What a message says. Empty for a service message. */
export function readMessage(message: Message): string {
  const attachment = attachmentOf(message);
  return withAttachments(attachment ? [attachment] : [], message.text ?? message.caption);
}

/** A file is kept by its `file_id`, since its download URL holds the bot's token. */
function attachmentOf(message: Message): Attachment | undefined {
  const { photo, location, contact, poll } = message;
  const largest = photo?.at(-1);
  if (largest) return { kind: "photo", reference: `file_id ${largest.file_id}` };
  for (const kind of FILE_KINDS) {
    const file: { file_id: string; file_name?: string; emoji?: string } | undefined = message[kind];
    if (file) return { kind, name: file.file_name ?? file.emoji, reference: `file_id ${file.file_id}` };
  }
  if (location) {
    const reference = `${location.latitude} ${location.longitude}`;
    return { kind: "location", name: message.venue?.title, reference };
  }
  if (contact) return { kind: "contact", name: contact.first_name, reference: contact.phone_number };
  const choices = poll?.options.map(({ text }) => text);
  return poll && { kind: "poll", name: poll.question, reference: JSON.stringify(choices) };
}

/** Whether a message mentions the bot, sends it a command by name, or replies to it. */
export function callsBot(message: Message, me: UserFromGetMe): boolean {
  const { reply_to_message: repliedTo } = message;
  // Every message in a topic is a reply to the topic's creation.
  if (message.guest_query_id || (repliedTo?.from?.id === me.id && !repliedTo.forum_topic_created))
    return true;
  const text = message.text ?? message.caption ?? "";
  const name = `@${me.username}`.toLowerCase();
  return (message.entities ?? message.caption_entities ?? []).some((entity) => {
    if (entity.type === "text_mention") return entity.user.id === me.id;
    const marked = text.slice(entity.offset, entity.offset + entity.length).toLowerCase();
    return (entity.type === "mention" || entity.type === "bot_command") && marked.endsWith(name);
  });
}

/** Whether a business or a channel wrote it to its customer. The bot speaks for them, and does not answer them. */
export function isOutgoing(message: Message): boolean {
  const customer = message.business_connection_id ? message.chat : message.direct_messages_topic?.user;
  return customer !== undefined && (message.sender_chat ?? message.from)?.id !== customer.id;
}
