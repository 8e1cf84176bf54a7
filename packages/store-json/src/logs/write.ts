import fs from "node:fs";
import { dirname } from "node:path";
import type { Backlog, Tail } from "../catalog/backlog.js";
import type { Log } from "../catalog/entry.js";
import {
  createFile,
  hasCode,
  ifPresent,
  makeFolder,
  readAt,
  removeFile,
  renamePatiently,
  syncFile,
  syncFolder,
  writeAt,
} from "../disk/files.js";
import { damagedCopyOf, TERMS_FOLDER, termsFileOf } from "../disk/layout.js";
import { Pace } from "../disk/pace.js";
import type { Replica } from "../replica.js";
import { linesBetween, startsLine, writeLines } from "./lines.js";

// The journal fixes the offset of every line, so any process may write a tail, any number of times.

const SYNCS_AT_ONCE = 16;

/** How many events of each tail this process has written, and where they end. */
const progress = new WeakMap<Tail, { events: number; bytes: number }>();

/** Writes all that a journal adds to its logs. With `durable`, it is on disk afterwards. */
export async function writeTails(replica: Replica, { tails }: Backlog, durable: boolean): Promise<void> {
  const pace = new Pace();
  const queue = tails.values();
  let wroteTerms = false;
  const work = async () => {
    for (const tail of queue) {
      if (tail.events.length > 0) await finish(writeEvents(replica, tail), durable);
      if (tail.terms.length > 0) await finish(writeTerms(replica, tail), durable);
      wroteTerms ||= tail.terms.length > 0;
      if (pace.due) await pace.rest();
    }
  };
  const workers = await Promise.allSettled(Array.from({ length: durable ? SYNCS_AT_ONCE : 1 }, work));
  for (const worker of workers) if (worker.status === "rejected") throw worker.reason;
  if (durable && wroteTerms) await syncFolder(`${replica.dir}/${TERMS_FOLDER}`);
}

/** Brings transcripts up to date for people to read, ahead of the fold. */
export async function showTails(replica: Replica, { tails }: Backlog): Promise<void> {
  const pace = new Pace();
  for (const tail of [...tails.values()]) {
    if (tail.events.length > (progress.get(tail)?.events ?? 0))
      await finish(writeEvents(replica, tail), false);
    if (pace.due) await pace.rest();
  }
}

async function finish(fd: number | undefined, durable: boolean): Promise<void> {
  if (fd === undefined) return;
  try {
    if (durable) await syncFile(fd);
  } finally {
    fs.closeSync(fd);
  }
}

/** Returns the open file. It never creates one, so a transcript that was deleted stays deleted. */
function writeEvents(replica: Replica, tail: Tail): number | undefined {
  const { base, events } = tail;
  const fd = ifPresent(() => fs.openSync(`${replica.dir}/${base.path}`, "r+"));
  if (fd === undefined) return undefined;
  return closingOnError(fd, () => {
    const { size } = fs.fstatSync(fd);
    const log = currentLog(replica, tail);
    if (!log) return;
    const written = progress.get(tail);
    const isSound =
      size <= log.bytes && startsLine(fd, base.bytes) && (written || beginsWith(fd, size, tail));
    if (!isSound) mend(replica.dir, fd, size, base, log);
    const done = written && size >= written.bytes ? written : { events: 0, bytes: base.bytes };
    const bytes = writeLines(fd, done.bytes, events.slice(done.events));
    progress.set(tail, { events: events.length, bytes });
  });
}

/** Whether what lies where a tail belongs is its own start, and not the events that a restore gave up. */
function beginsWith(fd: number, size: number, { base, events }: Tail): boolean {
  if (size === base.bytes) return true;
  const first = Buffer.from(events[0] ?? "");
  const found = readAt(fd, base.bytes, first.length);
  return found.equals(first.subarray(0, found.length));
}

function writeTerms(replica: Replica, tail: Tail): number {
  const path = `${replica.dir}/${termsFileOf(tail.base.id)}`;
  const fd = createFile(path, fs.constants.O_WRONLY | fs.constants.O_CREAT);
  return closingOnError(fd, () => {
    if (currentLog(replica, tail)) writeLines(fd, tail.base.termBytes, tail.terms);
    else removeFile(path);
  });
}

/** Asked once the file is open, so that a process that was frozen cannot write to a later namesake. */
function currentLog(replica: Replica, { key, name, base }: Tail): Log | undefined {
  replica.catchUp();
  const log = replica.catalog.log(key, name);
  return log?.id === base.id ? log : undefined;
}

function closingOnError(fd: number, use: () => void): number {
  try {
    use();
    return fd;
  } catch (error) {
    fs.closeSync(fd);
    throw error;
  }
}

/**
 * Keeps a copy of a file that is not as the store left it, then makes room for the tail. Lost events
 * become blank lines, so that all others keep their positions.
 */
function mend(dir: string, fd: number, size: number, base: Log, log: Log): void {
  const copy = `${dir}/${damagedCopyOf(log.id)}`;
  makeFolder(dirname(copy));
  fs.copyFileSync(`${dir}/${log.path}`, copy);
  if (size > log.bytes) fs.ftruncateSync(fd, log.bytes);
  const end = Math.min(size, base.bytes);
  let [position, offset] = base.marks.findLast(([, at]) => at <= end) ?? [base.first, 0];
  for (const line of linesBetween(fd, offset, end)) {
    position++;
    offset += line.length + 1;
  }
  for (const [nextPosition, nextOffset] of [...base.marks, [base.length, base.bytes] as const]) {
    if (nextOffset <= offset) continue;
    const blank = Buffer.alloc(nextOffset - offset, " ");
    writeAt(fd, offset, blank.fill("\n", Math.max(0, blank.length - Math.max(1, nextPosition - position))));
    [position, offset] = [nextPosition, nextOffset];
  }
}

/** Removes the files of dropped logs, through the folder of the journal that dropped them. */
export async function removeLogFiles(dir: string, journalFolder: string, log: Log): Promise<void> {
  const doomed = `${journalFolder}/${log.id}.dropped`;
  await renamePatiently(`${dir}/${log.path}`, doomed).catch((error) => {
    if (!hasCode(error, "ENOENT")) throw error;
  });
  removeFile(doomed);
  if (log.termBytes > 0) removeFile(`${dir}/${termsFileOf(log.id)}`);
}
