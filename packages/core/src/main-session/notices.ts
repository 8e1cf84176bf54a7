import type { Config } from "../config/schema.js";
import { shortenText } from "../context/shorten.js";
import type { CountTokens } from "../context/tokens.js";
import { parseSessionKey } from "../keys/session-key.js";
import { localTime, timeZoneOf } from "../reset/local-time.js";
import type { SessionDraft } from "../session/draft.js";
import type { SeenWork } from "../session/outbox.js";
import type { SessionState } from "../session/state.js";
import { shortenToTokens } from "../system/sections.js";
import { ownerOf } from "../visibility/owner.js";
import { INBOX_LOG, type Report, type ReportStatus } from "./reports.js";

/** What has happened in a room, its threads included. It holds nothing that was said there. */
export interface RoomNotice {
  readonly key: string;
  readonly label?: string;
  readonly messages: number;
  readonly at: number;
}

/** What waits for a session's next turn. */
export interface Notices {
  readonly reports: readonly Report[];
  readonly rooms: readonly RoomNotice[];
}

/** The notices that one turn shows. They are consumed only if that turn commits. */
export interface ShownNotices {
  readonly text: string;
  readonly reports: number;
  readonly seen: readonly SeenWork[];
}

type Room = RoomNotice & { readonly seen: readonly SeenWork[] };

/** One notice for each room, leaving out what `main` has been shown but has not yet told the room. */
export function mergeRooms(main: Pick<SessionState, "outbox">, unseen: readonly SessionState[]): Room[] {
  const rooms = new Map<string, Room>();
  for (const { key, activity, origin, label, updatedAt } of unseen) {
    if (!activity) continue;
    const told = main.outbox?.findLast((item) => item.type === "seen" && item.room === key);
    const messages = activity.count - Math.max(activity.seen, told?.type === "seen" ? told.count : 0);
    if (messages <= 0) continue;
    const roomKey = ownerOf(parseSessionKey(key));
    const known = rooms.get(roomKey);
    const name = label ?? origin?.label;
    rooms.set(roomKey, {
      key: roomKey,
      label: key === roomKey ? (name ?? known?.label) : (known?.label ?? name),
      messages: messages + (known?.messages ?? 0),
      at: Math.max(updatedAt, known?.at ?? 0),
      seen: [...(known?.seen ?? []), { type: "seen", room: key, count: activity.count }],
    });
  }
  return [...rooms.values()];
}

const OUTCOMES: Record<ReportStatus, string> = {
  done: "finished",
  failed: "failed",
  died: "died before it could report",
  timeout: "ran out of time",
  stopped: "was stopped",
};

/** As many notices as `maxTokens` holds, reports first. The rest wait for a later turn. */
export function showNotices(
  config: Config,
  reports: readonly Report[],
  rooms: readonly Room[],
  maxTokens: number,
  count: CountTokens,
): ShownNotices {
  const when = (instant: number) => Object.values(localTime(instant, timeZoneOf(config))).join(" ");
  // Others choose these names, so each is quoted on one short line.
  const named = (key: string, label?: string) =>
    label ? `${JSON.stringify(shortenText(label, 80))} (${key})` : key;
  const lines: string[] = [];
  let left = maxTokens;
  const add = (line: string) => {
    // The first is cut to fit, so that one long notice cannot block the others for ever.
    const shown = lines.length === 0 ? shortenToTokens(line, left - 1, count) : line;
    left -= count(shown) + 1;
    return shown !== "" && left >= 0 && lines.push(shown) > 0;
  };

  const shownReports = reports.filter(({ from, label, status, text, at }) =>
    add(`- ${named(from, label)} ${OUTCOMES[status]} at ${when(at)}${text ? `: ${text}` : "."}`),
  );
  const shownRooms = rooms.filter(({ key, label, messages, at }) =>
    add(`- ${messages} new message${messages === 1 ? "" : "s"} in ${named(key, label)}, until ${when(at)}.`),
  );
  return {
    text: lines.join("\n"),
    reports: shownReports.length,
    seen: shownRooms.flatMap(({ seen }) => seen),
  };
}

/** Takes what a turn has shown out of the inbox. What arrived since stays. */
export function consumeNotices(draft: SessionDraft, { reports, seen }: ShownNotices): void {
  for (const work of seen) draft.post(work);
  const { inbox } = draft.state;
  if (!inbox || reports === 0) return;
  const read = inbox.read + reports;
  if (read >= inbox.length) draft.drop(INBOX_LOG);
  draft.set({ inbox: read < inbox.length ? { ...inbox, read } : undefined });
}
