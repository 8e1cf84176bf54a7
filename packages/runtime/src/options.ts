import type { CountTokens, Message, StoreAdapter } from "@sessionkeep/core";
import type { AdapterLoaders } from "./store/open-store.js";

/** Where sessionkeep says what no caller is there to hear. `console` is one. */
export interface Logger {
  /** Something needs attention, but nothing has failed. */
  warn(message: string): void;
  /** Work failed where no caller could be told. */
  error(message: string): void;
}

/** What a model is asked to condense. It always fits the context window. */
export interface SummarizeInput {
  readonly messages: Message[];
  /** The summary of what came before these messages. The new one replaces it. */
  readonly previousSummary?: string;
  /** What followed `/compact`. */
  readonly instructions?: string;
  readonly signal: AbortSignal;
}

/** Condenses the older part of a conversation. */
export type Summarize = (input: SummarizeInput) => string | Promise<string>;

/** Picks what is worth remembering from messages that are about to be summarised. */
export type ExtractFacts = (input: SummarizeInput) => Facts | Promise<Facts>;

/** Text for the daily note, a list of facts, or nothing. */
export type Facts = string | readonly string[] | undefined;

/** What a config file cannot say. */
export interface SessionsOptions {
  /** The clock, in milliseconds since the epoch. */
  readonly now?: () => number;
  /** Without it, the oldest turns slide out of a full context. */
  readonly summarize?: Summarize;
  readonly extractFacts?: ExtractFacts;
  /** Your model's tokenizer, in place of the estimate. */
  readonly countTokens?: CountTokens;
  /** The default is `console`. */
  readonly logger?: Logger;
  /** An open adapter, in place of the config's `store`. You close it. */
  readonly store?: StoreAdapter;
  /** `false` where the process may be frozen between turns: no timer runs, and `tick()` does what is due. */
  readonly background?: boolean;
  /** Create and change nothing. A store that does not exist reads as empty. */
  readonly readOnly?: boolean;
  /** Adapter modules by name, for a bundler that must see each import. */
  readonly adapters?: AdapterLoaders;
}
