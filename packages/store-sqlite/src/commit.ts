import type { Change, CommitOutcome, LogAppend, RecordKind, StoredRecord } from "@sessionkeep/core";
import { maxCount } from "@sessionkeep/store-sql";
import type { Database } from "better-sqlite3";
import { type SqlBool, sql } from "kysely";
import { type PendingIndex, prepareIndexing } from "./search.js";
import { builder, eventId, prepare, slot } from "./statements.js";

interface Current {
  readonly id: number;
  readonly kind: RecordKind;
  readonly revision: string;
  readonly tags: string;
}

/** Prepares `commit`. A call is one transaction, which takes the write lock before it reads. */
export function prepareCommit(db: Database): (changes: readonly Change[]) => CommitOutcome[] {
  const records = prepareRecordWrites(db);
  const logs = prepareLogWrites(db);
  const addToIndex = prepareIndexing(db);

  function apply(change: Change, pending: PendingIndex[]): CommitOutcome {
    const current = records.find(change.key);
    if (current?.revision !== change.expected) return "conflict";
    if (!change.record) {
      if (current) {
        logs.dropAll(current.id);
        records.remove(change.key, current);
      }
      return "committed";
    }
    const recordId = records.put(change.record, current);
    for (const name of change.drop ?? []) logs.drop(recordId, name);
    for (const append of change.append ?? []) logs.append(recordId, append);
    for (const { log, from, entries } of change.index ?? []) {
      const found = logs.find(recordId, log);
      if (found?.indexed === from) pending.push({ recordId, logId: found.id, from, entries });
    }
    return "committed";
  }

  return db.transaction((changes: readonly Change[]) => {
    const pending: PendingIndex[] = [];
    const outcomes = changes.map((change) => apply(change, pending));
    addToIndex(pending);
    return outcomes;
  }).immediate;
}

function prepareRecordWrites(db: Database) {
  const mutable = { revision: slot, updated_at: slot, tags: slot, value: slot };
  const tagRow = { tag: slot, kind: slot, key: slot };
  const select = prepare(
    db,
    builder
      .selectFrom("records")
      .select(["id", "kind", "revision", "tags"])
      .where("key", "=", slot)
      .$castTo<Current>(),
  );
  const insert = prepare(db, builder.insertInto("records").values({ key: slot, kind: slot, ...mutable }));
  const update = prepare(db, builder.updateTable("records").set(mutable).where("id", "=", slot));
  const remove = prepare(db, builder.deleteFrom("records").where("id", "=", slot));
  const addTag = prepare(db, builder.insertInto("tags").values(tagRow));
  const removeTag = prepare(
    db,
    builder.deleteFrom("tags").where((where) => where.and(tagRow)),
  );

  function retag(key: string, kind: RecordKind, before: readonly string[], after: readonly string[]) {
    for (const tag of before) if (!after.includes(tag)) removeTag.run(tag, kind, key);
    for (const tag of after) if (!before.includes(tag)) addTag.run(tag, kind, key);
  }

  return {
    find: (key: string) => select.get(key),
    /** Returns the id of the record's row. */
    put(record: StoredRecord, current: Current | undefined): number {
      const { key, kind, revision, updatedAt, value } = record;
      const tags = JSON.stringify(record.tags);
      if (tags !== current?.tags) retag(key, kind, current ? JSON.parse(current.tags) : [], record.tags);
      if (!current) return Number(insert.run(key, kind, revision, updatedAt, tags, value).lastInsertRowid);
      update.run(revision, updatedAt, tags, value, current.id);
      return current.id;
    },
    remove(key: string, current: Current): void {
      retag(key, current.kind, JSON.parse(current.tags), []);
      remove.run(current.id);
    },
  };
}

function prepareLogWrites(db: Database) {
  const ofRecord = builder
    .selectFrom("logs")
    .select(["id", "indexed"])
    .where("record_id", "=", slot)
    .$narrowType<{ id: number }>();
  const selectAll = prepare(db, ofRecord);
  const select = prepare(db, ofRecord.where("name", "=", slot));
  const insert = prepare(
    db,
    builder.insertInto("logs").values({ record_id: slot, name: slot, indexed: sql.lit(0) }),
  );
  const remove = prepare(db, builder.deleteFrom("logs").where("id", "=", slot));
  const addEvent = prepare(db, builder.insertInto("events").values({ id: eventId, body: slot }));
  const inRange = sql<SqlBool>`rowid between ${eventId} and ${eventId}`;
  const removeEvents = prepare(db, builder.deleteFrom("events").where(inRange));
  const removeEntries = prepare(db, builder.deleteFrom("entries").where(inRange));
  const removeTerms = prepare(db, builder.deleteFrom("terms").where(inRange));

  function discard({ id, indexed }: { id: number; indexed: number }): void {
    removeEvents.run(id, 0, id, maxCount);
    if (indexed > 0) for (const rows of [removeEntries, removeTerms]) rows.run(id, 0, id, maxCount);
    remove.run(id);
  }

  return {
    find: (recordId: number, name: string) => select.get(recordId, name),
    append(recordId: number, { log, from, events }: LogAppend): void {
      const id = select.get(recordId, log)?.id ?? insert.run(recordId, log).lastInsertRowid;
      for (const [offset, body] of events.entries()) addEvent.run(id, from + offset, body);
    },
    drop(recordId: number, name: string): void {
      const log = select.get(recordId, name);
      if (log) discard(log);
    },
    dropAll(recordId: number): void {
      for (const log of selectAll.all(recordId)) discard(log);
    },
  };
}
