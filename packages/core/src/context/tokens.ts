import type { EncodedMessage, EncodedPart } from "../messages/message.js";
import { isMedia, outputParts } from "./parts.js";

/** Counts the tokens of a text. */
export type CountTokens = (text: string) => number;

/** What a picture or a file is taken to cost, whatever its size. */
export const MEDIA_TOKENS = 1500;

/** What a message costs beside its content: its role and delimiters. */
const MESSAGE_TOKENS = 4;

/**
 * A quarter of a token for an ASCII character, and more for each further byte that a character takes
 * in UTF-8: 0.7 for Cyrillic, and 1.15 for Chinese, Japanese or Thai.
 */
export const estimateTokens: CountTokens = (text) =>
  Math.ceil(text.length * 0.25 + (Buffer.byteLength(text) - text.length) * 0.45);

/** What one message costs in a model's window. */
export function countMessage({ content }: EncodedMessage, count: CountTokens): number {
  return MESSAGE_TOKENS + (typeof content === "string" ? count(content) : countParts(content, count));
}

function countParts(parts: readonly EncodedPart[], count: CountTokens): number {
  let tokens = 0;
  for (const part of parts) {
    const nested = outputParts(part);
    if (isMedia(part)) tokens += MEDIA_TOKENS;
    else if (nested)
      tokens += count(JSON.stringify({ ...part, output: undefined })) + countParts(nested, count);
    else tokens += count(typeof part.text === "string" ? part.text : JSON.stringify(part));
  }
  return tokens;
}
