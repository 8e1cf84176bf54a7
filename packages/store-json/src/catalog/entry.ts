import type { RecordKind, StoredRecord } from "@sessionkeep/core";

/** Where a line of a log's file starts. */
export type Mark = readonly [position: number, offset: number];

/** What is known of a log without opening its files. Never changed in place. */
export interface Log {
  readonly id: string;
  /** Its name beside `sessions.json`, if it is a transcript. */
  readonly file: string | undefined;
  /** The file of its events, relative to the store. */
  readonly path: string;
  /** The position of the file's first line: above 0 if an earlier file was deleted by hand. */
  readonly first: number;
  readonly length: number;
  readonly bytes: number;
  /** Spread through a long file, so that a slice from its middle is found without reading it all. */
  readonly marks: readonly Mark[];
  readonly indexed: number;
  readonly termBytes: number;
  /** The latest `at` that is indexed. */
  readonly newest: number;
}

/** A key's record and logs. */
export interface Entry {
  readonly key: string;
  readonly kind: RecordKind;
  readonly revision: string;
  readonly updatedAt: number;
  readonly tags: readonly string[];
  /** The value as it was committed, or its fields as they were read from a map file. */
  readonly value: string | object;
  /** Shared by the key's entries within one journal, so a commit does not pay for their number. */
  readonly logs: Map<string, Log>;
  readonly mapFile: string;
  /** The journal that created it. */
  readonly born: number;
  /** The journal that last changed it, or 0. */
  readonly journal: number;
}

/** The record of an entry, as it was committed. */
export function recordOf({ key, kind, revision, updatedAt, tags, value }: Entry): StoredRecord {
  const text = typeof value === "string" ? value : JSON.stringify(value);
  return { key, kind, revision, updatedAt, tags: [...tags], value: text };
}
