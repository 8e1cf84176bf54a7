import {
  applyCompaction,
  chooseCut,
  finishTurn,
  formatCount,
  needsCompaction,
  sumTokens,
} from "@sessionkeep/core";
import type { Engine } from "../engine.js";
import type { Cell } from "../session/cell.js";
import { type CommandOutcome, commandOutcome } from "../turn/commands.js";
import { assembleSystem, type Surroundings } from "../turn/context.js";
import type { Job } from "../turn/job.js";
import type { RunningTurn } from "../turn/running-turn.js";
import { summariseHistory } from "./summarise.js";

/** What a compaction did. */
export interface CompactFacts {
  /** `"unavailable"` without the `summarize` option. After `"failed"` the session is as it was. */
  readonly outcome: "compacted" | "nothing" | "unavailable" | "failed";
  /** How many messages the new summary stands for, beyond those of the one before. */
  readonly summarized: number;
}

/** After a summary has failed, old turns slide out for this long before the next try. */
const RETRY_MS = 60_000;
const failures = new WeakMap<Cell, number>();

/** Compacts before a turn whose context would otherwise leave a message out. */
export async function compactIfDue(
  engine: Engine,
  running: RunningTurn,
  job: Job,
  surroundings: Surroundings,
): Promise<void> {
  const { config, limits, now } = engine;
  const { cell } = running;
  const failedAt = failures.get(cell);
  if (failedAt !== undefined && Math.abs(now() - failedAt) < RETRY_MS) return;
  const { messageBudget } = assembleSystem(engine, cell, job, surroundings);
  const pressure = { items: cell.recent.items, messageBudget, contextTokens: cell.state?.contextTokens ?? 0 };
  const { keepRecent } = config.context;
  if (needsCompaction(pressure, limits, keepRecent))
    await compact(engine, running, job, Math.min(keepRecent, messageBudget / 2));
}

/** `/compact`, which is a turn of its own. */
export async function compactOnCommand(
  engine: Engine,
  running: RunningTurn,
  job: Job,
  instructions: string,
): Promise<CommandOutcome | { status: "aborted" }> {
  const keepTokens = Math.min(engine.config.context.keepRecent, sumTokens(running.cell.recent.items) / 4);
  const facts = await compact(engine, running, job, keepTokens, instructions);
  running.release();
  if (!(await running.write(finishTurn))) return { status: "aborted" };
  const replies = {
    compacted: `Summarised ${formatCount(facts.summarized)} messages. The transcript keeps them all.`,
    nothing: "There is nothing to compact yet.",
    unavailable: "This bot has no summariser. Old messages leave the context by themselves.",
    failed: "The summary failed, and nothing was changed.",
  };
  return commandOutcome(replies[facts.outcome], { name: "compact", allowed: true, ...facts });
}

async function compact(
  engine: Engine,
  running: RunningTurn,
  { budget }: Job,
  keepTokens: number,
  instructions?: string,
): Promise<CompactFacts> {
  const { limits, options } = engine;
  const { cell, fence } = running;
  const { summarize } = options;
  if (!summarize) return { outcome: "unavailable", summarized: 0 };
  const from = cell.state?.compaction?.keptFrom ?? 1;
  const to =
    chooseCut(cell.recent.items, {
      tokens: keepTokens,
      messages: limits.maxMessages / 2,
      from: fence.turn,
    }) ?? from;
  try {
    const done = await summariseHistory(engine, running, { from, to, summarize, instructions, budget });
    if (!done) return { outcome: "nothing", summarized: 0 };
    const { summary, keptFrom, messages } = done;
    const tokens = limits.count(summary) + sumTokens(cell.recent.items.filter(({ seq }) => seq >= keptFrom));
    await running.writeOrThrow((draft) =>
      applyCompaction(draft, summary, keptFrom, Math.min(tokens, limits.budget)),
    );
    return { outcome: "compacted", summarized: messages };
  } catch (error) {
    if (!running.signal.aborted) {
      failures.set(cell, engine.now());
      engine.logFailure(`compacting "${cell.key}"`, error);
    }
    return { outcome: "failed", summarized: 0 };
  }
}
