import { SessionError, type Turn } from "@sessionkeep/runtime";
import type { LanguageModelUsage, ModelMessage, SystemModelMessage } from "ai";
import { promptOf } from "./approvals.js";

/** The part of a turn that a model call needs. */
export type ModelTurn = Pick<Turn, "context" | "signal" | "append" | "recordUsage" | "flush">;

interface StepStart {
  readonly stepNumber: number;
  readonly messages: readonly ModelMessage[];
  /** Only version 7 has it. */
  readonly responseMessages?: readonly ModelMessage[];
}

interface StepEnd {
  readonly usage: LanguageModelUsage;
  readonly response: { readonly messages: readonly ModelMessage[] };
}

type System = string | SystemModelMessage | readonly SystemModelMessage[];

/** The options of either version that the recorder builds on. */
export interface CallOptions {
  readonly model: unknown;
  readonly prompt?: unknown;
  readonly messages?: unknown;
  readonly system?: System;
  readonly instructions?: System;
  readonly stopWhen?: unknown;
  readonly abortSignal?: AbortSignal;
  readonly prepareStep?: (step: StepStart) => unknown;
  readonly onStepFinish?: (step: StepEnd) => unknown;
  readonly onStepEnd?: (step: StepEnd) => unknown;
}

/** The SDK's default is one step, which leaves a tool's result without an answer. */
const MOST_STEPS = 20;

/** Gives one model call a turn's context, and the turn each step as it ends, so that a failure loses none. */
export class Recorder {
  readonly #turn: ModelTurn;
  /** In version 6, a step's messages begin with all the earlier ones. */
  #isCumulative = true;
  #recorded = 0;
  /** The SDK swallows what `onStepFinish` throws. */
  #failure: { readonly error: unknown } | undefined;

  constructor(turn: ModelTurn) {
    this.#turn = turn;
  }

  /** The caller's options, joined with the turn's. */
  options({ instructions, system, onStepEnd, ...own }: CallOptions, stop?: AbortSignal): CallOptions {
    if (own.prompt !== undefined || own.messages !== undefined) {
      throw new SessionError(
        "INVALID_ARGUMENT",
        "The prompt comes from the turn. Leave out prompt and messages, or change turn.context.messages first.",
      );
    }
    const turn = this.#turn;
    const messages = promptOf(turn);
    const given = messages.length;
    return {
      ...own,
      system: [instructions ?? system ?? [], turn.context.system]
        .flat()
        .filter(Boolean)
        .map((content) => (typeof content === "string" ? { role: "system", content } : content)),
      messages,
      stopWhen: own.stopWhen ?? (({ steps }: { steps: unknown[] }) => steps.length >= MOST_STEPS),
      abortSignal: AbortSignal.any([turn.signal, own.abortSignal ?? [], stop ?? []].flat()),
      prepareStep: async (step) => {
        if (step.stepNumber === 0) {
          this.#isCumulative = !step.responseMessages;
          // The results of calls that were just approved, which belong to no step.
          await this.#record(step.responseMessages ?? step.messages.slice(given));
        }
        this.throwIfFailed();
        return own.prepareStep?.(step);
      },
      onStepFinish: async (step) => {
        await this.#record(step.response.messages.slice(this.#isCumulative ? this.#recorded : 0), step.usage);
        await (onStepEnd ?? own.onStepFinish)?.(step);
      },
    };
  }

  /** Throws what kept a step from being stored. */
  throwIfFailed(): void {
    if (this.#failure) throw this.#failure.error;
  }

  async #record(messages: readonly ModelMessage[], usage?: LanguageModelUsage): Promise<void> {
    const turn = this.#turn;
    this.#recorded += messages.length;
    try {
      // Step by step, the counts add up to the bill, and the last says how full the window is.
      if (usage) turn.recordUsage(usage);
      turn.append(...messages);
      turn.context.messages.push(...messages);
      // A tool has had its effect, which a redelivery after a crash must not repeat.
      if (messages.some(({ role }) => role === "tool")) await turn.flush();
    } catch (error) {
      this.#failure ??= { error };
    }
  }
}
