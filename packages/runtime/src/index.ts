export type {
  ArchiveListOptions,
  ArchivePage,
  Archives,
  ArchivesApi,
} from "./archives/index.js";
export type { RestoreResult } from "./archives/restore.js";
export type { Duration } from "./arguments.js";
export type { AuditApi } from "./audit/index.js";
export type { CompactFacts } from "./compaction/compact.js";
export type { CompactionApi, CompactOptions } from "./compaction/index.js";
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
export type { CleanupOptions, CleanupReport, DiskBudgetReport } from "./maintenance/cleanup.js";
export type { SkippedAction } from "./maintenance/execute.js";
export type { MaintenanceApi } from "./maintenance/index.js";
export type { AppendNoteOptions, MemoryApi, MemoryNotes, NoteInfo } from "./memory/index.js";
export { openSessions } from "./open.js";
export type * from "./options.js";
export type { SearchApi } from "./search/index.js";
export type { SearchHit, SearchOptions } from "./search/search.js";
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
export type { AgentTool, AgentTools, ToolCaller, ToolsApi } from "./tools/index.js";
export type { AdoptResult } from "./transfer/adopt.js";
export type { EraseReport } from "./transfer/erase.js";
export type { ExportOptions, TransferApi } from "./transfer/index.js";
export type { ImportReport, TransferCounts, TransferOptions } from "./transfer/load.js";
export type { RekeyOptions, RekeyReport } from "./transfer/rekey.js";
export type { CommandFacts } from "./turn/commands.js";
export type * from "./turn/types.js";
