import {
  type Admission,
  admitTurn,
  admitUnanswered,
  interrupts,
  isNewDelivery,
  joinTurn,
  type Lease,
  type SessionDraft,
  type SessionState,
  type Stored,
} from "@sessionkeep/core";
import type { Engine } from "../engine.js";
import type { Cell } from "../session/cell.js";
import { loadState } from "../session/stored.js";
import type { Job } from "./job.js";
import { Lane, type Ticket } from "./lane.js";

/** A request whose turn has come. If it has a `token`, it holds the lease. */
export interface Admitted extends Stored {
  readonly state: SessionState;
  readonly token?: string;
  /** It has ended a turn that was running. */
  readonly hasStopped: boolean;
  /** The waiting turns that it has taken in. */
  readonly merged: readonly Ticket[];
}

/** A request whose handler will not run. */
export interface Declined {
  readonly outcome: "duplicate" | "merged" | "aborted" | "busy" | "skipped";
  readonly sessionId: string;
  readonly reset?: Stored["reset"];
}

const FIRST_POLL_MS = 4;
const LONGEST_POLL_MS = 250;

let leases = 0;

/** One request's way through the queue of its key, up to its first commit. */
export class Queueing {
  readonly cell: Cell;
  readonly lane: Lane;
  readonly ticket: Ticket;
  readonly #engine: Engine;
  readonly #job: Job;
  readonly #interrupts: boolean;
  /** Another's lease as it was last seen to change, by a clock that no host can set. */
  #watched: { readonly lease: Lease; readonly since: number } | undefined;

  constructor(engine: Engine, job: Job) {
    const { key } = job.request;
    const { lanes } = engine;
    this.#engine = engine;
    this.#job = job;
    this.#interrupts = interrupts(engine.config, job.request);
    this.lane = lanes.get(key) ?? new Lane(() => lanes.delete(key));
    this.ticket = this.lane.join(job.request, this.#interrupts);
    lanes.set(key, this.lane);
    this.cell = engine.cells.acquire(key);
    job.signal?.addEventListener("abort", this.ticket.wake);
  }

  leave(): void {
    this.#job.signal?.removeEventListener("abort", this.ticket.wake);
    this.lane.leave(this.ticket);
    this.#engine.cells.release(this.cell);
  }

  /** Waits until the request has been stored, or will not be. */
  async wait(): Promise<Admitted | Declined> {
    const { lane, ticket } = this;
    const { signal, maxWait } = this.#job;
    const deadline = maxWait + (Number.isFinite(maxWait) ? performance.now() : 0);
    if (!lane.isFirst(ticket)) await this.#lookAhead();
    for (let poll = FIRST_POLL_MS; ; ) {
      if (ticket.mergedInto) {
        const { status, sessionId } = await ticket.mergedInto;
        return { outcome: status === "handled" ? "merged" : "aborted", sessionId };
      }
      let pause = Number.POSITIVE_INFINITY;
      if (!ticket.isReserved) {
        if (ticket.isInterrupted || signal?.aborted) return this.cell.write((draft) => this.#giveUp(draft));
        if (lane.isFirst(ticket)) {
          const result = await this.#tryAdmission();
          if (result) return result;
          pause = poll * (0.5 + Math.random());
          poll = Math.min(2 * poll, LONGEST_POLL_MS);
        }
        // An interrupter waits only for those ahead to store their messages.
        const left =
          this.#interrupts && !lane.isFirst(ticket) && !lane.running ? pause : deadline - performance.now();
        if (left <= 0) return this.cell.update((draft) => declined("busy", draft));
        pause = Math.min(pause, left);
      }
      await ticket.sleep(pause);
    }
  }

  /** Learns how the key stands on arrival. A replayed `/new` or `/stop` interrupts nothing. */
  async #lookAhead(): Promise<void> {
    const { lane, ticket } = this;
    const state = await loadState(this.#engine.records, ticket.request.key).catch(() => this.cell.state);
    ticket.interruptions = Math.max(ticket.interruptions ?? 0, state?.interruptions ?? 0);
    if (this.#interrupts && isNewDelivery(state, ticket.request.delivery)) lane.clearAhead(ticket);
  }

  /** Undefined while another process holds the lease. */
  async #tryAdmission(): Promise<Admitted | Declined | undefined> {
    const { lane, ticket } = this;
    const burst = this.#engine.config.session.queue.mode === "collect" ? lane.burst() : [];
    for (const other of burst) other.isReserved = true;
    try {
      const result = await this.cell.write((draft) => this.#admit(draft, burst));
      if (result.outcome === "held") {
        ticket.interruptions ??= this.cell.state?.interruptions ?? 0;
        this.#watch(result.lease);
        return undefined;
      }
      if (result.outcome !== "stored") return result;
      if (this.#interrupts) lane.acknowledge(result.state.interruptions ?? 0);
      return result;
    } finally {
      for (const other of burst) other.isReserved = false;
      // After the caller has told those that were taken in.
      if (burst.length > 0) setImmediate(() => burst.forEach(({ wake }) => void wake()));
    }
  }

  #admit(
    draft: SessionDraft,
    burst: readonly Ticket[],
  ): Admitted | Declined | Extract<Admission, { outcome: "held" }> {
    const { config, id } = this.#engine;
    const { request, needsLease, schedule } = this.#job;
    const wasInterrupted = ({ interruptions = Number.POSITIVE_INFINITY }: Ticket) =>
      (draft.current?.interruptions ?? 0) > interruptions;
    if (wasInterrupted(this.ticket) && !this.#interrupts) return this.#giveUp(draft);
    if (schedule && !schedule.isDue(draft)) return declined("skipped", draft);

    const hasStopped = draft.current?.lease !== undefined;
    const token = needsLease ? `${id}:${(++leases).toString(36)}` : undefined;
    const admission = token
      ? admitTurn(draft, config, request, { token, isAbandoned: (lease) => this.#isAbandoned(lease) })
      : admitUnanswered(draft, config, request);
    if (admission.outcome === "held") return admission;
    if (admission.outcome === "duplicate") return declined("duplicate", draft);
    schedule?.claim(draft);
    const { reset, turn, attempt } = admission;
    const merged = burst.filter((other) => attempt === 1 && joinTurn(draft, config, other.request, turn));
    return { outcome: "stored", reset, turn, attempt, token, hasStopped, merged, state: draft.state };
  }

  /** Stores a message whose turn will not run. If only its caller gave up, a redelivery still runs. */
  #giveUp(draft: SessionDraft): Declined {
    const { request, schedule, signal } = this.#job;
    if (schedule) return declined("skipped", draft);
    const isPostponed = signal?.aborted && !this.ticket.isInterrupted;
    if (isPostponed && request.command) return declined("aborted", draft);
    const admission = admitUnanswered(draft, this.#engine.config, request, isPostponed);
    if (admission.outcome === "duplicate") return declined("duplicate", draft);
    return { ...declined("aborted", draft), reset: admission.reset };
  }

  #watch(lease: Lease): void {
    if (!this.#isWatched(lease)) this.#watched = { lease, since: performance.now() };
  }

  #isWatched({ token, renewals }: Lease): boolean {
    return this.#watched?.lease.token === token && this.#watched.lease.renewals === renewals;
  }

  /** Only the first in a lane asks, so a lease of this instance is one that it failed to release. */
  #isAbandoned(lease: Lease): boolean {
    if (lease.token.startsWith(this.#engine.id)) return true;
    const silence = performance.now() - (this.#watched?.since ?? 0);
    return this.#isWatched(lease) && silence > this.#engine.config.session.lease;
  }
}

const declined = (outcome: Declined["outcome"], draft: SessionDraft): Declined => ({
  outcome,
  sessionId: draft.current?.sessionId ?? "",
});
