import { LONGEST_NOTE, limitExceeded } from "@sessionkeep/core";

/** One note. Its owner is a session key. */
export interface Note {
  readonly owner: string;
  readonly name: string;
  readonly text: string;
  readonly updatedAt: number;
}

/** Where notes are kept: in the store, or as files. */
export interface Shelf {
  read(owner: string, name: string): Promise<string | undefined>;
  /** `updatedAt` is for a note that is being copied. */
  write(owner: string, name: string, text: string, updatedAt?: number): Promise<void>;
  /** Adds lines, unless an addition with this `id` has been made. */
  append(owner: string, name: string, text: string, id?: string): Promise<void>;
  /** False if there was no such note. */
  remove(owner: string, name: string): Promise<boolean>;
  /** The notes of one owner, or of all. */
  notes(owner?: string): AsyncIterable<Note>;
}

/** Refuses a text that is too long for a note. */
export function checkLength(name: string, text: string): string {
  if (Buffer.byteLength(text) <= LONGEST_NOTE) return text;
  throw limitExceeded(`The note ${name} would be over 1 MiB. Shorten it, or start another.`);
}
