import type { IndexEntry, IndexHit, IndexQuery } from "@sessionkeep/core";
import { clampCount, searchInParts } from "@sessionkeep/store-sql";
import type { Database } from "better-sqlite3";
import { sql } from "kysely";
import { builder, eventId, logOf, positionOf, prepare, slot } from "./statements.js";

/** Entries that are known to continue a log's index. */
export interface PendingIndex {
  readonly recordId: number;
  readonly logId: number;
  readonly from: number;
  readonly entries: readonly IndexEntry[];
}

/**
 * Each entry also has a term for its key, which no real term can equal. A scoped search then skips
 * through the list of a common term instead of reading it.
 */
const keyTerm = (recordId: number) => `_${recordId}`;

/** Prepares the part of a commit that writes the search index. */
export function prepareIndexing(db: Database): (pending: PendingIndex[]) => void {
  const advance = prepare(db, builder.updateTable("logs").set({ indexed: slot }).where("id", "=", slot));
  const addEntry = prepare(db, builder.insertInto("entries").values({ id: eventId, at: slot }));
  const addTerms = prepare(db, builder.insertInto("terms").values({ rowid: eventId, words: slot }));

  return (pending) => {
    // FTS5 starts a new segment whenever a row id is lower than the one before it.
    for (const { recordId, logId, from, entries } of pending.sort((a, b) => a.logId - b.logId)) {
      advance.run(from + entries.length, logId);
      for (const [offset, { at, terms }] of entries.entries()) {
        if (!terms) continue;
        addEntry.run(logId, from + offset, at);
        addTerms.run(logId, from + offset, `${keyTerm(recordId)} ${terms}`);
      }
    }
  };
}

/** Prepares `search`. */
export function prepareSearch(db: Database): (query: IndexQuery) => Promise<IndexHit[]> {
  const findRecord = prepare(
    db,
    builder.selectFrom("records").select("id").where("key", "=", slot).$narrowType<{ id: number }>(),
  );
  // In SQLite, a cross join fixes the order in which the tables are visited.
  const newest = builder
    .selectFrom("terms")
    .crossJoin("entries")
    .select(["entries.id", "at"])
    .where(sql`terms`, "match", slot)
    .whereRef("entries.id", "=", "terms.rowid")
    .orderBy("at", "desc")
    .orderBy("entries.id", "desc")
    .limit(slot);
  const match = prepare(
    db,
    builder
      .selectFrom(newest.as("hit"))
      .crossJoin("logs")
      .crossJoin("records")
      .select(["key", "name as log", positionOf("hit.id").as("position"), "at"])
      .where("logs.id", "=", logOf("hit.id"))
      .whereRef("records.id", "=", "record_id")
      .orderBy("at", "desc")
      .orderBy("hit.id", "desc"),
  );

  const matchAmong = db.transaction((keys: readonly string[], everyTerm: string, limit: number) => {
    const scope = keys.flatMap((key) => findRecord.all(key)).map(({ id }) => keyTerm(id));
    return scope.length > 0 ? match.all(`(${scope.join(" OR ")}) AND ${everyTerm}`, limit) : [];
  });

  return async ({ terms, keys, limit: asked }) => {
    const limit = clampCount(asked);
    const everyTerm = terms.map((term) => `"${term.replaceAll('"', '""')}"`).join(" AND ");
    if (!keys) return match.all(everyTerm, limit);
    return searchInParts(keys, limit, async (part) => matchAmong(part, everyTerm, limit));
  };
}
