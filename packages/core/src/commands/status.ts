import type { Config } from "../config/schema.js";
import type { Route } from "../inbound/inbound.js";
import type { KeyParts } from "../keys/session-key.js";
import { nextReset } from "../reset/decide.js";
import { localTime, timeZoneOf } from "../reset/local-time.js";
import { resetSubject } from "../session/due-reset.js";
import { isRunning, type SessionState } from "../session/state.js";

/** The facts behind `/status`. They are about this conversation only, so a room may see them. */
export interface SessionStatus {
  readonly sessionStartedAt: number;
  readonly messages: number;
  readonly running: boolean;
  readonly contextTokens: number;
  readonly window: number;
  readonly compactions: number;
  readonly inputTokens: number;
  readonly outputTokens: number;
  readonly nextReset?: { readonly at: number; readonly reason: "daily" | "idle" };
}

/** How a session stands at `now`. */
export function sessionStatus(
  config: Config,
  state: SessionState,
  parts: KeyParts,
  route: Route | undefined,
  now: number,
): SessionStatus {
  const compactions = state.compaction?.count ?? 0;
  return {
    sessionStartedAt: state.sessionStartedAt,
    messages: state.length - compactions,
    running: isRunning(state, now),
    contextTokens: state.contextTokens,
    window: config.context.window,
    compactions,
    inputTokens: state.inputTokens,
    outputTokens: state.outputTokens,
    nextReset: nextReset(config, resetSubject(state, parts, route)),
  };
}

/** A count with separators, the same on every host. */
export const formatCount = (count: number) => count.toLocaleString("en-US");

/** The reply to `/status`. */
export function describeStatus(config: Config, status: SessionStatus): string {
  const zone = timeZoneOf(config);
  const when = (instant: number) => {
    const { date, time } = localTime(instant, zone);
    return `${date} ${time} (${zone})`;
  };
  const { contextTokens, window, nextReset } = status;
  return [
    `Started: ${when(status.sessionStartedAt)}`,
    `Messages: ${formatCount(status.messages)}${status.running ? ", and an answer is being written" : ""}`,
    `Context: ${formatCount(contextTokens)} of ${formatCount(window)} tokens (${Math.round((100 * contextTokens) / window)}%)`,
    `Compactions: ${status.compactions}`,
    `Billed: ${formatCount(status.inputTokens)} tokens in, ${formatCount(status.outputTokens)} out`,
    `Next reset: ${nextReset ? `${when(nextReset.at)}, ${nextReset.reason}` : "none"}`,
  ].join("\n");
}
