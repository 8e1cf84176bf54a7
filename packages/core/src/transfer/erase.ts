import { type Identity, identity, names } from "../config/identities.js";
import type { Config } from "../config/schema.js";
import { SessionError } from "../errors.js";
import { linkedPerson, normalizeKey } from "../keys/derive.js";
import { parseSessionKey } from "../keys/session-key.js";
import { SENDERS_KEPT } from "../session/arrival.js";
import { isMainShared, ownerOf } from "../visibility/owner.js";
import type { Party } from "../visibility/visibility.js";

/** A person: `"channel:id"`, that spelled out, or a name from `identityLinks`. Or one session key. */
export type EraseTarget =
  string | { readonly channel: string; readonly accountId?: string; readonly id: string };

/** Everything that identifies what is to be erased. */
export interface Erasure {
  readonly key?: string;
  readonly name?: string;
  readonly identities: readonly Identity[];
  /** The person is the owner, and the config lets nobody else into this agent's main session. */
  ownsMainOf?(agentId: string): boolean;
}

/** A target with all the ids that the config gives the same person. */
export function resolveErasure(config: Config, target: EraseTarget): Erasure {
  const { owners, identityLinks } = config.session;
  if (typeof target === "string" && /^\s*(agent:|cron:|hook:|node-)/.test(target)) {
    return { key: normalizeKey(config, target), identities: [] };
  }
  const linked = (name: string) => ({ name, identities: identityLinks[name] ?? [] });
  if (typeof target === "string" && Object.hasOwn(identityLinks, target)) return linked(target);
  const { data: given } = identity.safeParse(target);
  if (!given) {
    throw new SessionError(
      "INVALID_ARGUMENT",
      `${JSON.stringify(target)} names nobody. Give "channel:id", a name from session.identityLinks, or a session key.`,
    );
  }
  const name = linkedPerson(config.session, given);
  const identities = [given, ...(name === undefined ? [] : linked(name).identities)];
  if (!owners.some((owner) => names(owner, given))) return { name, identities };
  return {
    name,
    identities: [...identities, ...owners],
    ownsMainOf: (agentId) => !isMainShared(config, agentId),
  };
}

/** `"theirs"` if nobody else wrote there. `"mixed"` if others did, or it has their id on another account. */
export function claimOf(erasure: Erasure, party: Party): "theirs" | "mixed" | undefined {
  const { key, name, identities } = erasure;
  const parts = parseSessionKey(party.key);
  if (key !== undefined) return party.key === key || ownerOf(parts) === key ? "theirs" : undefined;
  const isTheirs = (sender: Identity) => identities.some((one) => names(one, sender));
  const { senders = [], hasRooms } = party;
  if (senders.length > 0) {
    if (senders.every(isTheirs) && !hasRooms && senders.length < SENDERS_KEPT) return "theirs";
    const isNamesake = ({ channel, id }: Identity) =>
      identities.some((one) => one.channel === channel && one.id === id);
    return senders.some(isNamesake) ? "mixed" : undefined;
  }
  // Nobody has written: only notes are left, or only the bot has spoken. The key says whose it is.
  if (parts.kind === "main") return !hasRooms && erasure.ownsMainOf?.(parts.agentId) ? "theirs" : undefined;
  if (parts.kind !== "direct") return undefined;
  if ("person" in parts) return parts.person === name ? "theirs" : undefined;
  const spells = (one: Identity) =>
    names(one, {
      channel: parts.channel ?? one.channel,
      accountId: parts.accountId ?? one.accountId,
      id: parts.peerId,
    });
  return identities.some(spells) ? "theirs" : undefined;
}

/** The keys to erase, with the subagents that they started, and the keys that are left for being shared. */
export function planErasure(erasure: Erasure, parties: readonly Party[]) {
  const keysWith = (claim: string) =>
    new Set(parties.flatMap((party) => (claimOf(erasure, party) === claim ? party.key : [])));
  const [erased, shared] = [keysWith("theirs"), keysWith("mixed")];
  // A key's notes and archives go only if none of them is somebody else's.
  for (const party of parties) {
    if (party.senders && erased.has(party.key) && claimOf(erasure, party) !== "theirs") shared.add(party.key);
  }
  for (const key of shared) erased.delete(key);
  const children = new Map<string, string[]>();
  for (const { key, parent } of parties)
    if (parent) children.set(parent, [...(children.get(parent) ?? []), key]);
  for (const key of erased) for (const child of children.get(key) ?? []) erased.add(child);
  return { erased, shared };
}
