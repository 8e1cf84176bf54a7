import { setTimeout as sleep } from "node:timers/promises";
import { deriveSessionKey, SessionError, type Sessions } from "@sessionkeep/runtime";
import type { Message } from "grammy/types";
import type { Chat } from "../chat/types.js";

/** A session cannot move while a turn runs in it. The pauses double, and come to 25 seconds. */
const FIRST_PAUSE_MS = 100;
const LAST_PAUSE_MS = 12_800;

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
  if (from === to) return;
  for (let pause = FIRST_PAUSE_MS; ; pause *= 2) {
    const [left] = (await sessions.rekey({ moves: [{ from, to }] })).skipped;
    if (!left) return;
    if (!left.busy || pause > LAST_PAUSE_MS) {
      throw new SessionError(
        "CONFLICT",
        `"${left.from}" did not follow its group to "${left.to}" (${left.why}). Move it with sessions.rekey.`,
      );
    }
    await sleep(pause);
  }
}
