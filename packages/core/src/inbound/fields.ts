import { SessionError } from "../errors.js";
import { LIMITS, limitExceeded } from "../limits.js";
import type { Peer } from "./inbound.js";

export const invalidInbound = (fault: string) => new SessionError("INVALID_INBOUND", `The inbound ${fault}.`);

/** An id as trimmed text. A blank one is refused, since it would put strangers in one session. */
export function readId(value: unknown, field: string): string {
  if (typeof value === "bigint" || Number.isSafeInteger(value)) return readId(String(value), field);
  if (typeof value === "number") {
    throw invalidInbound(
      `${field} is not a safe integer, so it may have lost digits. Pass a string or a bigint`,
    );
  }
  if (typeof value !== "string") throw invalidInbound(`needs ${field}: a string, an integer or a bigint`);
  const id = value.trim();
  if (id === "") throw invalidInbound(`${field} is blank. Pass the real id`);
  if (id.length > LIMITS.idLength) {
    throw limitExceeded(`The inbound ${field} has ${id.length} characters; the limit is ${LIMITS.idLength}.`);
  }
  return id;
}

export const readOptionalId = (value: unknown, field: string) =>
  value === undefined || value === null ? undefined : readId(value, field);

/** A name for display. It identifies nothing, so a blank one is absent and a long one is cut. */
export function readName(value: unknown, field: string): string | undefined {
  if (value === undefined || value === null || value === "") return undefined;
  if (typeof value !== "string") throw invalidInbound(`${field} must be a string`);
  return value.slice(0, LIMITS.idLength);
}

export function readPeer(value: Peer<unknown> | undefined, field: string): Peer {
  const kind = value?.kind;
  if (kind !== "direct" && kind !== "group" && kind !== "channel") {
    throw invalidInbound(`needs ${field}: { kind, id }, where kind is "direct", "group" or "channel"`);
  }
  return { kind, id: readId(value?.id, `${field}.id`) };
}

const simplify = (field: string) => field.toLowerCase().replaceAll("_", "");
const ROUTING_FIELDS = ["accountId", "agentId", "messageId", "threadId", "topicId", "guildId", "teamId"];
const routingFields = new Map(ROUTING_FIELDS.map((field) => [simplify(field), field]));

/** Other fields are ignored, but a misspelt `accountId` would silently merge conversations. */
export function refuseMisspeltFields(inbound: object): void {
  for (const field in inbound) {
    if (!/id$/i.test(field) || ROUTING_FIELDS.includes(field)) continue;
    const meant = routingFields.get(simplify(field));
    if (meant && !(meant in inbound)) throw invalidInbound(`has the field ${field}. Spell it ${meant}`);
  }
}
