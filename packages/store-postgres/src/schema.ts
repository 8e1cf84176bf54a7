import { SessionError } from "@sessionkeep/core";
import { refuseNewerFormat, storeNotFound } from "@sessionkeep/store-sql";
import { type RawBuilder, sql } from "kysely";
import type { Send } from "./connection.js";
import { migrations } from "./migrations.js";
import { builder, tableNames } from "./tables.js";

/** The schema to open. */
export interface SchemaTarget {
  readonly schema: string;
  readonly location: string;
  readonly readOnly: boolean;
  readonly timeoutMs: number;
}

type Run = <Row>(query: RawBuilder<Row>) => Promise<Row[]>;

/** The table that marks a schema as a store, and holds its format. */
const marker = "sessionkeep_format";

/** Checks the schema and brings it to the current format. Only one process does so: the others find it done. */
export async function openSchema(send: Send, target: SchemaTarget): Promise<void> {
  const { schema, location, readOnly, timeoutMs } = target;
  const run: Run = (query) => send(query.compile(builder));
  if ((await inspect(run, target)).format === migrations.length) return;
  if (readOnly) throw storeNotFound(location);

  // At this level, the statements after the lock see what its last holder did.
  await run(sql`begin isolation level read committed`);
  // A process that freezes here must not keep the others from starting.
  await run(sql`set local idle_in_transaction_session_timeout = ${sql.lit(timeoutMs)}`);
  await run(sql`select pg_advisory_xact_lock(hashtext('sessionkeep'), hashtext(${schema}))`);
  const { schemaExists, format } = await inspect(run, target);
  // IF NOT EXISTS would need the right to create schemas even when this one is there.
  if (!schemaExists) await run(sql`create schema ${sql.id(schema)}`);
  if (format === 0) await run(sql`create table ${sql.id(schema, marker)} as select 0 as version`);
  for (const step of migrations.slice(format)) {
    for (const statement of step(schema)) await send(statement);
  }
  await run(sql`update ${sql.id(schema, marker)} set version = ${migrations.length}`);
  await run(sql`commit`);
}

/** The format is 0 where there is no store yet. */
async function inspect(run: Run, { schema, location }: SchemaTarget) {
  const rows = await run(sql<{ encoding: string; schema: string | null; name: string | null }>`
    select current_setting('server_encoding') as encoding, nspname as schema, relname as name
    from (select) as always
    left join pg_catalog.pg_namespace on nspname = ${schema}
    left join pg_catalog.pg_class on relnamespace = pg_namespace.oid and relkind in ('r', 'p', 'v', 'm', 'f')`);
  const encoding = rows[0]?.encoding;
  if (encoding !== "UTF8" && encoding !== "SQL_ASCII") {
    throw new SessionError(
      "INVALID_CONFIG",
      `The database of ${location} has the encoding ${encoding}, which cannot hold all text. Use a UTF8 database.`,
    );
  }
  const schemaExists = rows[0]?.schema !== null;
  const tables = rows.flatMap(({ name }) => name ?? []);
  if (tables.length === 0) return { schemaExists, format: 0 };

  const damaged = (problem: string) =>
    new SessionError(
      "STORE_DAMAGED",
      `${location} ${problem}. Restore it from a backup, or set store.schema to a new or empty schema.`,
    );
  if (!tables.includes(marker)) throw damaged("has tables, but is not a sessionkeep store");
  const [row] = await run(sql<{ version: number }>`select version from ${sql.id(schema, marker)}`);
  if (!row || !(row.version >= 1)) throw damaged("has lost its format version");
  refuseNewerFormat(location, row.version, migrations.length);
  const missing = tableNames.find((name) => !tables.includes(name));
  if (missing && row.version === migrations.length) throw damaged(`has lost its table ${missing}`);
  return { schemaExists, format: row.version };
}
