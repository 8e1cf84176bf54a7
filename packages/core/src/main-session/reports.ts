import type { Config } from "../config/schema.js";
import { shortenText } from "../context/shorten.js";
import type { TurnRequest } from "../inbound/request.js";
import { mainKeyOf } from "../keys/derive.js";
import { hasDigest, withDigest } from "../session/deliveries.js";
import type { SessionDraft } from "../session/draft.js";
import type { SessionState } from "../session/state.js";

/** How background work ended. The last three are reported for it, since it cannot speak for itself. */
export type ReportStatus = "done" | "failed" | "died" | "timeout" | "stopped";

/** What a subagent, a cron job or a hook tells the session that waits for it. */
export interface Report {
  /** The key of the session that did the work. */
  readonly from: string;
  readonly label?: string;
  readonly status: ReportStatus;
  readonly text?: string;
  readonly at: number;
}

/** Work that has not reported yet. Filing its report closes it, so it reports once. */
export interface Task {
  readonly reportTo: string;
  /** Silence is a failure. A job without `reportTo` may report, but need not. */
  readonly expected?: true;
  readonly deadline?: number;
}

/** The log of the reports that wait for a key's next turn. */
export const INBOX_LOG = "inbox";

const LONGEST_REPORT = 8000;

/** Lets a turn report. A subagent keeps the task that it was started with. */
export function openTask(draft: SessionDraft, config: Config, { parts, reportTo }: TurnRequest): void {
  if (parts.kind === "subagent") return;
  if (reportTo) draft.set({ task: { reportTo, expected: true } });
  else if (parts.kind === "cron" || parts.kind === "hook") {
    draft.set({ task: { reportTo: mainKeyOf(config, parts.agentId) } });
  }
}

/** Closes the task and promises its report. False if it has already reported. */
export function fileReport(draft: SessionDraft, { status, text }: Pick<Report, "status" | "text">): boolean {
  const { task, label, origin } = draft.state;
  if (!task) return false;
  const report = {
    from: draft.key,
    label: label ?? origin?.label,
    status,
    text: text && shortenText(text, LONGEST_REPORT),
    at: draft.now,
  };
  draft.set({ task: undefined });
  draft.post({ type: "report", to: task.reportTo, report });
  return true;
}

/** Why a task's report will never come, or undefined if it still may. */
export function lostTask({ task, lease }: SessionState, now: number): ReportStatus | undefined {
  if (!task?.expected) return undefined;
  if (lease && lease.expiresAt <= now) return "died";
  if (task.deadline !== undefined) return task.deadline <= now ? "timeout" : undefined;
  return lease ? undefined : "stopped";
}

/** Puts a report in the inbox. False if the one with this digest has already arrived. */
export function receiveReport(draft: SessionDraft, digest: string, report: Report): boolean {
  const { received, inbox = { length: 0, read: 0 } } = draft.ensure();
  if (hasDigest(received, digest)) return false;
  draft.appendTo(INBOX_LOG, inbox.length, report);
  draft.set({ received: withDigest(received, digest), inbox: { ...inbox, length: inbox.length + 1 } });
  return true;
}
