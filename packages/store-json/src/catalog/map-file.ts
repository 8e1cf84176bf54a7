import fs from "node:fs";
import { describeError, type RecordKind } from "@sessionkeep/core";
import { damaged } from "../disk/failures.js";
import { ifPresent } from "../disk/files.js";
import { eventsFileOf, LOG_ID, mapFileOf, TRANSCRIPT_NAME } from "../disk/layout.js";
import type { FileVersion } from "../journal/frame.js";
import type { Entry, Log, Mark } from "./entry.js";

const KINDS: readonly unknown[] = ["session", "note", "archive", "meta"] satisfies RecordKind[];
const NO_MARKS: readonly Mark[] = [];

/** The version of a file that does not exist. */
export const ABSENT: FileVersion = { inode: 0, bytes: 0, modified: 0 };

/** The version of a file, from its status. */
export function versionOf(stats: fs.Stats | undefined): FileVersion {
  return stats ? { inode: stats.ino, bytes: stats.size, modified: stats.mtimeMs } : ABSENT;
}

/** A map file as it was read. */
export interface MapFile {
  readonly path: string;
  readonly entries: Entry[];
  readonly version: FileVersion;
  /** The journal whose fold wrote it. Every entry says, since a person may delete any of them. */
  readonly fold?: number | undefined;
}

/** The entries of a map file. One that is missing has none; one that is damaged throws. */
export function readMapFile(dir: string, path: string): MapFile {
  const fd = ifPresent(() => fs.openSync(`${dir}/${path}`, "r"));
  if (fd === undefined) return { path, entries: [], version: ABSENT };
  let version: FileVersion;
  let bytes: Buffer;
  try {
    version = versionOf(fs.fstatSync(fd));
    bytes = fs.readFileSync(fd);
  } finally {
    fs.closeSync(fd);
  }
  try {
    const map: unknown = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
    if (!isObject(map)) throw new Error("it is not an object");
    let fold: number | undefined;
    const entries = Object.keys(map).map((key) => {
      const { $store, ...value } = isObject(map[key]) ? map[key] : {};
      if (!isObject($store)) throw new Error(`${key} has no $store; import what another program wrote`);
      if (isCount($store.fold)) fold = Math.max(fold ?? 0, $store.fold);
      return parseEntry(key, value, $store, path);
    });
    return { path, entries, version, fold };
  } catch (error) {
    throw damaged(
      `${dir}/${path}`,
      `is not a map of this store's entries: ${JSON.stringify(describeError(error))}`,
      "Repair it, restore it from a backup, or move it away to start without its entries",
      error,
    );
  }
}

/** One member of a map file: the value's fields, indented, then the bookkeeping on one line. */
export function formatEntry(entry: Entry, fold: number): string {
  const { key, kind, revision, updatedAt, tags, value, born } = entry;
  // An array around the value indents its fields to their depth in the file.
  const nested = JSON.stringify([typeof value === "string" ? JSON.parse(value) : value], null, 2);
  const fields = nested.slice("[\n  {".length, -"\n  }\n]".length);
  const logs = Array.from(entry.logs, formatLog);
  const store = JSON.stringify({ kind, revision, updatedAt, tags, born, fold, logs });
  return `  ${JSON.stringify(key)}: {${fields}${fields && ","}\n    "$store": ${store}\n  }`;
}

function formatLog([name, log]: [string, Log]): object {
  return {
    name,
    id: log.id,
    file: log.file,
    length: log.length,
    bytes: log.bytes,
    first: log.first || undefined,
    marks: log.marks.length > 0 ? log.marks : undefined,
    indexed: log.indexed || undefined,
    termBytes: log.termBytes || undefined,
    newest: log.newest || undefined,
  };
}

function parseEntry(key: string, value: object, $store: Record<string, unknown>, mapFile: string): Entry {
  if (mapFileOf(key) !== mapFile) throw new Error(`${key} belongs in ${mapFileOf(key)}`);
  const { kind, revision, updatedAt, tags, born, logs } = $store;
  const valid =
    KINDS.includes(kind) &&
    typeof revision === "string" &&
    typeof updatedAt === "number" &&
    Array.isArray(tags) &&
    tags.every((tag) => typeof tag === "string") &&
    isCount(born) &&
    Array.isArray(logs);
  if (!valid) throw new Error(`the $store of ${key} was changed`);
  const parsed = new Map(logs.map((log) => parseLog(key, log)));
  return {
    key,
    kind: kind as RecordKind,
    revision,
    updatedAt,
    tags,
    value,
    logs: parsed,
    mapFile,
    born,
    journal: 0,
  };
}

function parseLog(key: string, member: unknown): [string, Log] {
  const fields = isObject(member) ? member : {};
  const { name, id, file, length, bytes, first = 0, marks = NO_MARKS } = fields;
  const { indexed = 0, termBytes = 0, newest = 0 } = fields;
  const valid =
    typeof name === "string" &&
    typeof id === "string" &&
    LOG_ID.test(id) &&
    (file === undefined || (typeof file === "string" && TRANSCRIPT_NAME.test(file))) &&
    isCount(length) &&
    isCount(bytes) &&
    isCount(first) &&
    isCount(indexed) &&
    isCount(termBytes) &&
    typeof newest === "number" &&
    Array.isArray(marks) &&
    marks.every((mark) => isCount(mark?.[0]) && isCount(mark[1]));
  if (!valid) throw new Error(`the logs in the $store of ${key} were changed`);
  const path = eventsFileOf(key, id, file);
  return [name, { id, file, path, first, length, bytes, marks, indexed, termBytes, newest }];
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}
