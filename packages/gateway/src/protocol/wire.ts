import { decodeValue, encodeValue } from "@sessionkeep/runtime";

/** No request or answer wraps a stored value more deeply than this. */
const ENVELOPE = 8;

/** Half of the longest string that V8 can make. */
const LARGEST_ANSWER = 256 * 1024 * 1024;

/** JSON in which bytes, URLs and dates are tagged as they are in the store. */
export const toWire = (value: unknown): string =>
  JSON.stringify(encodeValue(value, "This page", LARGEST_ANSWER, ENVELOPE));

/** The value that `toWire` was given. Throws on anything else. */
export const fromWire = (text: string): unknown => decodeValue(JSON.parse(text));
