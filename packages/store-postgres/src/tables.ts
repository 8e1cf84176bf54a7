import type { RecordTables } from "@sessionkeep/store-sql";
import { DummyDriver, Kysely, PostgresAdapter, PostgresIntrospector, PostgresQueryCompiler } from "kysely";

/** The tables that hold data. */
export interface Tables extends RecordTables {
  logs: { id: number; key: string; name: string; indexed: number };
  events: { log_id: number; position: number; body: string };
  entries: { log_id: number; position: number; at: number; terms: string[] };
}

/** The name of each table that holds data. */
export const tableNames = ["records", "tags", "logs", "events", "entries"] as const;

/** Events longer than this are few, and have an index of their own so that `usage` can count each. */
export const largeEventBytes = 65_536;

/** Builds SQL and runs none. */
export const builder = new Kysely<Tables>({
  dialect: {
    createAdapter: () => new PostgresAdapter(),
    createDriver: () => new DummyDriver(),
    createIntrospector: (db) => new PostgresIntrospector(db),
    createQueryCompiler: () => new PostgresQueryCompiler(),
  },
});
