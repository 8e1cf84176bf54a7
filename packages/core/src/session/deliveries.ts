import type { SessionDraft } from "./draft.js";
import type { SessionState, Unfinished } from "./state.js";

/** The length of a delivery's digest. At 48 bits, two in one window collide once in 10^12 messages. */
export const DIGEST_LENGTH = 8;
const REMEMBERED = 128;

/** Whether a list of joined digests has this one. */
export function hasDigest(digests: string | undefined, digest: string): boolean {
  for (let at = digests?.indexOf(digest) ?? -1; at >= 0; at = digests?.indexOf(digest, at + 1) ?? -1) {
    if (at % DIGEST_LENGTH === 0) return true;
  }
  return false;
}

/** The list with one more digest, forgetting the oldest when it is full. */
export const withDigest = (digests: string | undefined, digest: string): string =>
  (digests ?? "").slice(-(REMEMBERED - 1) * DIGEST_LENGTH) + digest;

/** Two lists as one, or undefined if both are empty. */
export const joinDigests = (older = "", newer = ""): string | undefined =>
  (older + newer).slice(-REMEMBERED * DIGEST_LENGTH) || undefined;

/** The delivery with this id, if it was stored but has not been handled. */
export const findUnfinished = (state: SessionState | undefined, id: string | undefined) =>
  state?.unfinished?.find((delivery) => delivery.id === id);

/** Whether this key has never seen the delivery. One without an id is always new. */
export const isNewDelivery = (state: SessionState | undefined, id: string | undefined): boolean =>
  id === undefined || !(hasDigest(state?.handled, id) || findUnfinished(state, id));

/** Remembers a stored delivery, so that a redelivery runs without a second copy. */
export function markUnfinished(draft: SessionDraft, delivery: Unfinished): void {
  const others = draft.state.unfinished?.filter(({ id }) => id !== delivery.id) ?? [];
  draft.set({ unfinished: [...others.slice(1 - REMEMBERED), delivery] });
}

/** Remembers that a delivery is done, so that a redelivery is a duplicate. */
export function markHandled(draft: SessionDraft, id: string): void {
  const { handled, unfinished } = draft.state;
  const left = unfinished?.filter((delivery) => delivery.id !== id);
  draft.set({ handled: withDigest(handled, id), unfinished: left?.length ? left : undefined });
}

/** Ends the running turn for good: releases its lease, and settles every delivery that it answers. */
export function finishTurn(draft: SessionDraft): void {
  const { lease, sessionId, unfinished = [] } = draft.state;
  if (!lease) return;
  for (const delivery of unfinished) {
    if (delivery.turn === lease.turn && delivery.sessionId === sessionId) markHandled(draft, delivery.id);
  }
  draft.set({ lease: undefined });
}
