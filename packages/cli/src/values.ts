import type { Operator } from "@sessionkeep/gateway/client";
import { SessionError } from "@sessionkeep/runtime";
import { InvalidArgumentError } from "commander";

export function wholeNumber(text: string): number {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number.");
}

/** A number of rows, or `all`. */
export const rowLimit = (text: string): number =>
  text === "all" ? Number.POSITIVE_INFINITY : wholeNumber(text);

/** For an option that may be given several times. */
export const collect = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];

/** The entry of a key that a person typed. */
export async function requireEntry(store: Operator, key: string) {
  const entry = await store.get(key);
  if (entry) return entry;
  throw new SessionError(
    "NOT_FOUND",
    `There is no session "${key}". \`sessionkeep sessions\` lists the keys.`,
  );
}
