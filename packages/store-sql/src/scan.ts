import type { ScanQuery, StoredRecord } from "@sessionkeep/core";
import { type Compilable, type Kysely, type SqlBool, sql } from "kysely";
import { clampCount, type RecordRow, type RecordTables, recordColumns, toRecord } from "./records.js";

/** Runs a query and returns its rows. */
export type RunQuery = <Row>(query: Compilable<Row>) => Promise<Row[]>;

type Builder = Kysely<RecordTables>;

/** One page of records, by plans that do not depend on the database's statistics. */
export async function scanRecords(db: Builder, run: RunQuery, asked: ScanQuery): Promise<StoredRecord[]> {
  const query = { ...asked, limit: clampCount(asked.limit) };
  const rows = await (query.order === "key" ? run(byKey(db, query)) : byRecency(db, run, query));
  return rows.map(toRecord);
}

function byKey(db: Builder, query: ScanQuery) {
  let keys = matchingKeys(db, query);
  if (query.after) keys = keys.where("key", ">", query.after.key);
  return allRecords(db).where("key", "in", keys.orderBy("key").limit(query.limit)).orderBy("key");
}

/**
 * No index has both a filter and the time, since every turn would have to update it. A rare match is
 * found by sorting all matches, a common one by walking the newest records. Trying both within a
 * growing budget costs about as much as the cheaper of the two.
 */
async function byRecency(db: Builder, run: RunQuery, query: ScanQuery): Promise<RecordRow[]> {
  const records = newestFirst(db, query).select(recordColumns);
  if (query.tag === undefined && !query.prefix) {
    return run(records.where("kind", "=", query.kind).limit(unplanned(query.limit)));
  }

  const page = records.limit(query.limit);
  const matches = matchingKeys(db, query);
  for (let budget = query.limit * 4 + 64; ; budget *= 4) {
    const counted = matches.orderBy("key").limit(unplanned(budget)).as("counted");
    const [found] = await run(db.selectFrom(counted).select(db.fn.countAll<number>().as("count")));
    if (!found || found.count < budget) return run(page.where("key", "in", matches));

    const rows = await run(page.where("key", "in", matchesAmongNewest(db, query, budget)));
    if (rows.length === query.limit) return rows;
  }
}

function matchesAmongNewest(db: Builder, query: ScanQuery, count: number) {
  const { kind, tag, prefix, limit } = query;
  const newest = newestFirst(db, query)
    .select(["key", "updated_at"])
    .where("kind", "=", kind)
    .limit(unplanned(count));
  let keys = db.selectFrom(newest.as("newest")).select("key");
  if (prefix) keys = keys.where(startsWith(prefix));
  if (tag !== undefined) {
    // Unlike EXISTS, a scalar subquery is never planned as a join over everything that has the tag.
    const tagged = matchingKeys(db, { kind, tag }).where("key", "=", sql.ref<string>("newest.key"));
    keys = keys.where(tagged, "is not", null);
  }
  return keys.orderBy("updated_at", "desc").orderBy("key", "desc").limit(limit);
}

/**
 * Postgres sorts every match if it expects fewer than the limit, as it does until it has analysed a
 * table. For a limit that it cannot see, it walks the index.
 */
function unplanned(limit: number) {
  return sql<number>`(select cast(${limit} as bigint))`;
}

function allRecords(db: Builder) {
  return db.selectFrom("records").select(recordColumns);
}

function newestFirst(db: Builder, { after }: ScanQuery) {
  const records = db.selectFrom("records").orderBy("updated_at", "desc").orderBy("key", "desc");
  return after
    ? records.where(sql<SqlBool>`(updated_at, key) < (${after.updatedAt}, ${after.key})`)
    : records;
}

function matchingKeys(db: Builder, { kind, tag, prefix }: Pick<ScanQuery, "kind" | "tag" | "prefix">) {
  // `records` has every column of `tags` but the tag.
  const table = (tag === undefined ? "records" : "tags") as "tags";
  let keys = db.selectFrom(table).select("key").where("kind", "=", kind);
  if (tag !== undefined) keys = keys.where("tag", "=", tag);
  return prefix ? keys.where(startsWith(prefix)) : keys;
}

/** A range rather than LIKE: it uses the index, and no character of the prefix is special. */
function startsWith(prefix: string) {
  const end = firstTextAfter(prefix);
  return end === undefined ? sql<SqlBool>`key >= ${prefix}` : sql<SqlBool>`key >= ${prefix} and key < ${end}`;
}

/** The least text above everything that starts with `prefix`, in the order of UTF-8 bytes. */
function firstTextAfter(prefix: string): string | undefined {
  const characters = [...prefix.replace(/\u{10ffff}+$/u, "")];
  const last = characters.pop()?.codePointAt(0);
  if (last === undefined) return undefined;
  return characters.join("") + String.fromCodePoint(last === 0xd7ff ? 0xe000 : last + 1);
}
