import type { Engine } from "../engine.js";
import { catchUpIndex } from "./indexer.js";
import { type SearchHit, type SearchOptions, search } from "./search.js";

/** Full-text search. */
export interface SearchApi {
  /** The messages and notes that have every word, best first. It sees all that has been committed. */
  search(query: string, options?: SearchOptions): Promise<SearchHit[]>;
}

export function openSearch(engine: Engine): SearchApi {
  if (engine.records.adapter.search)
    engine.chores.add({ name: "indexing", every: 5000, run: (signal) => catchUpIndex(engine, signal) });
  return { search: engine.method((query, options) => search(engine, query, options)) };
}
