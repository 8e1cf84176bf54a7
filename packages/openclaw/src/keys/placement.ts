import {
  type AdoptedSession,
  type Config,
  formatSessionKey,
  type Identity,
  isMainShared,
  routeInbound,
} from "@sessionkeep/runtime";
import type { SourceSession } from "../source/session.js";
import { Router } from "./router.js";
import { isSameId, knownSenders } from "./senders.js";
import { findSpelling, parseSourceKey, type SourceKey } from "./source-key.js";

/** Where a session goes, and who wrote it. */
export interface Placement extends Pick<AdoptedSession, "key" | "senders" | "hasRooms" | "lastRoute"> {
  /** Why it may only be an archive, which no session can read. */
  readonly withheld?: string;
  readonly warning?: string;
}

/** What placing a session depends on. */
export interface Rules {
  readonly config: Config;
  /** The names in OpenClaw's `identityLinks`. */
  readonly linkedNames: readonly string[];
  /** OpenClaw let no stranger and no room into the main session. */
  readonly wasMainPrivate: boolean;
}

type ChatKey = Extract<SourceKey, { peerId: string }>;

/** The key that the config gives a session's chat, unless the wrong people would read it there. */
export function place(rules: Rules, session: SourceSession): Placement {
  const { agentId, entry } = session;
  const parts = parseSourceKey(session.key ?? `recovered:${entry.sessionId}`, agentId);
  if ("id" in parts) {
    const { key } = routeInbound(rules.config, { key: formatSessionKey(parts) });
    return { key, withheld: session.key ? undefined : "Nothing says whose conversation it was" };
  }
  const threadId = parts.threadId && (findSpelling(parts.threadId, entry.spellings) ?? parts.threadId);
  const router = new Router(rules.config, parts.agentId, {
    threadId,
    teamId: entry.space,
    guildId: entry.space,
  });
  if (parts.kind === "main") return placeMain(rules, router, knownSenders(session));
  if (parts.kind !== "direct") return placeRoom(router, parts, session);
  const names = [...Object.keys(rules.config.session.identityLinks), ...rules.linkedNames];
  const name = names.find((one) => isSameId(one, parts.peerId));
  return name === undefined
    ? placeDirect(router, parts, session)
    : placeLinked(router, name, knownSenders(session));
}

/** Why OpenClaw's main session and its memory must stay out of this one, if they must. */
export const refusalOfMain = ({ config, wasMainPrivate }: Rules, agentId: string): string | undefined =>
  wasMainPrivate && isMainShared(config, agentId)
    ? "It was private, and this config shares the main session with others"
    : undefined;

function placeMain(rules: Rules, router: Router, senders: readonly Identity[]): Placement {
  const { agentId, threadId, config } = router;
  const key = formatSessionKey({ agentId, threadId, kind: "main", mainKey: config.session.mainKey });
  const routings = senders.map((sender) => router.sender(sender));
  const stranger = senders[routings.findIndex((routing) => routing.key !== key)];
  // OpenClaw remembers only the latest sender, so nobody can be taken for the only one.
  const placed = { key, senders, hasRooms: true, lastRoute: stranger ? undefined : routings[0]?.route };
  if (router.isMainShared) return { ...placed, withheld: refusalOfMain(rules, agentId) };
  const isOwned = config.session.owners.length > 0;
  if (!stranger) {
    const warning = `${key} is now the owners' alone, with whatever others wrote there in OpenClaw.`;
    return { ...placed, warning: isOwned && !rules.wasMainPrivate ? warning : undefined };
  }
  const who = `${stranger.channel}:${stranger.id}`;
  if (isOwned)
    return { ...placed, withheld: `${who} wrote there, and the main session is now the owners' alone` };
  const warning = `${who} wrote in ${key} and now starts afresh. If all of it is yours, add your ids to session.owners.`;
  return { ...placed, warning };
}

function placeRoom(router: Router, parts: ChatKey, { key: sourceKey, entry }: SourceSession): Placement {
  const { channel = "", topicId } = parts;
  const spelled = findSpelling(parts.peerId, entry.spellings);
  // To the Slack integration, every conversation of several people is a channel.
  const peer = { kind: channel === "slack" ? "channel" : parts.kind, id: spelled ?? parts.peerId } as const;
  const { key, route } = router.chat({ channel, accountId: entry.accountId, peer, topicId });
  const isDiscordThread = channel === "discord" && entry.origin?.threadId === peer.id;
  const warning = isDiscordThread
    ? `${sourceKey} is a Discord thread whose channel is unknown. Rekey ${key} to continue it.`
    : doubtOfCase(key, peer.id, spelled);
  return { key, hasRooms: true, lastRoute: route, warning };
}

const doubtOfCase = (key: string, id: string, spelled: string | undefined) =>
  spelled === undefined && /\p{Ll}/u.test(id) && !/\p{Lu}/u.test(id)
    ? `Nothing confirms the id in ${key}. If it has capitals or is a linked name, rekey the session.`
    : undefined;

function placeDirect(router: Router, parts: ChatKey, session: SourceSession): Placement {
  const { entry } = session;
  const known = knownSenders(session);
  const spelled = findSpelling(parts.peerId, entry.spellings);
  const id = spelled ?? parts.peerId;
  const channel = parts.channel ?? known[0]?.channel ?? entry.channel?.toLowerCase();
  const base = { agentId: router.agentId, threadId: router.threadId, kind: "direct", peerId: id } as const;
  if (channel === undefined) {
    const key = formatSessionKey(base);
    const warning = `The channel of ${key} is unknown, so it goes on only under dmScope "per-peer".`;
    return { key, hasRooms: true, warning };
  }
  const sender = { channel, accountId: parts.accountId ?? entry.accountId ?? "default", id };
  const routing = router.sender(sender);
  const others = known.filter((one) => one.channel !== channel || !isSameId(one.id, id));
  const placed = { senders: [sender, ...others], hasRooms: others.length > 0, lastRoute: routing.route };
  if (router.isShared(routing)) {
    const key = formatSessionKey({ ...base, channel, accountId: sender.accountId });
    return { ...placed, key, warning: keptApart(key) };
  }
  const withheld = refusalOfOthers(router, others, routing.key);
  return { ...placed, key: routing.key, withheld, warning: doubtOfCase(routing.key, id, spelled) };
}

const keptApart = (key: string) =>
  `${key} was private, so it is kept out of the shared main session, and does not go on. Narrow session.dmScope.`;

function refusalOfOthers(router: Router, senders: readonly Identity[], key: string): string | undefined {
  const other = senders.find((sender) => router.sender(sender).key !== key);
  return other && `${other.channel}:${other.id} wrote there, and this config gives them another session`;
}

function placeLinked(router: Router, person: string, known: readonly Identity[]): Placement {
  const { agentId, threadId, config } = router;
  const links = config.session.identityLinks;
  const linked = (Object.hasOwn(links, person) ? links[person] : undefined) ?? [];
  const anyAccount = known[0]?.accountId ?? "default";
  const all = linked.map((one) => (one.accountId === "*" ? { ...one, accountId: anyAccount } : one));
  const senders = [...known, ...all];
  const own = formatSessionKey({ agentId, threadId, kind: "direct", person });
  const routing = all[0] && router.sender(all[0]);
  if (!routing) {
    const warning = `${own} goes on once session.identityLinks has "${person}".`;
    return { key: own, senders, hasRooms: true, warning };
  }
  const lastRoute = known[0] && router.sender(known[0]).route;
  if (router.isShared(routing)) return { key: own, senders, lastRoute, warning: keptApart(own) };
  const isTogether = all.every((one) => router.sender(one).key === routing.key);
  const key = isTogether ? routing.key : own;
  return { key, senders, lastRoute, withheld: refusalOfOthers(router, known, key) };
}
