import { type Command, mayCommand, parseCommand } from "../commands/parse-command.js";
import type { Config } from "../config/schema.js";
import { normalizeKey, type Routing, routeInbound } from "../keys/derive.js";
import { type Message, type PackedMessage, packMessage, type Sender, textOf } from "../messages/message.js";
import type { Origin } from "../session/state.js";
import { invalidInbound, readName, readOptionalId } from "./fields.js";
import type { ChatInbound, Inbound, Source, UnroutedInbound } from "./inbound.js";

/** What started a turn. */
export type TriggerSource = "chat" | "key" | Source | "subagent" | "heartbeat" | "report";

/** A checked inbound: everything that the runtime needs to know about one arrival. */
export interface TurnRequest extends Routing {
  readonly source: TriggerSource;
  readonly background: boolean;
  /** What to store. A command has none, except for the text after a reset command. */
  readonly messages: readonly PackedMessage[];
  readonly messageId?: string;
  /** The digest of the chat and `messageId`. */
  readonly delivery?: string;
  readonly sender?: Sender;
  readonly origin?: Origin;
  readonly command?: Command & { readonly allowed: boolean };
  readonly reportTo?: string;
}

/** How to read an inbound. */
export interface RequestOptions {
  /** Whether its text can be a command. */
  readonly commands: boolean;
  /** A hash of `DIGEST_LENGTH` characters. */
  digest(text: string): string;
}

/** Checks an inbound, and throws before anything is stored if it is not valid. */
export function readRequest(config: Config, inbound: Inbound, options: RequestOptions): TurnRequest {
  const { key, parts, rule, route, binding } = routeInbound(config, inbound);
  const source = route ? "chat" : rule === "key" ? "key" : (parts.kind as Source);
  const { background = false, reportTo } = route ? {} : (inbound as UnroutedInbound);
  const sender = readSender(inbound);
  const messageId = readOptionalId(inbound.messageId, "messageId");
  const chat = route ? [route.channel, route.accountId, route.peer.kind, route.peer.id] : [];

  let messages = readMessages(inbound, sender);
  // Only people give commands: a webhook's payload or a job's prompt is never one.
  const isTyped =
    options.commands && !background && !inbound.messages && ["chat", "key", "cli"].includes(source);
  const command = isTyped ? readCommand(config, inbound, messages[0]) : undefined;
  if (command) messages = messagesAfter(command, messages[0]);

  return {
    key,
    parts,
    rule,
    route,
    binding,
    source,
    background,
    messages: messages.map(packMessage),
    messageId,
    delivery: messageId && options.digest(JSON.stringify([...chat, messageId])),
    sender,
    origin: readOrigin(inbound, route, sender),
    command: command && { ...command, allowed: mayCommand(config, route, sender?.id) },
    reportTo: reportTo === undefined ? undefined : normalizeKey(config, reportTo),
  };
}

/** Whether the request starts a new session by command. */
export const asksForReset = ({ command }: TurnRequest): boolean =>
  command?.allowed === true && (command.name === "new" || command.name === "reset");

function readSender(inbound: Inbound): Sender | undefined {
  const id = readOptionalId(inbound.senderId, "senderId");
  const name = readName(inbound.senderName, "senderName");
  return id || name ? { ...(id && { id }), ...(name && { name }) } : undefined;
}

function readMessages({ text, content, messages }: Inbound, sender: Sender | undefined): readonly Message[] {
  if (Number(text !== undefined) + Number(content !== undefined) + Number(messages !== undefined) !== 1) {
    throw invalidInbound("needs exactly one of text, content and messages");
  }
  if (messages === undefined) {
    if (content === undefined && typeof text !== "string") throw invalidInbound("text must be a string");
    return [{ role: "user", content: text ?? (content as Message["content"]), sender }];
  }
  if (!Array.isArray(messages) || messages.length === 0)
    throw invalidInbound("messages must be an array of one or more");
  return messages.map((message) => (sender && message?.role === "user" ? { sender, ...message } : message));
}

function readCommand(config: Config, inbound: Inbound, message: Message | undefined): Command | undefined {
  const content = message?.content;
  // A command in a caption is not one, since the picture would be lost with it.
  const isText =
    typeof content === "string" || (Array.isArray(content) && content.every((part) => part?.type === "text"));
  return isText
    ? parseCommand(config, textOf({ content }), readName((inbound as ChatInbound).botName, "botName"))
    : undefined;
}

function messagesAfter({ name, argument }: Command, message: Message | undefined): Message[] {
  return message && argument && (name === "new" || name === "reset")
    ? [{ ...message, content: argument }]
    : [];
}

function readOrigin(
  inbound: Inbound,
  route: Routing["route"],
  sender: Sender | undefined,
): Origin | undefined {
  const label =
    readName(inbound.label, "label") ?? (route?.peer.kind === "direct" ? sender?.name : undefined);
  if (!route) return label ? { label } : undefined;
  const guildId = readOptionalId((inbound as ChatInbound).guildId, "guildId");
  const teamId = readOptionalId((inbound as ChatInbound).teamId, "teamId");
  return {
    ...route,
    ...(label && { label }),
    ...(sender?.id && { senderId: sender.id }),
    ...(sender?.name && { senderName: sender.name }),
    ...(guildId && { guildId }),
    ...(teamId && { teamId }),
  };
}
