import type { LogInfo, LogRange, StoredRecord } from "@sessionkeep/core";
import { clampCount, type RecordTables, recordColumns, toRecord } from "@sessionkeep/store-sql";
import type { Database, Statement } from "better-sqlite3";
import { type Compilable, type Kysely, sql } from "kysely";
import { builder, eventId, positionOf, prepare, slot } from "./statements.js";

/** The builder, as the code that is shared with Postgres sees it. */
export const recordBuilder = builder as unknown as Kysely<RecordTables>;

interface Reads {
  load(keys: readonly string[]): (StoredRecord | undefined)[];
  read(ranges: readonly LogRange[]): string[][];
  logs(keys: readonly string[]): LogInfo[][];
}

/** Prepares `load`, `read` and `logs`. Each call sees one snapshot. */
export function prepareReads(db: Database): Reads {
  const record = prepare(db, builder.selectFrom("records").select(recordColumns).where("key", "=", slot));
  const logsOfKey = builder
    .selectFrom("records")
    .innerJoin("logs", "record_id", "records.id")
    .where("key", "=", slot);
  const findLog = prepare(db, logsOfKey.select("logs.id").where("name", "=", slot));
  const lastPosition = builder
    .selectFrom("events")
    .select(positionOf("events.id").as("position"))
    .where("events.id", ">=", sql<number>`(logs.id << 32)`)
    .where("events.id", "<", sql<number>`((logs.id + 1) << 32)`)
    .orderBy("events.id", "desc")
    .limit(sql.lit(1));
  const extents = prepare(
    db,
    logsOfKey.select(["name as log", sql<number>`${lastPosition} + 1`.as("length"), "indexed"]),
  );
  const slice = prepare(
    db,
    builder
      .selectFrom("events")
      .select("body")
      .where("id", ">=", eventId)
      .where("id", "<", eventId)
      .orderBy("id")
      .$castTo<string>(),
  ).pluck();

  function load(key: string) {
    const row = record.get(key);
    return row && toRecord(row);
  }

  function read({ key, log, from, to }: LogRange) {
    const found = findLog.get(key, log);
    return found ? slice.all(found.id, clampCount(from), found.id, clampCount(to)) : [];
  }

  return {
    load: db.transaction((keys: readonly string[]) => keys.map(load)),
    read: db.transaction((ranges: readonly LogRange[]) => ranges.map(read)),
    logs: db.transaction((keys: readonly string[]) => keys.map((key) => extents.all(key))),
  };
}

/** Runs the queries of `scan`. They have a few dozen shapes, and each is prepared once. */
export function createQueryRunner(db: Database) {
  const prepared = new Map<string, Statement>();
  return <Row>(query: Compilable<Row>): Row[] => {
    const { sql: text, parameters } = query.compile();
    const statement = prepared.get(text) ?? db.prepare(text);
    prepared.set(text, statement);
    return statement.all(parameters) as Row[];
  };
}
