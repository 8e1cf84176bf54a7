import type { Sessions } from "@sessionkeep/runtime";
import * as z from "zod/mini";

/** The most sessions, messages or hits in one answer. */
export const LARGEST_PAGE = 1000;

const text = z.string();
const number = z.number();
const flag = z.boolean();
const id = z.union([text, number, z.bigint()]);
const limit = number.check(z.lte(LARGEST_PAGE));
const fields = <Shape extends z.core.$ZodShape>(shape: Shape) => z.partial(z.strictObject(shape));
const options = <Shape extends z.core.$ZodShape>(shape: Shape) => z.optional(fields(shape));
const person = fields({ channel: text, accountId: id, id });
const tail = options({ sessionId: text, limit, before: number });

/**
 * The methods of `Sessions` that the gateway offers, and their arguments. A schema checks types, names and
 * page sizes. The library judges the values, so that its errors are the same from near and far.
 */
export const SESSION_METHODS = {
  get: z.tuple([text]),
  list: z.tuple([options({ agentId: text, kind: text, activeMinutes: number, limit, cursor: text })]),
  history: z.tuple([text, tail]),
  transcript: z.tuple([text, tail]),
  generations: z.tuple([text]),
  search: z.tuple([text, options({ as: text, only: text, limit })]),
  patch: z.tuple([text, fields({ label: z.nullable(text), pinned: flag, data: z.unknown() })]),
  reset: z.tuple([text]),
  resume: z.tuple([text, text]),
  delete: z.tuple([text]),
  status: z.tuple([]),
  cleanup: z.tuple([options({ dryRun: flag, enforce: flag, activeKey: text })]),
  audit: z.tuple([]),
  "archives.list": z.tuple([options({ key: text, limit, cursor: text })]),
  "archives.read": z.tuple([text, options({ limit, before: number })]),
  "archives.restore": z.tuple([text]),
  rekey: z.tuple([options({ moves: z.array(z.strictObject({ from: text, to: text })), dryRun: flag })]),
  erase: z.tuple([z.union([text, person]), options({ dryRun: flag })]),
} satisfies { [Name in PathOf<Sessions>]?: z.ZodMiniType<unknown[]> };

/** Those, and the gateway's own. */
export const METHODS = {
  ...SESSION_METHODS,
  info: z.tuple([]),
  chat: z.tuple([text, text, options({ messageId: text })]),
};

/** A name such as `list`, or `archives.list` for a method in a group. */
type PathOf<Api> = { [Name in keyof Api & string]: Name | `${Name}.${keyof Api[Name] & string}` }[keyof Api &
  string];

type Head<Path> = Path extends `${infer Group}.${string}` ? Group : Path;

/** What an operator can ask of a store. `Sessions` is one, and so is a gateway's client. */
export type Operator = Pick<Sessions, Head<keyof typeof SESSION_METHODS>>;
