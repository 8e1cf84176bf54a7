import { AsyncLocalStorage } from "node:async_hooks";
import { SessionError } from "@sessionkeep/core";

/** A handler that is running, and the one that called it. */
interface Frame {
  readonly lifetime: Lifetime;
  readonly key: string;
  readonly outer: Frame | undefined;
  isRunning: boolean;
}

const frames = new AsyncLocalStorage<Frame | undefined>();

/** Runs `call` as if no handler had started it. */
export const outsideTurns = <Result>(call: () => Result): Result => frames.run(undefined, call);

/** Knows which calls are under way, so that closing waits for them and none waits for itself. */
export class Lifetime {
  readonly #closing = new AbortController();
  #isClosing = false;
  #calls = 0;
  #onIdle: (() => void) | undefined;

  /** Fires when closing begins. Background work stops at its next step. */
  get signal(): AbortSignal {
    return this.#closing.signal;
  }

  /** Runs a call that closing waits for. Once closing has begun, only a running handler may make one. */
  track<Result>(call: () => Promise<Result>): Promise<Result> {
    if (!this.#isClosing || this.isInsideTurn()) return this.extend(call);
    const message = "These sessions have been closed. Open them again with openSessions.";
    return Promise.reject(new SessionError("CLOSED", message));
  }

  /** Runs work that a tracked call leaves behind. Closing waits for it too. */
  async extend<Result>(call: () => Promise<Result>): Promise<Result> {
    this.#calls++;
    try {
      return await call();
    } finally {
      if (--this.#calls === 0) this.#onIdle?.();
    }
  }

  /** Runs a handler, so that the calls that it makes are known to be its own. */
  async enter<Value>(key: string, handler: () => Value | Promise<Value>): Promise<Value> {
    const outer = frames.getStore();
    const frame = { lifetime: this, key, outer: outer?.isRunning ? outer : undefined, isRunning: true };
    try {
      return await frames.run(frame, handler);
    } finally {
      frame.isRunning = false;
    }
  }

  /** Whether the caller is a handler that is still running: one of `key`, or of any key. */
  isInsideTurn(key?: string): boolean {
    for (let frame = frames.getStore(); frame; frame = frame.outer) {
      if (frame.isRunning && frame.lifetime === this && (key ?? frame.key) === frame.key) return true;
    }
    return false;
  }

  /** Refuses new calls, and waits for those under way. */
  async drain(): Promise<void> {
    this.#isClosing = true;
    this.#closing.abort();
    if (this.#calls > 0) await new Promise<void>((resolve) => (this.#onIdle = resolve));
  }
}
