import {
  admitUnanswered,
  applyDueReset,
  finishTurn,
  type Inbound,
  LIMITS,
  limitExceeded,
  type Message,
  packData,
  packMessage,
  parseSessionKey,
  type Reset,
  readRequest,
  type SessionDraft,
  type SessionEntry,
  type SessionRun,
  toEntry,
  unpackData,
} from "@sessionkeep/core";
import { invalidArgument, readText } from "../arguments.js";
import type { Engine } from "../engine.js";
import { digest } from "../ids.js";
import type { Edit } from "./cell.js";
import { deliverOutbox } from "./outbox.js";
import { findGeneration } from "./queries.js";
import { requireState } from "./stored.js";

/** Where a write went, and the reset that came before it. */
export interface WriteResult {
  readonly key: string;
  readonly sessionId: string;
  readonly reset?: Reset;
}

/** What became of a message that gets no answer. */
export interface RecordResult extends WriteResult {
  readonly status: "recorded" | "duplicate";
}

/** What `patch` changes. A field that is left out stays as it is. */
export interface SessionPatch<Data> {
  /** `null` removes it. */
  readonly label?: string | null;
  readonly pinned?: boolean;
  /** Replaces the data. A function gets the latest, and may be called more than once. */
  readonly data?: Partial<Data> | ((data: Partial<Data>) => Partial<Data>);
}

/** Commits an edit that may end a session, and then does what that promised. */
export function change<Result>(
  engine: Engine,
  key: string,
  kind: "update" | "write",
  edit: Edit<Result>,
): Promise<Result> {
  return engine.cells.use(key, async (cell) => {
    const result = await cell[kind](edit);
    engine.lanes.get(key)?.running?.checkFence();
    if (cell.state?.outbox) await deliverOutbox(engine, cell);
    return result;
  });
}

export async function recordInbound(engine: Engine, inbound: Inbound): Promise<RecordResult> {
  const request = readRequest(engine.config, inbound, { commands: false, digest });
  const { key } = request;
  return change(engine, key, "write", (draft) => {
    const admission = admitUnanswered(draft, engine.config, request);
    const { sessionId } = draft.state;
    if (admission.outcome === "duplicate") return { status: "duplicate", key, sessionId };
    return { status: "recorded", key, sessionId, ...(admission.reset && { reset: admission.reset }) };
  });
}

export async function appendMessages(
  engine: Engine,
  key: string,
  messages: Message | readonly Message[],
): Promise<WriteResult> {
  const packed = [messages].flat().map(packMessage);
  if (packed.length === 0) throw invalidArgument("append needs at least one message.");
  const parts = parseSessionKey(key);
  return change(engine, key, "write", (draft) => {
    const reset = applyDueReset(draft, engine.config, parts);
    const { sessionId, length } = draft.ensure();
    for (const [index, message] of packed.entries()) {
      draft.appendMessage(message, index > 0 ? { turn: length + 1 } : undefined);
    }
    return { key, sessionId, ...(reset && { reset }) };
  });
}

export async function patchSession<Data>(
  engine: Engine,
  key: string,
  patch: SessionPatch<Data>,
): Promise<SessionEntry<Data>> {
  const { label, pinned, data, ...unknown } = patch ?? {};
  const [extra] = Object.keys(unknown);
  if (extra) throw invalidArgument(`patch changes label, pinned and data. Put "${extra}" inside data.`);
  if (pinned !== undefined && typeof pinned !== "boolean")
    throw invalidArgument("pinned must be true or false.");
  if ((readText(label ?? undefined, "label")?.length ?? 0) > LIMITS.idLength) {
    throw limitExceeded(`A label may have ${LIMITS.idLength} characters.`);
  }
  const packed = data === undefined || typeof data === "function" ? undefined : packData(data);
  return engine.cells.update(key, (draft) => {
    const { state } = draft;
    draft.set({
      updatedAt: draft.now,
      label: label === undefined ? state.label : label || undefined,
      pinned: (pinned ?? state.pinned) || undefined,
      data: typeof data === "function" ? packData(data(unpackData(state.data))) : (packed ?? state.data),
    });
    return toEntry(draft.state);
  });
}

export function resetSession(engine: Engine, key: string): Promise<Required<WriteResult>> {
  return change(engine, key, "update", (draft) => switchSession(draft));
}

export async function resumeSession(engine: Engine, key: string, sessionId: string): Promise<WriteResult> {
  for (;;) {
    const seen = await requireState(engine.records, key);
    if (seen.sessionId === sessionId) return { key, sessionId };
    const generation = await findGeneration(engine, seen, sessionId);
    const result = await change(engine, key, "update", (draft) => {
      const { state, now } = draft;
      if (state.sessionId !== seen.sessionId || state.generations !== seen.generations) return undefined;
      // Its clocks start again, or the next message would end it at once.
      return switchSession(draft, { ...generation, sessionStartedAt: now, lastInteractionAt: now });
    });
    if (result) return result;
  }
}

function switchSession(draft: SessionDraft, next?: SessionRun): Required<WriteResult> {
  finishTurn(draft);
  const reset = draft.reset("api", next);
  return { key: draft.key, sessionId: draft.state.sessionId, reset };
}

export function deleteSession(engine: Engine, key: string): Promise<boolean> {
  return change(engine, key, "update", (draft) => {
    const existed = draft.current !== undefined;
    draft.remove();
    return existed;
  });
}
