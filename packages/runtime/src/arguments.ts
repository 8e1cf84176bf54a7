import { parseDuration, SessionError } from "@sessionkeep/core";

/** A span of time: milliseconds, or text such as `"30s"`. */
export type Duration = number | string;

/** The error for an argument that a method cannot take. */
export const invalidArgument = (message: string) => new SessionError("INVALID_ARGUMENT", message);

/** A whole number of at least `least`, or `fallback` if none was given. */
export function readCount(value: number | undefined, name: string, fallback: number, least = 1): number {
  if (value === undefined) return fallback;
  if (value >= least && (Number.isInteger(value) || value === Number.POSITIVE_INFINITY)) return value;
  throw invalidArgument(`${name} must be a whole number of at least ${least}.`);
}

/** Milliseconds, or `fallback` if no duration was given. */
export function readDuration(value: Duration | undefined, name: string, fallback: number): number {
  const ms = typeof value === "string" ? parseDuration(value) : (value ?? fallback);
  if (typeof ms === "number" && ms >= 0) return ms;
  throw invalidArgument(`${name} must be milliseconds, or a duration such as "30s".`);
}

/** Text that may be left out. */
export function readText(value: string | undefined, name: string): string | undefined {
  if (value === undefined || typeof value === "string") return value;
  throw invalidArgument(`${name} must be a string.`);
}

/** Refuses a handler or a listener that cannot be called. */
export function requireFunction(value: unknown, name: string): void {
  if (typeof value !== "function") throw invalidArgument(`${name} must be a function.`);
}
