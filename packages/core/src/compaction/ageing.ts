import { sumTokens } from "../context/fit.js";
import { type ContextItem, type ContextLimits, itemAt } from "../context/item.js";
import type { CurrentTurn } from "../context/order.js";
import { partsOf } from "../context/parts.js";
import { shortenResult } from "../context/shorten.js";
import type { CountTokens } from "../context/tokens.js";
import { opensExchange } from "./plan.js";

const OLD_RESULT_LENGTH = 3000;
const UNTRIMMED_TURNS = 3;
const trimmedItems = new WeakMap<ContextItem, ContextItem>();

/**
 * Trims old tool results, and lets old turns go once the budget is full. Both happen at a compaction or in
 * steps, so that most turns start with the same bytes as the one before, and a provider's cache hits.
 */
export function ageItems(
  items: readonly ContextItem[],
  limits: ContextLimits,
  compactedAt = 0,
  current?: CurrentTurn,
): readonly ContextItem[] {
  const settled =
    compactedAt > 0
      ? trimResults(items, Math.min(compactedAt, recentTurnsFrom(items, compactedAt)), limits.count)
      : items;
  if (sumTokens(settled) <= limits.budget) return settled;

  const step = 2 ** Math.floor(Math.log2(Math.max(1, settled.length / 6)));
  const recentFrom = Math.min(recentTurnsFrom(settled), current?.turn ?? Number.POSITIVE_INFINITY);
  const trimmed = trimResults(settled, recentFrom - (recentFrom % step), limits.count);
  let tokens = sumTokens(trimmed);
  if (tokens <= limits.budget) return trimmed;
  const firstFitting = trimmed.find((item) => {
    tokens -= item.tokens;
    return tokens + item.tokens <= limits.budget;
  });
  const from = Math.ceil((firstFitting?.seq ?? recentFrom) / step) * step;
  const start = trimmed.findIndex((item) => item.seq >= from && opensExchange(item));
  return (trimmed[start]?.seq ?? recentFrom) < recentFrom ? trimmed.slice(start) : trimmed;
}

/** Where the last few turns before `end` begin. */
function recentTurnsFrom(items: readonly ContextItem[], end = Number.POSITIVE_INFINITY): number {
  return items.filter((item) => item.seq < end && opensExchange(item)).at(-UNTRIMMED_TURNS)?.seq ?? 0;
}

function trimResults(
  items: readonly ContextItem[],
  before: number,
  count: CountTokens,
): readonly ContextItem[] {
  return items.map((item) => {
    if (
      item.seq >= before ||
      !item.hasTools ||
      item.bytes < OLD_RESULT_LENGTH ||
      item.message.role !== "tool"
    )
      return item;
    const parts = partsOf(item.message);
    if (parts.length > 0 && !trimmedItems.has(item)) {
      const content = parts.map((part) => shortenResult(part, OLD_RESULT_LENGTH));
      trimmedItems.set(item, itemAt(item, { ...item.message, content }, count));
    }
    return trimmedItems.get(item) ?? item;
  });
}
