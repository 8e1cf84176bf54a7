import { generateText } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { expect, test, vi } from "vitest";
import * as z from "zod";
import {
  ask,
  assistant,
  call,
  contextOf,
  inTurns,
  result,
  say,
  tool,
  user,
  verdict,
} from "./transcript.fixture.js";

const asking = [user("pay"), assistant(call("a"), ask("a"))];
const askingTwice = [user("pay"), assistant(call("a"), call("b"), ask("a"), ask("b"))];
const halfDone = [user("pay"), assistant(call("a"), call("b"), ask("b")), tool(result("a"))];

test.each([
  ["an approval", 1, inTurns(asking, [tool(verdict("a"))])],
  ["a refusal", 0, inTurns(asking, [tool(verdict("a", false))])],
  ["a plain yes", 0, inTurns(asking, [user("yes")])],
  ["an approval after a plain yes", 0, inTurns(asking, [user("yes")], [tool(verdict("a"))])],
  ["two approvals", 2, inTurns(askingTwice, [tool(verdict("a")), tool(verdict("b"))])],
  [
    "a retry after the approved tool ran",
    0,
    inTurns(asking, [tool(verdict("a")), tool(result("a"))]),
    { turn: 3, attempt: 2 },
  ],
  ["a retry after an unsent request", 0, inTurns(asking), { turn: 1, attempt: 2 }],
  ["a retry of a step that was half done", 0, inTurns(halfDone), { turn: 1, attempt: 2 }],
])(
  "the AI SDK accepts the context of %s, and runs the tool %i times",
  async (_, runs, lines, current = undefined) => {
    const execute = vi.fn(() => "paid");
    const model = new MockLanguageModelV3({
      doGenerate: {
        content: [say("ok")],
        finishReason: { unified: "stop" },
        usage: { inputTokens: {}, outputTokens: {} },
        warnings: [],
      },
    });
    const tools = { look: { inputSchema: z.object({}), needsApproval: true, execute } };
    const { text } = await generateText({ model, tools, messages: contextOf(lines, {}, current) });
    expect(text).toBe("ok");
    expect(execute).toHaveBeenCalledTimes(runs);
  },
);
