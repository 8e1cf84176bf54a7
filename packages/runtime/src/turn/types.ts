import type { Message, Reset, Route, Sender, SessionData, TriggerSource, Usage } from "@sessionkeep/core";
import type { Duration } from "../arguments.js";
import type { CommandFacts } from "./commands.js";

/** What a model should see. It fits the window, and is yours to change. */
export interface TurnContext {
  /** Your own prompt, then memory, the summary and notices. Empty if there are none. */
  readonly system: string;
  readonly messages: Message[];
}

/** What started a turn. */
export interface Trigger {
  readonly source: TriggerSource;
  /** No person is behind it. */
  readonly background: boolean;
  readonly messageId?: string;
  readonly sender?: Sender;
}

/** A running turn. No other runs on its key until the handler returns. */
export interface Turn<Data = SessionData> {
  readonly key: string;
  readonly sessionId: string;
  /** Where to reply. Absent when there is no chat to reply to. */
  readonly route?: Route;
  readonly trigger: Trigger;
  /** 1, or more when the same message is delivered again after a failure. */
  readonly attempt: number;
  /** The session that ended just before this turn. */
  readonly reset?: Reset;
  readonly context: TurnContext;
  /** Fires on `/stop`, a reset or a lost lease, and with your own signal. */
  readonly signal: AbortSignal;
  /** What you keep with the session. It outlives resets. */
  readonly data: Partial<Data>;
  /** Replaces `data`, unless the handler goes on to throw. */
  readonly setData: (data: Partial<Data>) => void;
  /** Adds messages, which are stored when the handler returns or throws. */
  readonly append: (...messages: readonly Message[]) => void;
  /** Counts one model call. */
  readonly recordUsage: (usage: Usage) => void;
  /** Stores what has been appended so far. Throws `TURN_ENDED` if the turn has been aborted. */
  readonly flush: () => Promise<void>;
  /** In a subagent, a cron job or a hook: what to report when the turn commits. */
  readonly report: (text: string) => void;
}

/** Answers one turn. What it returns becomes the result's `value`. */
export type TurnHandler<Value = unknown, Data = SessionData> = (turn: Turn<Data>) => Value | Promise<Value>;

/** How to run a turn. */
export interface TurnOptions {
  /** Your own prompt, so that it is counted and shown by `/context`. */
  readonly system?: string;
  /** Stops the wait for the key, and fires `turn.signal`. */
  readonly signal?: AbortSignal;
  /** How long to wait for the key before giving up as `"busy"`. The default is no limit. */
  readonly maxWait?: Duration;
}

/** What every result says. */
export interface TurnPlace {
  readonly key: string;
  readonly sessionId: string;
  readonly route?: Route;
  readonly reset?: Reset;
}

/** How a turn ended. */
export type TurnOutcome<Value> =
  | { readonly status: "handled"; readonly value: Value }
  /** The message was a command. Send `reply`, or word your own from `command`. */
  | { readonly status: "command"; readonly reply: string; readonly command: CommandFacts }
  /** This `messageId` has already been handled. */
  | { readonly status: "duplicate" }
  /** The message was stored, and another message's turn has answered it. */
  | { readonly status: "merged" }
  /** The message was stored, but its turn was stopped or never ran. */
  | { readonly status: "aborted" }
  /** The key was not free within `maxWait`. Nothing was stored. */
  | { readonly status: "busy" };

/** What became of an inbound. */
export type TurnResult<Value = unknown> = TurnPlace & TurnOutcome<Value>;

/** The turn or the result of a chat message, which always has a route. */
export type Routed<Subject> = Subject & { readonly route: Route };
