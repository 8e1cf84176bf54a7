import type { Message, Part } from "../messages/message.js";

/** A platform's id. A number must be a safe integer. */
export type Id = string | number | bigint;

/** A person, a group, or a broadcast or workspace channel. */
export type PeerKind = "direct" | "group" | "channel";

/** The other end of a chat. */
export interface Peer<PeerId = string> {
  readonly kind: PeerKind;
  readonly id: PeerId;
}

/** Where a reply goes. */
export interface Route {
  readonly channel: string;
  readonly accountId: string;
  readonly peer: Peer;
  readonly threadId?: string;
  readonly topicId?: string;
}

/** What arrived. Give one of `text`, `content` and `messages`. */
export interface InboundBody {
  readonly text?: string;
  /** The parts of one user message, such as a photo and its caption. */
  readonly content?: string | readonly Part[];
  /** Messages of any role, such as a tool approval. */
  readonly messages?: readonly Message[];
  /** The platform's id for this delivery. One that was already handled is a duplicate. */
  readonly messageId?: Id | null;
  readonly senderId?: Id | null;
  readonly senderName?: string | null;
  /** What the platform calls this conversation. */
  readonly label?: string | null;
}

/** A message from a chat platform. */
export interface ChatInbound extends InboundBody {
  readonly channel: string;
  readonly peer: Peer<Id>;
  /** Which of the bot's accounts on this channel received it. */
  readonly accountId?: Id | null;
  /** The agent, unless a binding chooses one. */
  readonly agentId?: string | null;
  /** The bot's user name, so that `/new@name` and `@name /new` are understood. */
  readonly botName?: string | null;
  readonly threadId?: Id | null;
  readonly topicId?: Id | null;
  /** The room that holds this one, for bindings. */
  readonly parentPeer?: Peer<Id> | null;
  readonly guildId?: Id | null;
  readonly teamId?: Id | null;
  readonly memberRoleIds?: readonly Id[] | null;
}

/** What a turn that no chat started may also say. */
export interface UnroutedInbound extends InboundBody {
  /** No person is behind it, so it neither resets the session nor keeps it from going idle. */
  readonly background?: boolean;
  /** The key of the session that gets this turn's report. */
  readonly reportTo?: string;
}

/** Where a turn comes from, other than a chat. */
export type Source = "cron" | "hook" | "node" | "cli";

/** A run of a job, a webhook call, or input from a device or a terminal. */
export interface SourceInbound extends UnroutedInbound {
  readonly source: Source;
  readonly id: Id;
  readonly agentId?: string | null;
}

/** Input for a session that is known by its key. */
export interface KeyInbound extends UnroutedInbound {
  readonly key: string;
}

/** Anything that starts a turn. */
export type Inbound = ChatInbound | SourceInbound | KeyInbound;
