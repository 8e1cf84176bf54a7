import { SessionError } from "../errors.js";
import type { Route } from "../inbound/inbound.js";
import { kindOf, parseSessionKey, type SessionKind } from "../keys/session-key.js";
import { LIMITS } from "../limits.js";
import { decodeValue, encodeValue, type JsonObject } from "../messages/values.js";
import type { Origin, SessionRun, SessionState } from "./state.js";

/** What a bot keeps with a session, unless it says otherwise. */
export type SessionData = Record<string, unknown>;

/** A session as users see it. */
export interface SessionEntry<Data = SessionData> extends Omit<SessionRun, "compaction"> {
  readonly key: string;
  readonly agentId: string;
  readonly kind: SessionKind;
  readonly origin?: Origin;
  /** Where the latest chat message came from. */
  readonly lastRoute?: Route;
  readonly updatedAt: number;
  readonly compactions: number;
  /** The name that `patch` gave it. The platform's own is `origin.label`. */
  readonly label?: string;
  readonly pinned: boolean;
  /** Of a subagent: the key of the session that started it. */
  readonly parent?: string;
  readonly data: Partial<Data>;
}

/** The entry of a session. It shares nothing with the state. */
export function toEntry<Data = SessionData>(state: SessionState): SessionEntry<Data> {
  const parts = parseSessionKey(state.key);
  return {
    key: state.key,
    sessionId: state.sessionId,
    agentId: parts.agentId,
    kind: kindOf(parts),
    ...(state.origin && { origin: structuredClone(state.origin) }),
    ...(state.lastRoute && { lastRoute: copyRoute(state.lastRoute) }),
    sessionStartedAt: state.sessionStartedAt,
    lastInteractionAt: state.lastInteractionAt,
    updatedAt: state.updatedAt,
    inputTokens: state.inputTokens,
    outputTokens: state.outputTokens,
    totalTokens: state.totalTokens,
    contextTokens: state.contextTokens,
    length: state.length,
    bytes: state.bytes,
    compactions: state.compaction?.count ?? 0,
    ...(state.label !== undefined && { label: state.label }),
    pinned: state.pinned ?? false,
    ...(state.parent && { parent: state.parent }),
    data: unpackData(state.data),
  };
}

/** A route that shares nothing with the original. */
export const copyRoute = (route: Route): Route => ({ ...route, peer: { ...route.peer } });

/** Checks a bot's data and takes a copy of it for storing. */
export function packData(data: unknown): JsonObject {
  if (typeof data !== "object" || data === null || Array.isArray(data)) {
    throw new SessionError("INVALID_ARGUMENT", "A session's data must be an object, such as { count: 1 }.");
  }
  return encodeValue(data, "A session's data", LIMITS.dataBytes) as JsonObject;
}

/** A copy of stored data that the caller may change. */
export const unpackData = <Data>(data: JsonObject | undefined) => decodeValue(data ?? {}) as Partial<Data>;
