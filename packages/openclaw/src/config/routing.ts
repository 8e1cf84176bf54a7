import type { ConfigInput, DmScope, Identity } from "@sessionkeep/runtime";
import { normalName, parseSourceKey } from "../keys/source-key.js";
import type { Remarks } from "../report.js";
import type { SourceSession } from "../source/session.js";
import { defaultAgentOf, type Settings } from "./settings.js";

type Bindings = NonNullable<ConfigInput["bindings"]>;

/** The scope that made the key of the latest direct chat, if any has a key of its own. */
export function dmScopeOf(sessions: readonly SourceSession[]): DmScope | undefined {
  const latestFirst = sessions.toSorted((a, b) => (b.entry.updatedAt ?? 0) - (a.entry.updatedAt ?? 0));
  for (const { key, agentId } of latestFirst) {
    const parts = parseSourceKey(key ?? "main", agentId);
    if (parts.kind !== "direct") continue;
    return parts.accountId ? "per-account-channel-peer" : parts.channel ? "per-channel-peer" : "per-peer";
  }
  return undefined;
}

/** Whether OpenClaw sent no direct chat and no room to the main session. */
export function isMainPrivate({ session, bindings }: Settings, dmScope: DmScope = "main"): boolean {
  const scopes = bindings.flatMap((binding) => Object.values(binding.session ?? {}));
  return session.scope !== "global" && ![dmScope, session.groupScope, ...scopes].includes("main");
}

export function translateBindings(settings: Settings, isSqliteEra: boolean, remarks: Remarks): Bindings {
  const { list } = settings.agents;
  const fallback = defaultAgentOf(settings);
  const bindings: Bindings = [];
  for (const { type = "route", agentId, match, session } of settings.bindings) {
    if (type !== "route") {
      remarks.warn(`A binding of type "${type}" on ${match.channel} is left out.`);
      continue;
    }
    const isListed =
      list.length === 0 || list.some(({ id }) => id === agentId) || (isSqliteEra && agentId === "main");
    if (!isListed)
      remarks.warn(`The agent "${agentId}" is not listed, so its binding goes to "${fallback}".`);
    const { accountId = "default", peer } = match;
    bindings.push({
      agentId: isListed ? agentId : fallback,
      match: {
        ...match,
        accountId: accountId === "*" ? accountId : normalName(accountId, "default"),
        peer: peer && { kind: peer.kind === "dm" ? "direct" : peer.kind, id: peer.id },
      },
      session,
    });
  }
  // These releases keep the direct chats of a further Telegram bot apart, whatever dmScope says.
  for (const name of Object.keys((isSqliteEra && settings.channels.telegram?.accounts) || {})) {
    const match = { channel: "telegram", accountId: normalName(name, "default") };
    const isBound = bindings.some(
      ({ match: { channel, accountId, peer } }) =>
        channel === match.channel && !peer && (accountId === "*" || accountId === match.accountId),
    );
    if (isBound || match.accountId === "default") continue;
    bindings.push({ agentId: fallback, match, session: { dmScope: "per-account-channel-peer" } });
  }
  return bindings;
}

/** OpenClaw's ids hold on every account, and a bare one on every channel. */
function identitiesOf(entry: string, channels: readonly string[]): Identity[] {
  const [, channel, id = entry] = /^([a-z][\w-]*):(.+)$/is.exec(entry) ?? [];
  return (channel ? [channel.toLowerCase()] : channels).map((one) => ({
    channel: one,
    accountId: "*",
    // OpenClaw ignores the case of ids, and Slack's have no small letters.
    id: one === "slack" ? id.toUpperCase() : id,
  }));
}

function channelsOf({ channels, bindings }: Settings): string[] {
  const named = Object.keys(channels).filter((name) => name !== "defaults" && name !== "modelByChannel");
  return [
    ...new Set([...named.map((name) => name.toLowerCase()), ...bindings.map(({ match }) => match.channel)]),
  ];
}

export function translateLinks(settings: Settings, dmScope: DmScope, remarks: Remarks) {
  const [channels, taken] = [channelsOf(settings), new Set<string>()];
  const links = Object.entries(settings.session.identityLinks ?? {}).map(([name, entries]) => {
    const identities = entries.filter(Boolean).flatMap((entry) => {
      const found = identitiesOf(entry, channels);
      if (found.length === 0) remarks.warn(`"${entry}" of "${name}" is left out: write it as "channel:id".`);
      return found;
    });
    // An id under two names belongs to the first.
    const own = identities.filter(({ channel, id }) => {
      const identity = `${channel}:${id.toLowerCase()}`;
      return !taken.has(identity) && taken.add(identity);
    });
    if (dmScope.includes("channel") && new Set(own.map(({ channel }) => channel)).size > 1) {
      remarks.warn(`"${name}" had a session on each channel, and now has one for all of them.`);
    }
    return [name, own] as const;
  });
  return links.length > 0 ? Object.fromEntries(links) : undefined;
}

export function translateAllowFrom(settings: Settings, remarks: Remarks): Identity[] | undefined {
  const lists = Object.entries(settings.commands?.allowFrom ?? {});
  if (lists.every(([, entries]) => entries.includes("*"))) return undefined;
  return lists.flatMap(([channel, entries]) => {
    if (entries.includes("*")) remarks.warn(`commands.allowFrom cannot admit everyone on ${channel} alone.`);
    const ids = entries.filter((entry) => entry && entry !== "*").map((entry) => entry.replace(/^user:/, ""));
    return ids.flatMap((id) =>
      identitiesOf(id, channel === "*" ? channelsOf(settings) : [channel.toLowerCase()]),
    );
  });
}
