import type { RecordKind, StoredRecord } from "@sessionkeep/core";

/** A row of `records`. Its tags are a JSON array, which keeps their order. */
export interface RecordRow {
  key: string;
  kind: RecordKind;
  revision: string;
  updated_at: number;
  tags: string;
  value: string;
}

/** The tables that both databases have. */
export interface RecordTables {
  records: RecordRow;
  /** A row for each tag of each record. It has no `updated_at`, so that a turn leaves it alone. */
  tags: { tag: string; kind: RecordKind; key: string };
}

/** The columns of a `RecordRow`. */
export const recordColumns = ["key", "kind", "revision", "updated_at", "tags", "value"] as const;

/** The record that a row holds. */
export function toRecord({ key, kind, revision, updated_at, tags, value }: RecordRow): StoredRecord {
  return { key, kind, revision, updatedAt: updated_at, tags: JSON.parse(tags), value };
}

/** The largest position or count that a query names. Both databases read it as an integer. */
export const maxCount = 2 ** 31 - 1;

/** Brings a position or a limit, which may be far past the end, within what a query can name. */
export function clampCount(count: number): number {
  return Math.max(0, Math.min(count, maxCount));
}
