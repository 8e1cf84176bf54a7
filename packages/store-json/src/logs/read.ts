import fs from "node:fs";
import type { LogRange } from "@sessionkeep/core";
import type { Log, Mark } from "../catalog/entry.js";
import { damaged } from "../disk/failures.js";
import { ifPresent } from "../disk/files.js";
import type { Replica } from "../replica.js";
import { linesBetween, startOfLastLines, startsLine } from "./lines.js";

const REMEDY = "Restore it, or delete it";

/** The events in a range: the older from the log's file, the newer from the journals. */
export function readRange(replica: Replica, range: LogRange): string[] {
  const opened = replica.catalog.log(range.key, range.log);
  if (!opened || range.from >= Math.min(range.to, opened.length)) return [];
  const path = `${replica.dir}/${opened.path}`;
  const fd = ifPresent(() => fs.openSync(path, "r"));
  try {
    // The name may have passed to another log before the file was opened.
    replica.catchUp();
    const log = replica.catalog.log(range.key, range.log);
    if (log?.id !== opened.id) return readRange(replica, range);
    if (fd === undefined) return [];

    const tails = replica.tailsOf(log);
    const stored = tails[0]?.base ?? log;
    return readStored(
      fd,
      path,
      stored,
      Math.max(range.from, log.first),
      Math.min(range.to, stored.length),
    ).concat(
      ...tails.map(({ base, events }) =>
        events.slice(Math.max(0, range.from - base.length), Math.max(0, range.to - base.length)),
      ),
    );
  } finally {
    if (fd !== undefined) fs.closeSync(fd);
  }
}

function readStored(fd: number, path: string, log: Log, from: number, to: number): string[] {
  if (from >= to) return [];
  const isWhole = startsLine(fd, log.bytes);
  if (!isWhole && fs.fstatSync(fd).size >= log.bytes) throw damaged(path, "was edited", REMEDY);
  let [position, offset]: Mark = log.marks.findLast(([at]) => at <= from) ?? [log.first, 0];
  // Lines can be counted from the end only if the file has not been cut short.
  if (log.length - to < from - position && log.length - from < 2 * (to - position) && isWhole) {
    [position, offset] = [from, startOfLastLines(fd, log.bytes, log.length - from)];
  }
  const events: string[] = [];
  for (const line of linesBetween(fd, offset, log.bytes)) {
    if (position++ < from) continue;
    const event = line.toString().trim();
    if (event.startsWith("{") && event.endsWith("}")) events.push(event);
    else if (event !== "") {
      throw damaged(path, `has a damaged line at position ${position - 1}`, REMEDY);
    }
    if (position === to) break;
  }
  return events;
}
