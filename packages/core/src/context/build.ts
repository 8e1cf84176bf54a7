import { fitToLimits } from "./fit.js";
import { type ContextItem, type ContextLimits, itemAt, NO_MESSAGE } from "./item.js";
import { type CurrentTurn, orderByTurn } from "./order.js";
import { repairToolCalls } from "./repair.js";

/**
 * The messages of a context, from the end of a transcript: within the limits, and valid for a model.
 * `limits.budget` is what the system text has left.
 */
export function buildContext(
  recent: readonly ContextItem[],
  limits: ContextLimits,
  current?: CurrentTurn,
): readonly ContextItem[] {
  return fitToLimits(repairToolCalls(orderByTurn(recent, current), limits.count, current), limits);
}

/** `buildContext` for messages that the conversation has moved on from: no call is left awaiting approval. */
export function buildPastContext(
  items: readonly ContextItem[],
  limits: ContextLimits,
): readonly ContextItem[] {
  const next = itemAt({ seq: 0, turn: 0, attempt: 1 }, { role: "user", content: NO_MESSAGE }, limits.count);
  return fitToLimits(repairToolCalls([...orderByTurn(items), next], limits.count).slice(0, -1), limits);
}
