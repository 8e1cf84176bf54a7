import { sumTokens } from "../context/fit.js";
import type { ContextItem, ContextLimits } from "../context/item.js";
import type { SessionDraft } from "../session/draft.js";

/** How full a session's context is. */
export interface Pressure {
  readonly items: readonly ContextItem[];
  /** What `system` leaves to messages. */
  readonly messageBudget: number;
  /** The model's own count, at the end of the last turn. */
  readonly contextTokens: number;
}

/** Whether a message would be left out of the context, or the model has found the context too large. */
export function needsCompaction(
  { items, messageBudget, contextTokens }: Pressure,
  limits: ContextLimits,
  keepRecent: number,
): boolean {
  const tokens = sumTokens(items);
  if (tokens > messageBudget || items.length > limits.maxMessages) return true;
  // With little to summarise, what the model counts is not history, and a summary would not help.
  return contextTokens > limits.budget && tokens > 1.5 * keepRecent;
}

/** Whether the messages from `index` on make sense alone. A tool's answer, or an approval, does not. */
export const opensExchange = ({ message, seq, turn }: ContextItem): boolean =>
  seq === turn && message.role !== "tool";

/**
 * The `seq` from which a compaction keeps messages word for word: as many whole turns as fit, and at least
 * the last. No turn straddles it, so neither does a tool call.
 */
export function chooseCut(
  items: readonly ContextItem[],
  keep: { readonly tokens: number; readonly messages: number; readonly from: number },
): number | undefined {
  let cut: number | undefined;
  let [tokens, firstTurn, lacksCall] = [0, keep.from, false];
  for (const [count, item] of items.toReversed().entries()) {
    tokens += item.tokens;
    if (cut !== undefined && (tokens > keep.tokens || count >= keep.messages)) break;
    firstTurn = Math.min(firstTurn, item.turn);
    // An approval is a turn of its own, and the bot may have said something else since it asked for it.
    if (item.seq === item.turn && item.message.role !== "assistant") lacksCall = !opensExchange(item);
    if (opensExchange(item) && item.seq <= firstTurn && !lacksCall) cut = item.seq;
  }
  return cut;
}

/** How many of the items go into one call of the summariser. It ends between turns if it can, else between steps. */
export function pieceLength(items: readonly ContextItem[], budget: number): number {
  let [tokens, atTurn, atStep] = [0, 0, 0];
  for (const [index, item] of items.entries()) {
    if (opensExchange(item)) atTurn = index;
    if (item.message.role !== "tool") atStep = index;
    tokens += item.tokens;
    if (tokens > budget && atStep > 0) return atTurn || atStep;
  }
  return items.length;
}

/** From here on, the context is the summary and the messages from `keptFrom`. */
export function applyCompaction(
  draft: SessionDraft,
  summary: string,
  keptFrom: number,
  contextTokens: number,
): void {
  const { length, compaction } = draft.state;
  const seq = length + 1;
  draft.appendEvent({ type: "compaction", seq, at: draft.now, summary, keptFrom });
  draft.set({ compaction: { count: (compaction?.count ?? 0) + 1, seq, keptFrom }, contextTokens });
}
