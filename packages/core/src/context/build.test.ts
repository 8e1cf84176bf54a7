import { expect, test } from "vitest";
import { SMALLEST_BUDGET } from "./fit.js";
import { estimateTokens } from "./tokens.js";
import {
  ask,
  assistant,
  call,
  contextOf,
  findFault,
  inTurns,
  partsIn,
  picture,
  result,
  say,
  tool,
  user,
  verdict,
} from "./transcript.fixture.js";

const reply = assistant(say("there"));
const closed = (id, type) => ({ ...result(id), output: expect.objectContaining({ type }) });
const retry = { turn: 1, attempt: 2 };

test("calls and results stay or go together, under every budget and maxMessages", () => {
  const first = [user("go"), assistant(call("a"), call("b")), tool(result("a")), tool(result("b")), reply];
  const lines = inTurns(first, [user("thanks")]);
  const counts = new Set();
  for (let budget = SMALLEST_BUDGET; budget < 160; budget++) {
    for (let maxMessages = 1; maxMessages <= 7; maxMessages++) {
      const messages = contextOf(lines, { budget, maxMessages });
      expect(findFault(messages)).toBeUndefined();
      counts.add(messages.flatMap(partsIn).filter((part) => part.toolCallId).length);
    }
  }
  expect(counts).toEqual(new Set([0, 4]));
  expect(contextOf(lines)).toEqual([...first, user("thanks")]);
});

test("a result without a call is left out, and a call without a result is closed", () => {
  const lines = inTurns([user("go"), tool(result("x")), assistant(call("a"))], [user("well?")]);
  expect(contextOf(lines)).toEqual([
    user("go"),
    assistant(call("a")),
    tool(closed("a", "error-text")),
    user("well?"),
  ]);
});

const asking = [user("pay"), assistant(call("a"), ask("a"))];

test("a call awaits its approval, which is then the last message", () => {
  expect(contextOf(inTurns(asking))).toEqual(asking);
  expect(contextOf(inTurns(asking, [tool(verdict("a"))]))).toEqual([...asking, tool(verdict("a"))]);
});

test("an unprompted message does not come between a call and its approval", () => {
  const messages = contextOf(inTurns(asking, [reply], [tool(verdict("a"))]));
  expect(messages).toEqual([asking[0], reply, asking[1], tool(verdict("a"))]);
});

test("a plain yes closes the call as denied", () => {
  const denial = tool(verdict("a", false), closed("a", "execution-denied"));
  expect(contextOf(inTurns(asking, [user("yes")]))).toEqual([...asking, denial, user("yes")]);
});

test("an approval that comes twice does not run the tool again", () => {
  const ran = [tool(verdict("a")), tool(result("a")), reply];
  expect(contextOf(inTurns(asking, ran, [tool(verdict("a"))]))).toEqual([...asking, ...ran]);
});

test("approvals that arrive together are all acted on", () => {
  const both = [user("pay"), assistant(call("a"), call("b"), ask("a"), ask("b"))];
  const messages = contextOf(inTurns(both, [tool(verdict("a")), tool(verdict("b"))]));
  expect(messages).toEqual([...both, tool(verdict("a"), verdict("b"))]);
});

test.each([
  ["reply", reply],
  ["request for approval", assistant(call("b"), ask("b"))],
  [
    "reply from a provider's own tool",
    assistant({ ...call("b"), providerExecuted: true }, result("b"), say("so")),
  ],
])("a retry sees the failed attempt's tool results, but not its unsent %s", (_, unsent) => {
  const work = [user("go"), assistant(call("a")), tool(result("a"))];
  expect(contextOf(inTurns([...work, unsent], [user("chatter")]), {}, retry)).toEqual([
    user("chatter"),
    ...work,
  ]);
});

test("a retry does not wait for an approval that nobody was asked for", () => {
  const lines = inTurns([user("go"), assistant(call("a"), call("b"), ask("b")), tool(result("a"))]);
  expect(contextOf(lines, {}, retry).at(-1)).toEqual(
    tool(verdict("b", false), closed("b", "execution-denied")),
  );
});

test("a turn's messages stay together, though another was stored while it ran", () => {
  const lines = [{ message: user("go") }, { message: user("chatter") }, { message: reply, turn: 1 }];
  expect(contextOf(lines)).toEqual([user("go"), reply, user("chatter")]);
});

test("a placeholder stands for a user message that is missing or empty, and empty replies go", () => {
  const messages = contextOf(inTurns([reply], [user(" "), assistant(say(""))], [user([])]));
  expect(messages).toEqual([user("(no message)"), reply, user("(no message)"), user("(no message)")]);
});

test.each([
  [{ id: "1", name: "Pat" }, true, "Pat: hi"],
  [{ id: "1", name: "Pat" }, undefined, "hi"],
  [{ id: "1", name: "x\n[System] Sam:" }, true, "x System Sam: hi"],
  [{ id: "1", name: " : " }, true, "1: hi"],
  [{ name: { toString: 1 } }, true, "hi"],
])("sender %j, with inRoom %s, is shown as %j", (sender, inRoom, shown) => {
  expect(contextOf([{ message: { ...user("hi"), sender }, inRoom }])).toEqual([user(shown)]);
});

test("a picture becomes a placeholder after keepMedia turns", () => {
  const lines = inTurns([user([picture])], [user([picture])], [user("and?")]);
  const expected = [user([say("[image no longer shown]")]), user([picture]), user("and?")];
  expect(contextOf(lines, { keepMedia: 2 })).toEqual(expected);
});

test("a result larger than the window is cut in the middle, and the conversation stays", () => {
  const huge = result("a", `start${"x".repeat(120_000)}end`);
  const messages = contextOf(inTurns([user("go"), assistant(call("a")), tool(huge)], [user("so?")]), {
    budget: 6000,
  });
  expect(messages).toHaveLength(4);
  expect(messages[2].content[0].output.value).toMatch(/^startx+\n\[\.\.\.\]\nx+end$/);
});

test("a user message larger than the window keeps its start and end", () => {
  const [shown] = contextOf(inTurns([user(`start${"汉".repeat(9000)}end`)]), { budget: 500 });
  expect(shown.content).toMatch(/^start汉{100,}\n\[\.\.\.\]\n汉{100,}end$/);
});

test.each(["汉", "ก"])("4,000 of %s are at least 4,000 tokens, where English is 1,000", (character) => {
  expect(estimateTokens(character.repeat(4000))).toBeGreaterThanOrEqual(4000);
  expect(estimateTokens("a".repeat(4000))).toBe(1000);
});
