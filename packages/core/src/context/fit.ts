import { type ContextItem, type ContextLimits, itemAt, NO_MESSAGE } from "./item.js";
import { shortenMessage } from "./shorten.js";
import type { CountTokens } from "./tokens.js";

/** The fewest tokens that a context's messages can be fitted into. */
export const SMALLEST_BUDGET = 16;

/** The tokens of these items together. */
export function sumTokens(items: readonly ContextItem[]): number {
  let tokens = 0;
  for (const item of items) tokens += item.tokens;
  return tokens;
}

const isUser = (item: ContextItem) => item.message.role === "user";

/** A context may start at a user's message, or at one that the bot sent unprompted. */
const canOpen = (item: ContextItem) =>
  isUser(item) || (item.message.role === "assistant" && item.seq === item.turn);

const placeholder = (before: ContextItem, count: CountTokens, content = NO_MESSAGE) =>
  itemAt(before, { role: "user", content }, count);

/** The newest part of repaired items that is within the limits. It starts with a user message. */
export function fitToLimits(items: readonly ContextItem[], limits: ContextLimits): readonly ContextItem[] {
  const start = earliestStart(items, limits);
  const fitted = opened(items.slice(start), limits.count);
  const latest = items.findLastIndex(isUser);
  if (start === 0 || start < latest) return fitted;
  if (start > latest) return squeeze(opened(items.slice(Math.max(latest, 0)), limits.count), limits);

  // Only the latest exchange fits whole. The outline of the one before is better than nothing of it.
  const earlier = items.slice(0, start);
  const previous = opened(earlier.slice(Math.max(earlier.findLastIndex(canOpen), 0)), limits.count);
  const room = {
    ...limits,
    budget: limits.budget - sumTokens(fitted),
    maxMessages: limits.maxMessages - fitted.length,
  };
  const outline = withLatestSteps(previous, room);
  return outline.length > 1 ? [...outline, ...fitted] : fitted;
}

function opened(items: readonly ContextItem[], count: CountTokens): readonly ContextItem[] {
  const [first] = items;
  return !first || isUser(first) ? items : [placeholder(first, count), ...items];
}

/** The first index from which everything fits, or the length if there is none. */
function earliestStart(items: readonly ContextItem[], { budget, maxMessages, count }: ContextLimits): number {
  let start = items.length;
  let tokens = 0;
  for (let index = items.length - 1; index >= 0; index--) {
    const item = items[index] as ContextItem;
    const messages = items.length - index;
    tokens += item.tokens;
    if (tokens > budget || messages > maxMessages) break;
    if (isUser(item)) start = index;
    else if (canOpen(item) && messages < maxMessages && tokens + placeholder(item, count).tokens <= budget)
      start = index;
  }
  return start;
}

/** An exchange's opening message, and as many of its latest steps as fit. A call stays with its result. */
function withLatestSteps(
  exchange: readonly ContextItem[],
  { budget, maxMessages }: ContextLimits,
): ContextItem[] {
  let start = exchange.length;
  let tokens = exchange[0]?.tokens ?? 0;
  for (let index = exchange.length - 1; index > 0; index--) {
    const item = exchange[index] as ContextItem;
    tokens += item.tokens;
    if (tokens > budget || exchange.length - index >= maxMessages) break;
    if (item.message.role === "assistant") start = index;
  }
  return [...exchange.slice(0, 1), ...exchange.slice(start)];
}

/** Fits one exchange that is too large: first without its older steps, then by cutting texts. */
function squeeze(exchange: readonly ContextItem[], limits: ContextLimits): readonly ContextItem[] {
  const [opening] = exchange;
  if (!opening) return [];
  const outline = withLatestSteps(exchange, limits);
  if (outline.length > 1) return outline;
  const lastStep = exchange.findLastIndex((item) => item.message.role === "assistant");
  const withStep = lastStep > 0 ? [opening, ...exchange.slice(lastStep)] : [opening];
  return (
    (withStep.length <= limits.maxMessages ? shortenAll(withStep, limits) : undefined) ??
    shortenAll([opening], limits) ?? [placeholder(opening, limits.count, "(too long)")]
  );
}

/** Shares the budget out: small items stay whole, and the large ones get equal parts of the rest. */
function shortenAll(
  items: readonly ContextItem[],
  { budget, count }: ContextLimits,
): ContextItem[] | undefined {
  const shortened = new Map<ContextItem, ContextItem>();
  let left = budget;
  for (const item of items.toSorted((a, b) => a.tokens - b.tokens)) {
    const message = shortenMessage(item.message, Math.floor(left / (items.length - shortened.size)), count);
    if (!message) return undefined;
    const shorter = itemAt(item, message, count);
    shortened.set(item, shorter);
    left -= shorter.tokens;
  }
  return items.map((item) => shortened.get(item) ?? item);
}
