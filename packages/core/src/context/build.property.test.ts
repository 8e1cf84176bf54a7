import fc from "fast-check";
import { expect, test } from "vitest";
import { SMALLEST_BUDGET } from "./fit.js";
import { countMessage, estimateTokens } from "./tokens.js";
import {
  ask,
  assistant,
  call,
  contextOf,
  findFault,
  partsIn,
  picture,
  result,
  say,
  tool,
  user,
  verdict,
} from "./transcript.fixture.js";

const THOUGHT = { type: "reasoning", text: "hm ".repeat(40), providerOptions: { any: { signature: "s" } } };

const words = fc
  .tuple(fc.constantFrom("word ", "汉字", "😀", '"\n'), fc.constantFrom(0, 1, 3, 20, 500))
  .map(([word, times]) => word.repeat(times));
// So few ids that results often find a call, and calls often reuse an id.
const ids = fc.uniqueArray(fc.constantFrom("a", "b", "c"), { minLength: 1 });
const withMedia = (id) => ({
  ...result(id),
  output: { type: "content", value: [{ type: "image-data", data: "AA" }] },
});

const message = fc.oneof(
  words.map(user),
  words.map((text) => user([picture, say(text)])),
  words.map((content) => ({ role: "system", content })),
  words.map((content) => ({ role: "assistant", content })),
  words.map((text) => assistant(THOUGHT, say(text))),
  fc
    .tuple(ids, words)
    .map(([all, input]) => assistant(THOUGHT, ...all.map((id) => ({ ...call(id), input })))),
  fc
    .tuple(ids, ids)
    .map(([all, asked]) => assistant(...all.map(call), ...all.filter((id) => asked.includes(id)).map(ask))),
  fc.tuple(ids, words).map(([all, text]) => tool(...all.map((id) => result(id, text)))),
  ids.map((all) => tool(...all.map(withMedia))),
  fc.tuple(ids, fc.boolean()).map(([all, approved]) => tool(...all.map((id) => verdict(id, approved)))),
);

/** Each message opens a turn, or joins one of the last few, perhaps as its next attempt. */
const transcript = fc
  .array(fc.tuple(message, fc.constantFrom("new", "new", 1, 1, 1, 2, 3), fc.nat(7)), {
    maxLength: 30,
    size: "max",
  })
  .map((steps) => {
    const turns = [];
    return steps.map(([message, back, dice], index) => {
      let marks = back === "new" ? undefined : turns.at(-back);
      if (!marks) {
        marks = { turn: index + 1, attempt: 1 };
        turns.push(marks);
      } else if (dice === 7) marks.attempt++;
      return { message, ...marks };
    });
  });

const limits = fc.record({
  budget: fc.oneof(...[100, 1000, 20_000].map((max) => fc.integer({ min: SMALLEST_BUDGET, max }))),
  maxMessages: fc.oneof(fc.integer({ min: 1, max: 12 }), fc.constant(Infinity)),
  keepMedia: fc.integer({ min: 1, max: 3 }),
  count: fc.constantFrom(estimateTokens, (text) => text.length),
});

test("any transcript gives a context that fits and is valid", () => {
  fc.assert(
    fc.property(transcript, limits, fc.option(fc.nat()), (lines, given, retried) => {
      const line = retried === null ? undefined : lines[retried % lines.length];
      const messages = contextOf(lines, given, line && { turn: line.turn, attempt: line.attempt + 1 });
      const tokens = messages.reduce((sum, shown) => sum + countMessage(shown, given.count), 0);
      expect(tokens).toBeLessThanOrEqual(given.budget);
      expect(messages.length).toBeLessThanOrEqual(given.maxMessages);
      expect(findFault(messages)).toBeUndefined();
      for (const part of messages.flatMap(partsIn)) {
        if (part.type === "reasoning") expect(part).toEqual(THOUGHT);
        if (part.type === "text") expect(part.text.isWellFormed()).toBe(true);
      }
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test("the message being answered is always last, and whole if it fits", () => {
  fc.assert(
    fc.property(transcript, limits, (lines, given) => {
      const current = { turn: lines.length + 1, attempt: 1 };
      const chatter = { message: user("meanwhile") };
      const messages = contextOf([...lines, { message: user("and now?") }, chatter], given, current);
      expect(messages.at(-1)).toEqual(user("and now?"));
      expect(findFault(messages)).toBeUndefined();
    }),
    { seed: 2, numRuns: 1000 },
  );
});
