import {
  dueHeartbeat,
  mainKeyOf,
  packMessage,
  readRequest,
  SILENT_REPLY,
  type TriggerSource,
} from "@sessionkeep/core";
import { readText, requireFunction } from "../arguments.js";
import type { Engine } from "../engine.js";
import { digest } from "../ids.js";
import { type Job, type Schedule, toJob } from "../turn/job.js";
import { runJob } from "../turn/run-turn.js";
import type { TurnHandler, TurnOptions, TurnResult } from "../turn/types.js";

/** How to run a turn that no message started. */
export interface WakeOptions extends TurnOptions {
  /** What the model is asked, in place of the default. */
  readonly prompt?: string;
}

/** How to run the heartbeat. */
export interface HeartbeatOptions extends Pick<WakeOptions, "system" | "prompt"> {
  /** The default is the default agent. */
  readonly agentId?: string;
}

const HEARTBEAT_PROMPT = `This is a scheduled check, not a message from a person. If something needs their attention, tell them. Otherwise answer ${SILENT_REPLY}.`;
const WAKE_PROMPT = `Background work has reported; see the notices. Pass on what matters, or answer ${SILENT_REPLY}.`;

function unpromptedJob(
  engine: Engine,
  key: string,
  source: TriggerSource,
  options: WakeOptions,
  schedule: Omit<Schedule, "prompt">,
): Job {
  const text =
    readText(options.prompt, "prompt") ?? (source === "heartbeat" ? HEARTBEAT_PROMPT : WAKE_PROMPT);
  const request = readRequest(engine.config, { key, text, background: true }, { commands: false, digest });
  const prompt = packMessage({ role: "system", content: text });
  return toJob(engine, { ...request, source, messages: [] }, options, { ...schedule, prompt });
}

export function wakeSession<Value, Data>(
  engine: Engine,
  key: string,
  handler: TurnHandler<Value, Data>,
  options: WakeOptions = {},
): Promise<TurnResult<Value> | undefined> {
  const schedule = { isDue: (draft) => draft.current?.inbox !== undefined, claim() {} } satisfies Omit<
    Schedule,
    "prompt"
  >;
  return runJob(engine, unpromptedJob(engine, key, "report", options, schedule), handler);
}

/** Returns a function that stops the heartbeat. */
export function startHeartbeat<Data>(
  engine: Engine,
  handler: TurnHandler<unknown, Data>,
  options: HeartbeatOptions = {},
): () => void {
  const { config } = engine;
  const { every } = config.heartbeat;
  requireFunction(handler, "A heartbeat's handler");
  const key = mainKeyOf(config, readText(options.agentId, "agentId")?.trim().toLowerCase());
  const job = unpromptedJob(engine, key, "heartbeat", options, {
    isDue: (draft) => dueHeartbeat(config, draft.current?.heartbeatAt, draft.now) !== undefined,
    claim: (draft) => draft.set({ heartbeatAt: dueHeartbeat(config, undefined, draft.now) }),
  });
  if (!every) return () => {};
  return engine.chores.add({
    name: "the heartbeat",
    first: 0,
    // Intervals are counted from the epoch, so that every process agrees on them.
    get every() {
      return every - (engine.now() % every);
    },
    keepsAlive: true,
    run: () => runJob(engine, job, handler),
  });
}
