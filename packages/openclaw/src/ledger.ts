import {
  type AdoptedGeneration,
  type AdoptedSession,
  SessionError,
  type Sessions,
} from "@sessionkeep/runtime";
import type { OpenClawCounts, Remarks } from "./report.js";

/** The part of `Sessions` that an import uses. */
export type Target = Pick<Sessions, "config" | "adopt" | "generations" | "archives" | "memory">;

/** Whether a store refused this data. Any other failure is the store's own, and ends the import. */
export const isRefusal = (error: unknown): error is SessionError =>
  error instanceof SessionError && /^(INVALID_|LIMIT_EXCEEDED|CONFLICT)/.test(error.code);

const messagesIn = ({ events }: AdoptedGeneration) => events.filter((event) => "message" in event).length;

/** A transcript that has changed since an earlier import is stored under its id and a number. */
const familyOf = (sessionId: string) => sessionId.replace(/\.\d+$/, "");

/** Stores generations, or in a dry run only looks, and counts what is new. */
export class Ledger {
  readonly counts: Record<keyof OpenClawCounts, number> = {
    sessions: 0,
    generations: 0,
    archives: 0,
    messages: 0,
    notes: 0,
    unchanged: 0,
  };
  readonly #grown = new Set<string>();

  constructor(
    readonly target: Target,
    readonly dryRun: boolean,
    readonly remarks: Remarks,
  ) {}

  /** Adds generations to a key's history. `source` is named if the store refuses them. */
  async addHistory(source: string, session: AdoptedSession): Promise<void> {
    const { key, generations } = session;
    const held = await this.target.generations(key);
    const lengths = new Map(held.map(({ sessionId, length }) => [familyOf(sessionId), length]));
    const fresh = generations.filter(
      ({ sessionId, events }) => (lengths.get(sessionId) ?? -1) < events.length,
    );
    const added = await this.#store(source, session, "generations", fresh);
    if (added > 0) this.counts.sessions = this.#grown.add(key).size;
    const live = fresh.find(({ endedAt }) => endedAt === undefined);
    const current = held.at(-1);
    if (
      live &&
      current &&
      (current.length > 0 || held.length > 1) &&
      familyOf(current.sessionId) !== live.sessionId
    ) {
      this.remarks.warn(
        `${key} has a conversation here already. OpenClaw's joins its history, as ${live.sessionId}.`,
      );
    }
  }

  /** Adds one archive. */
  async addArchive(source: string, session: Omit<AdoptedSession, "generations">, archive: AdoptedGeneration) {
    const isHeld = this.dryRun && (await this.#hasArchive(session.key, archive));
    await this.#store(source, { ...session, generations: [archive] }, "archives", isHeld ? [] : [archive]);
  }

  async #store(
    source: string,
    session: AdoptedSession,
    kind: "generations" | "archives",
    fresh: readonly AdoptedGeneration[],
  ): Promise<number> {
    try {
      // What looks held goes too, since adopting compares every line.
      const added = this.dryRun ? fresh.length : (await this.target.adopt(session))[kind];
      this.counts[kind] += added;
      this.counts.unchanged += session.generations.length - added;
      if (added > 0) for (const generation of fresh) this.counts.messages += messagesIn(generation);
      return added;
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.remarks.leave(source, error.message);
      return 0;
    }
  }

  async #hasArchive(key: string, { sessionId, events }: AdoptedGeneration): Promise<boolean> {
    let cursor: string | undefined;
    do {
      const page = await this.target.archives.list({ key, cursor, limit: 1000 });
      if (page.archives.some((one) => one.sessionId === sessionId && one.length === events.length))
        return true;
      cursor = page.cursor;
    } while (cursor);
    return false;
  }
}
