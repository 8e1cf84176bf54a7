import type { PlanOptions, SessionFacts } from "./types.js";

/** Estimates of physical bytes. */
export interface Sizes {
  /** What text of this size takes while it is live, with its index. */
  live(bytes: number): number;
  /** What it takes in this many archives. */
  archived(bytes: number, archives?: number): number;
}

/** What an archive's record takes. */
export const ARCHIVE_OVERHEAD = 900;

/** Past this, the rest of a store is not something that removing text would free. */
const MOST_EXPANSION = 3;

/** The size of a session's text, with its history. */
export const totalBytes = ({ bytes = 0, history = [] }: SessionFacts): number =>
  history.reduce((sum, generation) => sum + generation.bytes, bytes);

/** Shares out the store's measured size among what it holds. */
export function estimateSizes(
  sessions: readonly SessionFacts[],
  { disk, archives = [] }: PlanOptions,
): Sizes {
  const { liveBytes = 0, fixedBytes = 0, compression = 1 / 3 } = disk ?? {};
  const text = sessions.reduce((sum, session) => sum + totalBytes(session), 0);
  const left = archives.reduce((rest, { bytes }) => rest - bytes - ARCHIVE_OVERHEAD, liveBytes - fixedBytes);
  const expansion = disk && text > 0 ? Math.min(MOST_EXPANSION, Math.max(0, left) / text) : 1;
  return {
    live: (bytes) => Math.round(bytes * expansion),
    archived: (bytes, count = 1) => Math.round(bytes * compression) + count * ARCHIVE_OVERHEAD,
  };
}
