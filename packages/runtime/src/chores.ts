import type { Engine } from "./engine.js";
import { outsideTurns } from "./lifetime.js";

/** Work that happens off the turn path. It looks for what is due, so running it again is harmless. */
export interface Chore {
  /** What it is doing, for the log: "indexing". */
  readonly name: string;
  /** Milliseconds between runs. */
  readonly every: number;
  /** Milliseconds until the first run. The default is `every`. */
  readonly first?: number;
  /** Whether waiting for it keeps the process alive. */
  readonly keepsAlive?: boolean;
  /** `signal` fires when the sessions are closing. */
  run(signal: AbortSignal): Promise<unknown>;
}

/** The longest delay that a timer takes. */
export const LONGEST_TIMER = 2 ** 31 - 1;

/** Runs chores on timers, and on `tick()`. A chore never overlaps itself. */
export class Chores {
  readonly #engine: Engine;
  readonly #latestRuns = new Map<Chore, Promise<unknown>>();
  readonly #timers = new Map<Chore, NodeJS.Timeout>();

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** Returns a function that removes the chore. */
  add(chore: Chore): () => void {
    if (this.#engine.readOnly) return () => {};
    this.#latestRuns.set(chore, Promise.resolve());
    this.#schedule(chore, chore.first ?? chore.every);
    return () => {
      clearTimeout(this.#timers.get(chore));
      this.#timers.delete(chore);
      this.#latestRuns.delete(chore);
    };
  }

  /** Runs every chore once. One that fails does not stop the others, and its error is thrown last. */
  async runAll(): Promise<void> {
    const failures: unknown[] = [];
    for (const chore of [...this.#latestRuns.keys()])
      await this.#run(chore).catch((error) => failures.push(error));
    if (failures.length > 0) throw failures[0];
  }

  stop(): void {
    for (const timer of this.#timers.values()) clearTimeout(timer);
  }

  async #run(chore: Chore): Promise<void> {
    const start = () => chore.run(this.#engine.lifetime.signal);
    const run = this.#latestRuns.get(chore)?.then(start, start);
    if (run) this.#latestRuns.set(chore, run);
    await run;
  }

  #schedule(chore: Chore, delay: number): void {
    const { background, lifetime } = this.#engine;
    if (!background || lifetime.signal.aborted || !this.#latestRuns.has(chore)) return;
    const run = async () => {
      await lifetime
        .track(() => this.#run(chore))
        .catch((error) => this.#engine.logFailure(chore.name, error));
      this.#schedule(chore, chore.every);
    };
    const timer = outsideTurns(() => setTimeout(run, Math.min(delay, LONGEST_TIMER)));
    this.#timers.set(chore, chore.keepsAlive ? timer : timer.unref());
  }
}
