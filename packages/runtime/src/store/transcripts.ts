import { createHash } from "node:crypto";
import { SessionError, type SessionRun } from "@sessionkeep/core";
import type { Records } from "./records.js";
import { storageKey } from "./storage-key.js";

/** The lines of a transcript, a page at a time. */
export type Lines = AsyncIterable<readonly string[]> | Iterable<readonly string[]>;

/** About how much of a transcript is handled at once. */
export const PAGE_BYTES = 2 ** 20;

/** The whole of a transcript. One that was cut short by hand ends early; one with a gap is an error. */
export async function* readTranscriptLines(
  records: Records,
  sessionKey: string,
  { sessionId: log, length, bytes }: Pick<SessionRun, "sessionId" | "length" | "bytes">,
): AsyncGenerator<string[]> {
  const key = storageKey(sessionKey);
  const firstPage = Math.min(2048, Math.ceil((length * PAGE_BYTES) / Math.max(bytes, 1)));
  let read = 0;
  for await (const { events } of records.readPages({ key, log, from: 0, to: length }, firstPage)) {
    read += events.length;
    yield events;
  }
  if (read < length && (await records.read({ key, log, from: length - 1, to: length })).length > 0) {
    const message = `Transcript ${log} of "${sessionKey}" has a gap. Restore it from a backup, or delete the session.`;
    throw new SessionError("STORE_DAMAGED", message);
  }
}

/** A running count and SHA-256 of lines, which does not depend on how they are paged. */
export class Checksum {
  readonly #hash = createHash("sha256");
  length = 0;

  add(lines: readonly string[]): void {
    for (const line of lines) this.#hash.update(line).update("\n");
    this.length += lines.length;
  }

  get value(): string {
    return this.#hash.copy().digest("hex");
  }

  static async of(lines: Lines): Promise<Checksum> {
    const checksum = new Checksum();
    for await (const page of lines) checksum.add(page);
    return checksum;
  }
}

/** The error for something that did not read back as it was written. */
export const notVerified = (what: string) =>
  new SessionError(
    "VERIFICATION_FAILED",
    `${what} does not match its checksum. Its source has been kept. Check the store's disk, and try again.`,
  );

/** The same lines, in pages. */
export function* paginate(lines: readonly string[]): Generator<string[]> {
  for (let start = 0, end = 0; start < lines.length; start = end) {
    for (let bytes = 0; end < lines.length && bytes < PAGE_BYTES; end++) bytes += lines[end]?.length ?? 0;
    yield lines.slice(start, end);
  }
}
