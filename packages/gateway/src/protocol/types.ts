import type { Config, SessionEntry, SessionErrorCode, TurnResult } from "@sessionkeep/runtime";

/** The parts of the bot's config that a client needs. It holds no secret. */
export interface GatewayInfo {
  /** The agents that the config lists, the default first. A store may hold others. */
  readonly agents: string[];
  readonly mainKey: string;
  readonly context: Config["context"];
  readonly maintenance: Config["session"]["maintenance"];
  /** Whether the bot gave the gateway its turn handler. */
  readonly chat: boolean;
}

/** How to send a chat message. */
export interface ChatOptions {
  /** Makes a repeat safe: an id that was already handled is a duplicate. */
  readonly messageId?: string;
}

/** How a chat turn ended. The agent's answer is in the session's history. */
export interface ChatResult extends Pick<TurnResult, "status" | "key" | "sessionId" | "reset"> {
  /** The answer to a command such as `/status`. */
  readonly reply?: string;
}

/** What a gateway offers besides the library's methods. */
export interface GatewayApi {
  /** The bot's agents and limits, and whether `chat` is on. */
  info(): Promise<GatewayInfo>;
  /** Runs the bot's turn handler on `text`, in the session with this key. */
  chat(key: string, text: string, options?: ChatOptions): Promise<ChatResult>;
}

/** A change in the store, by any process. Several changes to one key may arrive as one. */
export type LiveEvent =
  /** Read again whatever you show. It opens each stream, and stands for changes too many to send. */
  | { readonly type: "sync" }
  | { readonly type: "change"; readonly key: string; readonly entry: SessionEntry }
  | { readonly type: "delete"; readonly key: string };

/** The body of an answer. */
export interface Answer {
  readonly result?: unknown;
  readonly error?: { readonly code: SessionErrorCode; readonly message: string };
}
