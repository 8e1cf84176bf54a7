import type { Operator } from "@sessionkeep/gateway/client";
import { type ConfigSource, type openSessions, SessionError, type Sessions } from "@sessionkeep/runtime";
import type { Command } from "commander";
import { type Answer, clearProgress, notify, print } from "./output/terminal.js";

export type OpenSessions = typeof openSessions;

/** `"read"` creates nothing. `"serve"` also runs the store's background work. */
export type Access = "read" | "write" | "serve";

interface GlobalOptions {
  readonly config?: string;
  readonly json?: boolean;
  readonly url?: string;
  readonly token?: string;
}

/** One run of the command: how it reaches a store, and how it answers. */
export class Invocation {
  readonly #program: Command;
  readonly #open: OpenSessions;
  exitCode = 0;

  constructor(program: Command, open: OpenSessions) {
    this.#program = program;
    this.#open = open;
  }

  get options(): GlobalOptions {
    return this.#program.opts();
  }

  /** A config that was typed wins over a gateway that only the environment names. */
  get #url(): string | undefined {
    const isTyped = (name: string) => this.#program.getOptionValueSource(name) === "cli";
    if (isTyped("url") && isTyped("config")) throw usageError("Give --config or --url, not both.");
    return isTyped("config") ? undefined : this.options.url || undefined;
  }

  /** The config of a command that cannot go through a gateway. */
  get localConfig(): string | undefined {
    if (this.#url === undefined) return this.options.config;
    throw usageError(
      "This command does not work through a gateway. Run it on the bot's host, with --config.",
    );
  }

  /** Answers from the store, through its gateway if one is named. */
  async operate(access: Access, ask: (store: Operator) => Promise<Answer>): Promise<void> {
    const [url, { token }] = [this.#url, this.options];
    if (url === undefined) return this.answer(await this.withSessions(access, ask));
    if (!token) throw usageError("A gateway needs its token. Set SESSIONKEEP_TOKEN, or pass --token.");
    const { createClient } = await import("@sessionkeep/gateway/client");
    this.answer(await ask(createClient({ url, token })));
  }

  /** Opens a store itself for one piece of work. */
  async withSessions<Result>(
    access: Access,
    work: (sessions: Sessions) => Promise<Result>,
    config: ConfigSource | undefined = this.localConfig,
  ): Promise<Result> {
    const logger = { warn: notify, error: notify };
    const sessions = await this.#open(config, {
      readOnly: access === "read",
      background: access === "serve",
      logger,
    });
    try {
      return await work(sessions);
    } finally {
      await sessions.close();
    }
  }

  answer(answer: Answer): void {
    clearProgress();
    print(answer, this.options.json);
    this.exitCode = answer.exitCode ?? 0;
  }
}

/** The error for a command that was asked for wrongly. */
export const usageError = (message: string) => new SessionError("INVALID_ARGUMENT", message);
