import { parseSessionKey, type SessionEntry, type SessionKind } from "@sessionkeep/runtime";

/** What one session of each kind is called, and several. */
export const KIND_NAMES: Record<SessionKind, readonly [one: string, many: string]> = {
  main: ["Main session", "Main"],
  thread: ["Thread", "Threads"],
  subagent: ["Subagent", "Subagents"],
  direct: ["Direct chat", "Direct"],
  group: ["Group", "Groups"],
  channel: ["Channel", "Channels"],
  cli: ["CLI session", "Coding"],
  cron: ["Cron job", "Cron jobs"],
  hook: ["Webhook", "Webhooks"],
  node: ["Device", "Devices"],
};

/** The best name that a session has: the operator's, the platform's, or its id. */
export function titleOf({ key, label, origin }: Pick<SessionEntry, "key" | "label" | "origin">): string {
  const parts = parseSessionKey(key);
  const branch = parts.threadId ?? ("topicId" in parts ? parts.topicId : undefined);
  if (label) return label;
  if (parts.kind === "main") return branch ? `Home › ${branch}` : "Home";
  const id = "id" in parts ? parts.id : "person" in parts ? parts.person : parts.peerId;
  const name = origin?.label ?? id;
  return branch ? `${name} › ${branch}` : name;
}

/** The platform that a session came from, or else its kind. */
export const sourceOf = ({ origin, kind }: SessionEntry) => origin?.channel ?? kind;

/** The agent of a key, unless it is no key. */
export function agentOf(key: string | undefined): string | undefined {
  try {
    return key ? parseSessionKey(key).agentId : undefined;
  } catch {
    return undefined;
  }
}
