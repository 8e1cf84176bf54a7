export * from "./adopt/public.js";
export type { Duration } from "./arguments.js";
export * from "./audit/public.js";
export * from "./compaction/public.js";
export {
  type ConfigSource,
  DEFAULT_CONFIG_FILE,
  type LoadedConfig,
  loadConfig,
  resolvePath,
} from "./config/load-config.js";
export * from "./core.js";
export type { Listener, SessionEvents } from "./events.js";
export type { MainSessionApi } from "./main-session/index.js";
export type { ReportInput, SpawnOptions, Subagent } from "./main-session/subagents.js";
export type { HeartbeatOptions, WakeOptions } from "./main-session/unprompted.js";
export * from "./maintenance/public.js";
export * from "./memory/public.js";
export { openSessions } from "./open.js";
export type * from "./options.js";
export * from "./search/public.js";
export type { RecordResult, SessionPatch, WriteResult } from "./session/changes.js";
export {
  type CompactionMark,
  type HistoryOptions,
  type ListOptions,
  SESSION_KINDS,
  type SessionPage,
  type TranscriptItem,
} from "./session/queries.js";
export type { Sessions } from "./sessions.js";
export type { StoreStatus } from "./status.js";
export { type MemoryStoreOptions, openMemoryStore } from "./store/memory-store.js";
export type { AdapterLoaders } from "./store/open-store.js";
export * from "./tools/public.js";
export * from "./transfer/public.js";
export type { CommandFacts } from "./turn/commands.js";
export type * from "./turn/types.js";
