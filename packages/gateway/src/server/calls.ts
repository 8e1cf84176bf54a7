import { SessionError } from "@sessionkeep/runtime";
import type { Handler } from "hono";
import { en } from "zod/locales";
import type * as z from "zod/mini";
import type { Answer } from "../protocol/types.js";
import { fromWire, toWire } from "../protocol/wire.js";

type Method = (...args: unknown[]) => Promise<unknown>;

const LARGEST_BODY = 1024 * 1024;
const LARGEST_DISCARD = 32 * LARGEST_BODY;

const { localeError } = en();

/** The route of one method. The body is the array of its arguments. */
export function callRoute(api: object, name: string, schema: z.ZodMiniType<unknown[]>): Handler {
  const method = name.split(".").reduce((group, member) => Reflect.get(group, member), api) as Method;
  return async (c) => {
    const result = await method(...readArguments(await readBody(c.req.raw), name, schema));
    return c.body(toWire({ result } satisfies Answer), 200, { "content-type": "application/json" });
  };
}

function readArguments(body: string, name: string, schema: z.ZodMiniType<unknown[]>): unknown[] {
  const parsed = schema.safeParse(parseBody(body), { error: localeError });
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map(({ path: [index, ...field], message }) => {
    const place = field.join(".") || (index === undefined ? "arguments" : `argument ${Number(index) + 1}`);
    return `${place}: ${message}`;
  });
  throw new SessionError("INVALID_ARGUMENT", `${name} cannot take this. ${faults.join("; ").slice(0, 500)}.`);
}

/** Some excess is read and thrown away, so that a client that is still sending gets to hear the refusal. */
async function readBody({ body }: Request): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.byteLength;
    if (size <= LARGEST_BODY) chunks.push(chunk);
    else if (size > LARGEST_DISCARD) break;
  }
  if (size <= LARGEST_BODY) return Buffer.concat(chunks).toString();
  throw new SessionError("LIMIT_EXCEEDED", "A request to the gateway may have 1 MiB. Send less at a time.");
}

function parseBody(body: string): unknown {
  try {
    return fromWire(body || "[]");
  } catch (cause) {
    const message = 'The body must be a JSON array of arguments, such as ["agent:main:main"].';
    throw new SessionError("INVALID_ARGUMENT", message, { cause });
  }
}
