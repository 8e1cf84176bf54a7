import { type DiskUsage, type ReclaimOptions, SessionError } from "@sessionkeep/core";
import { type RawBuilder, sql } from "kysely";
import type { Borrow, Send } from "./connection.js";
import type { SchemaTarget } from "./schema.js";
import { builder, largeEventBytes, tableNames } from "./tables.js";

/** A table of up to 16 MiB is read whole. Of a larger one, about this many pages are. */
const sampledPages = 2048;

/** Vacuuming takes as long as the store is large. */
const vacuumTimeoutMs = 3_600_000;

/** The name goes as a parameter, since what a backslash means in a literal depends on a setting. */
const relationOf = (schema: string, table: string) =>
  sql`${sql.id(schema, table).compile(builder).sql}::text::regclass`;

const isLarge = sql`octet_length(body) > ${sql.lit(largeEventBytes)}`;

/**
 * What a live row takes: its columns as stored, its header, and its share of the indexes and of the
 * pages' slack. `pg_column_size` of a column reads no TOAST.
 */
const rowBytes: Record<(typeof tableNames)[number], RawBuilder<unknown>> = {
  records: sql`1.1 * (pg_column_size(value) + pg_column_size(tags) + pg_column_size(revision))
    + 4.5 * pg_column_size(key) + 130`,
  tags: sql`2.3 * (pg_column_size(tag) + pg_column_size(key)) + 65`,
  logs: sql`2.3 * (pg_column_size(key) + pg_column_size(name)) + 85`,
  events: sql`case when ${isLarge} then 0 else 1.05 * pg_column_size(body) + 80 end`,
  entries: sql`1.3 * pg_column_size(terms) + 90`,
};

/**
 * Makes `usage`. The server's statistics lag behind a deletion, and its free space map waits for a
 * vacuum, so this weighs the rows that are visible now and counts the rest as reusable.
 */
export function createUsage(send: Send, schema: string): () => Promise<DiskUsage> {
  const tables = tableNames.map((name) => {
    const table = sql.id(schema, name);
    const relation = relationOf(schema, name);
    const share = sql`least(1, ${sql.lit(sampledPages)} * 8192.0 / greatest(pg_relation_size(${relation}), 1))`;
    // A fixed seed picks the same pages each time, so that the figure does not jitter.
    const live = sql`(select coalesce(sum(${rowBytes[name]}), 0) / ${share}
      from ${table} tablesample system (100 * ${share}) repeatable (0))`;
    return sql`(pg_total_relation_size(${relation}), ${live})`;
  });
  // A sample would miss them or multiply them.
  const largeEvents = sql`(0, (select 1.03 * sum(pg_column_size(body))
    from ${sql.id(schema, "events")} where ${isLarge}))`;
  const statement = sql`select sum(bytes)::bigint as bytes, sum(live)::bigint as live
    from (values ${sql.join([...tables, largeEvents])}) as sizes (bytes, live)`.compile(builder);

  return async () => {
    const [{ bytes, live } = { bytes: 0, live: 0 }] = await send<{ bytes: number; live: number }>(statement);
    return { bytes, reusableBytes: Math.max(0, bytes - live) };
  };
}

/** A plain vacuum blocks no commit. A scrub rewrites each table, and locks it meanwhile. */
export function reclaim(
  borrow: Borrow,
  { schema, location }: Pick<SchemaTarget, "schema" | "location">,
  { scrub = false }: ReclaimOptions,
): Promise<void> {
  const tables = sql.join(tableNames.map((name) => sql.id(schema, name)));
  const vacuum = sql`vacuum (full ${sql.lit(scrub)}, analyze) ${tables}`.compile(builder);
  const files = sql`select pg_relation_filenode(name)::bigint as file
    from unnest(array[${sql.join(tableNames.map((name) => relationOf(schema, name)))}]) as name`.compile(
    builder,
  );

  return borrow(async (send) => {
    const listFiles = async () => (await send<{ file: number }>(files)).map(({ file }) => file);
    const old = scrub ? await listFiles() : [];
    await send(vacuum);
    // The server skips a table that the user may not vacuum, with no more than a warning.
    if (scrub && (await listFiles()).some((file) => old.includes(file))) {
      throw new SessionError(
        "STORE_UNAVAILABLE",
        `Deleted data is still in the files of ${location}. Connect as the owner of its tables to scrub them.`,
      );
    }
  }, vacuumTimeoutMs);
}
