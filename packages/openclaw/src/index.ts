import { type ConfigInput, SessionError, type Sessions } from "@sessionkeep/runtime";
import type { OpenClawImportOptions, OpenClawReport } from "./report.js";

export type { OpenClawCounts, OpenClawImportOptions, OpenClawReport, Unplaced } from "./report.js";

/** The sessionkeep config that routes as OpenClaw did. */
export async function readOpenClawConfig(_dir: string): Promise<{ config: ConfigInput; warnings: string[] }> {
  throw new SessionError("INTERNAL", "Reading OpenClaw's config is not implemented yet.");
}

/** Brings OpenClaw's sessions, archives and memory into a store. */
export async function importOpenClaw<Data>(
  _sessions: Sessions<Data>,
  _dir: string,
  _options: OpenClawImportOptions = {},
): Promise<OpenClawReport> {
  throw new SessionError("INTERNAL", "Importing from OpenClaw is not implemented yet.");
}
