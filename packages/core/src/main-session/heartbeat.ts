import { names } from "../config/identities.js";
import type { Config } from "../config/schema.js";
import type { Route } from "../inbound/inbound.js";
import { localTime, timeZoneOf } from "../reset/local-time.js";
import type { SessionState } from "../session/state.js";

/** What a model answers when it has nothing to say. */
export const SILENT_REPLY = "NO_REPLY";

/** Whether a reply says nothing: it is blank, or only `NO_REPLY` or OpenClaw's `HEARTBEAT_OK`. */
export const isSilentReply = (text: string | undefined): boolean =>
  /^[\s*_`"'.]*(?:(?:NO_REPLY|HEARTBEAT_OK)[\s*_`"'.!]*)?$/i.test(text ?? "");

/** The start of the interval whose heartbeat is due. Every process arrives at the same one. */
export function dueHeartbeat(config: Config, last: number | undefined, now: number): number | undefined {
  const { every } = config.heartbeat;
  if (!every || !isActiveHour(config, now)) return undefined;
  const start = now - (now % every);
  return last === undefined || last < start ? start : undefined;
}

function isActiveHour(config: Config, now: number): boolean {
  const hours = config.heartbeat.activeHours;
  if (!hours) return true;
  const { time } = localTime(now, timeZoneOf(config));
  const [start, end] = [hours.start.padStart(5, "0"), hours.end.padStart(5, "0")];
  return start < end ? start <= time && time < end : start <= time || time < end;
}

/** Where a turn that the bot starts by itself answers. From the main session, that is never a room. */
export function unpromptedRoute(config: Config, state: SessionState, isMain: boolean): Route | undefined {
  const { owners } = config.session;
  const { lastRoute, ownerRoute } = state;
  if (!isMain) return lastRoute;
  if (owners.length === 0) return lastRoute?.peer.kind === "direct" ? lastRoute : undefined;
  const isStillOwner =
    ownerRoute && owners.some((owner) => names(owner, { ...ownerRoute, id: ownerRoute.peer.id }));
  return isStillOwner ? ownerRoute : undefined;
}
