import { kindOf, parseSessionKey, type SessionKind } from "../keys/session-key.js";
import { planBudget } from "./budget.js";
import { estimateSizes } from "./sizes.js";
import type { MaintenanceLimits, MaintenancePlan, PlanOptions, SessionFacts } from "./types.js";
import { archiveVictim, historyVictim, Steps, sessionVictim, type Victim } from "./victims.js";

/** A session, and where it stands with the limits. */
interface Candidate {
  readonly facts: SessionFacts;
  readonly agentId: string;
  readonly kind: SessionKind;
  /** It, and all its history, is left alone. */
  readonly isHeld: boolean;
  /** It stays for being recent, but a job's old runs may still go. */
  readonly isRecent: boolean;
  /** What was last used before this is too old. */
  readonly cutoff: number;
}

/** Whether each generation of such a session is one run of a job, which ages by itself. */
export const hasRuns = (kind: SessionKind): boolean => kind === "cron" || kind === "hook";

/** What a cleanup does, in order: prune, cap, archive, purge old archives, and meet the disk budget. */
export function planMaintenance(
  sessions: readonly SessionFacts[],
  limits: MaintenanceLimits,
  now: number,
  options: PlanOptions = {},
): MaintenancePlan {
  const { archives = [], disk, lossless = false } = options;
  const sizes = estimateSizes(sessions, options);
  const candidates = sessions.map((facts) => toCandidate(facts, limits, now, options.activeKey));
  const leaving = lossless ? new Map<Candidate, never>() : pruneAndCap(candidates, limits.maxEntries);
  const archiving = Array.from(leaving, ([{ facts }, reason]) => sessionVictim(facts, reason, sizes));
  const [history, idle]: [Required<Victim>[], Victim[]] = [[], []];

  for (const candidate of candidates) {
    const { facts, kind, isHeld, isRecent, cutoff } = candidate;
    if (isHeld || leaving.has(candidate)) continue;
    for (const generation of facts.history ?? []) {
      const isAged = !lossless && hasRuns(kind) && generation.endedAt < cutoff;
      if (isAged) archiving.push(historyVictim(facts.key, generation, "age", sizes));
      else if (!isRecent) history.push(historyVictim(facts.key, generation, "budget", sizes));
    }
    if (limits.evictLive && !isRecent) idle.push(sessionVictim({ ...facts, history: [] }, "budget", sizes));
  }

  const steps = new Steps();
  for (const victim of archiving) steps.take(victim, victim.archive);
  const purgeBefore = lossless ? Number.NEGATIVE_INFINITY : before(now, limits.resetArchiveRetention);
  const kept: Victim[] = [];
  for (const archive of archives) {
    const victim = archiveVictim(archive, archive.archivedAt < purgeBefore ? "retention" : "budget");
    if (victim.remove.reason === "retention") steps.take(victim, victim.remove);
    else kept.push(victim);
  }

  const reserves = { history, archives: kept, archiving, sessions: idle };
  const shortfallBytes = disk ? planBudget(steps, disk.liveBytes, limits, reserves, lossless) : 0;
  const { actions } = steps;
  const removed = actions.flatMap(({ action, key }) => (action.endsWith("-session") ? key : []));
  return { actions, removed, shortfallBytes };
}

const before = (now: number, age: number | false) => (age === false ? Number.NEGATIVE_INFINITY : now - age);

function toCandidate(
  facts: SessionFacts,
  { pruneAfter, pruneAfterByKind, preserveRecent }: MaintenanceLimits,
  now: number,
  activeKey: string | undefined,
): Candidate {
  const parts = parseSessionKey(facts.key);
  const kind = kindOf(parts);
  const maxAge = (kind === "main" ? undefined : pruneAfterByKind[kind]) ?? pruneAfter;
  return {
    facts,
    agentId: parts.agentId,
    kind,
    isHeld: kind === "main" || Boolean(facts.pinned || facts.inUse) || facts.key === activeKey,
    isRecent: preserveRecent !== false && facts.updatedAt >= now - preserveRecent,
    cutoff: before(now, maxAge && Math.max(maxAge, preserveRecent || 0)),
  };
}

/** Protected sessions count toward an agent's cap, so that the cap is the number that remain. */
function pruneAndCap(candidates: readonly Candidate[], maxEntries: number | false) {
  const leaving = new Map<Candidate, "age" | "cap">();
  const removable = candidates
    .filter(({ isHeld, isRecent }) => !isHeld && !isRecent)
    .sort(({ facts: a }, { facts: b }) => a.updatedAt - b.updatedAt || (a.key < b.key ? -1 : 1));
  for (const candidate of removable) {
    if (candidate.facts.updatedAt < candidate.cutoff) leaving.set(candidate, "age");
  }
  const counts = new Map<string, number>();
  for (const candidate of candidates) {
    if (!leaving.has(candidate)) counts.set(candidate.agentId, (counts.get(candidate.agentId) ?? 0) + 1);
  }
  for (const candidate of removable) {
    const count = counts.get(candidate.agentId) ?? 0;
    if (maxEntries === false || count <= maxEntries || leaving.has(candidate)) continue;
    leaving.set(candidate, "cap");
    counts.set(candidate.agentId, count - 1);
  }
  return leaving;
}
