import { finishTurn, type SessionState } from "@sessionkeep/core";
import type { Engine } from "../engine.js";
import type { Cell } from "../session/cell.js";
import { type CommandOutcome, commandOutcome } from "../turn/commands.js";
import type { Surroundings } from "../turn/context.js";
import type { Job } from "../turn/job.js";
import type { RunningTurn } from "../turn/running-turn.js";

export type CompactionApi = Record<never, never>;
export type CompactFacts = Record<never, never>;
export type ContextFacts = Record<never, never>;

export function openCompaction(_engine: Engine): CompactionApi {
  return {};
}

export async function compactIfDue(
  _engine: Engine,
  _running: RunningTurn,
  _job: Job,
  _surroundings: Surroundings,
): Promise<void> {}

export async function compactOnCommand(
  _engine: Engine,
  running: RunningTurn,
  _job: Job,
  _instructions: string,
): Promise<CommandOutcome | { status: "aborted" }> {
  await running.write(finishTurn);
  return commandOutcome("Compaction is not available.", { name: "compact", allowed: true });
}

export async function describeContext(
  _engine: Engine,
  _cell: Cell,
  _state: SessionState,
  _job: Job,
  _argument: string,
): Promise<CommandOutcome> {
  return commandOutcome("The context cannot be shown.", { name: "context", allowed: true });
}
