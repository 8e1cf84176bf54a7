import type { Config } from "../config/schema.js";
import { dayAround, timeZoneOf } from "./local-time.js";
import { type ChatType, resetRules } from "./policy.js";

/** What a reset depends on. */
export interface ResetSubject {
  readonly chatType: ChatType;
  readonly channel?: string;
  readonly sessionStartedAt: number;
  readonly lastInteractionAt: number;
}

/** `fresh: true` means that the session goes on. */
export type ResetDecision = { fresh: true; reason?: undefined } | { fresh: false; reason: "daily" | "idle" };

/** Whether a message that arrives at `now` continues the session. */
export function decideReset(config: Config, session: ResetSubject, now: number): ResetDecision {
  const next = nextReset(config, session);
  const hasExpired = next && (next.reason === "daily" ? now >= next.at : now > next.at);
  return hasExpired ? { fresh: false, reason: next.reason } : { fresh: true };
}

/** When the session expires if no message comes, or undefined if it never does. */
export function nextReset(
  config: Config,
  session: ResetSubject,
): { at: number; reason: "daily" | "idle" } | undefined {
  const { atHour, idleMs } = resetRules(config, session.chatType, session.channel);
  const idleAt = session.lastInteractionAt + (idleMs ?? Number.POSITIVE_INFINITY);
  const dailyAt =
    atHour === undefined ? undefined : dayAround(session.sessionStartedAt, atHour, timeZoneOf(config)).end;
  if (dailyAt !== undefined && dailyAt <= idleAt) return { at: dailyAt, reason: "daily" };
  return idleMs === undefined ? undefined : { at: idleAt, reason: "idle" };
}
