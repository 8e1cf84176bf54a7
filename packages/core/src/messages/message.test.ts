import { deepStrictEqual } from "node:assert";
import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { expect, test } from "vitest";
import { LIMITS } from "../limits.js";
import { packMessage, textOf, unpackMessage } from "./message.js";

/** Through UTF-8, as in a store. */
const stored = (message) => unpackMessage(JSON.parse(Buffer.from(packMessage(message).json).toString()));
const holding = (value) => ({ role: "user", content: [{ type: "custom", value }] });
const refusal = (code) => expect.objectContaining({ code });

const text = fc.string({
  unit: fc.constantFrom("a", "\0", "\ud800", "\udc00", "\u2028", '"', "\\", "\n", "😀"),
});
const field = fc.oneof(text, fc.constantFrom("__proto__", "constructor", "$type", "$$type", "value"));
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    text,
    fc.constantFrom(
      null,
      true,
      -0,
      Number.NaN,
      -Infinity,
      "bytes",
      "URL",
      new URL("https://example.org/a?b#c"),
    ),
    fc.double(),
    fc.bigInt(),
    fc.date({ noInvalidDate: true }),
    fc
      .uint8Array()
      .chain((bytes) => fc.constantFrom(bytes, bytes.subarray(1), bytes.buffer, Buffer.from(bytes))),
    fc.array(fc.option(tie("value"), { nil: undefined }), { maxLength: 3 }),
    fc.array(fc.tuple(field, tie("value")), { maxLength: 3 }).map(Object.fromEntries),
    fc.tuple(text, tie("value")).map((entry) => new Map([entry])),
    text.map((item) => new Set([item])),
  ),
}));

test("any message comes back exactly", () => {
  fc.assert(
    fc.property(text, field, value, (words, name, extra) => {
      const message = {
        role: "user",
        content: [{ type: "text", text: words, [name]: extra }],
        [name]: extra,
      };
      deepStrictEqual(stored(message), message);
      expect(textOf(packMessage(message).encoded)).toBe(words);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("bytes and dates from another realm are still bytes and dates", () => {
  const foreign = runInNewContext("[new Uint8Array([1]), new Date(5)]");
  deepStrictEqual(stored(holding(foreign)), holding([new Uint8Array([1]), new Date(5)]));
});

test("an error keeps its message", () => {
  expect(stored(holding(new RangeError("far")))).toEqual(holding({ name: "RangeError", message: "far" }));
});

test("later changes to the original or to a copy do not reach what is stored", () => {
  const message = holding([1]);
  const { encoded } = packMessage(message);
  message.content[0].value.push(2);
  unpackMessage(encoded).content[0].value.push(3);
  expect(unpackMessage(encoded)).toEqual(holding([1]));
});

test.each([
  ["nothing", undefined],
  ["an unknown role", { role: "bot", content: "" }],
  ["no content", { role: "user" }],
  ["a part without a type", { role: "user", content: [{ text: "hi" }] }],
  ["a call without an id", { role: "assistant", content: [{ type: "tool-call" }] }],
  ["fields that a copy would not have", Object.create({ role: "user", content: "hi" })],
  ["a function", holding(() => 1)],
  ["a Blob", holding(new Blob(["hi"]))],
  ["a promise that was not awaited", holding(Promise.resolve("hi"))],
])("a message of %s is refused", (_, message) => {
  expect(() => packMessage(message)).toThrow(refusal("INVALID_MESSAGE"));
});

const nested = (depth) => Array.from({ length: depth }).reduce((inner) => [inner], 0);

test.each([
  ["text", () => "é".repeat(LIMITS.messageBytes / 2)],
  ["bytes", () => new Uint8Array(LIMITS.messageBytes)],
  ["text that is mostly escapes", () => "\0".repeat(LIMITS.messageBytes / 2)],
  ["nesting", () => nested(100_000)],
  ["a cycle", (cycle = []) => Object.assign(cycle, [cycle])],
  // Reading all of it would take hours.
  ["a trillion empty strings", () => Array(1e6).fill(Array(1e6).fill(""))],
])("%s past a limit is refused", (_, make) => {
  expect(() => packMessage(holding(make()))).toThrow(refusal("LIMIT_EXCEEDED"));
});

test("a message just within the limits is kept", () => {
  const size = LIMITS.messageBytes - 100;
  expect(stored(holding(new Uint8Array(size))).content[0].value.length).toBe(size);
  expect(stored(holding(nested(125)))).toEqual(holding(nested(125)));
  expect(() => packMessage(holding(nested(126)))).toThrow(refusal("LIMIT_EXCEEDED"));
});
