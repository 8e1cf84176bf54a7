import {
  type DraftEffect,
  type Report,
  type Reset,
  type SessionEntry,
  type SessionState,
  type StoredMessage,
  toEntry,
  toStoredMessage,
} from "@sessionkeep/core";
import { invalidArgument, requireFunction } from "./arguments.js";
import { outsideTurns } from "./lifetime.js";

/** What `sessions.on` reports, once it is stored. Only this instance's own commits are reported. */
export interface SessionEvents {
  /** A session ended, and `sessionId` began. */
  reset: Reset & { readonly key: string; readonly sessionId: string };
  message: { readonly key: string; readonly sessionId: string; readonly message: StoredMessage };
  /** A session was made, or its entry changed. */
  change: { readonly key: string; readonly entry: SessionEntry };
  delete: { readonly key: string };
  /** A report has reached the inbox of `key`. */
  report: { readonly key: string; readonly report: Report };
}

/** Hears one kind of event. It is not waited for, and what it throws is logged. */
export type Listener<Name extends keyof SessionEvents> = (event: SessionEvents[Name]) => unknown;

const VISIBLE_FIELDS = [
  "sessionId",
  "length",
  "updatedAt",
  "totalTokens",
  "label",
  "pinned",
  "data",
] as const;

/** Tells listeners what has been committed. An event that nobody hears is not built. */
export class Events {
  readonly #listeners: { [Name in keyof SessionEvents]: Set<Listener<Name>> } = {
    reset: new Set(),
    message: new Set(),
    change: new Set(),
    delete: new Set(),
    report: new Set(),
  };
  readonly #onFailure: (error: unknown) => void;

  constructor(onFailure: (error: unknown) => void) {
    this.#onFailure = onFailure;
  }

  on<Name extends keyof SessionEvents>(name: Name, listener: Listener<Name>): () => void {
    if (!Object.hasOwn(this.#listeners, name)) {
      throw invalidArgument(
        `There is no event "${name}". There are: ${Object.keys(this.#listeners).join(", ")}.`,
      );
    }
    requireFunction(listener, "A listener");
    this.#listeners[name].add(listener);
    return () => void this.#listeners[name].delete(listener);
  }

  emit<Name extends keyof SessionEvents>(name: Name, build: () => SessionEvents[Name]): void {
    for (const listener of this.#listeners[name]) {
      outsideTurns(async () => listener(build())).catch(this.#onFailure);
    }
  }

  /** The events of one commit. */
  announce(
    key: string,
    before: SessionState | undefined,
    after: SessionState | undefined,
    effects: readonly DraftEffect[],
  ): void {
    if (!after) {
      this.emit("delete", () => ({ key }));
      return;
    }
    for (const effect of effects) {
      if (effect.type === "reset") {
        this.emit("reset", () => ({ key, sessionId: effect.sessionId, ...effect.reset }));
      } else if (effect.type === "append" && effect.event?.type === "message") {
        const { log, event } = effect;
        this.emit("message", () => ({ key, sessionId: log, message: toStoredMessage(event) }));
      }
    }
    if (this.#listeners.change.size > 0 && VISIBLE_FIELDS.some((field) => before?.[field] !== after[field])) {
      this.emit("change", () => ({ key, entry: toEntry(after) }));
    }
  }
}
