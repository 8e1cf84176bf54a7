import { type Generation, SessionError, type SessionState } from "@sessionkeep/core";
import { includes, loadState, readGenerations } from "../session/stored.js";
import type { Records } from "../store/records.js";
import { readTranscriptLines } from "../store/transcripts.js";

/** A transcript that is being moved. One that ends early because another has taken it away is a `CONFLICT`. */
export async function* readSource(
  records: Records,
  { key, grafted }: SessionState,
  generation: Generation,
): AsyncGenerator<string[]> {
  let read = 0;
  for await (const lines of readTranscriptLines(records, key, generation)) {
    read += lines.length;
    yield lines;
  }
  if (read >= generation.length) return;
  const state = await loadState(records, key);
  if (state && state.grafted === grafted && includes(await readGenerations(records, state), generation))
    return;
  throw new SessionError("CONFLICT", `"${key}" was moved or removed while it was being read. Try again.`);
}
