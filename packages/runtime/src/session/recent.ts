import {
  type ContextItem,
  type ContextLimits,
  type DraftEffect,
  dataSection,
  messagesNeeded,
  type SessionState,
  type SystemSection,
  type TranscriptEvent,
  toContextItem,
  trimRecent,
} from "@sessionkeep/core";
import type { Records } from "../store/records.js";
import { readEvents } from "./stored.js";

const LONGEST_PAGE = 512;
/** A little more than a token's text and its share of an event's JSON. */
const BYTES_PER_TOKEN = 7;

/** The end of one transcript, ready for a context. Transcripts only grow, so it is extended, not reread. */
export class Recent {
  items: ContextItem[] = [];
  /** The latest compaction's summary of what came before the items. */
  summary: string | undefined;
  bytes = 0;
  readonly #limits: ContextLimits;
  #sessionId: string | undefined;
  #length = 0;
  #shown: { readonly summary: string; readonly budget: number; readonly section?: SystemSection } | undefined;

  constructor(limits: ContextLimits) {
    this.#limits = limits;
  }

  isAt({ sessionId, length }: SessionState): boolean {
    return this.#sessionId === sessionId && this.#length === length;
  }

  /** The summary as `system` has it. It is counted once, not on each turn. */
  summarySection(budget: number): SystemSection | undefined {
    const { summary } = this;
    if (!summary) return undefined;
    if (this.#shown?.summary !== summary || this.#shown.budget !== budget)
      this.#shown = { summary, budget, section: dataSection("summary", summary, budget, this.#limits.count) };
    return this.#shown.section;
  }

  /** Takes in what this process has just committed, if it follows on from what is here. */
  follow(state: SessionState, effects: readonly DraftEffect[]): void {
    const events: TranscriptEvent[] = [];
    for (const effect of effects) {
      if (effect.type === "append" && effect.event && effect.log === state.sessionId)
        events.push(effect.event);
    }
    if (events.length === state.length && !this.isAt(state)) this.#start(state.sessionId);
    if (events.length > 0 && this.#isBehind(state, events.length)) this.#extend(state, events);
  }

  /** Reads what is missing. False if the transcript's last events are gone. */
  async catchUp(records: Records, state: SessionState): Promise<boolean> {
    const { key, sessionId, length, compaction } = state;
    const pageSize = this.#pageSize(state);
    const missing = length - this.#length;
    if (missing > 0 && missing <= pageSize && this.#isBehind(state, missing)) {
      const events = await readEvents(records, key, sessionId, this.#length, length);
      if (events.at(-1)?.seq === length) this.#extend(state, events);
      return this.isAt(state);
    }

    const keptFrom = compaction?.keptFrom ?? 1;
    let items: ContextItem[] = [];
    for (let to = length, isEnough = false; to >= keptFrom && !isEnough; to -= pageSize) {
      const from = Math.max(keptFrom - 1, to - pageSize);
      const events = await readEvents(records, key, sessionId, from, to);
      if (to === length && events.at(-1)?.seq !== length) return false;
      ({ items, isEnough } = trimRecent([...this.#toItems(events), ...items], keptFrom, this.#limits));
      // Its start was deleted by hand while the bot ran. The session goes on with the rest.
      if (events.length < to - from) break;
    }
    const latest = compaction
      ? await readEvents(records, key, sessionId, compaction.seq - 1, compaction.seq)
      : [];
    this.#start(sessionId, items);
    this.#extend(state, latest);
    return true;
  }

  #isBehind({ sessionId, length }: SessionState, events: number): boolean {
    return this.#sessionId === sessionId && this.#length + events === length;
  }

  #start(sessionId: string, items: ContextItem[] = []): void {
    this.#sessionId = sessionId;
    this.#length = 0;
    this.items = items;
    this.summary = undefined;
    this.bytes = 0;
  }

  #extend({ length, compaction }: SessionState, events: readonly TranscriptEvent[]): void {
    for (const event of events) {
      if (event.type === "compaction") this.summary = event.summary;
      else this.items.push(toContextItem(event, this.#limits));
    }
    const { bytes } = trimRecent(this.items, compaction?.keptFrom ?? 1, this.#limits);
    this.bytes = bytes + 2 * (this.summary?.length ?? 0);
    this.#length = length;
  }

  #toItems(events: readonly TranscriptEvent[]): ContextItem[] {
    return events.flatMap((event) => (event.type === "message" ? [toContextItem(event, this.#limits)] : []));
  }

  /** About what one context takes, so that most sessions need one read. */
  #pageSize({ length, bytes }: SessionState): number {
    const fitting = Math.ceil((this.#limits.budget * BYTES_PER_TOKEN * length) / Math.max(bytes, 1));
    return Math.min(LONGEST_PAGE, messagesNeeded(this.#limits) + 1, Math.max(fitting, 4));
  }
}
