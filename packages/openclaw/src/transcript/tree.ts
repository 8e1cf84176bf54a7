import { describeError, type Message } from "@sessionkeep/runtime";
import * as z from "zod";
import { loose, word } from "../source/entry.js";
import type { Line } from "../source/session.js";
import { convertMessage, sourceMessage } from "./messages.js";

const reference = loose(z.string().nullable());

const sourceEvent = z.object({
  type: z.string(),
  id: word,
  parentId: reference,
  targetId: reference,
  appendMode: word,
  timestamp: loose(
    z.union([z.string(), z.number()]).transform((time) => new Date(time).getTime() || undefined),
  ),
  message: z.unknown().optional(),
  content: z.unknown().optional(),
  summary: loose(z.string()),
  firstKeptEntryId: word,
  reason: word,
});
type SourceEvent = z.output<typeof sourceEvent>;

/** One event of a transcript. */
export interface TreeEvent
  extends Pick<SourceEvent, "type" | "id" | "summary" | "firstKeptEntryId" | "reason"> {
  readonly at: number;
  readonly parent?: TreeEvent;
  readonly message?: Message;
  readonly inputTokens?: number;
  readonly outputTokens?: number;
}

/** A transcript, as the conversation that counts and the messages on other branches. */
export interface Tree {
  readonly startedAt: number;
  readonly live: readonly TreeEvent[];
  readonly abandoned: readonly TreeEvent[];
}

/** Reads a transcript. An event without a time has that of the one before, or else `fallbackTime`. */
export function readTree(
  lines: Iterable<Line>,
  fallbackTime: number,
  onDamage: (line: number, why: string) => void,
): Tree {
  const [events, byId]: [TreeEvent[], Map<string | undefined, TreeEvent>] = [[], new Map()];
  let tip: TreeEvent | undefined;
  let startedAt: number | undefined;
  let number = 0;
  const attempt = <Value>(read: () => Value) => {
    try {
      return read();
    } catch (error) {
      const why = error instanceof z.ZodError ? "it has an unknown shape" : describeError(error);
      return void onDamage(number, `It could not be read: ${why}`);
    }
  };

  for (const line of lines) {
    number++;
    const source = attempt(() => parseLine(line()));
    if (!source) continue;
    const { type, id, summary, firstKeptEntryId, reason } = source;
    const said = attempt(() => messageOf(source));
    const at = source.timestamp ?? said?.at ?? events.at(-1)?.at ?? startedAt ?? fallbackTime;
    startedAt ??= at;
    if (type === "session") continue;
    // A leaf moves the tip. Early transcripts name no parents, and a damaged line takes one away.
    const parentId = type === "leaf" ? source.targetId : source.parentId;
    const parent = parentId === null ? undefined : (byId.get(parentId) ?? tip);
    const event = { ...said, type, id, summary, firstKeptEntryId, reason, at, parent };
    events.push(event);
    if (id) byId.set(id, event);
    if (type === "leaf" || source.appendMode !== "side") tip = event;
  }

  const live = new Set<TreeEvent>();
  for (let event = tip; event; event = event.parent) live.add(event);
  const abandoned = events.filter((event) => event.message && !live.has(event));
  return { startedAt: startedAt ?? fallbackTime, live: [...live].reverse(), abandoned };
}

function parseLine(text: string): SourceEvent | undefined {
  if (!text.trim()) return undefined;
  try {
    return sourceEvent.parse(JSON.parse(text));
  } catch (error) {
    // The parser's own message quotes the line, and a report may be read by more people than a chat.
    throw error instanceof SyntaxError ? new Error("it is not valid JSON") : error;
  }
}

/** What an event shows to the model, if anything. */
function messageOf({ type, message, content, summary }: SourceEvent) {
  if (type !== "message" && type !== "custom_message" && type !== "branch_summary") return undefined;
  const aside = { role: "custom", content: content ?? `Summary of an abandoned branch:\n${summary ?? ""}` };
  const source = sourceMessage.parse(type === "message" ? message : aside);
  const { input = 0, output = 0, cacheRead = 0, cacheWrite = 0 } = source.usage ?? {};
  const tokens = { inputTokens: input + cacheRead + cacheWrite, outputTokens: output };
  return { message: convertMessage(source), at: source.timestamp, ...tokens };
}
