import type { Binding } from "../config/schema.js";
import type { Peer, Route } from "../inbound/inbound.js";

/** What a binding can match on, beside the route. */
export interface ChatPlace {
  readonly parentPeer?: Peer;
  readonly guildId?: string;
  readonly teamId?: string;
  readonly memberRoleIds: readonly string[];
}

/** Best first. */
const TIERS = ["peer", "parent", "any-peer", "role", "guild", "team", "account", "any-account"] as const;
type Tier = (typeof TIERS)[number];

/** The most specific binding whose every field matches. The first in the list wins a tie. */
export function matchBinding(
  bindings: readonly Binding[],
  route: Route,
  place: ChatPlace,
): Binding | undefined {
  let best: Binding | undefined;
  let bestRank: number = TIERS.length;
  for (const binding of bindings) {
    const tier = tierOf(binding.match, route, place);
    if (tier && TIERS.indexOf(tier) < bestRank) [best, bestRank] = [binding, TIERS.indexOf(tier)];
  }
  return best;
}

function tierOf(match: Binding["match"], route: Route, place: ChatPlace): Tier | undefined {
  const { accountId, peer, guildId, teamId, roles } = match;
  const matches =
    match.channel === route.channel &&
    (accountId === "*" || accountId === route.accountId) &&
    (guildId === undefined || guildId === place.guildId) &&
    (teamId === undefined || teamId === place.teamId) &&
    (roles.length === 0 || roles.some((role) => place.memberRoleIds.includes(role)));
  if (!matches) return undefined;
  if (peer) return peerTier(peer, route.peer, place.parentPeer);
  if (guildId) return roles.length > 0 ? "role" : "guild";
  if (teamId) return "team";
  return accountId === "*" ? "any-account" : "account";
}

function peerTier(wanted: Peer, peer: Peer, parent: Peer | undefined): Tier | undefined {
  // Platforms disagree on what is a group and what is a channel, so either matches both.
  const isSameSort = (other: Peer) => (wanted.kind === "direct") === (other.kind === "direct");
  if (wanted.id === "*") return isSameSort(peer) ? "any-peer" : undefined;
  if (isSameSort(peer) && wanted.id === peer.id) return "peer";
  return parent && isSameSort(parent) && wanted.id === parent.id ? "parent" : undefined;
}
