import { asSessionError } from "../disk/failures.js";
import { Pace } from "../disk/pace.js";
import { showTails } from "../logs/write.js";
import type { Replica } from "../replica.js";
import { fold, foldThrough } from "./fold.js";

const MIN_JOURNAL_BYTES = 16 * 1024 * 1024;
const IDLE_MS = 1000;
/** An idle store rewrites its maps at no more than this rate, however large they are. */
const IDLE_BYTES_PER_MS = 100;
const RETRY_MS = 5000;

/** Decides when to fold, and runs this process's upkeep one job at a time. */
export class Schedule {
  readonly #replica: Replica;
  readonly #background: boolean;
  readonly #pace = new Pace();
  #queue: Promise<unknown> = Promise.resolve();
  #jobs = 0;
  #timer: NodeJS.Timeout | undefined;
  #lastCommitAt = 0;
  #failedAt = Number.NEGATIVE_INFINITY;
  #limit = { journal: 0, bytes: 0 };
  #stopped = false;

  constructor(replica: Replica, background: boolean) {
    this.#replica = replica;
    this.#background = background;
  }

  /** Finishes a fold that another process left halfway. */
  async start(): Promise<void> {
    const { sealed } = this.#replica;
    if (sealed) await this.run(() => foldThrough(this.#replica, sealed.number)).catch((e) => this.#warn(e));
  }

  /** Runs a job after those before it. */
  run(job: () => Promise<void>): Promise<void> {
    this.#jobs++;
    const done = this.#queue.then(job).finally(() => this.#jobs--);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** What a commit must wait for, if anything. It is what bounds the journal and the memory. */
  beforeCommit(): Promise<void> | undefined {
    const { live } = this.#replica;
    if (live.offset > 2 * this.#journalLimit())
      return this.run(() => foldThrough(this.#replica, live.number));
    // Commits that never wait for I/O would otherwise starve a fold of the event loop.
    return this.#jobs > 0 && this.#pace.due ? this.#pace.rest() : undefined;
  }

  afterCommit(): void {
    const { live } = this.#replica;
    if (this.#stopped) return;
    if (live.offset > this.#journalLimit()) this.#inBackground(() => foldThrough(this.#replica, live.number));
    if (!this.#background) return;
    this.#lastCommitAt = performance.now();
    this.#timer ??= setTimeout(() => this.#onTimer(), IDLE_MS).unref();
  }

  /** Folds for the last time. Failing to is only a warning, since the journal keeps every commit. */
  async stop(): Promise<void> {
    this.#stopped = true;
    clearTimeout(this.#timer);
    await this.run(() => fold(this.#replica)).catch((error) => this.#warn(error));
  }

  /** In proportion to the maps, so that rewriting them adds the same to a commit at any size. */
  #journalLimit(): number {
    const { live, sealed } = this.#replica;
    const journal = sealed?.number ?? live.number;
    if (this.#limit.journal !== journal) {
      this.#limit = { journal, bytes: Math.max(MIN_JOURNAL_BYTES, 2 * this.#replica.mapBytes) };
    }
    return this.#limit.bytes;
  }

  #onTimer(): void {
    const replica = this.#replica;
    const idleMs = performance.now() - this.#lastCommitAt;
    if (idleMs < Math.max(IDLE_MS, replica.mapBytes / IDLE_BYTES_PER_MS)) {
      if (idleMs >= IDLE_MS && idleMs < 3 * IDLE_MS && !replica.sealed) {
        this.#inBackground(() => showTails(replica, replica.live.backlog));
      }
    } else if (this.#inBackground(() => fold(replica))) {
      this.#timer = undefined;
      return;
    }
    this.#timer?.refresh();
  }

  /** Starts a job unless one is running, or one has only just failed. */
  #inBackground(job: () => Promise<void>): boolean {
    if (this.#jobs > 0 || performance.now() - this.#failedAt < RETRY_MS) return false;
    this.run(job).catch((error) => this.#warn(error));
    return true;
  }

  #warn(error: unknown): void {
    this.#failedAt = performance.now();
    const { code, message } = asSessionError(error, this.#replica.dir);
    process.emitWarning(`Commits stay in the journal for now. ${message}`, {
      type: "SessionkeepWarning",
      code,
    });
  }
}
