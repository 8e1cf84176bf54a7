import { SessionError } from "../errors.js";
import { LIMITS, limitExceeded } from "../limits.js";
import { decodeValue, encodeValue, type JsonObject } from "./values.js";

/** Who a message is from. */
export type Role = "user" | "assistant" | "tool" | "system";

/**
 * One piece of a message, in the Vercel AI SDK's shapes: `text`, `reasoning`, `file`, `image`,
 * `tool-call`, `tool-result` and the approval parts. Any other part is kept as it is.
 */
export type Part = { readonly type: string } | { readonly type: string; readonly [field: string]: unknown };

/** The person behind an inbound message. */
export interface Sender {
  readonly id?: string;
  readonly name?: string;
}

/** A message. Unknown fields, bytes and URLs come back exactly as they were given. */
export interface Message {
  readonly role: Role;
  readonly content: string | readonly Part[];
  readonly sender?: Sender;
}

/** A part in its stored form. */
export type EncodedPart = JsonObject & { readonly type: string };

/** A message in its stored form, which is plain JSON. */
export type EncodedMessage = JsonObject & {
  readonly role: Role;
  readonly content: string | readonly EncodedPart[];
};

/** A checked message, safe from later changes to the original, and serialised once. */
export interface PackedMessage {
  readonly encoded: EncodedMessage;
  readonly json: string;
}

const ROLES: readonly unknown[] = ["user", "assistant", "tool", "system"];

/** Escapes and base64 make JSON longer than what it holds. This leaves an event within what adapters take. */
const LONGEST_JSON = 2 * LIMITS.messageBytes - 1024;

/** Checks a message and takes a copy of it for storing. */
export function packMessage(message: Message): PackedMessage {
  const encoded = encodeValue(message, "A message", LIMITS.messageBytes) as EncodedMessage;
  // The copy is checked, since a getter or `toJSON` can make it differ from the original.
  const fault = findFault(encoded);
  if (fault) throw new SessionError("INVALID_MESSAGE", `A message ${fault}.`);
  const json = JSON.stringify(encoded);
  if (json.length * 3 > LONGEST_JSON && Buffer.byteLength(json) > LONGEST_JSON) {
    throw limitExceeded("A message is over 32 MiB as JSON. Store its content elsewhere and pass a URL.");
  }
  return { encoded, json };
}

/** A copy of a stored message that the caller may change. */
export const unpackMessage = (encoded: EncodedMessage) => decodeValue(encoded) as Message;

function findFault(message: EncodedMessage): string | undefined {
  if (!ROLES.includes(message?.role)) return 'needs a role: "user", "assistant", "tool" or "system"';
  if (typeof message.content === "string") return undefined;
  if (!Array.isArray(message.content)) return "needs content: a string or an array of parts";
  for (const part of message.content) {
    if (typeof part?.type !== "string") return "has a part without a type";
    const isToolPart = part.type === "tool-call" || part.type === "tool-result";
    if (isToolPart && typeof part.toolCallId !== "string")
      return `has a ${part.type} part without a toolCallId`;
  }
  return undefined;
}

/** What a message says in words: its text, without reasoning, tool traffic or media. */
export function textOf({ content }: Pick<Message, "content">): string {
  if (typeof content === "string") return content;
  return content.flatMap((part) => (part.type === "text" && "text" in part ? [part.text] : [])).join("\n");
}
