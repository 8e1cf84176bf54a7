// Pinned to 3.1: from 3.2 on, this import loads all of date-fns, which takes a second.
import { formatInTimeZone } from "date-fns-tz/formatInTimeZone";
import type { Config } from "../config/schema.js";

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

let hostTimeZone: string | undefined;

/** The configured time zone, or else the host's. */
export function timeZoneOf(config: Config): string {
  if (config.session.timeZone) return config.session.timeZone;
  hostTimeZone ??= Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC";
  return hostTimeZone;
}

// Only the offset is asked of date-fns-tz: its conversions pass through the host's zone, and err near a clock change.
function offsetAt(instant: number, timeZone: string): number {
  return -Date.parse(`1970-01-01T00:00:00${formatInTimeZone(instant, timeZone, "xxx")}`);
}

/** What the clocks of a zone show at an instant, as `YYYY-MM-DD` and `HH:mm`. */
export function localTime(instant: number, timeZone: string): { date: string; time: string } {
  const wall = new Date(instant + offsetAt(instant, timeZone)).toISOString();
  return { date: wall.slice(0, 10), time: wall.slice(11, 16) };
}

/** When the clocks show `wall`: the first time if they show it twice, and later by the gap if they skip it. */
function instantOf(wall: number, timeZone: string): number {
  const [before, after] = [offsetAt(wall - DAY, timeZone), offsetAt(wall + DAY, timeZone)];
  const isShownUnder = (offset: number) => offsetAt(wall - offset, timeZone) === offset;
  return wall - (before === after || isShownUnder(before) || !isShownUnder(after) ? before : after);
}

/** The time from one daily boundary to the next. */
export interface LocalDay {
  readonly start: number;
  readonly end: number;
}

/** Asking the zone is slow, and sessions in use started within the last few days. */
const DAYS_KEPT = 8;
const knownDays = new Map<string, readonly LocalDay[]>();

/** The day that holds `instant`, where days start at `atHour:00` in the zone. */
export function dayAround(instant: number, atHour: number, timeZone: string): LocalDay {
  const question = `${atHour} ${timeZone}`;
  const days = knownDays.get(question) ?? [];
  const known = days.find(({ start, end }) => start <= instant && instant < end);
  if (known) return known;

  let wall = Math.floor((instant + offsetAt(instant, timeZone)) / DAY) * DAY + atHour * HOUR;
  while (instantOf(wall, timeZone) > instant) wall -= DAY;
  while (instantOf(wall + DAY, timeZone) <= instant) wall += DAY;
  const day = { start: instantOf(wall, timeZone), end: instantOf(wall + DAY, timeZone) };
  knownDays.set(question, [day, ...days].slice(0, DAYS_KEPT));
  return day;
}
