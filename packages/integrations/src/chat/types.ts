import type { ChatInbound, Routed, SessionData, Turn, TurnOptions } from "@sessionkeep/runtime";

/** Where an event happened and who caused it. Add `text`, `content` or `messages` to make an inbound. */
export type Chat = Omit<ChatInbound, "text" | "content" | "messages">;

/**
 * Answers one message. Text that it returns is sent to the chat before the turn ends, and is stored unless
 * the handler has appended an assistant message itself.
 */
export type ChatHandler<Event, Data = SessionData> = (
  turn: Routed<Turn<Data>>,
  event: Event,
) => PromiseLike<string | undefined> | PromiseLike<void> | string | undefined;

/** Which of the bot's accounts an integration serves. */
export interface AccountOptions {
  /** Tells apart several bots that share a store. */
  readonly accountId?: string;
}

/** How to run a chat's turns. */
export interface ChatOptions<Event> extends AccountOptions, Pick<TurnOptions, "system"> {
  /**
   * Whether a message gets a turn. One that does not is only recorded. The default is `isAddressed`: a direct
   * message, a mention, a reply to the bot, a command, or a message in a thread that the bot has joined.
   */
  readonly shouldAnswer?: (event: Event, isAddressed: boolean) => boolean | Promise<boolean>;
  /** Changes an inbound before it is stored: other `content`, such as a picture's bytes, or an `agentId`. */
  readonly prepare?: (inbound: ChatInbound, event: Event) => ChatInbound | Promise<ChatInbound>;
}

/** A platform's message, in the terms that all integrations share. */
export interface Arrival {
  readonly chat: Chat;
  readonly text: string;
  /** It mentions the bot, or replies to it. */
  readonly callsBot: boolean;
  /** Where it belongs if it gets no answer, when that is not `chat`. */
  readonly unanswered?: Chat;
  /** Sends text of any length, and stops when `signal` fires. */
  send(text: string, signal?: AbortSignal): Promise<void>;
}
