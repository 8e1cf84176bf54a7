import type { EncodedMessage, EncodedPart } from "../messages/message.js";
import type { JsonObject } from "../messages/values.js";
import { withoutMedia } from "./parts.js";
import { type CountTokens, countMessage } from "./tokens.js";

const GAP = "\n[...]\n";

/** At most `length` characters: the start and the end of the text, around a mark. */
export function shortenText(text: string, length: number): string {
  if (text.length <= length) return text;
  const kept = Math.max(0, length - GAP.length);
  const head = text.slice(0, Math.ceil(kept / 2)).replace(/[\ud800-\udbff]$/, "");
  const tail = text.slice(text.length - Math.floor(kept / 2)).replace(/^[\udc00-\udfff]/, "");
  return head + GAP + tail;
}

/** A tool result with its output cut to `length` characters. Any other part comes back as it is. */
export function shortenResult(part: EncodedPart, length: number): EncodedPart {
  if (part.type !== "tool-result") return part;
  const output = part.output as JsonObject | null | undefined;
  const value = output?.value ?? output ?? "";
  const text = typeof value === "string" ? value : JSON.stringify(value);
  if (text.length <= length) return part;
  const type = String(output?.type).startsWith("error") ? "error-text" : "text";
  return { ...part, output: { type, value: shortenText(text, length) } };
}

function shortenPart(part: EncodedPart, length: number): EncodedPart {
  if (part.type !== "text" || typeof part.text !== "string") return shortenResult(part, length);
  return { ...part, text: shortenText(part.text, length) };
}

/**
 * The message within `maxTokens`, or undefined if cutting its texts is not enough. Reasoning may be
 * signed, so it is left out whole; tool calls are never altered.
 */
export function shortenMessage(
  message: EncodedMessage,
  maxTokens: number,
  count: CountTokens,
): EncodedMessage | undefined {
  if (countMessage(message, count) <= maxTokens) return message;
  const { content } = message;
  const parts =
    typeof content === "string" ? [] : withoutMedia(content.filter(({ type }) => type !== "reasoning"));
  for (let length = maxTokens * 4; length >= GAP.length; length = Math.floor(length * 0.8)) {
    const shorter =
      typeof content === "string"
        ? shortenText(content, length)
        : parts.map((part) => shortenPart(part, length));
    const candidate = { ...message, content: shorter };
    if (shorter.length > 0 && countMessage(candidate, count) <= maxTokens) return candidate;
  }
  return undefined;
}
