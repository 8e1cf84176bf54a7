import { holdsLease, renewLease, type SessionDraft, SessionError, type TurnFence } from "@sessionkeep/core";
import { LONGEST_TIMER } from "../chores.js";
import type { Engine } from "../engine.js";
import type { Cell } from "../session/cell.js";

/** The error for a write that comes after its turn. */
export const turnEnded = (reason: string) => new SessionError("TURN_ENDED", `This turn ${reason}.`);

const aborted = () => turnEnded("was aborted by /stop, a reset or a lost lease, and stores nothing more");

/** The holder of a key's lease: it renews it, and writes only while it has it. */
export class RunningTurn {
  readonly cell: Cell;
  readonly fence: TurnFence;
  isAborted = false;
  readonly #onAbort: () => void;
  readonly #callerSignal: AbortSignal | undefined;
  readonly #renewal: NodeJS.Timeout;
  #controller: AbortController | undefined;
  #isRenewing = false;
  #isReleased = false;

  constructor(
    engine: Engine,
    cell: Cell,
    fence: TurnFence,
    callerSignal: AbortSignal | undefined,
    onAbort: () => void,
  ) {
    this.cell = cell;
    this.fence = fence;
    this.#callerSignal = callerSignal;
    this.#onAbort = onAbort;
    const every = Math.min(engine.config.session.lease / 3, LONGEST_TIMER);
    this.#renewal = setInterval(() => this.#renew(engine), every).unref();
  }

  /** Made on first use, since most turns never look at it. */
  get signal(): AbortSignal {
    if (!this.#controller) {
      this.#controller = new AbortController();
      if (this.isAborted) this.#controller.abort(aborted());
      else if (this.#callerSignal?.aborted) this.#followCaller();
      else if (!this.#isReleased) this.#callerSignal?.addEventListener("abort", this.#followCaller);
    }
    return this.#controller.signal;
  }

  /** Commits an edit if the turn still holds the lease, and else aborts the turn and returns false. */
  async write(edit: (draft: SessionDraft) => unknown): Promise<boolean> {
    if (this.isAborted) return false;
    const isHeld = await this.cell.write((draft) => {
      if (!holdsLease(draft.current, this.fence)) return false;
      edit(draft);
      return true;
    });
    if (!isHeld) this.abort();
    return isHeld;
  }

  /** `write`, for a caller that must not go on without it. */
  async writeOrThrow(edit: (draft: SessionDraft) => unknown): Promise<void> {
    if (!(await this.write(edit))) throw aborted();
  }

  /** Aborts the turn if the cell has learned that it was fenced. */
  checkFence(): void {
    if (!this.#isReleased && !holdsLease(this.cell.state, this.fence)) this.abort();
  }

  /** The turn writes nothing more, and the next one need not wait for its handler to notice. */
  abort(): void {
    if (this.isAborted) return;
    this.isAborted = true;
    const wasRunning = !this.#isReleased;
    this.release();
    this.#onAbort();
    if (wasRunning) this.#controller?.abort(aborted());
  }

  /** Stops renewing, before the last commit. */
  release(): void {
    this.#isReleased = true;
    clearInterval(this.#renewal);
    this.#callerSignal?.removeEventListener("abort", this.#followCaller);
  }

  readonly #followCaller = (): void => this.#controller?.abort(this.#callerSignal?.reason);

  async #renew(engine: Engine): Promise<void> {
    if (this.#isRenewing) return;
    this.#isRenewing = true;
    try {
      await this.write((draft) => renewLease(draft, this.fence, engine.config.session.lease));
    } catch (error) {
      engine.logFailure(`renewing the lease of "${this.cell.key}"`, error);
    }
    this.#isRenewing = false;
  }
}
