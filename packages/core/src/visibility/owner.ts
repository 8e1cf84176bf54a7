import { type Identity, names } from "../config/identities.js";
import type { Config } from "../config/schema.js";
import { linkedPerson } from "../keys/derive.js";
import { formatSessionKey, type KeyParts } from "../keys/session-key.js";
import { SENDERS_KEPT } from "../session/arrival.js";
import type { SessionState } from "../session/state.js";

/** Who owns a session's memory, as a session key. A thread or a topic belongs to its room or its person. */
export function ownerOf(parts: KeyParts): string {
  const { threadId: _thread, topicId: _topic, ...base } = parts as KeyParts & { topicId?: string };
  return formatSessionKey(base);
}

/** The person behind `session.owners`. */
export const OWNER = "owner";

/** The person of a name in `identityLinks`. */
export const namedPerson = (name: string): string => `~${name}`;

/** One text for all the ids that the config gives one person. */
export function personOf({ session }: Config, sender: Identity): string {
  if (session.owners.some((owner) => names(owner, sender))) return OWNER;
  const name = linkedPerson(session, sender);
  return name === undefined
    ? JSON.stringify([sender.channel, sender.accountId, sender.id])
    : namedPerson(name);
}

/** The one person who has written in a session. Undefined if none has, or several, or a room. */
export function soleAuthor(
  config: Config,
  { senders = [], hasRooms }: Pick<SessionState, "senders" | "hasRooms">,
): string | undefined {
  const people = new Set(senders.map((sender) => personOf(config, sender)));
  return people.size === 1 && !hasRooms && senders.length < SENDERS_KEPT ? [...people][0] : undefined;
}

/** The value that a scope has for an agent, and each that its bindings give it. */
export function scopesOf<Name extends "dmScope" | "groupScope">(
  config: Config,
  name: Name,
  agentId?: string,
) {
  const bound = config.bindings.filter((binding) => (agentId ?? binding.agentId) === binding.agentId);
  return [config.session[name], ...bound.flatMap(({ session }) => session?.[name] ?? [])];
}

/** Whether the config lets anyone but the owners into an agent's main session. */
export const isMainShared = (config: Config, agentId: string): boolean =>
  scopesOf(config, "dmScope", agentId).includes("main") ||
  scopesOf(config, "groupScope", agentId).includes("main");
