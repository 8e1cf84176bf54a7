import type { Config } from "../config/schema.js";
import type { Route } from "../inbound/inbound.js";
import type { TurnRequest } from "../inbound/request.js";
import { activityAfter } from "../main-session/rooms.js";
import type { SessionDraft } from "./draft.js";
import type { SessionState } from "./state.js";

/** How many direct senders a session remembers. A session that has this many may have had more. */
export const SENDERS_KEPT = 16;

/** Whether replies to both go to the same place. */
export const isSameRoute = (a: Route | undefined, b: Route | undefined): boolean =>
  isSameChat(a, b) && a?.threadId === b?.threadId && a?.topicId === b?.topicId;

const isSameChat = (a: Partial<Route> | undefined, b: Partial<Route> | undefined) =>
  a?.peer?.id === b?.peer?.id &&
  a?.peer?.kind === b?.peer?.kind &&
  a?.channel === b?.channel &&
  a?.accountId === b?.accountId;

/** Notes who wrote, from where and when. */
export function noteArrival(draft: SessionDraft, config: Config, request: TurnRequest): void {
  const { route, origin, background, rule } = request;
  const { state, now } = draft;
  const known = state.origin;
  draft.set({
    updatedAt: now,
    lastInteractionAt: background ? state.lastInteractionAt : now,
    // A label outlives messages that give none, but never passes to another chat.
    origin:
      origin && known?.label && isSameChat(origin, known)
        ? { label: known.label, ...origin }
        : (origin ?? known),
    lastRoute: route ?? state.lastRoute,
    senders: route?.peer.kind === "direct" ? withSender(state.senders, route) : state.senders,
    hasRooms: route && route.peer.kind !== "direct" ? true : state.hasRooms,
    ownerRoute: rule === "owners" ? route : state.ownerRoute,
    activity: activityAfter(config, state, request),
  });
}

function withSender(senders: SessionState["senders"] = [], { channel, accountId, peer: { id } }: Route) {
  const isKnown = senders.some(
    (other) => other.id === id && other.channel === channel && other.accountId === accountId,
  );
  return isKnown || senders.length >= SENDERS_KEPT ? senders : [...senders, { channel, accountId, id }];
}
