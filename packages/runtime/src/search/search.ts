import {
  type IndexHit,
  type Match,
  matchText,
  parseQuery,
  type Role,
  type SearchQuery,
  type SessionState,
  TAGS,
  type TranscriptEvent,
} from "@sessionkeep/core";
import { invalidArgument, readCount } from "../arguments.js";
import { chunks } from "../chunks.js";
import type { Engine } from "../engine.js";
import { parseStored, scanStates, toState } from "../session/stored.js";
import { storageKey } from "../store/storage-key.js";
import { searchableText, unindexedRanges } from "./backlog.js";
import { loadView, type View } from "./view.js";

/** Where to search. */
export interface SearchOptions {
  /** Only what the session with this key may see. Without it, everything: that is for operators. */
  readonly as?: string;
  readonly only?: "messages" | "notes";
  /** The default is 20, and the most is 1,000. */
  readonly limit?: number;
}

/** A message or a note that has every word of a query. */
export interface SearchHit {
  /** The session, or the owner of the note. */
  readonly key: string;
  /** Empty for a note. */
  readonly sessionId: string;
  /** 0 for a note. */
  readonly seq: number;
  readonly excerpt: string;
  readonly at: number;
  readonly role?: Role;
  /** The name of the note. */
  readonly note?: string;
}

type Found = SearchHit & Match;

const MOST_HITS = 1000;
/** The best hits are chosen among this many of the newest, for each one asked for. */
const POOL_PER_HIT = 10;
const MOST_CANDIDATES = 50_000;
const READS_AT_ONCE = 100;
const KEYS_AT_ONCE = 32;

const byPlace = (a: Found, b: Found) =>
  a.key + a.sessionId + a.note < b.key + b.sessionId + b.note ? -1 : 1;
const newestFirst = (a: Found, b: Found) => b.at - a.at || b.seq - a.seq || byPlace(a, b);

/** The newest matches, in bounded memory. */
class Pool {
  readonly size: number;
  readonly #query: SearchQuery;
  #found = new Map<string, Found>();

  constructor(query: SearchQuery, size: number) {
    this.#query = query;
    this.size = size;
  }

  /** True if the text matches. */
  offer(text: string, place: Omit<SearchHit, "excerpt">): boolean {
    const match = matchText(this.#query, text);
    if (match) this.#found.set(idOf(place), { ...place, ...match });
    if (this.#found.size > 2 * this.size) this.#found = new Map(this.newest().map((hit) => [idOf(hit), hit]));
    return match !== undefined;
  }

  offerEvent(key: string, sessionId: string, line: string): boolean {
    const event = parseStored<TranscriptEvent>(line, key);
    if (event.type !== "message") return false;
    return this.offer(searchableText(event), {
      key,
      sessionId,
      seq: event.seq,
      at: event.at,
      role: event.message.role,
    });
  }

  newest(): Found[] {
    return [...this.#found.values()].sort(newestFirst).slice(0, this.size);
  }
}

const idOf = ({ key, sessionId, seq, note }: Omit<SearchHit, "excerpt">) =>
  `${seq} ${note ?? sessionId} ${key}`;

/** `inRoom` says that the session which looks is answering a room. */
export async function search(
  engine: Engine,
  text: string,
  options: SearchOptions = {},
  inRoom?: boolean,
): Promise<SearchHit[]> {
  if (typeof text !== "string") throw invalidArgument("A search query must be a string.");
  const { only } = options;
  if (only !== undefined && only !== "messages" && only !== "notes")
    throw invalidArgument('only must be "messages" or "notes".');
  // An `as` that is there but undefined is a bug of the caller's, and must not open everything.
  const viewerKey = "as" in options ? engine.keyOf(options.as ?? "") : undefined;
  const limit = Math.min(readCount(options.limit, "limit", 20), MOST_HITS);
  const query = parseQuery(text);
  if (query.terms.length === 0) return [];

  const view = viewerKey === undefined ? undefined : await loadView(engine, viewerKey, inRoom);
  const size = POOL_PER_HIT * Math.max(limit, 10);
  const [messages, notes] = [new Pool(query, size), new Pool(query, size)];
  await Promise.all([
    only !== "notes" && searchMessages(engine, query, view, messages),
    only !== "messages" && searchNotes(engine, view, notes),
  ]);
  return [...messages.newest(), ...notes.newest()]
    .sort((a, b) => b.score - a.score || newestFirst(a, b))
    .slice(0, limit)
    .map(({ score: _, ...hit }) => hit);
}

async function searchNotes({ memory }: Engine, view: View | undefined, pool: Pool): Promise<void> {
  const searchOwner = async (wanted?: string) => {
    for await (const { owner, name, text, updatedAt } of memory.shelf.notes(wanted)) {
      pool.offer(text, { key: owner, sessionId: "", seq: 0, at: updatedAt, note: name });
    }
  };
  if (!view) return searchOwner();
  for (const owners of chunks(view.owners, KEYS_AT_ONCE)) await Promise.all(owners.map(searchOwner));
}

/** What is not indexed is read first, so that an indexer at work cannot hide a message from both. */
async function searchMessages(
  engine: Engine,
  query: SearchQuery,
  view: View | undefined,
  pool: Pool,
): Promise<void> {
  const { records } = engine;
  const readBacklog = async ({ key }: SessionState) => {
    for (const range of await unindexedRanges(records, key)) {
      for await (const { events } of records.readPages(range))
        for (const line of events) pool.offerEvent(key, range.log, line);
    }
  };
  const pages = view
    ? chunks(
        view.sessions.filter(({ unindexed }) => unindexed),
        KEYS_AT_ONCE,
      )
    : scanStates(records, { tag: TAGS.unindexed }, KEYS_AT_ONCE);
  for await (const page of pages) await Promise.all(page.map(readBacklog));
  if (records.adapter.search) await searchIndex(engine, query, view, pool);
}

/** The index knows which events have every term. Whether they stand together shows only when each is read. */
async function searchIndex(
  { records }: Engine,
  { terms }: SearchQuery,
  view: View | undefined,
  pool: Pool,
): Promise<void> {
  const keys = view?.sessions.map(({ key }) => storageKey(key));
  const checked = new Set<string>();
  let matches = 0;
  const check = async ({ key, log, position }: IndexHit) => {
    if (checked.size === checked.add(`${position} ${log} ${key}`).size) return;
    const [line] = await records.read({ key, log, from: position, to: position + 1 });
    const shortened = key.includes("~~") ? await records.load(key) : undefined;
    if (line && pool.offerEvent(shortened ? toState(shortened).key : key, log, line)) matches++;
  };
  for (let limit = pool.size; ; limit *= 4) {
    const hits = await records.call(
      async (adapter) => (await adapter.search?.({ terms, keys, limit })) ?? [],
    );
    for (const page of chunks(hits, READS_AT_ONCE))
      if (matches < pool.size) await Promise.all(page.map(check));
    if (hits.length < limit || matches >= pool.size || limit > MOST_CANDIDATES) return;
  }
}
