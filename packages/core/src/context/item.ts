import type { Config } from "../config/schema.js";
import type { EncodedMessage, Sender } from "../messages/message.js";
import type { MessageEvent } from "../session/transcript.js";
import { hasMedia, isBlank, partsOf, withoutMedia } from "./parts.js";
import { shortenMessage } from "./shorten.js";
import { type CountTokens, countMessage } from "./tokens.js";

/** What bounds a context. */
export interface ContextLimits {
  /** Tokens for the system text and the messages together: the window less the reserve. */
  readonly budget: number;
  readonly maxMessages: number;
  readonly keepMedia: number;
  readonly count: CountTokens;
}

/** The limits that a config sets. */
export const contextLimits = ({ context }: Config, count: CountTokens): ContextLimits => ({
  budget: context.window - context.reserve,
  maxMessages: context.maxMessages ?? Number.POSITIVE_INFINITY,
  keepMedia: context.keepMedia,
  count,
});

/** A message as a model sees it. It is made once for each stored message, and then reused by every turn. */
export interface ContextItem {
  /** For a message that the context made up, that of its neighbour. */
  readonly seq: number;
  /** The `seq` of the first message of its turn. */
  readonly turn: number;
  readonly attempt: number;
  readonly message: EncodedMessage;
  readonly tokens: number;
  /** About how much memory it takes. */
  readonly bytes: number;
  readonly hasTools: boolean;
  readonly hasMedia: boolean;
}

/** What stands for a user message that is missing or empty. */
export const NO_MESSAGE = "(no message)";

/** An item that shows `message` in the place of `at`. */
export function itemAt(
  at: Pick<ContextItem, "seq" | "turn" | "attempt">,
  message: EncodedMessage,
  count: CountTokens,
): ContextItem {
  const { content } = message;
  const parts = partsOf(message);
  return {
    seq: at.seq,
    turn: at.turn,
    attempt: at.attempt,
    message,
    tokens: countMessage(message, count),
    bytes: 200 + 2 * (typeof content === "string" ? content : JSON.stringify(content)).length,
    hasTools: message.role === "tool" || parts.some(({ type }) => type.startsWith("tool-")),
    hasMedia: hasMedia(parts),
  };
}

/** How a stored message is shown. It depends on nothing that changes, so the context's prefix is stable. */
export function toContextItem(event: MessageEvent, { budget, count }: ContextLimits): ContextItem {
  const place = { seq: event.seq, turn: event.turn ?? event.seq, attempt: event.attempt ?? 1 };
  const item = itemAt(place, present(event), count);
  // One result must not push the whole conversation out of the window.
  const isOversized = item.message.role === "tool" && item.tokens > budget / 2;
  const shorter = isOversized && shortenMessage(item.message, Math.floor(budget / 2), count);
  return shorter ? itemAt(place, shorter, count) : item;
}

/** The item with placeholders for its pictures and files. */
export const dropMedia = (item: ContextItem, count: CountTokens): ContextItem =>
  itemAt(item, { ...item.message, content: withoutMedia(partsOf(item.message)) }, count);

function present({ message: stored, inRoom }: MessageEvent): EncodedMessage {
  // Providers refuse an empty user message, which would fail every later turn of the session.
  const isEmpty = stored.role === "user" && isBlank(stored);
  if (stored.sender === undefined && stored.role !== "system" && !isEmpty) return stored;
  const { sender, ...message }: EncodedMessage = isEmpty ? { ...stored, content: NO_MESSAGE } : stored;
  // Providers take system text only before the conversation.
  if (message.role === "system") return { ...prefixed(message, "[System] "), role: "user" };
  const speaker = inRoom && message.role === "user" ? speakerName(sender as Sender | null) : undefined;
  return speaker ? prefixed(message, `${speaker}: `) : message;
}

/** A name on one short line, so that it cannot pose as another speaker's message. */
export function speakerName(sender: Sender | null | undefined): string | undefined {
  return oneLine(sender?.name) || oneLine(sender?.id) || undefined;
}

function oneLine(name: unknown): string {
  const text = typeof name === "object" ? "" : String(name ?? "").slice(0, 64);
  return text.replace(/[\p{Cc}\p{Cs}\s:[\]]+/gu, " ").trim();
}

function prefixed(message: EncodedMessage, prefix: string): EncodedMessage {
  const { content } = message;
  return {
    ...message,
    content:
      typeof content === "string" ? prefix + content : [{ type: "text", text: prefix.trimEnd() }, ...content],
  };
}
