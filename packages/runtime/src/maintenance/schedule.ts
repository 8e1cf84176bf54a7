import type { Engine } from "../engine.js";
import { tryWithLock } from "../store/lock.js";
import { type CleanupReport, MAINTENANCE_LOCK, runCleanup } from "./cleanup.js";
import { CHANGED } from "./execute.js";

const MINUTE = 60_000;
/** A mode that only warns has nothing urgent to do, and should not fill a log. */
const INTERVALS = { enforce: 30 * MINUTE, warn: 360 * MINUTE };
/** Its `updatedAt` is when any process last cleaned up. */
const LAST_RUN_KEY = "maintenance:last-run";

/** Cleans up in the background, once in each interval however many processes run. */
export function scheduleCleanup(engine: Engine): void {
  const { records, config, now } = engine;
  const interval = INTERVALS[config.session.maintenance.mode ?? "warn"];
  const isDue = async () => {
    const last = await records.load(LAST_RUN_KEY);
    return !last || Math.abs(now() - last.updatedAt) >= interval;
  };

  async function runIfDue(signal: AbortSignal): Promise<void> {
    if (!(await isDue())) return;
    const report = await runCleanup(engine, {}, signal);
    if (signal.aborted) return;
    await records.update(LAST_RUN_KEY, () => ({
      record: { kind: "meta", updatedAt: now(), tags: [], value: "{}" },
    }));
    for (const line of warningsOf(report)) engine.logger.warn(`sessionkeep: ${line}`);
  }

  engine.chores.add({
    name: "maintenance",
    first: MINUTE,
    every: 5 * MINUTE,
    run: async (signal) => (await isDue()) && tryWithLock(engine, MAINTENANCE_LOCK, () => runIfDue(signal)),
  });
}

function* warningsOf({
  mode,
  actions,
  pruned,
  capped,
  diskBudget,
  skipped,
}: CleanupReport): Generator<string> {
  if (mode === "warn" && actions.length > 0) {
    const others = actions.length - pruned - capped;
    yield `maintenance would archive ${pruned} sessions for their age and ${capped} for maxEntries, and take ${others} other steps. See \`sessionkeep sessions cleanup --dry-run\`, and set session.maintenance.mode to "enforce" or raise the limits.`;
  }
  if (diskBudget?.shortfallBytes) {
    yield `the store is ${diskBudget.shortfallBytes} bytes over maxDiskBytes, and the rest is protected. Raise the budget, or set session.maintenance.evictLive.`;
  }
  const fault = skipped.find(({ why }) => why !== CHANGED);
  if (fault) yield `maintenance left "${fault.key}": ${fault.why}`;
}
