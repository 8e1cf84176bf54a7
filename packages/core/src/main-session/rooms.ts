import type { Config } from "../config/schema.js";
import type { TurnRequest } from "../inbound/request.js";
import type { SessionDraft } from "../session/draft.js";
import type { SessionState } from "../session/state.js";

/** Whether people are routed to the main session, which then watches its agent's rooms. */
export const watchesRooms = ({ session }: Config): boolean =>
  session.owners.length > 0 || session.dmScope === "main";

/** A room's count after a request. It is part of the room's own commit, so watching costs no write. */
export function activityAfter(
  config: Config,
  { activity }: SessionState,
  { parts, route, messages }: TurnRequest,
): SessionState["activity"] {
  const isRoom = parts.kind === "group" || parts.kind === "channel";
  if (!isRoom || !route || messages.length === 0 || !watchesRooms(config)) return activity;
  return { count: (activity?.count ?? 0) + messages.length, seen: activity?.seen ?? 0 };
}

/** Notes that the main session has been told of a room's first `count` messages. */
export function markSeen(draft: SessionDraft, count: number): void {
  const activity = draft.current?.activity;
  // A count beyond the room's own is about a room that has since been deleted and made again.
  if (activity && activity.seen < count && count <= activity.count) {
    draft.set({ activity: { ...activity, seen: count } });
  }
}
