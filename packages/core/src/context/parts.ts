import type { EncodedMessage, EncodedPart } from "../messages/message.js";
import type { JsonObject } from "../messages/values.js";

/** Pictures and files, in a message or in a tool's output. */
export const isMedia = ({ type }: EncodedPart): boolean => /^(image|file|media)(-|$)/.test(type);

/** The parts of a tool result whose output is a list of them. */
export function outputParts(part: EncodedPart): readonly EncodedPart[] | undefined {
  const output = part.type === "tool-result" ? (part.output as JsonObject | null | undefined) : undefined;
  if (output?.type !== "content" || !Array.isArray(output.value)) return undefined;
  return output.value.every((item) => typeof item?.type === "string") ? output.value : undefined;
}

const NO_PARTS: readonly EncodedPart[] = [];

export const partsOf = ({ content }: EncodedMessage) => (typeof content === "string" ? NO_PARTS : content);

/** Whether a message has nothing but white space. */
export const isBlank = ({ content }: EncodedMessage): boolean =>
  typeof content === "string"
    ? !/\S/.test(content)
    : content.every(({ type, text }) => type === "text" && typeof text === "string" && !/\S/.test(text));

/** The id of the request, among these parts, to approve a call. */
export const approvalIdOf = (call: EncodedPart, parts: readonly EncodedPart[]) =>
  parts.find(({ type, toolCallId }) => type === "tool-approval-request" && toolCallId === call.toolCallId)
    ?.approvalId as string | undefined;

export const hasMedia = (parts: readonly EncodedPart[]): boolean =>
  parts.some((part) => isMedia(part) || hasMedia(outputParts(part) ?? NO_PARTS));

/** The parts, with a line of text in place of each picture or file. */
export function withoutMedia(parts: readonly EncodedPart[]): EncodedPart[] {
  return parts.map((part) => {
    const nested = outputParts(part);
    if (nested) return { ...part, output: { type: "content", value: withoutMedia(nested) } };
    if (!isMedia(part)) return part;
    const name = typeof part.filename === "string" ? ` ${JSON.stringify(part.filename.slice(0, 100))}` : "";
    return {
      type: "text",
      text: `[${part.type.startsWith("image") ? "image" : "file"}${name} no longer shown]`,
    };
  });
}
