import * as z from "zod";
import { id, name, orVariable, refuse, section, text } from "./fields.js";

/** The account of an inbound that names none. */
export const DEFAULT_ACCOUNT = "default";

/** One person's id on one channel. In a config, `accountId` may be `"*"`. */
export interface Identity {
  readonly channel: string;
  readonly accountId: string;
  readonly id: string;
}

const SPELLING = 'write "channel:id", such as "telegram:123", or { channel, accountId, id }';

const spelledOut = section({
  channel: name.describe("The platform, such as telegram."),
  accountId: id.default(DEFAULT_ACCOUNT).describe('The bot\'s account on that channel, or "*" for any.'),
  id: id.describe("The person's id on that channel."),
});

const shorthand = text.meta(orVariable("^[^:]+:.+"));

/** The schema of an entry of `owners` or `identityLinks`, in either spelling. */
export const identity = z.union([shorthand, spelledOut], SPELLING).transform((entry, context): Identity => {
  if (typeof entry !== "string") return entry;
  const [channel, ...rest] = entry.split(":");
  const parsed = spelledOut.safeParse({ channel, id: rest.join(":") });
  return parsed.data ?? refuse(context, `${JSON.stringify(entry)} needs a channel and an id: ${SPELLING}`);
});

/** Whether two identities can be the same sender. */
export function overlaps(a: Identity, b: Identity): boolean {
  const sameAccount = a.accountId === b.accountId || a.accountId === "*" || b.accountId === "*";
  return a.id === b.id && a.channel === b.channel && sameAccount;
}

/** Whether a configured identity names this sender, whose account is never a wildcard. */
export function names(entry: Identity, sender: Identity): boolean {
  const sameAccount = entry.accountId === sender.accountId || entry.accountId === "*";
  return entry.id === sender.id && entry.channel === sender.channel && sameAccount;
}

/** A name from `identityLinks`, with one of its identities. */
export interface Link extends Identity {
  readonly person: string;
}

const linksById = new WeakMap<object, Map<string, Link[]>>();

/** Every link that has this id, on any channel. The cost does not grow with the number of links. */
export function linksWithId(
  links: Readonly<Record<string, readonly Identity[]>>,
  id: string,
): readonly Link[] {
  let index = linksById.get(links);
  if (!index) {
    index = new Map();
    for (const [person, identities] of Object.entries(links)) {
      for (const entry of identities)
        index.set(entry.id, [...(index.get(entry.id) ?? []), { ...entry, person }]);
    }
    linksById.set(links, index);
  }
  return index.get(id) ?? [];
}
