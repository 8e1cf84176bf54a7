import type { Config } from "../config/schema.js";
import { speakerName } from "../context/item.js";
import { shortenText } from "../context/shorten.js";
import { SessionError } from "../errors.js";
import { type Sender, textOf } from "../messages/message.js";
import { dayAround, localTime, timeZoneOf } from "../reset/local-time.js";
import type { SessionDraft } from "../session/draft.js";
import type { TranscriptEvent } from "../session/transcript.js";

/** The note that every session of its owner is shown. */
export const MEMORY_NOTE = "MEMORY.md";

/** The most that one note holds. */
export const LONGEST_NOTE = 2 ** 20;

/** How many of an ended session's last events its note is made from. */
export const TAIL_EVENTS = 40;

const TAIL_MESSAGES = 15;
const TAIL_LINE = 400;
const PRIMED_LENGTH = 1400;
const WINDOWS_DEVICE = /\/(con|prn|aux|nul|com\d|lpt\d)\./;

/** Whether this is the name of a note. No other can reach a path. */
export const isNoteName = (name: string): boolean =>
  /^(MEMORY|memory\/[a-z0-9][\w-]{0,63})\.md$/.test(name) &&
  (name === MEMORY_NOTE || name === name.toLowerCase()) &&
  !WINDOWS_DEVICE.test(name);

/** Returns the name, or throws if a note may not have it. */
export function checkNoteName(name: string): string {
  if (typeof name === "string" && isNoteName(name)) return name;
  throw new SessionError(
    "INVALID_ARGUMENT",
    'A note is "MEMORY.md", or "memory/NAME.md" where NAME has lower-case letters, digits and dashes, such as a date.',
  );
}

/** The note of the day of `at`. A day that fills it goes on in a further part. */
export const dailyNote = (config: Config, at: number, part = 1): string =>
  `memory/${localTime(at, timeZoneOf(config)).date}${part > 1 ? `-${part}` : ""}.md`;

/** The notes that prime a session: of the day before it started, and of that day. */
export const primingNotes = (config: Config, startedAt: number): string[] => [
  dailyNote(config, dayAround(startedAt, 0, timeZoneOf(config)).start - 1),
  dailyNote(config, startedAt),
];

/** Fixes how much of each note primes a session, so that every process shows the same however they grow. */
export function fixPriming(
  draft: SessionDraft,
  sessionId: string,
  lengths: readonly number[],
): readonly number[] {
  if (draft.current?.sessionId !== sessionId) return lengths;
  if (!draft.state.primed) draft.set({ primed: lengths });
  return draft.state.primed ?? lengths;
}

/** The end of a note, as a new session is shown it. Empty if the note is. */
export function primedText(name: string, text: string): string {
  const end = text.trim().slice(-PRIMED_LENGTH);
  const lines = end.length < PRIMED_LENGTH ? end : end.slice(end.indexOf("\n") + 1);
  return lines && `From ${name}:\n${lines.toWellFormed()}\n`;
}

/** What goes at the end of a note so that it has `addition` on lines of its own. */
export const additionTo = (text: string, addition: string): string =>
  `${text === "" || text.endsWith("\n") ? "" : "\n"}${addition.trimEnd()}\n`;

/** The last words of a session that has ended, for the daily note. Empty if nothing was said. */
export function describeTail(config: Config, events: readonly TranscriptEvent[], endedAt: number): string {
  const lines = events.flatMap((event) => {
    if (event.type !== "message" || !["user", "assistant"].includes(event.message.role)) return [];
    const { role, sender } = event.message;
    const text = shortenText(textOf(event.message), TAIL_LINE).replace(/\s+/g, " ").trim();
    return text ? [`- ${(event.inRoom && speakerName(sender as Sender)) || role}: ${text}`] : [];
  });
  const heading = `## A conversation that ended at ${localTime(endedAt, timeZoneOf(config)).time}`;
  return lines.length > 0 ? [heading, ...lines.slice(-TAIL_MESSAGES)].join("\n") : "";
}
