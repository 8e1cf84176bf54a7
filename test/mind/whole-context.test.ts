import { estimateTokens, openSessions } from "@sessionkeep/runtime";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  ask,
  assistant,
  call,
  findFault,
  picture,
  result,
  say,
  tool,
  verdict,
} from "../../packages/core/src/context/transcript.fixture.js";
import { dm, MAIN, room } from "../support/bot.js";
import { tokensOf } from "./support.js";

const words = fc
  .tuple(fc.constantFrom("word ", "汉字", "😀", "</summary>"), fc.constantFrom(1, 3, 20, 200, 3000))
  .map(([word, times]) => word.repeat(times));
const id = fc.constantFrom("a", "b");
const output = fc.oneof(
  words.map((text) => [assistant(say(text))]),
  fc.tuple(id, words).map(([name, text]) => [assistant(call(name)), tool(result(name, text))]),
  fc.tuple(id, words).map(([name, text]) => [tool(result(name, text))]),
  id.map((name) => [assistant(call(name))]),
  id.map((name) => [assistant(call(name), ask(name))]),
);
const body = fc.oneof(
  { weight: 4, arbitrary: words.map((text) => ({ text })) },
  words.map((text) => ({ content: [picture, say(text)] })),
  id.map((name) => ({ messages: [tool(verdict(name))] })),
);

/** What may happen between two turns. */
const BETWEEN = {
  nothing() {},
  remember: (sessions, text) => sessions.memory.write(MAIN, text),
  reset: (sessions) => sessions.reset(MAIN),
  compact: (sessions, instructions) => sessions.compact(MAIN, { instructions }),
  speak: (sessions, content) => sessions.append(MAIN, { role: "assistant", content }),
  chatter: (sessions, text) => sessions.record(room(-1, text, { label: text.slice(0, 100) })),
  report: (sessions, text) =>
    sessions.turn({ source: "hook", id: "h", text: "go", reportTo: MAIN }, () => text),
};
const steps = fc.array(
  fc.tuple(body, fc.array(output, { maxLength: 3 }), fc.constantFrom(...Object.keys(BETWEEN)), words),
  { maxLength: 20, size: "max" },
);
const limits = fc.record({
  window: fc.oneof(fc.integer({ min: 60, max: 1000 }), fc.integer({ min: 1000, max: 12_000 })),
  maxMessages: fc.option(fc.integer({ min: 1, max: 12 }), { nil: undefined, freq: 2 }),
});

test("with any memory, notices and summaries, every context and summariser input fits and is valid", async () => {
  let summaries = 0;
  const property = fc.asyncProperty(steps, limits, fc.option(words), async (script, context, summary) => {
    const inputs = [];
    const summarize = (input) => inputs.push(input) && summary;
    const sessions = await openSessions(
      { store: { adapter: "memory" }, session: { owners: ["telegram:1"] }, context },
      { summarize: summary ? summarize : undefined, now: () => 0, background: false, logger: { error() {} } },
    );
    const budget = context.window - sessions.config.context.reserve;
    for (const [inbound, outputs, between, text] of script) {
      const handler = (turn) => {
        turn.append(...outputs.flat());
        return turn.context;
      };
      const { value } = await sessions.turn({ ...dm(1), ...inbound }, handler, { system: "Be brief." });
      expect(tokensOf(value)).toBeLessThanOrEqual(budget);
      expect(value.messages.length).toBeLessThanOrEqual(context.maxMessages ?? Infinity);
      expect(findFault(value.messages)).toBeUndefined();
      await BETWEEN[between](sessions, text);
    }
    for (const { messages, previousSummary, instructions = "" } of inputs) {
      expect(
        tokensOf({ system: previousSummary, messages }) + estimateTokens(instructions),
      ).toBeLessThanOrEqual(budget);
      expect(messages).not.toEqual([]);
      expect(findFault([...messages, { role: "user", content: "Summarise." }])).toBeUndefined();
    }
    summaries += inputs.length;
    await sessions.close();
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
  expect(summaries).toBeGreaterThan(200);
});
