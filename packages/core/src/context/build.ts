import { fitToLimits } from "./fit.js";
import type { ContextItem, ContextLimits } from "./item.js";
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
