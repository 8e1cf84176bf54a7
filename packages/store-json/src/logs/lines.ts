import { readAt, writeAt } from "../disk/files.js";

const NEWLINE = 0x0a;
const FIRST_READ_BYTES = 32 * 1024;
const MAX_READ_BYTES = 1024 * 1024;

/** The bytes from `start` to `end` of a file, in blocks that each end a line. A torn end is left out. */
export function* blocksOfLines(fd: number, start: number, end: number): Generator<Buffer> {
  for (let length = FIRST_READ_BYTES; start < end; ) {
    const chunk = readAt(fd, start, Math.min(length, end - start));
    const whole = chunk.lastIndexOf(NEWLINE) + 1;
    if (whole > 0) yield chunk.subarray(0, whole);
    if (chunk.length < length) return;
    start += whole;
    length = whole > 0 ? Math.min(length * 2, MAX_READ_BYTES) : length * 4;
  }
}

/** Each whole line from `start` to `end` of a file, without its newline. */
export function* linesBetween(fd: number, start: number, end: number): Generator<Buffer> {
  for (const block of blocksOfLines(fd, start, end)) {
    for (let from = 0; from < block.length; ) {
      const to = block.indexOf(NEWLINE, from);
      yield block.subarray(from, to);
      from = to + 1;
    }
  }
}

/** Whether a line of the file ends just before `offset`, or nothing comes before it. */
export function startsLine(fd: number, offset: number): boolean {
  return offset === 0 || readAt(fd, offset - 1, 1)[0] === NEWLINE;
}

/** Where the last `count` lines before `end` start. */
export function startOfLastLines(fd: number, end: number, count: number): number {
  let newlines = 0;
  for (let to = end; to > 0; to -= FIRST_READ_BYTES) {
    const from = Math.max(0, to - FIRST_READ_BYTES);
    const chunk = readAt(fd, from, to - from);
    for (
      let at = chunk.lastIndexOf(NEWLINE);
      at >= 0;
      at = at > 0 ? chunk.lastIndexOf(NEWLINE, at - 1) : -1
    ) {
      if (newlines++ === count) return from + at + 1;
    }
  }
  return 0;
}

/** Writes lines from a position, about a megabyte at a time, and returns the position after them. */
export function writeLines(fd: number, position: number, lines: readonly string[]): number {
  let start = 0;
  let characters = 0;
  lines.forEach((line, at) => {
    characters += line.length;
    if (characters < MAX_READ_BYTES && at < lines.length - 1) return;
    position = writeAt(fd, position, Buffer.from(`${lines.slice(start, at + 1).join("\n")}\n`));
    start = at + 1;
    characters = 0;
  });
  return position;
}
