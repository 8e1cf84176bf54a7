import { setTimeout as sleep } from "node:timers/promises";
import { describeError, type Logger, SessionError, type Sessions } from "@sessionkeep/runtime";
import type { Mailbox } from "./mailbox.js";
import { Watcher } from "./watcher.js";

const MOST_CLIENTS = 100;

interface FeedOptions {
  readonly pollEvery: number;
  readonly logger: Logger;
}

/** Hands the store's changes to every client. One watcher serves them all, and none runs without them. */
export class Feed {
  readonly #sessions: Sessions;
  readonly #options: FeedOptions;
  readonly #clients = new Set<Mailbox>();
  #watching: { watcher: Watcher; stop: AbortController } | undefined;
  #isClosed = false;

  constructor(sessions: Sessions, options: FeedOptions) {
    this.#sessions = sessions;
    this.#options = options;
  }

  /** Throws if a client cannot join. */
  requireRoom(): void {
    if (this.#isClosed)
      throw new SessionError("CLOSED", "The gateway has closed. Try again once it is back.");
    if (this.#clients.size < MOST_CLIENTS) return;
    throw new SessionError("LIMIT_EXCEEDED", `${MOST_CLIENTS} event streams are open. Close one of them.`);
  }

  join(client: Mailbox): void {
    this.requireRoom();
    this.#clients.add(client);
    this.#watching ??= this.#watch();
    if (this.#watching.watcher.isReady) client.put({ type: "sync" });
  }

  leave(client: Mailbox): void {
    client.close();
    this.#clients.delete(client);
    if (this.#clients.size > 0) return;
    this.#watching?.stop.abort();
    this.#watching = undefined;
  }

  close(): void {
    this.#isClosed = true;
    for (const client of this.#clients) this.leave(client);
  }

  #watch() {
    const stop = new AbortController();
    const watcher = new Watcher(this.#sessions, (event) => {
      if (!stop.signal.aborted) for (const client of this.#clients) client.put(event);
    });
    const listeners = [
      this.#sessions.on("change", ({ key, entry }) => watcher.hear(key, entry)),
      this.#sessions.on("delete", ({ key }) => watcher.hear(key)),
    ];
    for (const stopListening of listeners) stop.signal.addEventListener("abort", stopListening);
    void this.#poll(watcher, stop.signal);
    return { watcher, stop };
  }

  /** An outage is logged once, and its changes are found when it ends. */
  async #poll(watcher: Watcher, signal: AbortSignal): Promise<void> {
    const { pollEvery, logger } = this.#options;
    for (let isFailing = false; !signal.aborted; await sleep(pollEvery, undefined, { ref: false })) {
      try {
        await watcher.look(signal);
        isFailing = false;
      } catch (error) {
        if (error instanceof SessionError && error.code === "CLOSED") return this.close();
        if (!isFailing) logger.error(`sessionkeep: watching the store failed: ${describeError(error)}`);
        isFailing = true;
      }
    }
  }
}
