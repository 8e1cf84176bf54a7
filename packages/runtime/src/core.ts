// The part of core that users need. The rest is how the runtime and the adapters talk to each other.
export type {
  Binding, Change, ChatInbound, ChatType, CommandName, CommitOutcome, Config, ConfigInput, CountTokens, DiskUsage, DmScope, Generation, GroupScope, Id, Identity, Inbound, InboundBody,
  IndexAppend, IndexEntry, IndexHit, IndexQuery, KeyInbound, KeyParts, LogAppend, LogInfo, LogRange, Message, Notices, OpenStore, Origin, Part, Peer, PeerKind, ReclaimOptions, RecordKind,
  Report, ReportStatus, Reset, ResetDecision, ResetPolicy, ResetReason, ResetSubject, Role, RoomNotice, Route, Routing, RoutingRule, ScanQuery, Sender, SessionData, SessionEntry, SessionErrorCode, SessionKind, SessionStatus,
  Source, SourceInbound, StoreAdapter, StoredMessage, StoredRecord, StoreOptions, TriggerSource, Usage,
} from "@sessionkeep/core";
export {
  decideReset, defaultAgentId, deriveSessionKey, describeError, estimateTokens, formatSessionKey, isSilentReply, LIMITS, mainKeyOf, parseConfig, parseDuration, parseSessionKey, parseSize, routeInbound,
  SessionError, SILENT_REPLY, textOf,
} from "@sessionkeep/core";
