import { encodeValue, LIMITS, type Message, type Part } from "@sessionkeep/runtime";
import * as z from "zod";
import { count, instant, loose, word } from "../source/entry.js";

const block = z.looseObject({ type: z.string() });
type Block = z.output<typeof block>;

/** A message as OpenClaw stores it. */
export const sourceMessage = z.object({
  role: z.string(),
  content: z
    .union([z.string().transform((text): Block[] => [{ type: "text", text }]), z.array(block)])
    .nullish(),
  timestamp: instant,
  api: word,
  usage: loose(z.object({ input: count, output: count, cacheRead: count, cacheWrite: count })),
  toolCallId: loose(z.string()),
  toolName: word,
  isError: loose(z.boolean()),
  command: loose(z.string()),
  output: loose(z.string()),
});
type SourceMessage = z.output<typeof sourceMessage>;

/** The same message in the AI SDK's shapes. It throws if a store would refuse it. */
export function convertMessage(source: SourceMessage): Message {
  const message = convert(source, source.content ?? []);
  encodeValue(message, "the message", LIMITS.messageBytes);
  return message;
}

function convert(source: SourceMessage, blocks: readonly Block[]): Message {
  const as = (role: Message["role"]) => ({
    role,
    content: soleText(blocks) ?? blocks.map((one) => toPart(one, source)),
  });
  switch (source.role) {
    case "user":
    case "assistant":
    case "system":
      return as(source.role);
    case "custom":
      return as("user");
    case "bashExecution":
      return { role: "user", content: `$ ${source.command ?? ""}\n${source.output ?? ""}` };
    case "toolResult":
      return { role: "tool", content: [toResult(source, blocks)] };
    default:
      throw new Error(`its role ${JSON.stringify(source.role.slice(0, 100))} is unknown`);
  }
}

const soleText = ([first, ...rest]: readonly Block[]) =>
  first?.type === "text" && typeof first.text === "string" && rest.length === 0 ? first.text : undefined;

function toPart(block: Block, { role, api = "" }: SourceMessage): Part {
  switch (block.type) {
    case "text":
      return { type: "text", text: String(block.text ?? "") };
    case "image":
      // A model's own pictures are files to the AI SDK.
      return role === "assistant"
        ? { type: "file", data: block.data, mediaType: block.mimeType }
        : { type: "image", image: block.data, mediaType: block.mimeType };
    case "thinking":
      return {
        type: "reasoning",
        text: String(block.thinking ?? ""),
        ...signed(api, block.thinkingSignature, block.redacted === true),
      };
    case "toolCall":
      return {
        type: "tool-call",
        toolCallId: callId(block.id),
        toolName: String(block.name ?? "unknown"),
        input: block.arguments ?? {},
        ...signed(api, block.thoughtSignature),
      };
    default:
      return block;
  }
}

/** A provider takes its own reasoning back only with its signature. */
function signed(api: string, signature: unknown, isRedacted = false) {
  if (typeof signature !== "string" || signature === "") return undefined;
  if (api.startsWith("google")) return { providerOptions: { google: { thoughtSignature: signature } } };
  if (!api.startsWith("anthropic")) return undefined;
  return { providerOptions: { anthropic: isRedacted ? { redactedData: signature } : { signature } } };
}

/** For OpenAI's Responses API, OpenClaw joins the call's id and the item's with a bar, which providers refuse. */
function callId(id: unknown): string {
  if (typeof id !== "string") throw new Error("a tool call or result has no id");
  return id.replace(/(?<=.)\|fc_.*$/s, "");
}

function toResult(
  { toolCallId, toolName = "unknown", isError }: SourceMessage,
  blocks: readonly Block[],
): Part {
  const textIn = (one: Block) => (one.type === "text" ? String(one.text ?? "") : JSON.stringify(one));
  const toItem = (one: Block) =>
    one.type === "image"
      ? { type: "image-data", data: one.data, mediaType: one.mimeType }
      : { type: "text", text: textIn(one) };
  const output = blocks.some(({ type }) => type === "image")
    ? { type: "content", value: blocks.map(toItem) }
    : { type: isError ? "error-text" : "text", value: blocks.map(textIn).join("\n") };
  return { type: "tool-result", toolCallId: callId(toolCallId), toolName, output };
}
