import type { Identity } from "../config/identities.js";
import { SessionError } from "../errors.js";
import type { Route } from "../inbound/inbound.js";
import { type Message, packMessage } from "../messages/message.js";
import { SessionDraft } from "../session/draft.js";
import { packData, type SessionData } from "../session/entry.js";
import { type Generation, type Origin, type ResetReason, runOf } from "../session/state.js";
import type { CarriedEntry } from "./graft.js";
import { SESSION_ID } from "./parcel.js";

/** A message, or a summary of everything before the event at index `keptFrom`. */
export type AdoptedEvent =
  | { readonly at: number; readonly message: Message }
  | { readonly at: number; readonly summary: string; readonly keptFrom: number };

/** One conversation from another system. */
export interface AdoptedGeneration {
  /** Up to 64 letters, digits, `_` and `-`. Adopting the same one again changes nothing. */
  readonly sessionId: string;
  readonly events: readonly AdoptedEvent[];
  readonly startedAt: number;
  /** Absent on the one that goes on. */
  readonly endedAt?: number;
  readonly reason?: ResetReason;
  readonly lastInteractionAt?: number;
  /** Store it as an archive, and not in the key's history. */
  readonly archivedAt?: number;
  readonly inputTokens?: number;
  readonly outputTokens?: number;
  readonly contextTokens?: number;
}

/** A session from another system. */
export interface AdoptedSession {
  readonly key: string;
  /** Oldest first. */
  readonly generations: readonly AdoptedGeneration[];
  readonly updatedAt: number;
  readonly origin?: Origin;
  readonly lastRoute?: Route;
  /** Everyone who wrote there directly. Privacy rests on it: a sole sender's other sessions may read it. */
  readonly senders?: readonly Identity[];
  /** A room, or anyone whom `senders` does not name, wrote there. */
  readonly hasRooms?: boolean;
  /** Of a subagent: the key of the session that started it. */
  readonly parent?: string;
  readonly label?: string;
  readonly pinned?: boolean;
  readonly data?: SessionData;
}

const refuse = (message: string) => new SessionError("INVALID_ARGUMENT", message);

function instant(value: number, name: string): number {
  if (typeof value === "number" && Math.abs(value) <= 8.64e15) return Math.floor(value);
  throw refuse(`${name} must be milliseconds since the epoch.`);
}

/** The entry of an adopted session, and when it was last used. */
export function adoptedEntry(session: AdoptedSession): { entry: CarriedEntry; updatedAt: number } {
  const { origin, lastRoute, senders, hasRooms, parent, label, pinned, data } = session;
  const flags = { hasRooms: hasRooms || undefined, pinned: pinned || undefined };
  return {
    entry: { origin, lastRoute, senders, parent, label, ...flags, data: data && packData(data) },
    updatedAt: instant(session.updatedAt, "updatedAt"),
  };
}

/** An adopted conversation as it is stored: what the session would hold had it all happened here. */
export function adoptedTranscript(key: string, adopted: AdoptedGeneration, inRoom: boolean) {
  const { sessionId, events, reason, inputTokens = 0, outputTokens = 0, contextTokens = 0 } = adopted;
  if (!SESSION_ID.test(sessionId) || !/^[\w-]{1,64}$/.test(sessionId)) {
    throw refuse(`The sessionId ${JSON.stringify(sessionId)} must be 1 to 64 letters, digits, "_" and "-".`);
  }
  const startedAt = instant(adopted.startedAt, "startedAt");
  let state = new SessionDraft(key, undefined, startedAt, () => sessionId).ensure();
  let [turn, lastInteractionAt] = [0, startedAt];
  const lines = events.flatMap((event) => {
    const draft = new SessionDraft(key, state, instant(event.at, "An event's at"), () => sessionId);
    const seq = state.length + 1;
    if ("message" in event) {
      const isInbound = event.message?.role === "user";
      if (isInbound) [turn, lastInteractionAt] = [seq, draft.now];
      const marks = isInbound ? { inRoom: inRoom || undefined } : { turn: turn || undefined };
      draft.appendMessage(packMessage(event.message), marks);
    } else {
      const keptFrom = Math.min(seq, Math.max(1, Math.floor(event.keptFrom) + 1 || seq));
      draft.appendEvent({ type: "compaction", seq, at: draft.now, summary: String(event.summary), keptFrom });
      draft.set({ compaction: { count: (state.compaction?.count ?? 0) + 1, seq, keptFrom } });
    }
    state = draft.state;
    return draft.effects.flatMap((effect) => (effect.type === "append" ? effect.text : []));
  });
  const generation: Generation = {
    ...runOf(state),
    lastInteractionAt: instant(adopted.lastInteractionAt ?? lastInteractionAt, "lastInteractionAt"),
    inputTokens,
    outputTokens,
    totalTokens: inputTokens + outputTokens,
    contextTokens,
    ...(adopted.endedAt !== undefined && { endedAt: instant(adopted.endedAt, "endedAt"), reason }),
  };
  const archivedAt = adopted.archivedAt === undefined ? undefined : instant(adopted.archivedAt, "archivedAt");
  return { generation, lines, archivedAt };
}
