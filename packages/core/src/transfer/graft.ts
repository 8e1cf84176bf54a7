import { SENDERS_KEPT } from "../session/arrival.js";
import { joinDigests } from "../session/deliveries.js";
import type { SessionDraft } from "../session/draft.js";
import { GENERATIONS_LOG, type Generation, runOf, type SessionState } from "../session/state.js";

const AUTHORSHIP = ["senders", "hasRooms", "parent"] as const;
const CARRIED = [
  ...AUTHORSHIP,
  "origin",
  "lastRoute",
  "ownerRoute",
  "label",
  "pinned",
  "data",
  "handled",
  "unfinished",
  "activity",
] as const;

/** What goes with a session to an archive or to another key, beside its generations. */
export type CarriedEntry = Pick<SessionState, (typeof CARRIED)[number]>;

const pick = (state: SessionState, fields: readonly (keyof CarriedEntry)[]): CarriedEntry =>
  Object.fromEntries(fields.map((field) => [field, state[field]]));

/** The part of an entry that goes with its history to another key or store. */
export const carriedOf = (state: SessionState): CarriedEntry => pick(state, CARRIED);

/** The part of an entry that says who may see its history. */
export const authorshipOf = (state: SessionState): CarriedEntry => pick(state, AUTHORSHIP);

/** Generations that join a key, whose transcripts are already in its logs. */
export interface Graft {
  readonly entry: CarriedEntry;
  /** Oldest first. One without `endedAt` was a current session. */
  readonly generations: readonly Generation[];
  readonly updatedAt: number;
  /** The key's own generations of which these are longer copies. Each goes, unless it has grown since. */
  readonly supersedes: readonly Generation[];
}

/** Adds generations to those that have `ended`. They take the place of the current session only if that loses nothing. */
export function attachGraft(
  draft: SessionDraft,
  { entry, generations, updatedAt, supersedes }: Graft,
  ended: readonly Generation[],
): void {
  const state = draft.ensure();
  const isBlank = state.length === 0 && state.generations === 0;
  const lengths = new Map(supersedes.map(({ sessionId, length }) => [sessionId, length]));
  const isSpare = ({ sessionId, length }: Generation) => lengths.get(sessionId) === length;
  const isSuperseded = isSpare(state);
  const isFree = (isBlank || isSuperseded) && !state.lease;
  const current = isFree ? generations.findLast(({ endedAt }) => endedAt === undefined) : undefined;

  const spare = new Set(ended.filter(isSpare).map(({ sessionId }) => sessionId));
  if (spare.size > 0) dropGenerations(draft, ended, spare);
  for (const generation of generations) {
    if (generation !== current) draft.addGeneration({ endedAt: updatedAt, reason: "api", ...generation });
  }
  if (current && isSuperseded) draft.drop(state.sessionId);
  draft.set({
    ...mergeEntries(state, entry),
    ...(current && { ...runOf(current), primed: undefined }),
    updatedAt: isBlank && isFree ? updatedAt : Math.max(updatedAt, state.updatedAt),
    unindexed: true,
  });
}

/** What the key has wins, and everyone who wrote in either counts as an author. */
export function mergeEntries(own: CarriedEntry, added: CarriedEntry): CarriedEntry {
  const senders = [...(own.senders ?? []), ...(added.senders ?? [])];
  const distinct = new Map(senders.map((one) => [JSON.stringify([one.channel, one.accountId, one.id]), one]));
  return {
    ...Object.fromEntries(CARRIED.map((field) => [field, own[field] ?? added[field]])),
    senders: senders.length > 0 ? [...distinct.values()].slice(0, SENDERS_KEPT) : undefined,
    data: (own.data ?? added.data) && { ...added.data, ...own.data },
    handled: joinDigests(added.handled, own.handled),
  };
}

/** Removes some of a key's `ended` generations, with their transcripts. */
export function dropGenerations(
  draft: SessionDraft,
  ended: readonly Generation[],
  leaving: ReadonlySet<string>,
): void {
  draft.drop(GENERATIONS_LOG);
  for (const generation of ended) {
    if (leaving.has(generation.sessionId)) draft.drop(generation.sessionId);
    else draft.addGeneration(generation);
  }
}
