import { type ContextItem, type ContextLimits, dropMedia } from "./item.js";

/** The end of a transcript, as much as a context can use. */
export interface RecentItems {
  readonly items: ContextItem[];
  /** Nothing older could be shown. */
  readonly isEnough: boolean;
  readonly bytes: number;
}

/** Repairs remove some messages, so a little more is kept than fits. */
const SLACK = 1.25;
const SLACK_MESSAGES = 8;

/** The number of messages beyond which nothing older is needed. */
export const messagesNeeded = (limits: ContextLimits) =>
  Math.ceil(limits.maxMessages * SLACK) + SLACK_MESSAGES;

/** Lets go of what no context will show again: messages beyond the limits, and old media. Changes `items`. */
export function trimRecent(items: ContextItem[], keptFrom: number, limits: ContextLimits): RecentItems {
  const needed = messagesNeeded(limits);
  let [tokens, bytes, turns] = [0, 0, 0];
  for (let index = items.length - 1; index >= 0; index--) {
    let item = items[index] as ContextItem;
    const kept = items.length - 1 - index;
    if (item.seq < keptFrom || kept >= needed || (kept >= SLACK_MESSAGES && tokens > limits.budget * SLACK)) {
      items.splice(0, index + 1);
      return { items, isEnough: true, bytes };
    }
    if (item.hasMedia && turns >= limits.keepMedia) items[index] = item = dropMedia(item, limits.count);
    if (item.message.role === "user" && item.seq === item.turn) turns++;
    tokens += item.tokens;
    bytes += item.bytes;
  }
  return { items, isEnough: false, bytes };
}
