import type { Identity } from "../config/identities.js";
import type { Config } from "../config/schema.js";
import { deriveSessionKey } from "../keys/derive.js";
import { type KeyParts, parseSessionKey } from "../keys/session-key.js";
import { watchesRooms } from "../main-session/rooms.js";
import type { SessionState } from "../session/state.js";
import { TAGS } from "../session/tags.js";
import { isMainShared, namedPerson, OWNER, ownerOf, soleAuthor } from "./owner.js";

/** What visibility depends on. */
export type Party = Pick<SessionState, "key" | "senders" | "hasRooms" | "parent">;

/** The session that looks. */
export interface Viewer extends Party {
  /** It is answering a room, so whatever it reads may be said there. */
  readonly inRoom?: boolean;
}

/** Whether a session may search and read another, with its generations and the notes that it owns. */
export function maySee(config: Config, viewer: Viewer, target: Party): boolean {
  if (target.key === viewer.key || target.parent === viewer.key) return true;
  const [from, to] = [parseSessionKey(viewer.key), parseSessionKey(target.key)];
  if (viewer.inRoom || from.agentId !== to.agentId) return false;
  if (to.kind === "group" || to.kind === "channel") return from.kind === "main" && watchesRooms(config);

  const person = audienceOf(config, viewer, from);
  if (person === undefined || person !== soleAuthor(config, target)) return false;
  // Reports and rooms flow into it, so it is not for someone who merely used to be routed there.
  if (to.kind === "main" && person !== OWNER) return false;
  const recalls = config.memory.rememberAcrossConversations ?? from.kind === "main";
  return recalls || hasMovedTo(config, target, to, ownerOf(from));
}

/** The one person who reads what a session answers, if it is private. */
function audienceOf(config: Config, viewer: Viewer, parts: KeyParts): string | undefined {
  if (parts.kind === "main") {
    return config.session.owners.length > 0 && !isMainShared(config, parts.agentId) ? OWNER : undefined;
  }
  if (parts.kind !== "direct") return undefined;
  return "person" in parts ? namedPerson(parts.person) : soleAuthor(config, viewer);
}

/** Whether a new link, owner or scope now sends a session's author to `owner`. Their history follows them. */
function hasMovedTo(config: Config, { senders = [] }: Party, parts: KeyParts, owner: string): boolean {
  const { agentId } = parts;
  const keyToday = ({ channel, accountId, id }: Identity) =>
    deriveSessionKey(config, { agentId, channel, accountId, peer: { kind: "direct", id } }).key;
  return ownerOf(parts) !== owner && senders.every((sender) => keyToday(sender) === owner);
}

/** Tags by which to find all that `maySee` could allow, beside the viewer itself. */
export function tagsInView(config: Config, viewer: Viewer): string[] {
  const parts = parseSessionKey(viewer.key);
  const { owners, identityLinks } = config.session;
  const linked =
    "person" in parts && Object.hasOwn(identityLinks, parts.person) ? identityLinks[parts.person] : [];
  const identities = parts.kind === "main" ? owners : [...(linked ?? []), ...(viewer.senders ?? [])];
  const rooms = parts.kind === "main" && watchesRooms(config) ? [TAGS.room] : [];
  return [...new Set([TAGS.parent(viewer.key), ...rooms, ...identities.map(TAGS.sender)])];
}
