import type { Config } from "../config/schema.js";
import type { ChatInbound } from "../inbound/inbound.js";
import { deriveSessionKey } from "../keys/derive.js";
import { type KeyParts, parseSessionKey } from "../keys/session-key.js";
import type { SessionState } from "../session/state.js";
import { isMainShared, soleAuthor } from "../visibility/owner.js";

/** A session's way from one key to another. */
export interface Move {
  readonly from: string;
  readonly to: string;
}

type Subject = Pick<SessionState, "key" | "senders" | "hasRooms" | "origin">;

/** The other keys of its agent to which the config now sends the chats that wrote in a session. */
export function keysToday(config: Config, { key, senders = [], origin = {} }: Subject): string[] {
  const { kind, agentId, threadId } = parseSessionKey(key);
  const { channel, accountId, peer, topicId, guildId, teamId } = origin;
  const chats: ChatInbound[] =
    kind === "direct" || kind === "main"
      ? senders.map(({ id, ...sender }) => ({ ...sender, peer: { kind: "direct", id } }))
      : channel && peer?.kind === kind
        ? [{ channel, accountId, peer, topicId }]
        : [];
  const today = chats.map((chat) =>
    deriveSessionKey(config, { ...chat, agentId, threadId, guildId, teamId }),
  );
  // History stays with its agent, and a session that one of its chats still uses stays where it is.
  const stays = today.some((found) => found.agentId !== agentId || found.key === key);
  return stays ? [] : [...new Set(today.map((found) => found.key))];
}

const isRoom = ({ kind }: KeyParts) => kind === "group" || kind === "channel";

/** Why a session must not go to `to`, if it would then be read by people who did not write it. */
export function refusalOfMove(config: Config, source: Subject, to: string): string | undefined {
  const [from, target] = [parseSessionKey(source.key), parseSessionKey(to)];
  const isShared =
    isRoom(from) || (Boolean(source.senders ?? source.hasRooms) && !soleAuthor(config, source));
  const goesToMany = isRoom(target) || (target.kind === "main" && isMainShared(config, target.agentId));
  if (isShared && !goesToMany) return "several people wrote in it, so it cannot go to one person";
  const isPrivate = !isShared && (from.kind === "direct" || from.kind === "main");
  return isPrivate && goesToMany
    ? "it is private, so it cannot go to a session that others share"
    : undefined;
}
