import { deriveSessionKey, type Sessions } from "@sessionkeep/runtime";
import type { Message } from "grammy/types";
import type { Chat } from "../chat/types.js";

/**
 * Moves a group's session to the id that it gets on becoming a supergroup. Telegram announces that in both
 * chats, in either order, and the second announcement finds nothing left to move.
 */
export async function followMigration<Data>(
  sessions: Sessions<Data>,
  chat: Chat,
  message: Message,
): Promise<void> {
  const { migrate_from_chat_id: oldId, migrate_to_chat_id: newId } = message;
  if (oldId === undefined && newId === undefined) return;
  const keyOf = (id = message.chat.id) =>
    deriveSessionKey(sessions.config, { ...chat, peer: { kind: "group", id }, topicId: undefined }).key;
  const [from, to] = [keyOf(oldId), keyOf(newId)];
  if (from !== to) await sessions.rekey({ moves: [{ from, to }] });
}
