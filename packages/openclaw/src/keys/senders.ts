import type { Identity } from "@sessionkeep/runtime";
import type { SourceSession } from "../source/session.js";

/** Where OpenClaw's own turns and its web chat say that they come from. */
const INTERNAL = new Set(["webchat", "heartbeat", "cron", "cron-event", "exec-event", "internal", "unknown"]);

/** The people who are known to have written there directly, the latest first. There may have been others. */
export function knownSenders({ entry, senders = [] }: SourceSession): Identity[] {
  const { provider, chatType = "direct", from } = entry.origin ?? {};
  const channel = provider?.toLowerCase() ?? "internal";
  const id = from?.replace(/^([^:]+):/, (prefix) => (prefix.toLowerCase() === `${channel}:` ? "" : prefix));
  const isPerson = id && chatType === "direct" && !INTERNAL.has(id);
  const latest = isPerson ? [{ channel, accountId: entry.accountId ?? "default", id }] : [];
  // The database has some ids without their case.
  const others = senders.filter((one) => !latest.some((known) => isSame(known, one)));
  return [...latest, ...others].filter((one) => one.id && one.channel && !INTERNAL.has(one.channel));
}

export const isSameId = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

const isSame = (a: Identity, b: Identity) =>
  a.channel === b.channel && a.accountId === b.accountId && isSameId(a.id, b.id);
