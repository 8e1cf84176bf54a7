import { randomUUID } from "node:crypto";
import { attachGraft, type CarriedEntry, type Generation, type Graft, mergeEntries } from "@sessionkeep/core";
import type { Engine } from "../engine.js";
import { loadState, readGenerations } from "../session/stored.js";
import { storageKey } from "../store/storage-key.js";
import type { Lines } from "../store/transcripts.js";
import { differs, LogWriter } from "./log-writer.js";

/** A generation, and how to read its transcript, which may happen more than once. */
export interface Transcript {
  readonly generation: Generation;
  lines(): Lines;
}

/** What is to join a key. Later entries win over earlier ones. */
export interface Scion {
  readonly entries: readonly CarriedEntry[];
  readonly transcripts: readonly Transcript[];
  readonly updatedAt: number;
  /** Its source is about to go, even if the key has all of it already. */
  readonly isMoved?: boolean;
}

/**
 * Brings generations under a key, and reads them back, so that their source may go. What the key already
 * has is not added again, so an interrupted graft can be repeated.
 */
export async function graft(
  engine: Engine,
  key: string,
  { entries, transcripts, updatedAt, isMoved }: Scion,
) {
  const seen = await loadState(engine.records, key);
  const copies = new Map<string, Generation[]>();
  for (const own of seen ? await readGenerations(engine.records, seen) : []) {
    copies.set(familyOf(own), [...(copies.get(familyOf(own)) ?? []), own]);
  }
  const writer = new LogWriter(engine, key, (draft) => draft.ensure());
  const [generations, sessionIds]: [Generation[], string[]] = [[], []];
  let supersedes: Graft["supersedes"];

  for (const transcript of transcripts) {
    const { generation } = transcript;
    const known = copies.get(familyOf(generation)) ?? [];
    const { whole, prefixes } = await findCopies(engine, key, transcript, known);
    // A transcript that has grown or changed since it was brought here needs a log of its own.
    const isTaken = known.length > 0 || sessionIds.includes(generation.sessionId);
    const fresh = isTaken ? `${familyOf(generation)}.${generation.length}` : generation.sessionId;
    sessionIds.push(whole?.sessionId ?? fresh);
    if (whole) continue;
    if (known.some(({ sessionId }) => sessionId === fresh)) throw differs(key);
    supersedes ??= prefixes.find(({ sessionId }) => sessionId === seen?.sessionId);
    for await (const lines of transcript.lines()) await writer.add(fresh, lines);
    generations.push({ ...generation, sessionId: fresh, length: writer.lengthOf(fresh) });
  }

  const entry = entries.reduce((earlier, later) => mergeEntries(later, earlier), {});
  const { sessionId } = await writer.finish((draft) => {
    if (generations.length > 0) attachGraft(draft, { entry, generations, updatedAt, supersedes });
    if (generations.length > 0 || isMoved) draft.set({ grafted: randomUUID() });
  });
  return { sessionId, sessionIds, added: generations.length };
}

const familyOf = ({ sessionId }: Generation) => sessionId.replace(/\.\d+$/, "");

/** Among a key's generations: one that holds all of a transcript, and those that hold just its start. */
async function findCopies(
  { records }: Engine,
  key: string,
  transcript: Transcript,
  known: readonly Generation[],
) {
  const prefixes: Generation[] = [];
  for (const own of known) {
    let [from, isSame] = [0, true];
    for await (const lines of transcript.lines()) {
      const to = Math.min(own.length, from + lines.length);
      const stored =
        from < to ? await records.read({ key: storageKey(key), log: own.sessionId, from, to }) : [];
      isSame &&= stored.length >= to - from && stored.every((line, index) => line === lines[index]);
      from += lines.length;
    }
    if (isSame && from <= own.length) return { whole: own, prefixes };
    if (isSame) prefixes.push(own);
  }
  return { whole: undefined, prefixes };
}
