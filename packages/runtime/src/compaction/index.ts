import { readRequest, SessionError } from "@sessionkeep/core";
import { readText } from "../arguments.js";
import type { Engine } from "../engine.js";
import { digest } from "../ids.js";
import { requireState } from "../session/stored.js";
import { toJob } from "../turn/job.js";
import { runJob } from "../turn/run-turn.js";
import type { TurnOptions } from "../turn/types.js";
import type { CompactFacts } from "./compact.js";

/** How to compact. */
export interface CompactOptions extends TurnOptions {
  /** Passed to `summarize`. */
  readonly instructions?: string;
}

/** Compaction on demand. */
export interface CompactionApi {
  /** Does what `/compact` does, after the turns that are ahead of it. */
  compact(key: string, options?: CompactOptions): Promise<CompactFacts>;
}

export function openCompaction(engine: Engine): CompactionApi {
  async function compact(key: string, options: CompactOptions = {}): Promise<CompactFacts> {
    const request = readRequest(
      engine.config,
      { key, text: "", background: true },
      { commands: false, digest },
    );
    const command = {
      name: "compact",
      argument: readText(options.instructions, "instructions") ?? "",
      allowed: true,
    } as const;
    await requireState(engine.records, request.key);
    const result = await runJob(
      engine,
      toJob(engine, { ...request, messages: [], command }, options),
      () => {},
    );
    if (result?.status === "command" && "outcome" in result.command) {
      const { outcome, summarized } = result.command;
      return { outcome, summarized };
    }
    throw new SessionError(
      "CONFLICT",
      `"${request.key}" was not compacted: its turn was ${result?.status}. Try again.`,
    );
  }
  return { compact: engine.method(compact) };
}
