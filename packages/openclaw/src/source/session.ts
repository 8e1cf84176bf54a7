import type { Identity } from "@sessionkeep/runtime";
import { decompress } from "fzstd";
import type { Entry } from "./entry.js";

/** Gives one line of a transcript. It throws if that line is damaged. */
export type Line = () => string;

/** One of OpenClaw's transcripts, with what is known of it. Nothing of it is read until `lines` is called. */
export interface SourceSession {
  /** Where it is, for the report. */
  readonly source: string;
  readonly agentId: string;
  /** OpenClaw's key. Absent if nothing says whose it is. */
  readonly key?: string;
  readonly entry: Entry;
  /** Its key has a newer session. */
  readonly hasEnded?: boolean;
  /** Those whom the database knows to have written there directly. */
  readonly senders?: readonly Identity[];
  /** About how much memory its text takes. */
  readonly bytes: number;
  lines(): Promise<Iterable<Line>>;
}

/** A guess at how much larger a transcript is than its compressed form. */
export const EXPANSION = 10;

const decoder = new TextDecoder();

export const textOfZstd = (frame: Uint8Array): string => decoder.decode(decompress(frame));

/** Lines are decoded one by one, since a transcript may be longer than any string. */
export function linesOf(stored: Uint8Array, isZstd: boolean): Line[] {
  const bytes = isZstd ? decompress(stored) : stored;
  const lines: Line[] = [];
  for (let start = 0; start < bytes.length; ) {
    const end = bytes.indexOf(0x0a, start) + 1 || bytes.length;
    const line = bytes.subarray(start, end);
    lines.push(() => decoder.decode(line));
    start = end;
  }
  return lines;
}
