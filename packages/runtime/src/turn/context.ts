import {
  ageItems,
  buildContext,
  type ContextItem,
  type CurrentTurn,
  dataSection,
  type SessionState,
  type ShownNotices,
  type SystemSection,
  sumTokens,
  toContextItem,
} from "@sessionkeep/core";
import type { Engine } from "../engine.js";
import { gatherNotices } from "../main-session/notices.js";
import type { Cell } from "../session/cell.js";
import { readEvents } from "../session/stored.js";
import type { Job } from "./job.js";

/** The parts of `system` that a compaction does not change. */
export interface Surroundings {
  /** The bot's prompt, memory and notes. */
  readonly opening: readonly SystemSection[];
  readonly notices?: ShownNotices;
}

/** A context, with what each part costs. */
export interface AssembledContext {
  readonly sections: readonly SystemSection[];
  readonly items: readonly ContextItem[];
  /** What the sections leave to messages. */
  readonly messageBudget: number;
  readonly tokens: number;
}

/** Reads what a session is shown beside its own transcript. */
export async function gatherSurroundings(
  engine: Engine,
  cell: Cell,
  state: SessionState,
  job: Job,
): Promise<Surroundings> {
  const noticing = gatherNotices(engine, cell, state, job);
  const remembering = engine.memory.sections(cell, state, job.budget);
  const [notices, memory] = noticing
    ? await Promise.all([noticing, remembering])
    : [undefined, await remembering];
  return { opening: job.prompt ? [job.prompt, ...memory] : memory, notices };
}

/** The sections of `system`, and what they leave to messages. */
export function assembleSystem(
  { limits }: Engine,
  { recent }: Cell,
  job: Job,
  { opening, notices }: Surroundings,
): Pick<AssembledContext, "sections" | "messageBudget"> {
  const summary = recent.summarySection(job.budget);
  const noticed = notices?.text && dataSection("notices", notices.text, job.budget, limits.count);
  const sections =
    summary || noticed
      ? [...opening, summary, noticed].filter((section) => typeof section === "object")
      : opening;
  let messageBudget = limits.budget;
  for (const { tokens } of sections) messageBudget -= tokens;
  return { sections, messageBudget };
}

/** The context of a cell's recent messages, followed by `extra`. */
export function assembleContext(
  engine: Engine,
  cell: Cell,
  job: Job,
  surroundings: Surroundings,
  current?: CurrentTurn,
  extra: readonly ContextItem[] = [],
): AssembledContext {
  const [{ limits }, { recent, state }] = [engine, cell];
  const { sections, messageBudget } = assembleSystem(engine, cell, job, surroundings);
  const source = extra.length > 0 ? [...recent.items, ...extra] : recent.items;
  const room = { ...limits, budget: messageBudget };
  const items = buildContext(ageItems(source, room, state?.compaction?.seq, current), room, current);
  return { sections, items, messageBudget, tokens: limits.budget - messageBudget + sumTokens(items) };
}

/** What a turn must see though `recent` lacks it: a schedule's prompt, or a retried message of long ago. */
export async function missingItems(
  engine: Engine,
  cell: Cell,
  job: Job,
  sessionId: string,
  { turn }: CurrentTurn,
): Promise<ContextItem[]> {
  const { limits, records } = engine;
  if (job.schedule) {
    return [
      toContextItem({ type: "message", seq: turn, at: 0, message: job.schedule.prompt.encoded }, limits),
    ];
  }
  const oldest = cell.recent.items[0]?.seq ?? Number.POSITIVE_INFINITY;
  const end = Math.min(oldest - 1, turn - 1 + job.request.messages.length);
  const events = await readEvents(records, cell.key, sessionId, turn - 1, end);
  return events.flatMap((event) => (event.type === "message" ? [toContextItem(event, limits)] : []));
}
