import { setImmediate as yieldToOthers } from "node:timers/promises";
import type { SessionEntry, Sessions } from "@sessionkeep/runtime";
import type { LiveEvent } from "../protocol/types.js";

const PAGE = 250;
/** Only this many of the newest sessions are remembered, so that memory is bounded. */
const MOST_TRACKED = 100_000;
/** Past this many missing keys, clients are told to read again, and none is looked up. */
const MOST_LOOKUPS = 500;

const fingerprint = ({ sessionId, length, updatedAt, totalTokens, pinned, label }: SessionEntry) =>
  [sessionId, length, updatedAt, totalTokens, pinned, label].join(" ");

/**
 * Finds what any process has changed, by comparing listings. Each look reads the newest page, where
 * nearly all changes land, and one page of a slow sweep, which finds deletions and backdated entries.
 */
export class Watcher {
  readonly #sessions: Sessions;
  readonly #announce: (event: LiveEvent) => void;
  readonly #known = new Map<string, { print: string; sweep: number }>();
  /** Keys that this process changed during a read, whose listed entries may be out of date. */
  readonly #overtaken = new Set<string>();
  #newest: string[] = [];
  #sweep = { number: 0, pages: 0, cursor: undefined as string | undefined };

  constructor(sessions: Sessions, announce: (event: LiveEvent) => void) {
    this.#sessions = sessions;
    this.#announce = announce;
  }

  /** Whether it has seen the store once, and so can tell what is new. */
  get isReady(): boolean {
    return this.#sweep.number > 0;
  }

  /** Announces a commit of this process at once. No entry means that the key was deleted. */
  hear(key: string, entry?: SessionEntry): void {
    this.#overtaken.add(key);
    if (entry) this.#remember(entry);
    else this.#known.delete(key);
    this.#announce(entry ? { type: "change", key, entry } : { type: "delete", key });
  }

  async look(signal: AbortSignal): Promise<void> {
    if (!this.isReady) {
      while (!this.isReady && !signal.aborted) await this.#sweepOn().then(() => yieldToOthers());
      return this.#announce({ type: "sync" });
    }
    let page = await this.#read(undefined);
    while (page.hasNews && page.cursor && !signal.aborted) page = await this.#read(page.cursor);
    await this.#sweepOn();
  }

  async #read(cursor: string | undefined) {
    this.#overtaken.clear();
    const page = await this.#sessions.list({ limit: PAGE, cursor });
    let hasNews = false;
    for (const entry of page.sessions) {
      if (this.#overtaken.has(entry.key) || !this.#remember(entry) || !this.isReady) continue;
      hasNews = true;
      this.#announce({ type: "change", key: entry.key, entry });
    }
    if (cursor === undefined) {
      const before = this.#newest;
      this.#newest = page.sessions.map(({ key }) => key);
      await this.#lookUp(before.filter((key) => !this.#newest.includes(key)));
    }
    return { hasNews, cursor: page.cursor };
  }

  async #sweepOn(): Promise<void> {
    const { number, pages } = this.#sweep;
    const { cursor } = await this.#read(this.#sweep.cursor);
    if (cursor && (pages + 1) * PAGE < MOST_TRACKED) {
      this.#sweep = { number, pages: pages + 1, cursor };
      return;
    }
    const unseen: string[] = [];
    for (const [key, { sweep }] of this.#known) if (sweep < number) unseen.push(key);
    await this.#lookUp(unseen);
    for (const key of unseen) if (this.#known.get(key)?.sweep !== number) this.#known.delete(key);
    this.#sweep = { number: number + 1, pages: 0, cursor: undefined };
  }

  /** A key that left a listing may only have moved, so the store is asked. */
  async #lookUp(missing: string[]): Promise<void> {
    if (missing.length > MOST_LOOKUPS) return this.#announce({ type: "sync" });
    const entries = await Promise.all(missing.map((key) => this.#sessions.get(key)));
    for (const [index, key] of missing.entries()) {
      if (!entries[index] && this.#known.has(key) && !this.#overtaken.has(key)) this.hear(key);
    }
  }

  /** True if the entry is new or has changed. */
  #remember(entry: SessionEntry): boolean {
    const [before, print] = [this.#known.get(entry.key)?.print, fingerprint(entry)];
    this.#known.set(entry.key, { print, sweep: this.#sweep.number });
    return print !== before;
  }
}
