import type { PackedMessage } from "../messages/message.js";
import type { JsonObject } from "../messages/values.js";
import { finishTurn } from "./deliveries.js";
import type { SessionDraft } from "./draft.js";

/** What a model call used. The Vercel AI SDK's `usage` fits as it is. */
export interface Usage {
  readonly inputTokens?: number;
  readonly outputTokens?: number;
  /** The default is their sum. */
  readonly totalTokens?: number;
  /** How full the window is now. Give it when the other counts are the sum of several calls. */
  readonly contextTokens?: number;
}

/** What identifies a running turn. Its writes apply only while the session still has both ids. */
export interface TurnFence {
  readonly token: string;
  readonly sessionId: string;
  readonly turn: number;
  readonly attempt: number;
}

/** What a turn has produced since it last wrote. */
export interface TurnOutput {
  readonly messages: readonly PackedMessage[];
  readonly usage: Required<Usage>;
  readonly data?: JsonObject;
}

/** Whether the turn may still write. */
export const holdsLease = (state: SessionDraft["current"], fence: TurnFence): boolean =>
  state?.lease?.token === fence.token && state.sessionId === fence.sessionId;

/** Extends the lease. False if the turn has been fenced. */
export function renewLease(draft: SessionDraft, fence: TurnFence, duration: number): boolean {
  const lease = draft.current?.lease;
  if (!lease || !holdsLease(draft.current, fence)) return false;
  draft.set({ lease: { ...lease, expiresAt: draft.now + duration, renewals: lease.renewals + 1 } });
  return true;
}

/**
 * Stores a turn's output. `"handled"` and `"failed"` also release the lease, and only `"handled"`
 * makes a redelivery a duplicate. False, with nothing written, if the turn has been fenced.
 */
export function settleTurn(
  draft: SessionDraft,
  fence: TurnFence,
  { messages, usage, data }: TurnOutput,
  outcome: "running" | "handled" | "failed",
): boolean {
  if (!holdsLease(draft.current, fence)) return false;
  const marks = { turn: fence.turn, attempt: fence.attempt > 1 ? fence.attempt : undefined };
  for (const message of messages) draft.appendMessage(message, marks);
  const { state } = draft;
  draft.set({
    updatedAt: draft.now,
    inputTokens: state.inputTokens + usage.inputTokens,
    outputTokens: state.outputTokens + usage.outputTokens,
    totalTokens: state.totalTokens + usage.totalTokens,
    contextTokens: usage.contextTokens,
    // A failed turn may run again, and must then find the data as it found it the first time.
    data: outcome === "failed" ? state.data : (data ?? state.data),
  });
  if (outcome === "handled") finishTurn(draft);
  else if (outcome === "failed") draft.set({ lease: undefined });
  return true;
}
