import { hash } from "../ids.js";

/** Adapters take 512 bytes. The rest is room for what a note or an archive adds to a session's key. */
const LONGEST = 360;
const KEPT_CHARACTERS = 75;

const startOf = (text: string) => [...text.slice(0, 2 * KEPT_CHARACTERS)].slice(0, KEPT_CHARACTERS).join("");

/** A key or a tag as the store has it: itself, or its start and its hash. No session key holds `~~`. */
export function storageKey(text: string): string {
  const fits = text.length * 3 <= LONGEST || Buffer.byteLength(text) <= LONGEST;
  return fits ? text : `${startOf(text)}~~${hash(text)}`;
}

/** What the storage key of everything under a prefix starts with. A long prefix may match more. */
export const storagePrefix = startOf;
