import type { Config } from "../config/schema.js";
import { SessionError } from "../errors.js";
import { asksForReset, type TurnRequest } from "../inbound/request.js";
import { mainKeyOf } from "../keys/derive.js";
import { LIMITS } from "../limits.js";
import { fileReport, openTask } from "../main-session/reports.js";
import { noteArrival } from "./arrival.js";
import { findUnfinished, finishTurn, hasDigest, markHandled, markUnfinished } from "./deliveries.js";
import { type Reset, type SessionDraft, sessionNotFound } from "./draft.js";
import { applyDueReset } from "./due-reset.js";
import { isRunning, type Lease, type Unfinished } from "./state.js";

/** A request that is now in the transcript. */
export interface Stored {
  readonly outcome: "stored";
  readonly reset?: Reset;
  /** The `seq` of the turn's first message. */
  readonly turn: number;
  readonly attempt: number;
}

/** What the first commit of a turn decided. */
export type Admission =
  Stored | { readonly outcome: "duplicate" } | { readonly outcome: "held"; readonly lease: Lease };

/** A turn's bid for the lease. */
export interface Claim {
  readonly token: string;
  /** Whether the claimant knows that a lease is dead, though it has not expired. */
  isAbandoned(lease: Lease): boolean;
}

/** Whether the request ends the running turn and those that wait, and does not queue behind them. */
export function interrupts(config: Config, request: TurnRequest): boolean {
  const { command, background } = request;
  if (command) return asksForReset(request) || (command.allowed && command.name === "stop");
  return config.session.queue.mode === "interrupt" && !background;
}

/** Fences the running turn for good, and tells other processes to give up the turns that wait for it. */
export function interrupt(draft: SessionDraft): void {
  if (!draft.current) return;
  finishTurn(draft);
  draft.set({ interruptions: (draft.state.interruptions ?? 0) + 1 });
}

/** The first commit of a turn: takes the lease, applies a reset and stores the inbound. */
export function admitTurn(
  draft: SessionDraft,
  config: Config,
  request: TurnRequest,
  claim: Claim,
): Admission {
  if (isHandled(draft, request)) return { outcome: "duplicate" };
  const earlier = findUnfinished(draft.current, request.delivery);
  if (!earlier && interrupts(config, request)) interrupt(draft);
  const held = draft.current?.lease;
  if (held) {
    if (isRunning(draft.state, draft.now) && !claim.isAbandoned(held))
      return { outcome: "held", lease: held };
    if (draft.state.task?.expected) fileReport(draft, { status: "died" });
    draft.set({ lease: undefined });
  }
  if (earlier && earlier.attempts >= LIMITS.attempts) {
    throw new SessionError(
      "TOO_MANY_ATTEMPTS",
      `Message ${request.messageId} has failed ${LIMITS.attempts} times and will not run again. Acknowledge it to the platform, and look at why the handler fails.`,
    );
  }
  const stored = store(draft, config, request, earlier);
  trackAttempt(draft, request, stored.turn, stored.attempt);
  openTask(draft, config, request);
  draft.set({
    lease: {
      token: claim.token,
      expiresAt: draft.now + config.session.lease,
      renewals: 0,
      turn: stored.turn,
    },
  });
  return stored;
}

/** Adds a request to the turn that this draft has just admitted. False if it was seen before. */
export function joinTurn(draft: SessionDraft, config: Config, request: TurnRequest, turn: number): boolean {
  if (isHandled(draft, request) || findUnfinished(draft.state, request.delivery)) return false;
  noteArrival(draft, config, request);
  appendInbound(draft, request, turn);
  trackAttempt(draft, request, turn, 1);
  return true;
}

/**
 * Stores a request whose handler will not run: group chatter, a command, or a turn that was given up.
 * If it is `postponed`, a redelivery still runs.
 */
export function admitUnanswered(
  draft: SessionDraft,
  config: Config,
  request: TurnRequest,
  postponed = false,
): Stored | { readonly outcome: "duplicate" } {
  if (isHandled(draft, request)) return { outcome: "duplicate" };
  const earlier = findUnfinished(draft.current, request.delivery);
  if (!earlier && request.command && interrupts(config, request)) interrupt(draft);
  const stored = store(draft, config, request, earlier);
  if (postponed) trackAttempt(draft, request, stored.turn, stored.attempt - 1);
  else if (request.delivery) markHandled(draft, request.delivery);
  return stored;
}

const isHandled = (draft: SessionDraft, { delivery }: TurnRequest) =>
  delivery !== undefined && hasDigest(draft.current?.handled, delivery);

function trackAttempt(draft: SessionDraft, { delivery }: TurnRequest, turn: number, attempts: number): void {
  if (delivery) markUnfinished(draft, { id: delivery, attempts, sessionId: draft.state.sessionId, turn });
}

function store(
  draft: SessionDraft,
  config: Config,
  request: TurnRequest,
  earlier: Unfinished | undefined,
): Stored {
  const attempt = (earlier?.attempts ?? 0) + 1;
  if (earlier && earlier.sessionId === draft.state.sessionId)
    return { outcome: "stored", turn: earlier.turn, attempt };
  if (!draft.current && !mayCreate(config, request)) throw sessionNotFound(request.key);

  const reset = resetFor(draft, config, request, earlier !== undefined);
  const turn = draft.ensure().length + 1;
  if (request.command?.allowed !== false) {
    noteArrival(draft, config, request);
    appendInbound(draft, request, turn);
  }
  return { outcome: "stored", reset, turn, attempt };
}

/** A chat's key is made by its chat, so that a mistyped key does not become a session. */
function mayCreate(config: Config, { source, key, parts }: TurnRequest): boolean {
  return (
    source !== "key" ||
    key === mainKeyOf(config, parts.agentId) ||
    ("id" in parts && parts.kind !== "subagent")
  );
}

function resetFor(
  draft: SessionDraft,
  config: Config,
  request: TurnRequest,
  isRetry: boolean,
): Reset | undefined {
  const state = draft.current;
  if (!state || request.command?.allowed === false) return undefined;
  if (asksForReset(request) && !isRetry) return draft.reset("command");
  if (request.source === "cron" && state.length > 0 && !isRunning(state, draft.now))
    return draft.reset("cron");
  return request.background ? undefined : applyDueReset(draft, config, request.parts, request.route);
}

function appendInbound(draft: SessionDraft, { messages, route }: TurnRequest, turn: number): void {
  const inRoom = route && route.peer.kind !== "direct" ? true : undefined;
  for (const message of messages) {
    draft.appendMessage(message, { turn: draft.state.length < turn ? undefined : turn, inRoom });
  }
}
