import {
  type IndexAppend,
  indexTerms,
  type LogRange,
  type SessionState,
  TAGS,
  type TranscriptEvent,
} from "@sessionkeep/core";
import type { Engine } from "../engine.js";
import { loadState, parseStored, scanStates } from "../session/stored.js";
import { searchableText, unindexedRanges } from "./backlog.js";

const KEYS_AT_ONCE = 64;
/** What one commit indexes of one key, so that turns get in between. */
const STEP_BYTES = 256 * 1024;
const STEP_EVENTS = 512;

/** Brings the index up to date with what had been committed when it began. */
export async function catchUpIndex(engine: Engine, signal: AbortSignal): Promise<void> {
  for await (const page of scanStates(engine.records, { tag: TAGS.unindexed }, KEYS_AT_ONCE)) {
    if (signal.aborted) return;
    const indexOrLog = (state: SessionState) =>
      indexSession(engine, state, signal).catch((error) =>
        engine.logFailure(`indexing "${state.key}"`, error),
      );
    await Promise.all(page.map(indexOrLog));
  }
}

async function indexSession(engine: Engine, first: SessionState, signal: AbortSignal): Promise<void> {
  for (let seen: SessionState | undefined = first; seen?.unindexed && !signal.aborted; ) {
    if (await indexStep(engine, seen)) return;
    seen = await loadState(engine.records, first.key);
  }
}

/** True when there is no more to do for now. `seen` was loaded before the logs are looked at. */
async function indexStep({ records, cells }: Engine, seen: SessionState): Promise<boolean> {
  const ranges = await unindexedRanges(records, seen.key);
  const appends: IndexAppend[] = [];
  let room = Math.min(STEP_EVENTS, Math.ceil((STEP_BYTES * (seen.length + 1)) / (seen.bytes + 1)));
  let isAll = true;
  for (const range of ranges) {
    const to = Math.min(range.to, range.from + room);
    if (to > range.from) appends.push(toIndexAppend({ ...range, to }, await records.read({ ...range, to })));
    room -= to - range.from;
    isAll &&= to === range.to;
  }
  return cells.update(seen.key, (draft) => {
    const state = draft.current;
    if (!state || state.indexings !== seen.indexings) return true;
    for (const append of appends) draft.index(append);
    const isUnchanged =
      state.sessionId === seen.sessionId &&
      state.length === seen.length &&
      state.generations === seen.generations;
    draft.set({ indexings: (state.indexings ?? 0) + 1, unindexed: isAll && isUnchanged ? undefined : true });
    return isAll;
  });
}

/** An event that was deleted by hand gets an empty entry, so that the rest keep their places. */
function toIndexAppend({ key, log, from, to }: LogRange, lines: readonly string[]): IndexAppend {
  const entries = Array.from({ length: to - from }, () => ({ at: 0, terms: "" }));
  for (const line of lines) {
    const event = parseStored<TranscriptEvent>(line, key);
    const place = event.seq - 1 - from;
    if (place in entries) entries[place] = { at: event.at, terms: indexTerms(searchableText(event)) };
  }
  return { log, from, entries };
}
