import {
  buildPastContext,
  type ContextItem,
  dropMedia,
  ownerOf,
  pieceLength,
  SMALLEST_BUDGET,
  sectionRoom,
  shortenToTokens,
  sumTokens,
  type TranscriptEvent,
  toContextItem,
  unpackMessage,
} from "@sessionkeep/core";
import type { Engine } from "../engine.js";
import type { Summarize, SummarizeInput } from "../options.js";
import { parseStored } from "../session/stored.js";
import { storageKey } from "../store/storage-key.js";
import type { RunningTurn } from "../turn/running-turn.js";

/** The messages with `from <= seq < to`, and how to summarise them. */
export interface SummaryRequest {
  readonly from: number;
  readonly to: number;
  readonly summarize: Summarize;
  readonly instructions?: string;
  /** What the bot's prompt leaves of the context. */
  readonly budget: number;
}

/** A longer history is finished by later compactions. */
const MOST_PIECES = 16;
/** Repairs add a little to a piece. */
const PIECE_FILL = 0.85;

/** Summarises in pieces that each fit the window, saving each one's facts first. `keptFrom` is where it got to. */
export async function summariseHistory(engine: Engine, running: RunningTurn, request: SummaryRequest) {
  const { limits, lifetime } = engine;
  const { cell, signal } = running;
  const summaryRoom = sectionRoom("summary", request.budget, limits.count);
  if (summaryRoom <= 0) throw new Error("the context has no room for a summary. Raise context.window");
  const instructions = request.instructions
    ? shortenToTokens(request.instructions, summaryRoom, limits.count)
    : undefined;
  const budget = Math.max(SMALLEST_BUDGET, limits.budget - summaryRoom - limits.count(instructions ?? ""));
  const pieceLimits = { ...limits, budget, maxMessages: Number.POSITIVE_INFINITY };
  let summary = cell.recent.summary && shortenToTokens(cell.recent.summary, summaryRoom, limits.count);
  let [keptFrom, messages, pieces] = [request.from, 0, 0];

  for await (const piece of readPieces(engine, running, request, PIECE_FILL * budget)) {
    const fitted = buildPastContext(piece, pieceLimits);
    // All of it may be what no model takes, such as results without calls.
    if (fitted.length === 0) continue;
    const input = (): SummarizeInput => ({
      messages: fitted.map(({ message }) => unpackMessage(message)),
      previousSummary: summary,
      instructions,
      signal,
    });
    const end = (piece.at(-1)?.seq ?? keptFrom) + 1;
    signal.throwIfAborted();
    await saveFacts(engine, running, input(), `${keptFrom}-${end}`);
    signal.throwIfAborted();
    const answer = await lifetime.enter(cell.key, () => request.summarize(input()));
    summary = typeof answer === "string" ? shortenToTokens(answer.trim(), summaryRoom, limits.count) : "";
    if (!summary) throw new Error("summarize returned no text that fits the context");
    [keptFrom, messages] = [end, messages + piece.length];
    if (++pieces === MOST_PIECES) break;
  }
  return summary && messages > 0 ? { summary, keptFrom, messages } : undefined;
}

async function* readPieces(
  { records, limits }: Engine,
  { cell, fence }: RunningTurn,
  { from, to }: SummaryRequest,
  budget: number,
) {
  const items: ContextItem[] = [];
  const range = { key: storageKey(cell.key), log: fence.sessionId, from: from - 1, to: to - 1 };
  for await (const { events } of records.readPages(range)) {
    for (const line of events) {
      const event = parseStored<TranscriptEvent>(line, cell.key);
      const item = event.type === "message" && toContextItem(event, limits);
      if (item) items.push(item.hasMedia ? dropMedia(item, limits.count) : item);
    }
    while (sumTokens(items) > 2 * budget) yield items.splice(0, pieceLength(items, budget));
  }
  while (items.length > 0) yield items.splice(0, pieceLength(items, budget));
}

/** The transcript stays searchable, so facts that could not be saved do not hold up the summary. */
async function saveFacts(
  engine: Engine,
  { cell, fence, signal }: RunningTurn,
  input: SummarizeInput,
  span: string,
): Promise<void> {
  const { extractFacts } = engine.options;
  if (!extractFacts) return;
  try {
    const facts = (await engine.lifetime.enter(cell.key, () => extractFacts(input))) ?? [];
    const text = typeof facts === "string" ? facts : facts.map((fact) => `- ${fact}`).join("\n");
    if (!signal.aborted)
      await engine.memory.addToDailyNote(ownerOf(cell.parts), text, `${fence.sessionId} ${span}`);
  } catch (error) {
    if (!signal.aborted) engine.logFailure(`saving the facts of "${cell.key}"`, error);
  }
}
