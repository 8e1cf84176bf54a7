import { GENERATIONS_LOG, INBOX_LOG, type LogRange, type TranscriptEvent, textOf } from "@sessionkeep/core";
import type { Records } from "../store/records.js";
import { storageKey } from "../store/storage-key.js";

/** What an event can be found by: its words, without reasoning, tool traffic or summaries. */
export const searchableText = (event: TranscriptEvent): string =>
  event.type === "message" ? textOf(event.message) : "";

/** The parts of a key's transcripts that the index does not have. */
export async function unindexedRanges(records: Records, sessionKey: string): Promise<LogRange[]> {
  const key = storageKey(sessionKey);
  return (await records.logs(key))
    .filter(({ log, length, indexed }) => indexed < length && log !== GENERATIONS_LOG && log !== INBOX_LOG)
    .map(({ log, length, indexed }) => ({ key, log, from: indexed, to: length }));
}
