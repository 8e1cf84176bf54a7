import { isSameRoute, LIMITS, limitExceeded, type TurnRequest } from "@sessionkeep/core";
import type { RunningTurn } from "./running-turn.js";

/** One turn's place in the queue of its key. */
export class Ticket {
  readonly request: TurnRequest;
  /** A `/new` or a `/stop` has come after it. */
  isInterrupted = false;
  /** The key's count of interruptions when it arrived. A higher one is another process's. */
  interruptions: number | undefined;
  /** The turn ahead is trying to take it in, so it must not leave. */
  isReserved = false;
  /** How the turn that took it in ends. */
  mergedInto: Promise<{ readonly status: string; readonly sessionId: string }> | undefined;
  #wake: (() => void) | undefined;
  #isWoken = false;

  constructor(request: TurnRequest) {
    this.request = request;
  }

  /** Resolves on `wake`, or after `ms`. A wake that came since the last sleep counts. */
  async sleep(ms: number): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    if (!this.#isWoken) {
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
        if (Number.isFinite(ms)) timer = setTimeout(resolve, Math.min(ms, 60_000));
      });
    }
    clearTimeout(timer);
    this.#isWoken = false;
  }

  readonly wake = (): void => {
    this.#isWoken = true;
    this.#wake?.();
  };

  /** Gives up the turn, because of a `/new` or a `/stop`. */
  interrupt(): void {
    this.isInterrupted = true;
    this.wake();
  }
}

/** The turns of one key in this process, in the order of their arrival. Only the first may run. */
export class Lane {
  running: RunningTurn | undefined;
  readonly #tickets: Ticket[] = [];
  readonly #onEmpty: () => void;

  constructor(onEmpty: () => void) {
    this.#onEmpty = onEmpty;
  }

  /** `isUrgent` is for `/new` and `/stop`, which must get through to empty a full lane. */
  join(request: TurnRequest, isUrgent: boolean): Ticket {
    if (this.#tickets.length > LIMITS.waitingTurns * (isUrgent ? 2 : 1)) {
      throw limitExceeded(
        `${LIMITS.waitingTurns} turns already wait on "${request.key}". Slow the sender, or set session.queue.mode to "collect".`,
      );
    }
    const ticket = new Ticket(request);
    this.#tickets.push(ticket);
    return ticket;
  }

  /** Leaving twice is harmless. */
  leave(ticket: Ticket): void {
    const index = this.#tickets.indexOf(ticket);
    if (index < 0) return;
    this.#tickets.splice(index, 1);
    if (index > 0) return;
    this.running = undefined;
    const [next] = this.#tickets;
    if (next) next.wake();
    else this.#onEmpty();
  }

  isFirst(ticket: Ticket): boolean {
    return this.#tickets[0] === ticket;
  }

  /** Gives up every turn ahead of this one, unless one of them is the same delivery. */
  clearAhead(ticket: Ticket): void {
    const { delivery } = ticket.request;
    const ahead = this.#tickets.slice(0, Math.max(0, this.#tickets.indexOf(ticket)));
    if (ahead.length === 0 || (delivery && ahead.some(({ request }) => request.delivery === delivery)))
      return;
    for (const other of ahead) other.interrupt();
    this.running?.abort();
  }

  /** Tells the waiting turns of an interruption that came from this lane, and so is not about them. */
  acknowledge(interruptions: number): void {
    for (const ticket of this.#tickets)
      ticket.interruptions = Math.max(ticket.interruptions ?? 0, interruptions);
  }

  /** The messages right behind the first that its turn can answer too: a burst from the same chat. */
  burst(): Ticket[] {
    const isPlain = ({ request, isInterrupted }: Ticket) =>
      !isInterrupted &&
      !request.command &&
      request.route &&
      isSameRoute(request.route, this.#tickets[0]?.request.route);
    const end = this.#tickets.findIndex((ticket) => !isPlain(ticket));
    return this.#tickets.slice(1, end < 0 ? undefined : end);
  }
}
