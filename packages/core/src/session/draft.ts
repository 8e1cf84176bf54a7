import { SessionError } from "../errors.js";
import type { PackedMessage } from "../messages/message.js";
import type { IndexAppend, LogAppend } from "../store/adapter.js";
import type { OutboxWork } from "./outbox.js";
import {
  emptyRun,
  GENERATIONS_LOG,
  type Generation,
  type ResetReason,
  runOf,
  type SessionRun,
  type SessionState,
} from "./state.js";
import {
  formatMessageEvent,
  type MessageEvent,
  type MessageMarks,
  type TranscriptEvent,
} from "./transcript.js";

/** A session that ended, and why. */
export interface Reset {
  readonly reason: ResetReason;
  readonly previousSessionId: string;
}

/** One thing that a draft did beside changing the state, in order. */
export type DraftEffect =
  | {
      readonly type: "append";
      readonly log: string;
      readonly position: number;
      readonly text: string;
      readonly event?: TranscriptEvent;
    }
  | { readonly type: "drop"; readonly log: string }
  | { readonly type: "index"; readonly index: IndexAppend }
  | { readonly type: "reset"; readonly reset: Reset; readonly sessionId: string };

/** The error for a key that has no session. */
export const sessionNotFound = (key: string) =>
  new SessionError(
    "NOT_FOUND",
    `There is no session "${key}". \`sessions.list()\` shows the keys that exist.`,
  );

/**
 * The next commit of one key, being worked out. It only describes a change, so that the runtime can
 * throw it away and work it out again when another writer got there first.
 */
export class SessionDraft {
  readonly key: string;
  readonly now: number;
  readonly effects: DraftEffect[] = [];
  readonly #newId: () => string;
  #state: SessionState | undefined;

  constructor(key: string, state: SessionState | undefined, now: number, newId: () => string) {
    this.key = key;
    this.#state = state;
    this.now = now;
    this.#newId = newId;
  }

  /** The state so far, or undefined if the key has no session. */
  get current(): SessionState | undefined {
    return this.#state;
  }

  /** The state so far. Throws `NOT_FOUND` if the key has no session. */
  get state(): SessionState {
    if (!this.#state) throw sessionNotFound(this.key);
    return this.#state;
  }

  /** Runs `edit`, and undoes what it did if it throws. */
  attempt<Result>(edit: (draft: this) => Result): Result {
    const [state, effects] = [this.#state, this.effects.length];
    try {
      return edit(this);
    } catch (error) {
      this.#state = state;
      this.effects.length = effects;
      throw error;
    }
  }

  /** The state, of a new session if the key has none. */
  ensure(): SessionState {
    this.#state ??= {
      key: this.key,
      ...emptyRun(this.#newId(), this.now),
      updatedAt: this.now,
      generations: 0,
    };
    return this.#state;
  }

  /** Changes fields. Bookkeeping leaves `updatedAt` alone, so that it keeps no session from ageing. */
  set(fields: Partial<SessionState>): void {
    this.#state = { ...this.state, ...fields };
  }

  /** Adds a message to the transcript, and returns its `seq`. */
  appendMessage({ encoded, json }: PackedMessage, marks?: MessageMarks): number {
    const event: MessageEvent = {
      type: "message",
      seq: this.state.length + 1,
      at: this.now,
      ...marks,
      message: encoded,
    };
    this.appendEvent(event, formatMessageEvent(event, json));
    return event.seq;
  }

  /** Adds an event, whose `seq` must be the next. */
  appendEvent(event: TranscriptEvent, text = JSON.stringify(event)): void {
    const { sessionId, length, bytes } = this.state;
    this.effects.push({ type: "append", log: sessionId, position: length, text, event });
    this.set({
      length: length + 1,
      bytes: bytes + Buffer.byteLength(text) + 1,
      updatedAt: this.now,
      unindexed: true,
    });
  }

  /** Ends the current session and fences its turn. `next` is a generation to go back to. */
  reset(reason: ResetReason, next: SessionRun = emptyRun(this.#newId(), this.now)): Reset {
    const { sessionId, length } = this.state;
    const reset = { reason, previousSessionId: sessionId };
    this.addGeneration({ ...runOf(this.state), endedAt: this.now, reason });
    this.set({ ...runOf(next), lease: undefined, primed: undefined, updatedAt: this.now });
    this.effects.push({ type: "reset", reset, sessionId: next.sessionId });
    // A job's runs would drown its notes.
    if (length > 0 && reason !== "cron") this.post({ type: "tail", sessionId, length, at: this.now });
    return reset;
  }

  /** Follows a transcript that a person has cut short. Without any of it, the session starts anew. */
  shortenTo(length: number): void {
    const { sessionId, compaction } = this.state;
    if (length > 0) {
      this.set({ length, compaction: compaction && compaction.seq <= length ? compaction : undefined });
    } else {
      this.drop(sessionId);
      this.set({ ...runOf(emptyRun(this.#newId(), this.now)), lease: undefined });
    }
  }

  /** Promises work on another key. It is tried until it has been done. */
  post(work: OutboxWork): void {
    this.set({ outbox: [...(this.state.outbox ?? []), { id: this.#newId(), ...work }] });
  }

  /** Adds to a log that is not a transcript. The caller keeps its length in the state. */
  appendTo(log: string, position: number, value: object): void {
    this.effects.push({ type: "append", log, position, text: JSON.stringify(value) });
  }

  /** Adds to the list of ended generations. */
  addGeneration(generation: Generation): void {
    const position = this.state.generations;
    this.appendTo(GENERATIONS_LOG, position, generation);
    this.set({ generations: position + 1 });
  }

  /** Removes a log, with what this draft had appended to it. */
  drop(log: string): void {
    this.effects.push({ type: "drop", log });
    this.set(log === GENERATIONS_LOG ? { generations: 0 } : {});
  }

  /** Adds search terms for events that are already stored. */
  index(index: IndexAppend): void {
    this.effects.push({ type: "index", index });
    this.set({});
  }

  /** Deletes the key with all of its history. */
  remove(): void {
    this.#state = undefined;
  }

  /** Replaces the whole state, as when `remove` is undone. */
  restore(state: SessionState): void {
    this.#state = state;
  }

  /** What the draft does to the key's logs, as an adapter takes it. */
  logChanges(): { drop?: string[]; append: LogAppend[]; index?: IndexAppend[] } {
    let append: { log: string; from: number; events: string[] }[] = [];
    let drop: string[] | undefined;
    let index: IndexAppend[] | undefined;
    for (const effect of this.effects) {
      if (effect.type === "append") {
        const open = append.find(({ log }) => log === effect.log);
        if (open) open.events.push(effect.text);
        else append.push({ log: effect.log, from: effect.position, events: [effect.text] });
      } else if (effect.type === "drop") {
        append = append.filter(({ log }) => log !== effect.log);
        drop ??= [];
        drop.push(effect.log);
      } else if (effect.type === "index" && !index?.some(({ log }) => log === effect.index.log)) {
        index ??= [];
        index.push(effect.index);
      }
    }
    return { drop, append, index };
  }
}
