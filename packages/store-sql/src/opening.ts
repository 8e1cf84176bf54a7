import { SessionError } from "@sessionkeep/core";

/** Refuses a store that a later release has written. */
export function refuseNewerFormat(location: string, found: number, known: number): void {
  if (found <= known) return;
  throw new SessionError(
    "SCHEMA_TOO_NEW",
    `The store at ${location} has format ${found}; this release reads up to ${known}. Upgrade sessionkeep.`,
  );
}

/** The error for a read-only opening of a store that does not exist. */
export function storeNotFound(location: string): SessionError {
  return new SessionError(
    "STORE_NOT_FOUND",
    `There is no store at ${location}. Check the config, or run the bot once to create it.`,
  );
}

/** Refuses an option that is not a whole number from 1 up to what a timer can hold. */
export function requirePositiveInteger(option: string, value: number): void {
  if (Number.isInteger(value) && value > 0 && value < 2 ** 31) return;
  throw new SessionError("INVALID_CONFIG", `store.${option} must be a whole number from 1 to 2147483647.`);
}
