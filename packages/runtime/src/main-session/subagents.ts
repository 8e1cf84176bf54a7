import { randomUUID } from "node:crypto";
import {
  fileReport,
  finishTurn,
  formatSessionKey,
  LIMITS,
  lostTask,
  parseSessionKey,
  readRequest,
  TAGS,
} from "@sessionkeep/core";
import { type Duration, invalidArgument, readDuration, readText, requireFunction } from "../arguments.js";
import type { Engine } from "../engine.js";
import { digest } from "../ids.js";
import { outsideTurns } from "../lifetime.js";
import { change } from "../session/changes.js";
import { scanStates } from "../session/stored.js";
import { toJob } from "../turn/job.js";
import { runJob } from "../turn/run-turn.js";
import type { TurnHandler } from "../turn/types.js";

/** What a subagent is for. */
export interface SpawnOptions {
  /** Its first message. */
  readonly task: string;
  readonly label?: string;
  /** How long it has to report, before its parent is told that it ran out of time. The default is an hour. */
  readonly timeout?: Duration;
  /** The system prompt of its handler's turn. */
  readonly system?: string;
}

/** A subagent that has been started. */
export interface Subagent {
  readonly key: string;
  /** Resolves when the handler's turn is over, however it ended. The parent gets the report. */
  readonly finished: Promise<void>;
}

/** What background work says about itself. */
export interface ReportInput {
  readonly text?: string;
  /** The default is `"done"`. */
  readonly status?: "done" | "failed";
}

const HOUR = 3_600_000;

export async function spawnSubagent<Data>(
  engine: Engine,
  parent: string,
  options: SpawnOptions,
  handler?: TurnHandler<unknown, Data>,
): Promise<Subagent> {
  const { config, cells, lifetime } = engine;
  if (typeof options?.task !== "string")
    throw invalidArgument("spawn needs a task: the subagent's first message.");
  if (handler !== undefined) requireFunction(handler, "A subagent's handler");
  const timeout = Math.min(readDuration(options.timeout, "timeout", HOUR), Number.MAX_SAFE_INTEGER / 2);
  const label = readText(options.label, "label")?.slice(0, LIMITS.idLength);
  const key = formatSessionKey({
    agentId: parseSessionKey(parent).agentId,
    kind: "subagent",
    id: randomUUID(),
  });
  const inbound = { key, text: options.task, background: true, reportTo: parent };
  const request = {
    ...readRequest(config, inbound, { commands: false, digest }),
    source: "subagent" as const,
  };
  const job = toJob(engine, request, { system: options.system });

  // Touching the parent checks that it exists, and voids any plan to clean it up.
  await cells.update(parent, (draft) => draft.set({ updatedAt: draft.now }));
  await cells.update(key, (draft) => {
    draft.ensure();
    draft.set({ parent, label, task: { reportTo: parent, expected: true, deadline: draft.now + timeout } });
    if (!handler) for (const message of request.messages) draft.appendMessage(message);
  });
  if (!handler) return { key, finished: Promise.resolve() };
  const finished = lifetime
    .extend(() => outsideTurns(() => runJob(engine, job, handler)))
    .then(
      () => {},
      (error) => engine.logFailure(`the subagent "${key}"`, error),
    );
  return { key, finished };
}

export async function sendReport(engine: Engine, key: string, input: string | ReportInput): Promise<boolean> {
  const { text, status = "done" } = typeof input === "string" ? { text: input } : (input ?? {});
  if (status !== "done" && status !== "failed")
    throw invalidArgument('A report\'s status is "done" or "failed".');
  const report = { status, text: readText(text, "A report's text") };
  return change(engine, key, "update", (draft) => fileReport(draft, report));
}

/** Reports for the work that has died or run out of time, and stops it if it still runs. */
export async function reportLostTasks(engine: Engine, signal: AbortSignal): Promise<void> {
  for await (const page of scanStates(engine.records, { tag: TAGS.awaited })) {
    for (const { key } of page.filter((state) => lostTask(state, engine.now()))) {
      if (signal.aborted) return;
      await change(engine, key, "update", (draft) => {
        const status = draft.current && lostTask(draft.current, draft.now);
        if (!status) return;
        fileReport(draft, { status });
        // A delivery whose holder died may still come again.
        if (status === "died") draft.set({ lease: undefined });
        else finishTurn(draft);
      });
    }
  }
}
