import { type MaintenanceAction, type MaintenancePlan, planMaintenance } from "@sessionkeep/core";
import { invalidArgument } from "../arguments.js";
import type { Engine } from "../engine.js";
import { withLock } from "../store/lock.js";
import { execute, type SkippedAction } from "./execute.js";
import { liveBytesOf, type Survey, survey } from "./survey.js";

/** How to clean up. */
export interface CleanupOptions {
  /** Only report the plan. */
  readonly dryRun?: boolean;
  /** Carry the plan out, whatever `maintenance.mode` says. */
  readonly enforce?: boolean;
  /** A session to leave alone. */
  readonly activeKey?: string;
}

/** The store's size against its budget. The size after a plan that was not carried out is an estimate. */
export interface DiskBudgetReport {
  readonly totalBytesBefore: number;
  readonly totalBytesAfter: number;
  readonly freedBytes: number;
  /** The archives and ended generations, and the sessions, that are deleted for the budget. */
  readonly removedFiles: number;
  readonly removedEntries: number;
  readonly maxBytes: number;
  readonly highWaterBytes: number;
  /** Whether it was over before. Room that later writes reuse does not count. */
  readonly overBudget: boolean;
  /** How far over it stays, because the rest is protected. */
  readonly shortfallBytes: number;
}

/** What a cleanup did. A dry run, and `warn`, report what `enforce` would do. */
export interface CleanupReport {
  readonly mode: "warn" | "enforce";
  readonly dryRun: boolean;
  readonly beforeCount: number;
  readonly afterCount: number;
  /** The sessions that go for their age, and for `maxEntries`. */
  readonly pruned: number;
  readonly capped: number;
  /** Null without `maxDiskBytes`. */
  readonly diskBudget: DiskBudgetReport | null;
  readonly wouldMutate: boolean;
  readonly actions: readonly MaintenanceAction[];
  /** How many actions were carried out. */
  readonly applied: number;
  readonly skipped: readonly SkippedAction[];
}

/** The name of the lock that one process holds while it cleans up. */
export const MAINTENANCE_LOCK = "maintenance";

export const withMaintenanceLock = <Result>(engine: Engine, work: () => Promise<Result>) =>
  withLock(engine, MAINTENANCE_LOCK, work);

export async function cleanup(engine: Engine, options: CleanupOptions = {}): Promise<CleanupReport> {
  const { dryRun = false, enforce = false, activeKey, ...unknown } = options;
  const [extra] = Object.keys(unknown);
  if (extra || typeof dryRun !== "boolean" || typeof enforce !== "boolean") {
    throw invalidArgument("cleanup takes dryRun and enforce, which are true or false, and activeKey.");
  }
  const checked = {
    dryRun,
    enforce,
    activeKey: activeKey === undefined ? undefined : engine.keyOf(activeKey),
  };
  const run = () => runCleanup(engine, checked);
  const mayChange = !dryRun && (enforce || engine.config.session.maintenance.mode !== "warn");
  return mayChange ? withMaintenanceLock(engine, run) : run();
}

/** `cleanup`, for a caller that holds the lock. */
export async function runCleanup(
  engine: Engine,
  { dryRun = false, enforce, activeKey }: CleanupOptions,
  signal?: AbortSignal,
): Promise<CleanupReport> {
  const { records, config } = engine;
  const limits = config.session.maintenance;
  const mode = enforce || limits.mode === "enforce" ? "enforce" : "warn";
  const found = await survey(engine);
  const planFor = (lossless: boolean) =>
    planMaintenance(found.sessions, limits, engine.now(), { ...found, activeKey, lossless });
  const plan = planFor(false);
  const isEnforced = mode === "enforce" && !dryRun;
  const isBloated = limits.maxDiskBytes !== false && found.usage.bytes > limits.maxDiskBytes;
  if (!isEnforced && (dryRun || limits.mode || !isBloated)) {
    return { mode, dryRun, ...summarise(engine, found, plan), applied: 0, skipped: [] };
  }

  const { actions } = isEnforced ? plan : planFor(true);
  const skipped = await execute(engine, actions, found, signal);
  const rotateBytes = (isEnforced && limits.rotateBytes) || undefined;
  if (!signal?.aborted) await records.call(async (adapter) => adapter.reclaim?.({ rotateBytes }));
  const done = { applied: actions.length - skipped.length, skipped };
  if (!isEnforced) return { mode, dryRun, ...summarise(engine, found, plan), ...done };
  const usage = await records.call((adapter) => adapter.usage());
  return { mode, dryRun, ...summarise(engine, found, plan, { usage, skipped }), ...done };
}

function summarise(
  { config }: Engine,
  { sessions, usage, disk }: Survey,
  { actions, shortfallBytes }: MaintenancePlan,
  after?: Pick<Survey, "usage"> & { readonly skipped: readonly SkippedAction[] },
) {
  const { maxDiskBytes: maxBytes, highWaterBytes } = config.session.maintenance;
  const count = (isWanted: (action: MaintenanceAction) => boolean) =>
    actions.filter(isWanted).length - (after?.skipped.filter(isWanted).length ?? 0);
  const sessionsFor = (wanted: string) =>
    count(({ action, reason }) => action.endsWith("-session") && reason === wanted);
  const [pruned, capped, removedEntries] = [sessionsFor("age"), sessionsFor("cap"), sessionsFor("budget")];
  const estimate = actions.reduce(
    (bytes, action) => bytes - action.bytes,
    disk ? liveBytesOf(usage) : usage.bytes,
  );
  const totalBytesAfter = after?.usage.bytes ?? Math.max(0, estimate);
  const diskBudget =
    maxBytes && highWaterBytes
      ? {
          totalBytesBefore: usage.bytes,
          totalBytesAfter,
          freedBytes: Math.max(0, usage.bytes - totalBytesAfter),
          removedFiles: count(
            ({ action, reason }) => reason === "budget" && /^delete-(archive|history)/.test(action),
          ),
          removedEntries,
          maxBytes,
          highWaterBytes,
          overBudget: disk !== undefined,
          shortfallBytes: after ? Math.max(0, liveBytesOf(after.usage) - maxBytes) : shortfallBytes,
        }
      : null;
  const [beforeCount, afterCount] = [sessions.length, sessions.length - pruned - capped - removedEntries];
  return { beforeCount, afterCount, pruned, capped, diskBudget, wouldMutate: actions.length > 0, actions };
}
