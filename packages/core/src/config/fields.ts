import { closest } from "fastest-levenshtein";
import * as z from "zod";
import { LIMITS } from "../limits.js";
import { parseDuration, parseSize } from "./quantities.js";

/** An object whose unknown keys are errors that name the nearest known one. */
export function section<Shape extends z.ZodRawShape>(shape: Shape) {
  return z.strictObject(shape, {
    error: (issue) => {
      if (issue.code !== "unrecognized_keys") return undefined;
      const nearest = closest(issue.keys[0] ?? "", Object.keys(shape));
      return `unknown key. The nearest known key is "${nearest}"`;
    },
  });
}

/** Records a fault in the value that is being transformed. */
export function refuse(context: z.RefinementCtx, message: string): never {
  context.addIssue({ code: "custom", message });
  return z.NEVER;
}

interface Quantity {
  parse(text: string): number | undefined;
  expected: string;
  /** The unit of a bare number. Without one, a bare number is refused. */
  bareUnit?: string;
}

function readQuantity(value: string | number, quantity: Quantity, context: z.RefinementCtx): number {
  const text = String(value);
  const spelled = /^\s*[\d.]+\s*$/.test(text) ? text + (quantity.bareUnit ?? "") : text;
  return quantity.parse(spelled) ?? refuse(context, `${JSON.stringify(value)} is not ${quantity.expected}`);
}

function limit(quantity: Quantity) {
  return z
    .union([z.string(), z.number(), z.literal(false)], `expected ${quantity.expected}, or false for none`)
    .transform((value, context) => value !== false && readQuantity(value, quantity, context));
}

const DURATION = {
  parse: parseDuration,
  expected: 'a positive duration with a unit, such as "30s" or "1h30m"',
};

/** Milliseconds. A bare number is refused, since nothing says what it counts. */
export const duration = z
  .string(`expected ${DURATION.expected}`)
  .transform((value, context) => readQuantity(value, DURATION, context));

/** Milliseconds, or `false` for never. */
export const durationOrOff = limit(DURATION);

/** Milliseconds, or `false` for no limit. A bare number means days. */
export const ageLimit = limit({ ...DURATION, bareUnit: "d" });

/** Bytes, or `false` for no limit. A bare number means bytes. */
export const sizeLimit = limit({
  parse: parseSize,
  expected: 'a positive size, such as "10mb" or "1.6 GB"',
  bareUnit: "b",
});

export const positiveInteger = z.int().positive();

export const text = z.string().trim().min(1, "must not be blank").max(LIMITS.idLength);

/** A channel's or an agent's name, which has no case. */
export const name = text.toLowerCase();

/** A platform's id. A long number must be quoted, because parsing has already rounded it. */
export const id = z
  .union([z.string(), z.int("a number this long loses digits; put it in quotes")], "expected an id")
  .transform(String)
  .pipe(text);
