import { type Page, type Parcel, portableState, runOf, type SessionState } from "@sessionkeep/core";
import { type HeldArchive, readArchive, scanArchives } from "../archives/stored.js";
import { chunksBySize } from "../chunks.js";
import type { Engine } from "../engine.js";
import { readEnded, readInbox, scanStates } from "../session/stored.js";
import { sizeOfLines } from "../store/records.js";
import { type Lines, PAGE_BYTES, readTranscriptLines } from "../store/transcripts.js";

/**
 * Everything in a store but its leases and its index. Archives come after sessions, so that one which a
 * cleanup moves in the meantime is in one or the other.
 */
export async function* dump(engine: Engine): AsyncGenerator<Parcel> {
  const { records, memory } = engine;
  for await (const page of scanStates(records)) {
    const sizeOf = ({ bytes, generations }: SessionState) => Math.min(PAGE_BYTES, bytes * (generations + 1));
    for (const states of chunksBySize(page, sizeOf)) {
      yield* inTurn(states.map((state) => sessionParcels(engine, state)));
    }
  }
  for await (const page of scanArchives(records)) {
    const finished = page.filter(({ archive }) => archive.checksum !== undefined);
    for (const archives of chunksBySize(finished, ({ archive }) => archive.generation.bytes)) {
      yield* inTurn(archives.map((held) => archiveParcels(engine, held)));
    }
  }
  for await (const note of memory.shelf.notes()) yield { type: "note", ...note };
}

/** Starts every stream at once, so that their reads share calls on the store, and yields them in order. */
async function* inTurn(streams: readonly AsyncGenerator<Parcel>[]): AsyncGenerator<Parcel> {
  const started = await Promise.all(streams.map(async (rest) => ({ first: await rest.next(), rest })));
  for (const { first, rest } of started) {
    if (!first.done) yield first.value;
    yield* rest;
  }
}

async function* sessionParcels({ records }: Engine, stored: SessionState): AsyncGenerator<Parcel> {
  const [ended, inbox] = await Promise.all([readEnded(records, stored), readInbox(records, stored, 0)]);
  const state = { ...portableState(stored), generations: ended.length };
  const logs = [...ended, runOf(state)].map(
    (run) => [run.sessionId, readTranscriptLines(records, state.key, run)] as const,
  );
  yield* inParcels({ type: "session", state, ended, inbox, pages: [] }, logs);
}

function archiveParcels({ records }: Engine, held: HeldArchive): AsyncGenerator<Parcel> {
  const { key, generation, archivedAt, entry } = held.archive;
  const logs = [[generation.sessionId, readArchive(records, held)] as const];
  return inParcels({ type: "archive", archive: { key, generation, archivedAt, entry }, pages: [] }, logs);
}

async function* inParcels(
  first: Exclude<Parcel, { type: "note" }>,
  logs: readonly (readonly [string, Lines])[],
): AsyncGenerator<Parcel> {
  let [parcel, pages, bytes]: [typeof first, Page[], number] = [first, [], 0];
  for (const [log, lines] of logs) {
    let from = 0;
    for await (const events of lines) {
      if (bytes > PAGE_BYTES) {
        yield { ...parcel, pages, more: true };
        [parcel, pages, bytes] = [{ type: "more", pages: [] }, [], 0];
      }
      pages.push({ log, from, events });
      from += events.length;
      bytes += sizeOfLines(events);
    }
  }
  yield { ...parcel, pages };
}
