import type { RecordRow, RecordTables } from "@sessionkeep/store-sql";
import type { Database, Statement } from "better-sqlite3";
import {
  type Compilable,
  DummyDriver,
  Kysely,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  sql,
} from "kysely";

interface Tables extends RecordTables {
  records: RecordRow & { id: number | undefined };
  logs: { id: number | undefined; record_id: number; name: string; indexed: number };
  events: { id: number; body: string };
  entries: { id: number; at: number };
  terms: { rowid: number; words: string };
}

/** Builds SQL and runs none: statements run on the connection itself, prepared and synchronous. */
export const builder = new Kysely<Tables>({
  dialect: {
    createAdapter: () => new SqliteAdapter(),
    createDriver: () => new DummyDriver(),
    createIntrospector: (db) => new SqliteIntrospector(db),
    createQueryCompiler: () => new SqliteQueryCompiler(),
  },
});

/** A placeholder for a value that is given when the statement runs, in the order of the SQL. */
export const slot = sql<never>`?`;

/**
 * Takes two values, a log's id and a position. With both in the row id, one B-tree holds each log
 * in order, and dropping a log frees whole pages.
 */
export const eventId = sql<number>`((? << 32) + cast(? as integer))`;

/** The log that an event id belongs to. */
export const logOf = (id: string) => sql<number>`(${sql.ref(id)} >> 32)`;

/** The position that an event id stands for. */
export const positionOf = (id: string) => sql<number>`(${sql.ref(id)} & 0xffffffff)`;

/** Prepares a query whose values are all slots. */
export function prepare<Row>(db: Database, query: Compilable<Row>): Statement<unknown[], Row> {
  return db.prepare<unknown[], Row>(query.compile().sql);
}
