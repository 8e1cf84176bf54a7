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
};

// A field of the user's own named `$type` gains a `$`, so that its object keeps its shape when stored.
const escapeField = (field: string) => (/^\$+type$/.test(field) ? `$${field}` : field);
const unescapeField = (field: string) => (/^\$\$+type$/.test(field) ? field.slice(1) : field);

function mapFields<From, To>(
  source: Readonly<Record<string, From | undefined>>,
  rename: (field: string) => string,
  map: (value: From) => To,
) {
  const result: Record<string, To> = {};
  for (const field of Object.keys(source)) {
    const value = source[field];
    if (value === undefined) continue;
    if (field !== "__proto__") result[field[0] === "$" ? rename(field) : field] = map(value);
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

/** A copy of a small value takes many times its size, so past this many the whole is measured first. */
const MANY_VALUES = 50_000;

/** Counts as it copies, so that oversized or circular input is refused before it is all read. */
class Encoder {
  #bytes = 0;
  #values = 0;
  readonly #subject: string;
  readonly #maxBytes: number;
  readonly #measureWhole: (() => unknown) | undefined;

  /** Without `measureWhole` it only measures, and keeps no copy. */
  constructor(subject: string, maxBytes: number, measureWhole?: () => unknown) {
    this.#measureWhole = measureWhole;
    this.#subject = subject;
    this.#maxBytes = maxBytes;
  }

  encode(value: unknown, depth: number): Json {
    if (++this.#values === MANY_VALUES) this.#measureWhole?.();
    this.#spend((typeof value === "string" && Buffer.byteLength(value)) || 8);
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
        throw this.#unstorable(typeof value);
    }
  }

  #object(value: object, depth: number): Json {
    if (depth > LIMITS.jsonDepth) {
      throw limitExceeded(
        `${this.#subject} is nested more than ${LIMITS.jsonDepth} deep, or refers to itself.`,
      );
    }
    if (Array.isArray(value)) {
      if (this.#measureWhole) return Array.from(value, (item) => this.encode(item, depth));
      for (const item of value) this.encode(item, depth);
      return null;
    }
    const special =
      Object.getPrototypeOf(value) === Object.prototype ? undefined : this.#instance(value, depth);
    if (special !== undefined) return special;
    for (const field in value) this.#spend(field.length);
    const copy = mapFields(value as Record<string, unknown>, escapeField, (item) => this.encode(item, depth));
    return this.#measureWhole ? copy : null;
  }

  /** Goes by the tag, since `instanceof` fails for a value from another realm, as under Jest. */
  #instance(value: object, depth: number): Json | undefined {
    const type = Object.prototype.toString.call(value).slice(8, -1);
    switch (type) {
      case "Uint8Array":
        return this.#binary(Buffer.isBuffer(value) ? "Buffer" : "bytes", value as Uint8Array);
      case "ArrayBuffer":
        return this.#binary(type, new Uint8Array(value as ArrayBuffer));
      case "URL":
        return tagged(type, this.encode(String(value), depth));
      case "Date":
        return tagged(type, this.encode(Number(value), depth));
      case "Map":
      case "Set":
        return tagged(type, this.encode([...(value as Iterable<unknown>)], depth));
    }
    if ("toJSON" in value && typeof value.toJSON === "function") return this.encode(value.toJSON(), depth);
    if (type === "Error" || value instanceof Error) {
      const { name, message } = value as Error;
      return this.encode({ ...value, name, message }, depth);
    }
    // A Blob, a Promise or a stream has no fields, and would silently become `{}`.
    if (type !== "Object") throw this.#unstorable(type);
    return undefined;
  }

  #unstorable(type: string): SessionError {
    return new SessionError(
      "INVALID_MESSAGE",
      `${this.#subject} holds a ${type}, which cannot be stored. Convert it to JSON values, a Uint8Array or a URL.`,
    );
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

/**
 * A copy of `value` in plain JSON. `subject` names it in errors. `envelope` is how many outer levels only
 * wrap stored values, and so do not count towards the limit on depth.
 */
export function encodeValue(value: unknown, subject: string, maxBytes: number, envelope = 0): Json {
  const measureWhole = () => new Encoder(subject, maxBytes).encode(value, -envelope);
  return new Encoder(subject, maxBytes, measureWhole).encode(value, -envelope);
}

/** The value that `encodeValue` was given, sharing nothing with `json`. */
export function decodeValue(json: Json): unknown {
  if (typeof json !== "object" || json === null) return json;
  if (Array.isArray(json)) return json.map(decodeValue);
  const { $type, value = null } = json as JsonObject;
  const revive = typeof $type === "string" && Object.hasOwn(revivers, $type) ? revivers[$type] : undefined;
  return revive ? revive(value) : mapFields(json as JsonObject, unescapeField, decodeValue);
}
