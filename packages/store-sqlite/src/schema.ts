import { SessionError } from "@sessionkeep/core";
import { refuseNewerFormat, storeNotFound } from "@sessionkeep/store-sql";
import type { Database } from "better-sqlite3";
import { type ColumnDefinitionBuilder, type CompiledQuery, sql } from "kysely";
import { builder } from "./statements.js";

/** "SKEP", in the file's header. It tells a store from any other SQLite database. */
export const applicationId = 0x534b4550;

const required = (column: ColumnDefinitionBuilder) => column.notNull();

function tableWithId(name: string) {
  return builder.schema
    .createTable(name)
    .addColumn("id", "integer", (column) => column.primaryKey())
    .modifyEnd(sql`strict`);
}

function firstFormat(): CompiledQuery[] {
  const { schema } = builder;
  return [
    tableWithId("records")
      .addColumn("key", "text", (column) => column.notNull().unique())
      .addColumn("kind", "text", required)
      .addColumn("revision", "text", required)
      .addColumn("updated_at", "integer", required)
      .addColumn("tags", "text", required)
      .addColumn("value", "text", required)
      .compile(),
    schema.createIndex("records_by_key").on("records").columns(["kind", "key"]).compile(),
    schema.createIndex("records_by_time").on("records").columns(["kind", "updated_at", "key"]).compile(),
    schema
      .createTable("tags")
      .addColumn("tag", "text")
      .addColumn("kind", "text")
      .addColumn("key", "text")
      .addPrimaryKeyConstraint("tags_key", ["tag", "kind", "key"])
      .modifyEnd(sql`strict, without rowid`)
      .compile(),
    tableWithId("logs")
      .addColumn("record_id", "integer", required)
      .addColumn("name", "text", required)
      .addColumn("indexed", "integer", required)
      .addUniqueConstraint("logs_by_name", ["record_id", "name"])
      .compile(),
    tableWithId("events").addColumn("body", "text", required).compile(),
    tableWithId("entries").addColumn("at", "integer", required).compile(),
    // The ascii tokenizer neither splits nor folds other characters, so a term matches only itself.
    sql`create virtual table terms using fts5(
      words, content = '', contentless_delete = 1, detail = none, tokenize = "ascii tokenchars '_'"
    )`.compile(builder),
    // A scoped search decodes one page of a term's list for each key, so the pages are small.
    sql`insert into terms (terms, rank) values ('pgsz', 1000)`.compile(builder),
  ];
}

/** Step `n` takes a store from format `n` to `n + 1`. A released step never changes. */
const migrations = [firstFormat];

/** Checks that the database is a store that this release can read, and returns its format. */
export function checkFormat(db: Database): number {
  if (db.pragma("application_id", { simple: true }) !== applicationId) {
    throw new SessionError(
      "STORE_DAMAGED",
      `${db.name} is a SQLite database, but not a sessionkeep store. Set store.path to a file of its own.`,
    );
  }
  // Asked first: tables that another process makes in the meantime come with their version.
  const hasTables = db.prepare("select 1 from sqlite_schema").get() !== undefined;
  const format = db.pragma("user_version", { simple: true }) as number;
  if (format < 0 || (format === 0 && hasTables)) {
    throw new SessionError(
      "STORE_DAMAGED",
      `${db.name} has lost its format version. Restore it from a backup, or move it away to start anew.`,
    );
  }
  refuseNewerFormat(db.name, format, migrations.length);
  return format;
}

/** Brings the store to the current format. Only one process does so: the others find it done. */
export function migrate(db: Database, readOnly: boolean): void {
  if (checkFormat(db) === migrations.length) return;
  if (readOnly) throw storeNotFound(db.name);
  db.transaction(() => {
    for (const step of migrations.slice(checkFormat(db))) {
      for (const statement of step()) db.exec(statement.sql);
    }
    db.pragma(`user_version = ${migrations.length}`);
  }).immediate();
}
