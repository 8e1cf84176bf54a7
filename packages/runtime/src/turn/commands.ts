import {
  admitUnanswered,
  breakDown,
  type Command,
  type CommandName,
  type ContextBreakdown,
  describeBreakdown,
  describeStatus,
  type SessionStatus,
  sessionStatus,
} from "@sessionkeep/core";
import type { CompactFacts } from "../compaction/compact.js";
import type { Engine } from "../engine.js";
import type { Cell } from "../session/cell.js";
import { deliverOutbox } from "../session/outbox.js";
import { assembleContext, gatherSurroundings } from "./context.js";
import type { Job } from "./job.js";
import type { TurnOutcome, TurnResult } from "./types.js";

/** What a command found or did, for a bot that words its own reply. */
export type CommandFacts =
  | { readonly name: CommandName; readonly allowed: false }
  | ({ readonly allowed: true } & (
      | { readonly name: "new" | "reset" }
      | { readonly name: "stop"; readonly stopped: boolean }
      | { readonly name: "status"; readonly status: SessionStatus }
      | { readonly name: "context"; readonly context: ContextBreakdown }
      | ({ readonly name: "compact" } & CompactFacts)
    ));

/** A command's reply, and its facts. */
export type CommandOutcome = Extract<TurnOutcome<never>, { status: "command" }>;

export const commandOutcome = (reply: string, command: CommandFacts): CommandOutcome => ({
  status: "command",
  reply,
  command,
});

/** The answer to a command that has just interrupted the key. */
export function afterInterruption({ name }: Command, stopped: boolean): CommandOutcome {
  if (name === "new" || name === "reset")
    return commandOutcome("Started a new session.", { name, allowed: true });
  return commandOutcome(stopped ? "Stopped." : "Nothing was running.", {
    name: "stop",
    allowed: true,
    stopped,
  });
}

/** Answers a command that changes nothing, without waiting for a running turn. */
export async function answerAtOnce(engine: Engine, cell: Cell, job: Job): Promise<TurnResult<never>> {
  const { config } = engine;
  const { key, route, parts, command } = job.request;
  const [admission, state] = await cell.write(
    (draft) => [admitUnanswered(draft, config, job.request), draft.state] as const,
  );
  if (state.outbox) await deliverOutbox(engine, cell);
  const place = { key, sessionId: state.sessionId, route };
  if (admission.outcome === "duplicate" || !command) return { status: "duplicate", ...place };

  const { name, allowed, argument } = command;
  const answered = (outcome: CommandOutcome) => ({ ...outcome, ...place, reset: admission.reset });
  if (!allowed) return answered(commandOutcome(`You may not use /${name} here.`, { name, allowed }));
  if (name === "context") {
    const { sections, items } = assembleContext(
      engine,
      cell,
      job,
      await gatherSurroundings(engine, cell, state, job),
    );
    const context = breakDown(config, sections, items);
    return answered(
      commandOutcome(describeBreakdown(context, /^detail/i.test(argument)), { name, allowed, context }),
    );
  }
  const status = sessionStatus(config, state, parts, route, engine.now());
  return answered(commandOutcome(describeStatus(config, status), { name: "status", allowed, status }));
}
