import {
  type CountTokens,
  countMessage,
  isSilentReply,
  type JsonObject,
  type PackedMessage,
  type TurnOutput,
  textOf,
  type Usage,
} from "@sessionkeep/core";
import { invalidArgument } from "../arguments.js";

const COUNTS = ["inputTokens", "outputTokens", "totalTokens", "contextTokens"] as const;

/** What a handler has produced and the store does not have yet. */
export class Output {
  data: JsonObject | undefined;
  report: string | undefined;
  /** The latest thing that the assistant said in words. */
  #reply: PackedMessage | undefined;
  #messages: PackedMessage[] = [];
  #billed = { inputTokens: 0, outputTokens: 0, totalTokens: 0 };
  /** How full the window is, by the model's count and by ours. */
  #reportedTokens: number | undefined;
  #estimatedTokens = 0;
  readonly #window: number;
  readonly #count: CountTokens;

  constructor(window: number, count: CountTokens) {
    this.#window = window;
    this.#count = count;
  }

  get reply(): string | undefined {
    return this.#reply && textOf(this.#reply.encoded);
  }

  get isSilent(): boolean {
    return isSilentReply(this.reply);
  }

  startFrom(contextTokens: number): void {
    this.#estimatedTokens = contextTokens;
  }

  append(messages: readonly PackedMessage[]): void {
    for (const message of messages) {
      this.#messages.push(message);
      const { role, content } = message.encoded;
      const hasText = typeof content === "string" || content.some(({ type }) => type === "text");
      if (role === "assistant" && hasText) this.#reply = message;
    }
  }

  addUsage(usage: Usage): void {
    for (const field of COUNTS) {
      const count = usage?.[field] ?? 0;
      if (!usage || !(count >= 0 && Number.isFinite(count)))
        throw invalidArgument(`usage.${field} must be a number of tokens.`);
    }
    const [input, output] = [usage.inputTokens ?? 0, usage.outputTokens ?? 0];
    this.#billed.inputTokens += input;
    this.#billed.outputTokens += output;
    this.#billed.totalTokens += usage.totalTokens ?? input + output;
    const reported = usage.contextTokens ?? (input > 0 ? input + output : undefined);
    // More than the window is the sum of several calls, which says nothing about the last.
    if (reported !== undefined) this.#reportedTokens = reported <= this.#window ? reported : undefined;
  }

  /** Hands over what has built up, for a commit. */
  take(): TurnOutput {
    const messages = this.#messages;
    const { inputTokens, outputTokens, totalTokens } = this.#billed;
    this.#messages = [];
    this.#billed = { inputTokens: 0, outputTokens: 0, totalTokens: 0 };
    if (this.#reportedTokens === undefined) {
      for (const { encoded } of messages) this.#estimatedTokens += countMessage(encoded, this.#count);
    }
    const contextTokens = this.#reportedTokens ?? Math.min(this.#estimatedTokens, this.#window);
    return { messages, usage: { inputTokens, outputTokens, totalTokens, contextTokens } };
  }

  /** Takes back the output of a commit that failed, so that the next one carries it. */
  giveBack({ messages, usage }: TurnOutput): void {
    this.#messages.unshift(...messages);
    this.#billed.inputTokens += usage.inputTokens;
    this.#billed.outputTokens += usage.outputTokens;
    this.#billed.totalTokens += usage.totalTokens;
  }
}
