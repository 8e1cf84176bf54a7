import { crc32 } from "node:zlib";
import { type Change, type LogAppend, SessionError } from "@sessionkeep/core";

// A frame is one line: START, a checksum, a JSON header, then each value and event as it was given,
// with a tab before each. JSON.stringify escapes all three separators, so none occurs inside a field.

/** Begins every frame, so that one which follows a torn write is still found. */
export const START = 0x1e;
/** Ends every frame. Nothing counts until it is written. */
export const END = 0x0a;
const TAB = 0x09;
const BODY = 9;
const MAX_FRAME_BYTES = 1024 ** 3;

/** An empty file that was made for a log before its first event was journalled. */
export interface Claim {
  readonly id: string;
  readonly file: string | undefined;
}

/** An append, with the file to start if its log has none. */
export interface JournalAppend extends LogAppend {
  readonly claim?: Claim | undefined;
}

/** A change as the journal holds it. */
export interface JournalChange extends Change {
  readonly append?: readonly JournalAppend[];
}

/** What tells one version of a file from another. It survives a rename. */
export interface FileVersion {
  readonly inode: number;
  readonly bytes: number;
  readonly modified: number;
}

/** One commit call. Its writer finds it again by `id`. */
export interface CommitFrame {
  readonly type: "commit";
  readonly id: string;
  readonly durable: boolean;
  readonly changes: readonly JournalChange[];
}

/** Word that a person saved a map file over a later one than they had opened. */
export interface OutdatedFrame {
  readonly type: "outdated";
  readonly path: string;
  readonly version: FileVersion;
  /** The fold that wrote the file that they opened. */
  readonly fold: number;
  readonly deleted: readonly string[];
}

/** A `seal` ends the journal, and a `map` says that a fold is about to replace a map file. */
export type Frame =
  | CommitFrame
  | OutdatedFrame
  | { readonly type: "seal" }
  | {
      readonly type: "map";
      readonly path: string;
      readonly version: FileVersion;
      readonly replaces: FileVersion;
    };

const scratch = Buffer.allocUnsafeSlow(2 * 1024 * 1024);

/** The bytes of a frame. They are valid until the next call. */
export function encodeFrame(frame: Frame): Buffer {
  const fields = [""];
  const header =
    frame.type === "commit" ? { ...frame, changes: frame.changes.map((c) => packChange(c, fields)) } : frame;
  fields[0] = JSON.stringify(header);

  const buffer = bufferFor(fields);
  let end = BODY;
  for (const field of fields) {
    buffer[end++] = TAB;
    end += buffer.write(field, end);
  }
  buffer[0] = START;
  buffer.write(checksum(buffer.subarray(BODY, end)), 1, "latin1");
  buffer[end++] = END;
  return buffer.subarray(0, end);
}

/** The frame from START up to END, or `undefined` if its checksum is wrong. */
export function decodeFrame(line: Buffer): Frame | undefined {
  if (line.toString("latin1", 1, BODY) !== checksum(line.subarray(BODY))) return undefined;
  let end = BODY;
  const nextField = () => {
    const start = end + 1;
    end = line.indexOf(TAB, start);
    return line.toString("utf8", start, end < 0 ? line.length : end);
  };
  const header = JSON.parse(nextField());
  if (header.type !== "commit") return header;
  return { ...header, changes: header.changes.map((packed: Packed) => unpackChange(packed, nextField)) };
}

type Packed = ReturnType<typeof packChange>;

function packChange({ key, expected, record, drop, append, index }: JournalChange, fields: string[]) {
  if (record) fields.push(record.value);
  const appends = append?.map(({ log, from, events, claim }) => {
    for (const event of events) fields.push(event);
    return [log, from, events.length, claim ?? null] as const;
  });
  const head = record ? ([record.kind, record.revision, record.updatedAt, record.tags] as const) : null;
  return [key, expected ?? null, head, drop ?? null, appends ?? null, index ?? null] as const;
}

function unpackChange(
  [key, expected, head, drop, appends, index]: Packed,
  next: () => string,
): JournalChange {
  return {
    key,
    expected: expected ?? undefined,
    record: head
      ? { key, kind: head[0], revision: head[1], updatedAt: head[2], tags: head[3], value: next() }
      : undefined,
    drop: drop ?? undefined,
    append: appends?.map(([log, from, length, claim]) => ({
      log,
      from,
      events: Array.from({ length }, next),
      claim: claim ?? undefined,
    })),
    index: index ?? undefined,
  };
}

function bufferFor(fields: readonly string[]): Buffer {
  const atMost = fields.reduce((sum, field) => sum + 3 * field.length + 1, BODY + 1);
  if (atMost <= scratch.length) return scratch;
  const exact = fields.reduce((sum, field) => sum + Buffer.byteLength(field) + 1, BODY + 1);
  if (exact <= MAX_FRAME_BYTES) return Buffer.allocUnsafe(exact);
  throw new SessionError("LIMIT_EXCEEDED", "One commit holds more than 1 GiB. Split it into several.");
}

function checksum(bytes: Buffer): string {
  return crc32(bytes).toString(16).padStart(8, "0");
}
