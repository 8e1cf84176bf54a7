import { DEFAULT_ACCOUNT, type Identity, linksWithId, names } from "../config/identities.js";
import { defaultAgentId } from "../config/parse-config.js";
import type { Binding, Config, DmScope, GroupScope } from "../config/schema.js";
import { invalidInbound, readId, readOptionalId, readPeer, refuseMisspeltFields } from "../inbound/fields.js";
import type { ChatInbound, Inbound, Route, SourceInbound } from "../inbound/inbound.js";
import { type ChatPlace, matchBinding } from "./bindings.js";
import { formatSessionKey, type KeyBase, type KeyParts, parseSessionKey } from "./session-key.js";

/** The setting that decided a key. */
export type RoutingRule =
  "owners" | "identityLinks" | "source" | "key" | `dmScope:${DmScope}` | `groupScope:${GroupScope}`;

/** Where an inbound belongs, and why. */
export interface Routing {
  readonly key: string;
  readonly parts: KeyParts;
  readonly rule: RoutingRule;
  /** Absent unless a chat sent it. */
  readonly route?: Route;
  readonly binding?: Binding;
}

/** The session that an inbound belongs to. */
export function deriveSessionKey(config: Config, inbound: Inbound): { agentId: string; key: string } {
  const { key, parts } = routeInbound(config, inbound);
  return { agentId: parts.agentId, key };
}

/** `deriveSessionKey`, with the route and the reasons. */
export function routeInbound(config: Config, inbound: Inbound): Routing {
  if (typeof inbound !== "object" || inbound === null) throw invalidInbound("must be an object");
  refuseMisspeltFields(inbound);
  const { key, source, channel } = inbound as Partial<Record<"key" | "source" | "channel", string>>;
  if (
    (key !== undefined && (source ?? channel) !== undefined) ||
    (source !== undefined && channel !== undefined)
  ) {
    throw invalidInbound("must have only one of channel, source and key");
  }
  if (key !== undefined) return routeKey(config, key);
  return source === undefined
    ? routeChat(config, inbound as ChatInbound)
    : routeSource(config, inbound as SourceInbound);
}

/** The one spelling of a key that was given as input. */
export const normalizeKey = (config: Config, key: string): string =>
  formatSessionKey(parseSessionKey(key, defaultAgentId(config)));

/** The key of an agent's main session. */
export const mainKeyOf = (config: Config, agentId = defaultAgentId(config)): string =>
  formatSessionKey({ agentId, kind: "main", mainKey: config.session.mainKey });

const routing = (parts: KeyParts, rule: RoutingRule, route?: Route, binding?: Binding): Routing => ({
  key: formatSessionKey(parts),
  parts,
  rule,
  route,
  binding,
});

const agentOf = (config: Config, inbound: ChatInbound | SourceInbound) =>
  readOptionalId(inbound.agentId, "agentId")?.toLowerCase() ?? defaultAgentId(config);

function routeKey(config: Config, key: string): Routing {
  const parts = parseSessionKey(key, defaultAgentId(config));
  // A key can start a session, so its ids have the same limits as any others.
  for (const id of Object.values(parts)) readId(id, "id in key");
  return routing(parts, "key");
}

function routeSource(config: Config, inbound: SourceInbound): Routing {
  if (!["cron", "hook", "node", "cli"].includes(inbound.source)) {
    throw invalidInbound('source must be "cron", "hook", "node" or "cli"');
  }
  return routing(
    { agentId: agentOf(config, inbound), kind: inbound.source, id: readId(inbound.id, "id") },
    "source",
  );
}

function routeChat(config: Config, inbound: ChatInbound): Routing {
  const route = readRoute(inbound);
  const binding =
    config.bindings.length > 0 ? matchBinding(config.bindings, route, readPlace(inbound)) : undefined;
  const { session } = config;
  const [base, rule] =
    route.peer.kind === "direct"
      ? directBase(session, binding?.session?.dmScope ?? session.dmScope, route)
      : roomBase(session, binding?.session?.groupScope ?? session.groupScope, route, route.peer.kind);
  const agentId = binding?.agentId ?? agentOf(config, inbound);
  return routing({ agentId, threadId: route.threadId, ...base }, rule, route, binding);
}

function readRoute(inbound: ChatInbound): Route {
  const threadId = readOptionalId(inbound.threadId, "threadId");
  const topicId = readOptionalId(inbound.topicId, "topicId");
  return {
    channel: readId(inbound.channel, "channel").toLowerCase(),
    accountId: readOptionalId(inbound.accountId, "accountId") ?? DEFAULT_ACCOUNT,
    peer: readPeer(inbound.peer, "peer"),
    ...(threadId && { threadId }),
    ...(topicId && { topicId }),
  };
}

function readPlace({ parentPeer, guildId, teamId, memberRoleIds }: ChatInbound): ChatPlace {
  if (memberRoleIds && !Array.isArray(memberRoleIds)) throw invalidInbound("memberRoleIds must be an array");
  return {
    parentPeer: parentPeer ? readPeer(parentPeer, "parentPeer") : undefined,
    guildId: readOptionalId(guildId, "guildId"),
    teamId: readOptionalId(teamId, "teamId"),
    memberRoleIds: (memberRoleIds ?? []).map((role) => readId(role, "memberRoleIds")),
  };
}

/** The name in `identityLinks` that this sender goes by. */
export const linkedPerson = (session: Config["session"], sender: Identity): string | undefined =>
  linksWithId(session.identityLinks, sender.id).find((link) => names(link, sender))?.person;

function directBase(session: Config["session"], scope: DmScope, route: Route): [KeyBase, RoutingRule] {
  const { channel, accountId, peer } = route;
  const sender = { channel, accountId, id: peer.id };
  const main = { kind: "main", mainKey: session.mainKey } as const;
  if (session.owners.some((owner) => names(owner, sender))) return [main, "owners"];
  if (scope === "main") return [main, "dmScope:main"];
  const person = linkedPerson(session, sender);
  if (person !== undefined) return [{ kind: "direct", person }, "identityLinks"];
  const base = {
    kind: "direct",
    channel: scope === "per-peer" ? undefined : channel,
    accountId: scope === "per-account-channel-peer" ? accountId : undefined,
    peerId: peer.id,
  } as const;
  return [base, `dmScope:${scope}`];
}

function roomBase(
  session: Config["session"],
  scope: GroupScope,
  { channel, accountId, peer, topicId }: Route,
  kind: "group" | "channel",
): [KeyBase, RoutingRule] {
  if (scope === "main") return [{ kind: "main", mainKey: session.mainKey }, "groupScope:main"];
  const isNamedAccount = scope === "per-account-group" && accountId !== DEFAULT_ACCOUNT;
  const base = { kind, channel, accountId: isNamedAccount ? accountId : undefined, peerId: peer.id };
  return [topicId ? { ...base, topicId } : base, `groupScope:${scope}`];
}
