import type { Notices } from "@sessionkeep/core";
import type { Engine } from "../engine.js";
import { deliverLeftovers } from "../session/outbox.js";
import type { TurnHandler, TurnResult } from "../turn/types.js";
import { peekNotices } from "./notices.js";
import {
  type ReportInput,
  reportLostTasks,
  type SpawnOptions,
  type Subagent,
  sendReport,
  spawnSubagent,
} from "./subagents.js";
import { type HeartbeatOptions, startHeartbeat, type WakeOptions, wakeSession } from "./unprompted.js";

/** Background work, and how a session hears of it. */
export interface MainSessionApi<Data> {
  /**
   * Starts a subagent that reports to `parentKey` once. With a handler, its turn runs in the background and
   * its answer is the report. Without one, run turns on its key yourself, and `report`.
   */
  spawn(parentKey: string, options: SpawnOptions, handler?: TurnHandler<unknown, Data>): Promise<Subagent>;
  /** Reports for a subagent, or for the latest run of a cron job or a hook. False if it already has. */
  report(key: string, report: string | ReportInput): Promise<boolean>;
  /** What waits for a session's next turn. Looking consumes nothing. */
  notices(key: string): Promise<Notices>;
  /** Runs a turn if reports wait for the session. A silent reply stores nothing and leaves them waiting. */
  wake<Value>(
    key: string,
    handler: TurnHandler<Value, Data>,
    options?: WakeOptions,
  ): Promise<TurnResult<Value> | undefined>;
  /** Runs a turn in the main session once in each `heartbeat.every`. Returns a function that stops it. */
  heartbeat(handler: TurnHandler<unknown, Data>, options?: HeartbeatOptions): () => void;
}

export function openMainSession<Data>(engine: Engine): MainSessionApi<Data> {
  const every = Math.min(engine.config.session.lease, 10_000);
  engine.chores.add({ name: "reporting lost work", every, run: (signal) => reportLostTasks(engine, signal) });
  engine.chores.add({
    name: "delivering promised work",
    every,
    run: (signal) => deliverLeftovers(engine, signal),
  });
  return {
    spawn: engine.method((key, options, handler) =>
      spawnSubagent(engine, engine.keyOf(key), options, handler),
    ),
    report: engine.method((key, report) => sendReport(engine, engine.keyOf(key), report)),
    notices: engine.method((key) => peekNotices(engine, engine.keyOf(key))),
    wake: (key, handler, options) => engine.lifetime.track(() => wakeSession(engine, key, handler, options)),
    heartbeat: (handler, options) => startHeartbeat(engine, handler, options),
  };
}
