import { closest } from "fastest-levenshtein";
import * as z from "zod";
import { LIMITS } from "../limits.js";
import { DURATION_PATTERN, parseDuration, parseSize, SIZE_PATTERN } from "./quantities.js";

/** An object whose unknown keys are errors. The message has a line for each, with the nearest known key. */
export function section<Shape extends z.ZodRawShape>(shape: Shape) {
  const explain = (key: string) =>
    `unknown key. The nearest known key is "${closest(key, Object.keys(shape))}"`;
  return z.strictObject(shape, {
    error: (issue) => (issue.code === "unrecognized_keys" ? issue.keys.map(explain).join("\n") : undefined),
  });
}

/** An object with names of the user's choice. Zod would silently drop a name that repeats once normalised. */
export function named<Value extends z.ZodType>(key: z.ZodString, value: Value) {
  const entries = z.record(key, value);
  return z.preprocess((input: z.input<typeof entries>, context) => {
    const seen = new Set<string>();
    for (const written of Object.keys(input ?? {})) {
      const { data = written } = key.safeParse(written);
      if (seen.has(data) || data === "__proto__") {
        const message = seen.has(data) ? `repeats "${data}"; merge the two` : "is reserved; use another name";
        context.addIssue({ code: "custom", path: [written], message });
      }
      seen.add(data);
    }
    return input;
  }, entries);
}

/** Lets a file's `${NAME}` pass a pattern of the JSON Schema. */
export const orVariable = (pattern: string) => ({ pattern: `${pattern}|\\$\\{\\w+\\}` });

/** Records a fault in the value that is being transformed. */
export function refuse(context: z.RefinementCtx, message: string): never {
  context.addIssue({ code: "custom", message });
  return z.NEVER;
}

interface Quantity {
  parse(text: string): number | undefined;
  pattern: string;
  expected: string;
  /** The unit of a bare number. Without one, a bare number is refused. */
  bareUnit?: string;
}

function readQuantity(value: string | number, quantity: Quantity, context: z.RefinementCtx): number {
  const text = String(value);
  const spelled = /^\s*[\d.]+\s*$/.test(text) ? text + (quantity.bareUnit ?? "") : text;
  return quantity.parse(spelled) ?? refuse(context, `${JSON.stringify(value)} is not ${quantity.expected}`);
}

function spelling({ pattern, bareUnit, expected }: Quantity) {
  const bare = bareUnit ? String.raw`|^\s*[\d.]+\s*$` : "";
  return z.string(`expected ${expected}`).meta(orVariable(pattern + bare));
}

function limit(quantity: Quantity) {
  const bare = quantity.bareUnit ? z.number().meta({ exclusiveMinimum: 0 }) : z.never();
  return z
    .union([spelling(quantity), bare, z.literal(false)], `expected ${quantity.expected}, or false for none`)
    .transform((value, context) => value !== false && readQuantity(value, quantity, context));
}

const DURATION = {
  parse: parseDuration,
  pattern: DURATION_PATTERN,
  expected: 'a positive duration with a unit, such as "30s" or "1h30m"',
};

/** Milliseconds. A bare number is refused, since nothing says what it counts. */
export const duration = spelling(DURATION).transform((value, context) =>
  readQuantity(value, DURATION, context),
);

/** Milliseconds, or `false` for never. */
export const durationOrOff = limit(DURATION);

/** Milliseconds, or `false` for no limit. A bare number means days. */
export const ageLimit = limit({ ...DURATION, bareUnit: "d" });

/** Bytes, or `false` for no limit. A bare number means bytes. */
export const sizeLimit = limit({
  parse: parseSize,
  pattern: SIZE_PATTERN,
  expected: 'a positive size, such as "10mb" or "1.6 GB"',
  bareUnit: "b",
});

export const positiveInteger = z.int().positive();

export const text = z.string().trim().min(1, "must not be blank").max(LIMITS.idLength);

/** In a file, "C:\bot\new" holds a backspace and a line feed, and would name another folder. */
export const location = z
  .string()
  .trim()
  .min(1, "must not be blank")
  .refine(
    (path) => !/\p{Cc}/u.test(path),
    "has a control character. In a path, write / or double each backslash",
  );

/** A channel's or an agent's name, which has no case. */
export const name = text.toLowerCase();

/** A platform's id. A long number must be quoted, because parsing has already rounded it. */
export const id = z
  .union([z.string(), z.int("a number this long loses digits; put it in quotes")], "expected an id")
  .transform(String)
  .pipe(text);
