import type { Config } from "../config/schema.js";

/** The config's `session.maintenance`. */
export type MaintenanceLimits = Config["session"]["maintenance"];

/** What the planner needs to know of a session. */
export interface SessionFacts {
  readonly key: string;
  readonly updatedAt: number;
  readonly sessionId?: string;
  /** The size of its entry and its current transcript. */
  readonly bytes?: number;
  readonly pinned?: boolean;
  /** It has a running turn, undelivered reports or running children. */
  readonly inUse?: boolean;
  /** The generations that a reset has ended. */
  readonly history?: readonly HistoryFacts[];
}

/** What the planner needs to know of an ended generation. */
export interface HistoryFacts {
  readonly sessionId: string;
  readonly endedAt: number;
  readonly bytes: number;
}

/** What the planner needs to know of an archive. */
export interface ArchiveFacts {
  readonly id: string;
  readonly key: string;
  readonly sessionId: string;
  readonly archivedAt: number;
  readonly bytes: number;
}

/** What the disk budget is planned from. */
export interface DiskFacts {
  /** Physical bytes that hold live data. */
  readonly liveBytes: number;
  /** The part of them that no cleanup removes, such as notes. */
  readonly fixedBytes?: number;
  /** The size of an archive, as a share of its transcript's. The default is a third. */
  readonly compression?: number;
}

/** The rest of what a plan depends on. */
export interface PlanOptions {
  readonly activeKey?: string;
  readonly archives?: readonly ArchiveFacts[];
  /** Without it, the disk budget is not planned. */
  readonly disk?: DiskFacts;
  /** Only compress history for the budget, and remove nothing. */
  readonly lossless?: boolean;
}

/** One step of a cleanup. A session goes with all its generations; history is one ended generation. */
export interface MaintenanceAction {
  readonly action:
    | "archive-session"
    | "delete-session"
    | "archive-history"
    | "delete-history"
    | "delete-archive";
  readonly reason: "age" | "cap" | "retention" | "budget";
  readonly key: string;
  readonly sessionId?: string;
  readonly archiveId?: string;
  /** About how many bytes it frees. */
  readonly bytes: number;
}

/** What a cleanup will do. */
export interface MaintenancePlan {
  readonly actions: readonly MaintenanceAction[];
  /** The keys of the sessions that leave the store's list. */
  readonly removed: readonly string[];
  /** About how far over `maxDiskBytes` the store stays. */
  readonly shortfallBytes: number;
}
