import type { Engine } from "../engine.js";
import { type CleanupOptions, type CleanupReport, cleanup } from "./cleanup.js";
import { scheduleCleanup } from "./schedule.js";

/** Keeping the store within its limits. */
export interface MaintenanceApi {
  /** Prunes, caps, archives and meets the disk budget, or reports what that would do. */
  cleanup(options?: CleanupOptions): Promise<CleanupReport>;
}

export function openMaintenance(engine: Engine): MaintenanceApi {
  scheduleCleanup(engine);
  return { cleanup: engine.method((options) => cleanup(engine, options)) };
}
