import type { Identity } from "../config/identities.js";
import type { Route } from "../inbound/inbound.js";
import type { Task } from "../main-session/reports.js";
import type { JsonObject } from "../messages/values.js";
import type { OutboxItem } from "./outbox.js";

/** Why a session ended. Each run of a cron job ends the one before, as `"cron"`. */
export type ResetReason = "daily" | "idle" | "command" | "api" | "cron";

/** Where a conversation came from. */
export interface Origin extends Partial<Route> {
  /** What the platform calls the conversation, or the name of the person in a direct chat. */
  readonly label?: string;
  readonly senderId?: string;
  readonly senderName?: string;
  readonly guildId?: string;
  readonly teamId?: string;
}

/** The part of a session that a reset replaces. */
export interface SessionRun {
  readonly sessionId: string;
  readonly sessionStartedAt: number;
  /** When a person last wrote. Background work does not move it. */
  readonly lastInteractionAt: number;
  /** Billed tokens, summed over every model call. */
  readonly inputTokens: number;
  readonly outputTokens: number;
  readonly totalTokens: number;
  /** How full the context window was at the end of the last turn. */
  readonly contextTokens: number;
  /** The number of events in the transcript, which is also the last `seq`. */
  readonly length: number;
  /** The size of the transcript as text. */
  readonly bytes: number;
  /** The latest compaction: how many there have been, its event, and the first message that it kept. */
  readonly compaction?: { readonly count: number; readonly seq: number; readonly keptFrom: number };
}

/** One of the sessions that a key has had. Only the current one has not ended. */
export interface Generation extends SessionRun {
  readonly endedAt?: number;
  readonly reason?: ResetReason;
}

/** The log of a key's ended generations. If an id appears twice, because it was resumed, the last counts. */
export const GENERATIONS_LOG = "generations";

/** The right to run a turn. */
export interface Lease {
  readonly token: string;
  readonly expiresAt: number;
  /** Changes with each renewal, so that a waiter can see that the holder lives without trusting its clock. */
  readonly renewals: number;
  readonly turn: number;
}

/** A delivery whose message is stored, but whose turn has not succeeded. */
export interface Unfinished {
  readonly id: string;
  readonly attempts: number;
  readonly sessionId: string;
  readonly turn: number;
}

/** The record of a session key. Every field is bounded. */
export interface SessionState extends SessionRun {
  readonly key: string;
  readonly updatedAt: number;
  /** The length of the generations log. */
  readonly generations: number;
  readonly origin?: Origin;
  readonly lastRoute?: Route;
  /** The first few people who wrote here directly. Under a scope that shares, there is more than one. */
  readonly senders?: readonly Identity[];
  /** A room has written here. */
  readonly hasRooms?: true;
  readonly label?: string;
  readonly pinned?: true;
  readonly data?: JsonObject;
  readonly lease?: Lease;
  /** Counts each `/new` and `/stop`, for other processes whose turns were waiting. */
  readonly interruptions?: number;
  /** The digests of the latest deliveries that were handled, joined. */
  readonly handled?: string;
  readonly unfinished?: readonly Unfinished[];
  /** The search index may lack some of this key's messages. */
  readonly unindexed?: true;
  /** Counts the commits that added to the index, so that an indexer knows if another got there first. */
  readonly indexings?: number;
  /** How long each note that primed this session was when it began. */
  readonly primed?: readonly number[];
  /** Work for other keys that this key's commits have promised. */
  readonly outbox?: readonly OutboxItem[];
  /** Where an owner last wrote from. A heartbeat answers there. */
  readonly ownerRoute?: Route;
  /** The start of the latest interval that has had its heartbeat. */
  readonly heartbeatAt?: number;
  /** Of a watched room: its messages so far, and how many of them the main session has been told of. */
  readonly activity?: { readonly count: number; readonly seen: number };
  /** Of a subagent: the key of the session that started it. */
  readonly parent?: string;
  readonly task?: Task;
  /** The length of the inbox log, and how much of it has been shown. Absent when nothing waits. */
  readonly inbox?: { readonly length: number; readonly read: number };
  /** The digests of the latest reports that arrived, joined. */
  readonly received?: string;
  /** New with each restore or move to this key. It voids a removal that counts on an archive which may now go. */
  readonly grafted?: string;
  /** Of a session that was copied from another store: its digest then, to tell if it has been used since. */
  readonly copied?: string;
}

/** A session with nothing in it. */
export const emptyRun = (sessionId: string, now: number): SessionRun => ({
  sessionId,
  sessionStartedAt: now,
  lastInteractionAt: now,
  inputTokens: 0,
  outputTokens: 0,
  totalTokens: 0,
  contextTokens: 0,
  length: 0,
  bytes: 0,
});

/** Only the fields of a run, from a state or a generation. */
export const runOf = (source: SessionRun): SessionRun => ({
  sessionId: source.sessionId,
  sessionStartedAt: source.sessionStartedAt,
  lastInteractionAt: source.lastInteractionAt,
  inputTokens: source.inputTokens,
  outputTokens: source.outputTokens,
  totalTokens: source.totalTokens,
  contextTokens: source.contextTokens,
  length: source.length,
  bytes: source.bytes,
  compaction: source.compaction,
});

/** Whether a turn is running, in any process. */
export const isRunning = (state: SessionState, now: number): boolean => (state.lease?.expiresAt ?? now) > now;
