import { isRunning, type SessionState } from "../session/state.js";

/** Whether a session has work under way, or has been promised some. */
export const isInUse = (state: SessionState, now: number): boolean =>
  isRunning(state, now) || Boolean(state.inbox || state.outbox || state.task?.expected);

/** The keys that this session still has to report to. */
export function awaitedBy({ task, outbox = [] }: SessionState): string[] {
  const promised = outbox.flatMap((item) => (item.type === "report" ? item.to : []));
  return task?.expected ? [task.reportTo, ...promised] : promised;
}

/** Changes when someone uses a session, and not with bookkeeping such as indexing. */
export const useStampOf = ({ sessionId, length, updatedAt, pinned, grafted }: SessionState): string =>
  `${sessionId} ${length} ${updatedAt} ${pinned ?? false} ${grafted ?? ""}`;
