import { invalidArgument } from "../arguments.js";

/** A place in a list of records that is sorted by time. */
export const formatCursor = (key: string, updatedAt: number): string =>
  Buffer.from(`${updatedAt} ${key}`).toString("base64url");

/** The place that `formatCursor` wrote, in a list whose keys start with `prefix`. */
export function readCursor(cursor: string, prefix: string) {
  const [, updatedAt, key] =
    /^(-?\d{1,15}) (\P{Cc}+)$/u.exec(Buffer.from(String(cursor), "base64url").toString()) ?? [];
  if (key?.startsWith(prefix) && Buffer.byteLength(key) <= 512) return { updatedAt: Number(updatedAt), key };
  throw invalidArgument("cursor must be one that the same list returned.");
}
