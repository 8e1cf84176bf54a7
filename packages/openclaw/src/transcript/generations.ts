import { createHash } from "node:crypto";
import type { AdoptedEvent, AdoptedGeneration, ResetReason } from "@sessionkeep/runtime";
import type { Entry } from "../source/entry.js";
import type { Tree, TreeEvent } from "./tree.js";

/** The conversations in one of OpenClaw's transcripts. */
export interface Conversations {
  /** Those that a reset ended, oldest first. */
  readonly ended: readonly AdoptedGeneration[];
  /** It keeps OpenClaw's id. */
  readonly last: AdoptedGeneration;
  readonly abandoned?: AdoptedGeneration;
  /** The time of the last thing that happened there. */
  readonly updatedAt: number;
}

/** Splits a transcript at its resets. */
export function splitConversations(entry: Entry, tree: Tree): Conversations {
  const ended: AdoptedGeneration[] = [];
  let [run, startedAt]: [TreeEvent[], number] = [[], tree.startedAt];
  for (const event of tree.live) {
    if (event.type !== "reset") {
      run.push(event);
      continue;
    }
    const generation = generationOf(idOf(entry, `-${ended.length + 1}`), run, startedAt);
    if (generation.events.length > 0)
      ended.push({ ...generation, endedAt: event.at, reason: reasonOf(event) });
    [run, startedAt] = [[], event.at];
  }
  const last = {
    ...generationOf(idOf(entry), run, entry.sessionStartedAt ?? startedAt),
    lastInteractionAt: entry.lastInteractionAt ?? entry.updatedAt,
    // OpenClaw's contextTokens is the size of the window, and its totalTokens is how full that is.
    contextTokens: entry.totalTokensFresh === false ? 0 : entry.totalTokens,
  };
  const [first] = tree.abandoned;
  const abandoned = first && generationOf(idOf(entry, "-branches"), tree.abandoned, first.at);
  return { ended, last, abandoned, updatedAt: entry.updatedAt ?? tree.live.at(-1)?.at ?? tree.startedAt };
}

/** The same for the same source, so that a second import recognises what the first one stored. */
function idOf({ sessionId }: Entry, suffix = ""): string {
  const isUsable = /^(?!(generations|inbox)$)[A-Za-z0-9][\w-]{0,53}$/.test(sessionId);
  return (isUsable ? sessionId : createHash("sha256").update(sessionId).digest("hex").slice(0, 32)) + suffix;
}

function reasonOf({ reason }: TreeEvent): ResetReason {
  if (reason === "daily" || reason === "idle") return reason;
  return reason === "new" || reason === "reset" ? "command" : "api";
}

function generationOf(sessionId: string, run: readonly TreeEvent[], startedAt: number): AdoptedGeneration {
  const [events, positions]: [AdoptedEvent[], Map<string | undefined, number>] = [[], new Map()];
  let [inputTokens, outputTokens] = [0, 0];
  for (const event of run) {
    const { id, type, at, message, summary, firstKeptEntryId } = event;
    if (id) positions.set(id, events.length);
    if (message) events.push({ at, message });
    else if (type === "compaction" && summary !== undefined) {
      // What it kept may be from before a reset, or a damaged line. Keeping all then hides nothing.
      const keptFrom = firstKeptEntryId ? (positions.get(firstKeptEntryId) ?? 0) : events.length;
      events.push({ at, summary, keptFrom });
    }
    inputTokens += event.inputTokens ?? 0;
    outputTokens += event.outputTokens ?? 0;
  }
  return { sessionId, events, startedAt, inputTokens, outputTokens };
}
