import type { IndexHit, IndexQuery, LogInfo, LogRange } from "@sessionkeep/core";
import { clampCount, recordColumns, searchInParts, toRecord } from "@sessionkeep/store-sql";
import { type Compilable, type Kysely, sql } from "kysely";
import type { Send } from "./connection.js";
import type { Tables } from "./tables.js";

/** Makes `load`, `read`, `logs` and `search`. Each statement is compiled once. */
export function createReads(db: Kysely<Tables>, send: Send) {
  function compiled<Row>(query: Compilable<Row>) {
    const text = query.compile().sql;
    return (...parameters: unknown[]) => send<Row>({ sql: text, parameters });
  }

  const anyKey = sql<string>`any($1)`;
  const records = compiled(db.selectFrom("records").select(recordColumns).where("key", "=", anyKey));

  const length = db
    .selectFrom("events")
    .select(sql<number>`max(position) + 1`.as("length"))
    .where("log_id", "=", sql.ref<number>("logs.id"));
  const extents = compiled(
    db
      .selectFrom("logs")
      .select(["key", "name as log", length.as("length"), "indexed"])
      .where("key", "=", anyKey)
      .$castTo<LogInfo & { key: string }>(),
  );

  const logId = db
    .selectFrom("logs")
    .select("id")
    .where("key", "=", sql.ref<string>("asked.key"))
    .where("name", "=", sql.ref<string>("asked.log"));
  // Its ORDER BY keeps the planner from merging it into a join, so it is always a walk of the index.
  const slice = db
    .selectFrom("events")
    .select(["position", "body"])
    .where("log_id", "=", logId)
    .where("position", ">=", sql.ref<number>("asked.start"))
    .where("position", "<", sql.ref<number>("asked.stop"))
    .orderBy("position");
  const asked = sql<{ n: number }>`unnest($1::text[], $2::text[], $3::int[], $4::int[]) with ordinality`;
  const slices = compiled(
    db
      .selectFrom(asked.as<"asked">(sql`asked (key, log, start, stop, n)`))
      .crossJoinLateral(slice.as("slice"))
      .select(["n", "position", "body"]),
  );

  const matches = db
    .selectFrom("entries")
    .select(["log_id", "position", "at"])
    .where("terms", "@>", sql<string[]>`$1`)
    .orderBy("at", "desc")
    .orderBy("log_id", "desc")
    .orderBy("position", "desc")
    .limit(sql<number>`$2`);
  const hitsOf = (newest: typeof matches) =>
    compiled(
      db
        .selectFrom(newest.as("hit"))
        .innerJoin("logs", "logs.id", "log_id")
        .select(["key", "name as log", "position", "at"])
        .orderBy("at", "desc")
        .orderBy("log_id", "desc")
        .orderBy("position", "desc"),
    );
  const searchAll = hitsOf(matches);
  const searchFew = hitsOf(matches.where("terms", "&&", sql<string[]>`$3`));

  return {
    async load(keys: readonly string[]) {
      const found = new Map((await records(keys)).map((row) => [row.key, toRecord(row)]));
      return keys.map((key) => found.get(key));
    },

    async logs(keys: readonly string[]): Promise<LogInfo[][]> {
      const found = new Map(keys.map((key) => [key, [] as LogInfo[]]));
      for (const { key, ...info } of await extents(keys)) found.get(key)?.push(info);
      return keys.map((key) => found.get(key) ?? []);
    },

    async read(ranges: readonly LogRange[]): Promise<string[][]> {
      const rows = await slices(
        ranges.map(({ key }) => key),
        ranges.map(({ log }) => log),
        ranges.map(({ from }) => clampCount(from)),
        ranges.map(({ to }) => clampCount(to)),
      );
      const events = ranges.map((): string[] => []);
      // Sorted here, where it does not move the bodies.
      for (const { n, body } of rows.sort((a, b) => a.position - b.position)) events[n - 1]?.push(body);
      return events;
    },

    search({ terms, keys, limit: asked }: IndexQuery): Promise<IndexHit[]> {
      const limit = clampCount(asked);
      if (!keys) return searchAll(terms, limit);
      // Each entry has its key as a term, so GIN skips through a common term's list instead of reading it.
      const keyTerm = (key: string) => ` ${key}`;
      return searchInParts(keys, limit, (part) => searchFew(terms, limit, part.map(keyTerm)));
    },
  };
}
