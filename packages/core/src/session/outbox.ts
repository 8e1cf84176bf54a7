import type { Report } from "../main-session/reports.js";
import type { SessionDraft } from "./draft.js";

/** Save the end of a session that was reset to its owner's daily note. */
export interface TailWork {
  readonly type: "tail";
  readonly sessionId: string;
  /** The length of its transcript when it ended. */
  readonly length: number;
  readonly at: number;
}

/** Put a report in another session's inbox. */
export interface ReportWork {
  readonly type: "report";
  readonly to: string;
  readonly report: Report;
}

/** Tell a room that the main session has been shown its first `count` messages. */
export interface SeenWork {
  readonly type: "seen";
  readonly room: string;
  readonly count: number;
}

/** Work on another key. Only one key is atomic, so it is promised first, and doing it twice is harmless. */
export type OutboxWork = TailWork | ReportWork | SeenWork;

/** Promised work, with an id by which its destination knows a repeat. */
export type OutboxItem = OutboxWork & { readonly id: string };

/** Takes the items that have been done out of the outbox. */
export function clearOutbox(draft: SessionDraft, done: ReadonlySet<string>): void {
  const outbox = draft.current?.outbox;
  const left = outbox?.filter(({ id }) => !done.has(id));
  if (left?.length !== outbox?.length) draft.set({ outbox: left?.length ? left : undefined });
}
