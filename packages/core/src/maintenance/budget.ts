import type { MaintenanceLimits } from "./types.js";
import { oldestFirst, type Steps, type Victim } from "./victims.js";

/** What the disk budget may take, from the least missed to the most. */
export interface Reserves {
  /** Ended generations of sessions that stay. */
  readonly history: readonly Required<Victim>[];
  /** Archives that exist. */
  readonly archives: readonly Victim[];
  /** What this plan is about to archive. */
  readonly archiving: readonly Victim[];
  readonly sessions: readonly Victim[];
}

/** Adds the steps that bring a store over its budget down, and returns by how much it stays over. */
export function planBudget(
  steps: Steps,
  liveBytes: number,
  { maxDiskBytes, highWaterBytes }: MaintenanceLimits,
  reserves: Reserves,
  lossless: boolean,
): number {
  const left = () => liveBytes - steps.freedBytes;
  if (!maxDiskBytes || !highWaterBytes || left() <= maxDiskBytes) return 0;

  const expendable = lossless
    ? []
    : [reserves.archives, [...reserves.archiving, ...reserves.history], reserves.sessions].flatMap(
        (victims) => victims.toSorted(oldestFirst),
      );
  const least = expendable.reduce((bytes, victim) => bytes - steps.gainOf(victim, victim.remove), left());
  if (!lossless && least > maxDiskBytes) return left() - maxDiskBytes;

  for (const victim of reserves.history.toSorted(oldestFirst)) {
    if (left() <= highWaterBytes) break;
    if (victim.archive.bytes > 0) steps.take(victim, victim.archive);
  }
  // Where the high-water mark is out of reach, nothing is deleted beyond what the budget itself needs.
  const target = least <= highWaterBytes ? highWaterBytes : maxDiskBytes;
  for (const victim of expendable) {
    if (left() <= target) break;
    steps.take(victim, victim.remove);
  }
  return Math.max(0, left() - maxDiskBytes);
}
