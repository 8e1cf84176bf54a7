import type { Config } from "../config/schema.js";
import type { Route } from "../inbound/inbound.js";
import { type KeyParts, kindOf } from "../keys/session-key.js";
import { decideReset, type ResetSubject } from "../reset/decide.js";
import type { Reset, SessionDraft } from "./draft.js";
import { isRunning, type SessionState } from "./state.js";

/** A session as the reset policy sees it: in the chat of `route`, or else of its latest message. */
export function resetSubject(state: SessionState, parts: KeyParts, route = state.lastRoute): ResetSubject {
  const kind = kindOf(parts);
  const isOwnType = kind === "thread" || kind === "group" || kind === "channel";
  return {
    chatType: isOwnType ? kind : (route?.peer.kind ?? "direct"),
    channel: route?.channel ?? ("channel" in parts ? parts.channel : undefined),
    sessionStartedAt: state.sessionStartedAt,
    lastInteractionAt: state.lastInteractionAt,
  };
}

/** Starts a new session if the current one has expired. An expiry waits for a running turn. */
export function applyDueReset(
  draft: SessionDraft,
  config: Config,
  parts: KeyParts,
  route?: Route,
): Reset | undefined {
  const state = draft.current;
  if (!state || isRunning(state, draft.now)) return undefined;
  const { fresh, reason } = decideReset(config, resetSubject(state, parts, route), draft.now);
  return fresh ? undefined : draft.reset(reason);
}
