import type { IndexEntry } from "@sessionkeep/core";

/** An event's line in a file of search terms. Each term has a space on both sides, and nothing else has. */
export function termLine(position: number, { at, terms }: IndexEntry): string {
  return `${position}\t${at}\t ${terms} `;
}

/** Calls `found` for each line in `text` that has every term. */
export function matchLines(
  text: Buffer,
  terms: readonly Buffer[],
  found: (position: number, at: number) => void,
): void {
  const [lead, ...others] = terms;
  if (!lead) return;
  for (let hit = text.indexOf(lead); hit >= 0; ) {
    const end = text.indexOf(0x0a, hit);
    if (end < 0) return;
    const line = text.subarray(text.lastIndexOf(0x0a, hit) + 1, end);
    if (others.every((term) => line.includes(term))) {
      const [, position, at] =
        /^\0*(\d+)\t(-?\d+)\t/.exec(line.toString("latin1", 0, line.indexOf(0x20))) ?? [];
      if (at !== undefined) found(Number(position), Number(at));
    }
    hit = text.indexOf(lead, end);
  }
}

/** Terms as `matchLines` takes them: the longest first, since it is likely the rarest. */
export function needles(terms: readonly string[]): Buffer[] {
  return terms.map((term) => Buffer.from(` ${term} `)).sort((a, b) => b.length - a.length);
}
