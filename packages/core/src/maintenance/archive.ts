import type { Generation } from "../session/state.js";
import type { CarriedEntry } from "../transfer/graft.js";

/** One generation of a key, compressed and out of the way. */
export interface Archive {
  readonly key: string;
  /** It has no `endedAt` if it was the key's current one. */
  readonly generation: Generation;
  readonly archivedAt: number;
  /** Whose it is. The current generation has the whole entry. */
  readonly entry: CarriedEntry;
}

/** The value of an archive's record. */
export interface StoredArchive extends Archive {
  /** The log of its compressed chunks, and their number and size. */
  readonly log: string;
  readonly chunks: number;
  readonly bytes: number;
  /** The SHA-256 of its transcript. An archive without one is still being written. */
  readonly checksum?: string;
}

/** An archive as users see it. */
export interface ArchiveEntry {
  readonly id: string;
  readonly key: string;
  readonly sessionId: string;
  /** `"deleted"` if it was its key's current generation, and `"reset"` if it had ended. */
  readonly kind: "deleted" | "reset";
  readonly label?: string;
  readonly archivedAt: number;
  readonly sessionStartedAt: number;
  /** The number of events in it. */
  readonly length: number;
  /** Its size as stored. */
  readonly bytes: number;
}

const kindOfArchive = ({ generation }: Archive) => (generation.endedAt === undefined ? "deleted" : "reset");

/** The name of an archive's log, which the JSON store makes a file name of. */
export function archiveLogOf(archive: Archive): string {
  const stamp = new Date(archive.archivedAt).toISOString().replace(/[:+]/g, "-");
  return `${archive.generation.sessionId}.${kindOfArchive(archive)}.${stamp}`;
}

/** A stored archive as a listing shows it. */
export function toArchiveEntry(id: string, archive: StoredArchive): ArchiveEntry {
  const { key, generation, archivedAt, entry, bytes } = archive;
  const { sessionId, sessionStartedAt, length } = generation;
  const label = entry.label ?? entry.origin?.label;
  const kind = kindOfArchive(archive);
  return { id, key, sessionId, kind, ...(label && { label }), archivedAt, sessionStartedAt, length, bytes };
}
