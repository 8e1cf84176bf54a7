import { ARCHIVE_OVERHEAD, type Sizes, totalBytes } from "./sizes.js";
import type { ArchiveFacts, HistoryFacts, MaintenanceAction, SessionFacts } from "./types.js";

type Reason = MaintenanceAction["reason"];

/** Something that a plan can take away: by archiving it if it is live, and else for good. */
export interface Victim {
  /** When it was last in use. The oldest go first. */
  readonly at: number;
  readonly archive?: MaintenanceAction;
  readonly remove: MaintenanceAction;
}

export const oldestFirst = (a: Victim, b: Victim): number => a.at - b.at;

export function sessionVictim(session: SessionFacts, reason: Reason, sizes: Sizes): Required<Victim> {
  const { key, sessionId, updatedAt, history = [] } = session;
  const bytes = sizes.live(totalBytes(session));
  const kept = sizes.archived(totalBytes(session), history.length + 1);
  return {
    at: updatedAt,
    archive: { action: "archive-session", reason, key, sessionId, bytes: bytes - kept },
    remove: { action: "delete-session", reason, key, sessionId, bytes },
  };
}

export function historyVictim(
  key: string,
  { sessionId, endedAt, bytes: text }: HistoryFacts,
  reason: Reason,
  sizes: Sizes,
): Required<Victim> {
  const bytes = sizes.live(text);
  return {
    at: endedAt,
    archive: { action: "archive-history", reason, key, sessionId, bytes: bytes - sizes.archived(text) },
    remove: { action: "delete-history", reason, key, sessionId, bytes },
  };
}

export const archiveVictim = (archive: ArchiveFacts, reason: Reason): Victim => ({
  at: archive.archivedAt,
  remove: {
    action: "delete-archive",
    reason,
    key: archive.key,
    sessionId: archive.sessionId,
    archiveId: archive.id,
    bytes: archive.bytes + ARCHIVE_OVERHEAD,
  },
});

/** The actions chosen so far. A victim has one: an archive that would be dropped at once is never written. */
export class Steps {
  readonly #actions = new Map<Victim, MaintenanceAction>();
  freedBytes = 0;

  get actions(): MaintenanceAction[] {
    return [...this.#actions.values()].map((action) => ({ ...action, bytes: Math.max(0, action.bytes) }));
  }

  /** What taking `action` would free, beyond what is already planned for its victim. */
  gainOf(victim: Victim, action: MaintenanceAction): number {
    return action.bytes - (this.#actions.get(victim)?.bytes ?? 0);
  }

  take(victim: Victim, action: MaintenanceAction): void {
    this.freedBytes += this.gainOf(victim, action);
    this.#actions.set(victim, action);
  }
}
