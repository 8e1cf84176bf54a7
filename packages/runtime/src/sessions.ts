import {
  type ChatInbound,
  type Config,
  type Generation,
  type Inbound,
  type Message,
  type SessionData,
  type SessionEntry,
  SessionError,
  type StoredMessage,
  toEntry,
} from "@sessionkeep/core";
import { type ArchivesApi, openArchives } from "./archives/index.js";
import { type AuditApi, openAudit } from "./audit/index.js";
import { type CompactionApi, openCompaction } from "./compaction/index.js";
import type { Engine } from "./engine.js";
import type { Listener, SessionEvents } from "./events.js";
import { type MainSessionApi, openMainSession } from "./main-session/index.js";
import { type MaintenanceApi, openMaintenance } from "./maintenance/index.js";
import { type MemoryApi, openMemory } from "./memory/index.js";
import { openSearch, type SearchApi } from "./search/index.js";
import {
  appendMessages,
  deleteSession,
  patchSession,
  type RecordResult,
  recordInbound,
  resetSession,
  resumeSession,
  type SessionPatch,
  type WriteResult,
} from "./session/changes.js";
import {
  type HistoryOptions,
  type ListOptions,
  listGenerations,
  listSessions,
  readHistory,
  readTranscript,
  type SessionPage,
  type TranscriptItem,
} from "./session/queries.js";
import { loadState } from "./session/stored.js";
import { type StoreStatus, storeStatus } from "./status.js";
import { openTools, type ToolsApi } from "./tools/index.js";
import { openTransfer, type TransferApi } from "./transfer/index.js";
import { runTurn } from "./turn/run-turn.js";
import type { Routed, Turn, TurnHandler, TurnOptions, TurnResult } from "./turn/types.js";

/** A bot's sessions. `Data` is what the bot keeps with each one. */
export interface Sessions<Data = SessionData>
  extends MainSessionApi<Data>,
    CompactionApi,
    MemoryApi,
    SearchApi,
    ToolsApi,
    MaintenanceApi,
    TransferApi,
    ArchivesApi,
    AuditApi {
  /** The config, with its defaults filled in. */
  readonly config: Config;
  /** Stores a chat message in its session, and runs `handler` when no other turn is running there. */
  turn<Value>(
    inbound: ChatInbound,
    handler: (turn: Routed<Turn<Data>>) => Value | Promise<Value>,
    options?: TurnOptions,
  ): Promise<Routed<TurnResult<Value>>>;
  /** The same for any inbound. Only a chat's turn has a route. */
  turn<Value>(
    inbound: Inbound,
    handler: TurnHandler<Value, Data>,
    options?: TurnOptions,
  ): Promise<TurnResult<Value>>;
  /** Stores a message that gets no answer, such as a room's chatter. It is never a command. */
  record(inbound: Inbound): Promise<RecordResult>;
  /** Stores what the bot sent unprompted, after any reset that is due. */
  append(key: string, messages: Message | readonly Message[]): Promise<WriteResult>;
  /** The entry of a key, or undefined. */
  get(key: string): Promise<SessionEntry<Data> | undefined>;
  /** Live conversations, newest first. */
  list(options?: ListOptions): Promise<SessionPage<Data>>;
  /** The latest messages of a session, oldest first. */
  history(key: string, options?: HistoryOptions): Promise<StoredMessage[]>;
  /** `history`, with the compactions in their places. */
  transcript(key: string, options?: HistoryOptions): Promise<TranscriptItem[]>;
  /** The sessions that a key has had, oldest first. The last is the current one. */
  generations(key: string): Promise<Generation[]>;
  /** Makes an earlier generation of this key the current one again. */
  resume(key: string, sessionId: string): Promise<WriteResult>;
  /** Changes a session's label, pin or data. */
  patch(key: string, patch: SessionPatch<Data>): Promise<SessionEntry<Data>>;
  /** Starts a new session under the key, and aborts a running turn. The old transcript stays. */
  reset(key: string): Promise<Required<WriteResult>>;
  /** Removes a key and all its generations for good. False if there was none. Notes stay. */
  delete(key: string): Promise<boolean>;
  /** Counts what the store holds. It reads every entry. */
  status(): Promise<StoreStatus>;
  /** Calls `listener` after each such commit of this instance. Returns a function that stops it. */
  on<Name extends keyof SessionEvents>(event: Name, listener: Listener<Name>): () => void;
  /** Does the background work that is due. With `background: false`, nothing else does. */
  tick(): Promise<void>;
  /** Refuses new calls, waits for running and queued turns, and closes the store. */
  close(): Promise<void>;
  [Symbol.asyncDispose](): Promise<void>;
}

/** The public face of an engine. */
export function createSessions<Data>(engine: Engine): Sessions<Data> {
  const { lifetime, records } = engine;
  const onKey = <Args extends unknown[], Result>(
    call: (engine: Engine, key: string, ...args: Args) => Promise<Result>,
  ) => engine.method((key: string, ...args: Args) => call(engine, engine.keyOf(key), ...args));
  const turn = (inbound: Inbound, handler: TurnHandler<unknown, Data>, options?: TurnOptions) =>
    lifetime.track(() => runTurn(engine, inbound, handler, options));

  let closed: Promise<void> | undefined;
  async function close(): Promise<void> {
    if (lifetime.isInsideTurn()) {
      throw new SessionError(
        "REENTRANT_CALL",
        "A handler called close, which would wait for it for ever. Close after the turn.",
      );
    }
    engine.chores.stop();
    closed ??= lifetime.drain().then(() => (engine.options.store ? undefined : records.adapter.close()));
    await closed;
  }

  return {
    config: engine.config,
    turn: turn as Sessions<Data>["turn"],
    record: engine.method((inbound) => recordInbound(engine, inbound)),
    append: onKey(appendMessages),
    get: onKey((_, key) => loadState(records, key).then((state) => state && toEntry<Data>(state))),
    list: engine.method((options) => listSessions<Data>(engine, options)),
    history: onKey(readHistory),
    transcript: onKey(readTranscript),
    generations: onKey(listGenerations),
    resume: onKey(resumeSession),
    patch: onKey(patchSession<Data>),
    reset: onKey(resetSession),
    delete: onKey(deleteSession),
    status: engine.method(() => storeStatus(engine)),
    on: (event, listener) => engine.events.on(event, listener),
    tick: engine.method(() => engine.chores.runAll()),
    close,
    [Symbol.asyncDispose]: close,
    ...openMainSession<Data>(engine),
    ...openCompaction(engine),
    ...openMemory(engine),
    ...openSearch(engine),
    ...openTools(engine),
    ...openMaintenance(engine),
    ...openTransfer(engine),
    ...openArchives(engine),
    ...openAudit(engine),
  };
}
