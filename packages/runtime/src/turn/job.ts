import type { PackedMessage, SessionDraft, SystemSection, TurnRequest } from "@sessionkeep/core";
import { budgetAfterPrompt } from "@sessionkeep/core";
import { invalidArgument, readDuration, readText } from "../arguments.js";
import type { Engine } from "../engine.js";
import type { TurnOptions } from "./types.js";

/** What makes a turn that the bot starts by itself happen once, however many processes try. */
export interface Schedule {
  /** What the model is asked. It is stored only with an answer that is not silent. */
  readonly prompt: PackedMessage;
  isDue(draft: SessionDraft): boolean;
  /** Runs in the commit that takes the lease. */
  claim(draft: SessionDraft): void;
}

/** A request, with how to run it. */
export interface Job {
  readonly request: TurnRequest;
  /** False for a command that runs nothing. */
  readonly needsLease: boolean;
  /** The bot's own prompt. */
  readonly prompt: SystemSection | undefined;
  /** The tokens that the prompt leaves. */
  readonly budget: number;
  readonly signal: AbortSignal | undefined;
  readonly maxWait: number;
  readonly schedule?: Schedule;
}

const latestPrompts = new WeakMap<Engine, SystemSection>();

/** Checks a turn's options, and throws before anything is stored if they are not valid. */
export function toJob(
  engine: Engine,
  request: TurnRequest,
  options: TurnOptions = {},
  schedule?: Schedule,
): Job {
  const { command, messages } = request;
  const { signal } = options;
  if (signal !== undefined && typeof signal?.addEventListener !== "function") {
    throw invalidArgument("signal must be an AbortSignal.");
  }
  const prompt = countPrompt(engine, readText(options.system, "system"));
  return {
    request,
    needsLease: !command || (command.allowed && (messages.length > 0 || command.name === "compact")),
    prompt,
    budget: budgetAfterPrompt(engine.limits.budget, prompt?.tokens ?? 0),
    signal,
    maxWait: readDuration(options.maxWait, "maxWait", Number.POSITIVE_INFINITY),
    schedule,
  };
}

/** Most bots pass the same prompt each time, so it is counted once. */
function countPrompt(engine: Engine, text: string | undefined): SystemSection | undefined {
  if (!text) return undefined;
  let prompt = latestPrompts.get(engine);
  if (prompt?.text !== text) {
    prompt = { name: "prompt", text, tokens: engine.limits.count(text) };
    latestPrompts.set(engine, prompt);
  }
  return prompt;
}
