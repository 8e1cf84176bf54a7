import { type AdoptedSession, describeError, parseSessionKey, routeInbound } from "@sessionkeep/runtime";
import { type Placement, place, type Rules } from "./keys/placement.js";
import type { Remarks } from "./report.js";
import type { SourceSession } from "./source/session.js";

/** A transcript, and the entry that goes with it. */
export interface Planned extends Pick<Placement, "withheld"> {
  readonly session: SourceSession;
  readonly entry: Omit<AdoptedSession, "generations" | "updatedAt">;
}

/** The transcripts of each key, newest first. Several of OpenClaw's keys may lead to one of ours. */
export function planImport(rules: Rules, sessions: readonly SourceSession[], remarks: Remarks): Planned[][] {
  const placed: { session: SourceSession; placement: Placement }[] = [];
  for (const session of sessions) {
    try {
      placed.push({ session, placement: place(rules, session) });
    } catch (error) {
      remarks.leave(session.source, `Its key cannot be used: ${describeError(error)}`);
    }
  }
  // A parent may read its subagents, so one that is withheld is nobody's parent.
  const parents = new Map(placed.map(({ session, placement }) => [session.key, placement]));
  const keys = new Map<string, Map<string, Planned>>();

  placed.sort((a, b) => (b.session.entry.updatedAt ?? 0) - (a.session.entry.updatedAt ?? 0));
  for (const { session, placement } of placed) {
    const { withheld, warning = doubtOfAgent(rules, placement), ...where } = placement;
    const { label, pinnedAt, spawnedBy, origin, subject, archivedAt } = session.entry;
    const parent = spawnedBy ? parents.get(spawnedBy) : undefined;
    const entry = {
      ...where,
      origin: where.lastRoute && { ...where.lastRoute, label: subject ?? origin?.label },
      parent: parent?.withheld ? undefined : parent?.key,
      label,
      pinned: pinnedAt !== undefined,
    };
    if (warning && !withheld && archivedAt === undefined) remarks.warn(warning);
    // A cron job and its latest run are two entries for one transcript.
    const own = keys.get(where.key) ?? new Map<string, Planned>();
    const identity = `${session.bytes > 0 ? session.source : session.entry.sessionId} ${archivedAt}`;
    if (!own.has(identity)) keys.set(where.key, own.set(identity, { session, entry, withheld }));
  }
  return [...keys.values()].map((own) => [...own.values()]);
}

function doubtOfAgent({ config }: Rules, { key, lastRoute }: Placement): string | undefined {
  if (!lastRoute) return undefined;
  const { agentId } = parseSessionKey(key);
  const { channel } = lastRoute;
  const isBound = config.bindings.some((one) => one.agentId === agentId && one.match.channel === channel);
  const today = isBound ? agentId : routeInbound(config, lastRoute).parts.agentId;
  return today === agentId
    ? undefined
    : `History stays with agent "${agentId}", but this config sends chats on ${channel} to "${today}". Add a binding.`;
}
