import type { LiveEvent } from "../protocol/types.js";

const MOST_WAITING = 200;

/** What one client has yet to be sent. It holds one event a key, and a bounded number of keys. */
export class Mailbox {
  readonly #waiting = new Map<string, LiveEvent>();
  #needsSync = false;
  #isClosed = false;
  #wake: (() => void) | undefined;

  get isClosed(): boolean {
    return this.#isClosed;
  }

  put(event: LiveEvent): void {
    if (event.type !== "sync" && !this.#needsSync) this.#waiting.set(event.key, event);
    if (event.type === "sync" || this.#waiting.size > MOST_WAITING) {
      this.#needsSync = true;
      this.#waiting.clear();
    }
    this.#wake?.();
  }

  /** Everything that waits. If nothing does, whatever comes within `patience` milliseconds. */
  async take(patience: number): Promise<LiveEvent[]> {
    if (!this.#needsSync && !this.#isClosed && this.#waiting.size === 0) {
      const timer = setTimeout(() => this.#wake?.(), patience).unref();
      await new Promise<void>((resolve) => (this.#wake = resolve));
      clearTimeout(timer);
    }
    const events: LiveEvent[] = this.#needsSync ? [{ type: "sync" }] : [...this.#waiting.values()];
    this.#needsSync = false;
    this.#waiting.clear();
    return events;
  }

  close(): void {
    this.#isClosed = true;
    this.#waiting.clear();
    this.#wake?.();
  }
}
