import {
  type Inbound,
  interrupts,
  mainKeyOf,
  readRequest,
  SessionError,
  unpromptedRoute,
} from "@sessionkeep/core";
import { requireFunction } from "../arguments.js";
import { compactOnCommand } from "../compaction/compact.js";
import type { Engine } from "../engine.js";
import { digest } from "../ids.js";
import { deliverOutbox } from "../session/outbox.js";
import { afterInterruption, answerAtOnce } from "./commands.js";
import { Handling } from "./handle.js";
import { type Job, toJob } from "./job.js";
import { type Admitted, Queueing } from "./queue.js";
import { RunningTurn } from "./running-turn.js";
import type { TurnHandler, TurnOptions, TurnResult } from "./types.js";

/** The whole path of one inbound: its key, the queue, the first commit, the handler, the second commit. */
export function runTurn<Value, Data>(
  engine: Engine,
  inbound: Inbound,
  handler: TurnHandler<Value, Data>,
  options?: TurnOptions,
): Promise<TurnResult<Value>> {
  const request = readRequest(engine.config, inbound, { commands: true, digest });
  const job = toJob(engine, request, options);
  if (job.needsLease || interrupts(engine.config, request))
    return runJob(engine, job, handler) as Promise<TurnResult<Value>>;
  return engine.cells.use(request.key, (cell) => answerAtOnce(engine, cell, job));
}

/** Runs a job in its key's queue. Undefined if it has a schedule and is not due. */
export async function runJob<Value, Data>(
  engine: Engine,
  job: Job,
  handler: TurnHandler<Value, Data>,
): Promise<TurnResult<Value> | undefined> {
  const { key, route, command } = job.request;
  requireFunction(handler, "A turn's handler");
  if (engine.lifetime.isInsideTurn(key)) {
    throw new SessionError(
      "REENTRANT_CALL",
      `A handler of "${key}" started another turn there, which would wait for it for ever. Use turn.append or sessions.append.`,
    );
  }
  const queueing = new Queueing(engine, job);
  const { cell } = queueing;
  try {
    const entry = await queueing.wait();
    if (entry.outcome === "skipped") return undefined;
    const { reset } = entry;
    if (entry.outcome !== "stored")
      return { status: entry.outcome, key, sessionId: entry.sessionId, route, ...(reset && { reset }) };
    if (command && !entry.token) {
      const outcome = afterInterruption(command, entry.hasStopped);
      return { ...outcome, key, sessionId: entry.state.sessionId, route, ...(reset && { reset }) };
    }
    const result = runHolder(engine, job, queueing, entry, handler);
    for (const ticket of entry.merged) {
      ticket.mergedInto = result;
      queueing.lane.leave(ticket);
    }
    return await result;
  } finally {
    queueing.lane.leave(queueing.ticket);
    if (cell.state?.outbox) await deliverOutbox(engine, cell);
    queueing.leave();
  }
}

/** Everything that happens under the lease. */
async function runHolder<Value, Data>(
  engine: Engine,
  job: Job,
  { cell, lane, ticket }: Queueing,
  admitted: Admitted,
  handler: TurnHandler<Value, Data>,
): Promise<TurnResult<Value>> {
  const { config } = engine;
  const { key, parts, command } = job.request;
  const { state, token = "", turn, attempt, reset } = admitted;
  const { sessionId } = state;
  const running = new RunningTurn(engine, cell, { token, sessionId, turn, attempt }, job.signal, () =>
    lane.leave(ticket),
  );
  lane.running = running;
  if (ticket.isInterrupted) running.abort();
  const route = job.schedule
    ? unpromptedRoute(config, state, key === mainKeyOf(config, parts.agentId))
    : job.request.route;
  try {
    // The note of a session that has just ended primes this one.
    if (state.outbox) await deliverOutbox(engine, cell);
    const outcome =
      command?.name === "compact"
        ? await compactOnCommand(engine, running, job, command.argument)
        : await new Handling<Data>(engine, job, admitted, running).run(handler, route);
    return Object.assign({ key, sessionId, route }, outcome, reset && { reset });
  } finally {
    running.release();
  }
}
