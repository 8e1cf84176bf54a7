import type { EncodedPart } from "../messages/message.js";
import type { ContextItem } from "./item.js";
import { approvalIdOf, partsOf } from "./parts.js";

/** The turn that a context is for. */
export interface CurrentTurn {
  readonly turn: number;
  readonly attempt: number;
}

/**
 * Puts each turn's messages together, since others may have been stored while it ran. A turn that ran
 * again stands where it last ran, without the replies that were never sent. The current turn is last.
 */
export function orderByTurn(items: readonly ContextItem[], current?: CurrentTurn): readonly ContextItem[] {
  if (isInOrder(items, current)) return items;
  const turns = new Map<number, ContextItem[]>();
  const rerun = (turn: number, attempt: number) => {
    const earlier = turns.get(turn) ?? [];
    turns.delete(turn);
    turns.set(turn, attempt > 1 ? withoutUnsentReply(earlier) : earlier);
  };
  for (const item of items) {
    if (item.attempt > (turns.get(item.turn)?.at(-1)?.attempt ?? item.attempt))
      rerun(item.turn, item.attempt);
    const together = turns.get(item.turn);
    if (together) together.push(item);
    else turns.set(item.turn, [item]);
  }
  if (current) rerun(current.turn, current.attempt);
  return [...turns.values()].flat();
}

function isInOrder(items: readonly ContextItem[], current: CurrentTurn | undefined): boolean {
  let latest = 0;
  for (const { turn, attempt } of items) {
    if (turn < latest || attempt > 1) return false;
    latest = turn;
  }
  return !current || (current.turn === latest && current.attempt === 1);
}

/** Whether the bot had no tool to run for this message: a request for approval is a reply too. */
function isReply({ message, seq, turn }: ContextItem): boolean {
  const parts = partsOf(message);
  const wasRun = (part: EncodedPart) =>
    part.type === "tool-call" && !part.providerExecuted && !approvalIdOf(part, parts);
  return message.role === "assistant" && seq !== turn && !parts.some(wasRun);
}

function withoutUnsentReply(items: readonly ContextItem[]): ContextItem[] {
  return items.slice(0, items.findLastIndex((item) => !isReply(item)) + 1);
}
