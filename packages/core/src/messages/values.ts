import { SessionError } from "../errors.js";
import { LIMITS, limitExceeded } from "../limits.js";

/** A value that JSON can hold. */
export type Json = null | boolean | number | string | readonly Json[] | JsonObject;

/** A JSON object. */
export interface JsonObject {
  readonly [field: string]: Json | undefined;
}

/** What JSON has no type for is stored as `{"$type": name, "value": ...}`. */
const tagged = ($type: string, value: Json = null): JsonObject => ({ $type, value });

const bytesOf = (base64: Json) => new Uint8Array(Buffer.from(String(base64), "base64"));

const revivers: Record<string, (value: Json) => unknown> = {
  bytes: bytesOf,
  Buffer: (value) => Buffer.from(String(value), "base64"),
  ArrayBuffer: (value) => bytesOf(value).buffer,
  URL: (value) => new URL(String(value)),
  Date: (value) => new Date(decodeValue(value) as number),
  bigint: (value) => BigInt(String(value)),
  number: Number,
  undefined: () => undefined,
  Map: (value) => new Map(decodeValue(value) as [unknown, unknown][]),
  Set: (value) => new Set(decodeValue(value) as unknown[]),
  object: (value) => mapFields(value as JsonObject, decodeValue),
};

function mapFields<From, To>(source: Readonly<Record<string, From | undefined>>, map: (value: From) => To) {
  const result: Record<string, To> = {};
  for (const field of Object.keys(source)) {
    const value = source[field];
    if (value === undefined) continue;
    if (field !== "__proto__") result[field] = map(value);
    else
      Object.defineProperty(result, field, {
        value: map(value),
        enumerable: true,
        writable: true,
        configurable: true,
      });
  }
  return result;
}

/** Counts as it copies, so that oversized or circular input is refused before it is all read. */
class Encoder {
  #bytes = 0;
  readonly #subject: string;
  readonly #maxBytes: number;

  constructor(subject: string, maxBytes: number) {
    this.#subject = subject;
    this.#maxBytes = maxBytes;
  }

  encode(value: unknown, depth: number): Json {
    this.#spend(typeof value === "string" ? Buffer.byteLength(value) : 8);
    switch (typeof value) {
      case "string":
      case "boolean":
        return value;
      case "number":
        if (Object.is(value, -0)) return tagged("number", "-0");
        return Number.isFinite(value) ? value : tagged("number", String(value));
      case "bigint":
        return tagged("bigint", this.encode(String(value), depth));
      case "undefined":
        return tagged("undefined");
      case "object":
        return value === null ? null : this.#object(value, depth + 1);
      default:
        throw new SessionError(
          "INVALID_MESSAGE",
          `${this.#subject} holds a ${typeof value}, which cannot be stored.`,
        );
    }
  }

  #object(value: object, depth: number): Json {
    if (depth > LIMITS.jsonDepth) {
      throw limitExceeded(
        `${this.#subject} is nested more than ${LIMITS.jsonDepth} deep, or refers to itself.`,
      );
    }
    if (Array.isArray(value)) return Array.from(value, (item) => this.encode(item, depth));
    const special =
      Object.getPrototypeOf(value) === Object.prototype ? undefined : this.#instance(value, depth);
    if (special !== undefined) return special;
    for (const field in value) this.#spend(field.length);
    const fields = mapFields(value as Record<string, unknown>, (item) => this.encode(item, depth));
    return "$type" in fields ? tagged("object", fields) : fields;
  }

  #instance(value: object, depth: number): Json | undefined {
    if (value instanceof Uint8Array) return this.#binary(Buffer.isBuffer(value) ? "Buffer" : "bytes", value);
    if (value instanceof ArrayBuffer) return this.#binary("ArrayBuffer", new Uint8Array(value));
    if (value instanceof URL) return tagged("URL", this.encode(value.href, depth));
    if (value instanceof Date) return tagged("Date", this.encode(value.getTime(), depth));
    if (value instanceof Map) return tagged("Map", this.encode([...value], depth));
    if (value instanceof Set) return tagged("Set", this.encode([...value], depth));
    if ("toJSON" in value && typeof value.toJSON === "function") return this.encode(value.toJSON(), depth);
    if (value instanceof Error)
      return this.encode({ ...value, name: value.name, message: value.message }, depth);
    return undefined;
  }

  #binary(type: string, bytes: Uint8Array): Json {
    this.#spend(bytes.byteLength);
    return tagged(type, Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength).toString("base64"));
  }

  #spend(bytes: number): void {
    this.#bytes += bytes;
    if (this.#bytes <= this.#maxBytes) return;
    const limit =
      this.#maxBytes >= 2 ** 20 ? `${this.#maxBytes / 2 ** 20} MiB` : `${this.#maxBytes / 1024} KiB`;
    throw limitExceeded(
      `${this.#subject} is over ${limit}. Store the large part elsewhere and keep a reference.`,
    );
  }
}

/** A copy of `value` in plain JSON. `subject` names it in errors. */
export const encodeValue = (value: unknown, subject: string, maxBytes: number): Json =>
  new Encoder(subject, maxBytes).encode(value, 0);

/** The value that `encodeValue` was given, sharing nothing with `json`. */
export function decodeValue(json: Json): unknown {
  if (typeof json !== "object" || json === null) return json;
  if (Array.isArray(json)) return json.map(decodeValue);
  const { $type, value = null } = json as JsonObject;
  const revive = typeof $type === "string" && Object.hasOwn(revivers, $type) ? revivers[$type] : undefined;
  return revive ? revive(value) : mapFields(json as JsonObject, decodeValue);
}
