export { type OpenClawConfig, readOpenClawConfig } from "./config/index.js";
export { importOpenClaw } from "./import.js";
export type { OpenClawCounts, OpenClawImportOptions, OpenClawReport, Unplaced } from "./report.js";
