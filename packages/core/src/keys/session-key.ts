import { SessionError } from "../errors.js";
import type { Source } from "../inbound/inbound.js";
import { LIMITS } from "../limits.js";
import { escapeSegment, unescapeSegment } from "./segments.js";

/** The conversation that a key names, apart from its agent and thread. */
export type KeyBase =
  | { readonly kind: "main"; readonly mainKey: string }
  | { readonly kind: "direct"; readonly person: string }
  | {
      readonly kind: "direct";
      readonly channel?: string;
      readonly accountId?: string;
      readonly peerId: string;
    }
  | {
      readonly kind: "group" | "channel";
      readonly channel: string;
      readonly accountId?: string;
      readonly peerId: string;
      readonly topicId?: string;
    }
  | { readonly kind: Source | "subagent"; readonly id: string };

/** A session key, taken apart. Its ids are exact, not escaped. */
export type KeyParts = KeyBase & { readonly agentId: string; readonly threadId?: string };

/** What sort of conversation a session is. A thread or a forum topic is a `"thread"`. */
export type SessionKind = KeyBase["kind"] | "thread";

/** The kind of the session that has this key. */
export const kindOf = (parts: KeyParts): SessionKind =>
  parts.threadId !== undefined || "topicId" in parts ? "thread" : parts.kind;

const segment = (text: string | undefined) => (text === undefined ? "" : `${escapeSegment(text)}:`);
const suffix = (marker: string, id: string | undefined) =>
  id === undefined ? "" : `:${marker}:${escapeSegment(id)}`;

/** What every key of one agent starts with. */
export const agentPrefix = (agentId: string): string => `agent:${segment(agentId)}`;

/** The key for these parts. `parseSessionKey` gives them back. */
export function formatSessionKey(parts: KeyParts): string {
  return agentPrefix(parts.agentId) + formatBase(parts) + suffix("thread", parts.threadId);
}

function formatBase(base: KeyBase): string {
  if (base.kind === "main") return escapeSegment(base.mainKey);
  if ("id" in base) return `${base.kind}${base.kind === "node" ? "-" : ":"}${escapeSegment(base.id)}`;
  if ("person" in base) return `dm:~${escapeSegment(base.person)}`;
  const scope = segment(base.channel) + segment(base.accountId);
  if (base.kind === "direct") return `${scope}dm:${escapeSegment(base.peerId)}`;
  return `${scope}${base.kind}:${escapeSegment(base.peerId)}${suffix("topic", base.topicId)}`;
}

/** Six ids at their limit, with every character escaped. */
const LONGEST_KEY = 6 * 6 * LIMITS.idLength + 64;

/**
 * Takes a key apart, or throws `INVALID_KEY`. `direct` is read as `dm`, and `cron:x`, `hook:x` and
 * `node-x` belong to `defaultAgent`.
 */
export function parseSessionKey(key: string, defaultAgent = "main"): KeyParts {
  const text = typeof key === "string" && key.length <= LONGEST_KEY ? key.trim() : "";
  const full = /^(cron:|hook:|node-)/.test(text) ? agentPrefix(defaultAgent) + text : text;
  const segments = full.split(":");
  const [marker, agent = "", ...rest] = segments;
  const threadId = takeSuffix(rest, "thread");
  const base = marker === "agent" && !segments.includes("") ? parseBase(rest) : undefined;
  if (!base) {
    throw new SessionError(
      "INVALID_KEY",
      `${JSON.stringify(String(key).slice(0, 200))} is not a session key. Keys look like "agent:main:main" or "agent:main:telegram:default:dm:123".`,
    );
  }
  return { agentId: unescapeSegment(agent).toLowerCase(), ...base, ...(threadId && { threadId }) };
}

/** Suffixes are read from the end, where only a marker can stand second to last. */
function takeSuffix(segments: string[], marker: string): string | undefined {
  if (segments.length < 3 || segments.at(-2) !== marker) return undefined;
  return unescapeSegment(segments.splice(-2)[1] ?? "");
}

function parseBase(segments: string[]): KeyBase | undefined {
  const topicId = takeSuffix(segments, "topic");
  const [last = "", marker, ...scope] = segments.toReversed();
  const id = unescapeSegment(last);
  const [channel, accountId, ...extra] = scope.reverse().map(unescapeSegment);
  if (id === "" || extra.length > 0) return undefined;
  const chat = channel && { channel: channel.toLowerCase(), ...(accountId && { accountId }) };

  if (chat && (marker === "group" || marker === "channel")) {
    return { kind: marker, ...chat, peerId: id, ...(topicId && { topicId }) };
  }
  if (topicId) return undefined;
  if (marker === "dm" || marker === "direct") {
    const isPerson = !chat && /^~./su.test(last);
    return isPerson ? { kind: "direct", person: id.slice(1) } : { kind: "direct", ...chat, peerId: id };
  }
  if (chat) return undefined;
  if (marker === undefined) {
    return /^node-./su.test(id) ? { kind: "node", id: id.slice(5) } : { kind: "main", mainKey: id };
  }
  const isJob = marker === "cron" || marker === "hook" || marker === "cli" || marker === "subagent";
  return isJob ? { kind: marker, id } : undefined;
}
