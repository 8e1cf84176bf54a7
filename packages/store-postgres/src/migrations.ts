import { type ColumnDefinitionBuilder, type CompiledQuery, sql } from "kysely";
import { commitFunction } from "./commit-function.js";
import { builder, largeEventBytes } from "./tables.js";

const required = (column: ColumnDefinitionBuilder) => column.notNull();

/** Compares by bytes, whatever the database's collation is. */
const identifier = sql`text collate "C"`;

function firstFormat(name: string): CompiledQuery[] {
  const schema = builder.schema.withSchema(name);
  const table = (table: string) => sql.id(name, table);
  const statements = [
    schema
      .createTable("records")
      .addColumn("updated_at", "bigint", required)
      .addColumn("key", identifier, (column) => column.primaryKey())
      .addColumn("kind", identifier, required)
      .addColumn("revision", identifier, required)
      .addColumn("tags", identifier, required)
      .addColumn("value", "text", required)
      // Every turn rewrites the value, so it stays in its row, uncompressed, for as long as it fits.
      .modifyEnd(sql`with (toast_tuple_target = 8160, autovacuum_vacuum_scale_factor = 0.05)`),
    schema.createIndex("records_by_key").on("records").columns(["kind", "key"]),
    schema.createIndex("records_by_time").on("records").columns(["kind", "updated_at", "key"]),
    schema
      .createTable("tags")
      .addColumn("tag", identifier)
      .addColumn("kind", identifier)
      .addColumn("key", identifier)
      .addPrimaryKeyConstraint("tags_pkey", ["tag", "kind", "key"]),
    schema
      .createTable("logs")
      .addColumn("id", "bigint", (column) => column.generatedAlwaysAsIdentity().unique())
      .addColumn("indexed", "integer", (column) => column.notNull().defaultTo(0))
      .addColumn("key", identifier)
      .addColumn("name", identifier)
      .addPrimaryKeyConstraint("logs_pkey", ["key", "name"]),
    schema
      .createTable("events")
      .addColumn("log_id", "bigint")
      .addColumn("position", "integer")
      .addColumn("body", "text", required)
      .addPrimaryKeyConstraint("events_pkey", ["log_id", "position"]),
    schema
      .createIndex("events_large")
      .on("events")
      .column("log_id")
      .where(sql`octet_length(body)`, ">", sql.lit(largeEventBytes)),
    schema
      .createTable("entries")
      .addColumn("log_id", "bigint")
      .addColumn("at", "bigint", required)
      .addColumn("position", "integer")
      .addColumn("terms", sql`text[] collate "C"`, required)
      .addPrimaryKeyConstraint("entries_pkey", ["log_id", "position"]),
  ];
  const raw = [
    // Every search reads the whole pending list, so it is kept short (in KiB).
    sql`create index entries_by_term on ${table("entries")} using gin (terms) with (gin_pending_list_limit = 512)`,
    // Statistics would keep samples of what people wrote, and steer a common term away from the index.
    sql`alter table ${table("records")} alter value set statistics 0`,
    sql`alter table ${table("events")} alter body set statistics 0`,
    sql`alter table ${table("entries")} alter terms set statistics 0`,
    commitFunction(name),
  ];
  return [...statements.map((query) => query.compile()), ...raw.map((query) => query.compile(builder))];
}

/** Step `n` takes a schema from format `n` to `n + 1`. A released step never changes. */
export const migrations = [firstFormat];
