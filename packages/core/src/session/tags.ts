import type { Identity } from "../config/identities.js";
import { escapeSegment } from "../keys/segments.js";
import type { SessionKind } from "../keys/session-key.js";
import type { SessionState } from "./state.js";

/** The labels that a store can find sessions by. */
export const TAGS = {
  kind: (kind: SessionKind) => `kind:${kind}`,
  /** This person has written here directly, on any account. */
  sender: ({ channel, id }: Pick<Identity, "channel" | "id">) =>
    `sender:${escapeSegment(channel)}:${escapeSegment(id)}`,
  parent: (key: string) => `parent:${key}`,
  room: "room",
  unindexed: "unindexed",
  outbox: "outbox",
  /** A room with messages that the main session has not been told of. */
  unseen: "unseen",
  /** Another session waits for this one's report. */
  awaited: "awaited",
} as const;

/** The tags of a session's record. */
export function tagsOf(state: SessionState, kind: SessionKind): string[] {
  const tags = [TAGS.kind(kind)];
  for (const sender of state.senders ?? []) {
    const tag = TAGS.sender(sender);
    if (!tags.includes(tag)) tags.push(tag);
  }
  if (state.parent) tags.push(TAGS.parent(state.parent));
  if (state.hasRooms) tags.push(TAGS.room);
  if (state.unindexed) tags.push(TAGS.unindexed);
  if (state.outbox) tags.push(TAGS.outbox);
  if (state.activity && state.activity.count > state.activity.seen) tags.push(TAGS.unseen);
  if (state.task?.expected) tags.push(TAGS.awaited);
  return tags;
}
