import { describe, expect, test, vi } from "vitest";
import * as z from "zod";
import { dm, dmKey, gate, setUp } from "../support/bot.js";
import { sqliteStore } from "../support/stores.js";
import { calls, countedTool, outline, says, scriptedModel } from "./model.js";

const KEY = dmKey(1);

/** The integration, with its import of `ai` answered by one version. */
async function load(version, sdk, mocks) {
  vi.resetModules();
  vi.doMock("ai", () => sdk);
  const integration = await import("@sessionkeep/integrations/ai");
  return {
    version,
    sdk,
    ...integration,
    modelOf: (...answers) => scriptedModel(answers, mocks.MockLanguageModelV3),
  };
}

const [six, seven] = [await import("ai"), await import("ai7")];
const versions = [
  await load(6, six, await import("ai/test")),
  await load(7, seven, await import("ai7/test")),
];

describe.each(versions)("AI SDK $version", (integration) => {
  const { version, sdk, modelOf, generateReply, streamReply, pendingApprovals, approvalResponse } =
    integration;

  test("is the version under test", async () => {
    const sessions = await (await setUp(sqliteStore)).open();
    const { value } = await sessions.turn(dm(1, "a"), (turn) =>
      generateReply(turn, { model: modelOf(says("b")) }),
    );
    expect("responseMessages" in value).toBe(version === 7);
  });

  describe.each([
    ["generateReply", generateReply],
    ["streamReply", streamReply],
  ])("%s", (_, reply) => {
    /** `say` and `decide` each run a turn on new sessions, and return the approvals that then wait. */
    async function chat(answers, options = {}, config = {}) {
      const { open, openAdapter } = await setUp(sqliteStore, config);
      const model = modelOf(...answers);
      const sessions = await open();
      async function run(inbound) {
        await using restarted = await open();
        const result = await restarted.turn(inbound, async (turn) => {
          await reply(turn, { model, maxRetries: 0, ...options });
          return pendingApprovals(turn);
        });
        return result.value;
      }
      return {
        model,
        sessions,
        openAdapter,
        say: (text, messageId?) => run(dm(1, text, { messageId })),
        decide: (request, approved, messageId?) =>
          run(dm(1, undefined, { messageId, messages: [approvalResponse({ ...request, approved })] })),
        stored: async () => outline(await sessions.history(KEY)),
      };
    }

    test("stores every step once, and keeps the caller's callbacks", async () => {
      const [prepareStep, onStepFinish] = [vi.fn(), vi.fn()];
      const tools = { a: countedTool().tool, b: countedTool().tool };
      const bot = await chat([calls(["a"]), calls(["b"]), says("All done.")], {
        tools,
        prepareStep,
        onStepFinish,
      });
      await bot.say("Go");
      const step = ["assistant: tool-call", "tool: tool-result"];
      expect(await bot.stored()).toEqual(["user: Go", ...step, ...step, "assistant: All done."]);
      expect([prepareStep.mock.calls.length, onStepFinish.mock.calls.length]).toEqual([3, 3]);
    });

    test("ten calls that each read 50k tokens bill 500k and fill 50k", async () => {
      const steps = Array.from({ length: 9 }, (_, step) => ({
        ...calls(["a", {}, `c${step}`]),
        tokens: 50_000,
      }));
      const bot = await chat([...steps, says("Done.", 50_000)], { tools: { a: countedTool().tool } });
      await bot.say("Go");
      expect(await bot.sessions.get(KEY)).toMatchObject({
        inputTokens: 500_000,
        outputTokens: 100,
        totalTokens: 500_100,
        contextTokens: 50_010,
      });
    });

    test("a tool's result is in the store before the next call, and survives that call's failure", async () => {
      const { tool, runs } = countedTool();
      let seen;
      const failure = new Error("overloaded");
      const fail = async () => {
        seen = await bot.stored();
        return failure;
      };
      const bot = await chat([calls(["pay"]), fail, says("Paid.")], { tools: { pay: tool } });
      await expect(bot.say("Pay", "m1")).rejects.toBe(failure);
      await bot.say("Pay", "m1");
      expect(seen).toEqual(["user: Pay", "assistant: tool-call", "tool: tool-result"]);
      expect(outline(bot.model.prompts[2])).toEqual(seen);
      expect(runs).toHaveLength(1);
    });

    test("a step that cannot be stored fails the turn", async () => {
      const bot = await chat([says("x".repeat(17 * 2 ** 20))]);
      await expect(bot.say("Go")).rejects.toMatchObject({ code: "LIMIT_EXCEEDED" });
    });

    test("the caller's system prompt joins the turn's, and its own messages are refused", async () => {
      const bot = await chat([says("a"), says("b")], {
        [version === 7 ? "instructions" : "system"]: "Be brief.",
      });
      await bot.say("Hello");
      await bot.sessions.memory.write(KEY, "Likes tea.");
      await bot.say("Again");
      expect(outline(bot.model.prompts[1]).slice(0, 2)).toEqual([
        "system: Be brief.",
        expect.stringMatching(/^system: .*Likes tea\./s),
      ]);
      await expect((await chat([], { prompt: "x" })).say("a")).rejects.toMatchObject({
        code: "INVALID_ARGUMENT",
      });
    });

    test("/stop aborts the model's call", async () => {
      const started = gate();
      const hang = ({ abortSignal }) => {
        started.open();
        return new Promise((_, reject) =>
          abortSignal.addEventListener("abort", () => reject(abortSignal.reason)),
        );
      };
      const { sessions, model } = await chat([hang]);
      const running = sessions.turn(dm(1, "Think"), (turn) => reply(turn, { model }));
      await started.opened;
      await sessions.turn(dm(1, "/stop"), () => {});
      expect((await running).status).toBe("aborted");
    });

    describe("tool approval", () => {
      async function asked(answers, names = ["pay"]) {
        const { tool, runs } = countedTool(version === 6 && { needsApproval: true });
        const options = {
          tools: Object.fromEntries(names.map((name) => [name, tool])),
          ...(version === 7 && { toolApproval: () => "user-approval" }),
        };
        const bot = await chat([calls(...names.map((name) => [name, { name }])), ...answers], options);
        const requests = await bot.say("Pay");
        expect(requests).toMatchObject(names.map((name) => ({ toolName: name, input: { name } })));
        expect(runs).toEqual([]);
        return { ...bot, requests, runs };
      }
      const outputs = (prompt) =>
        prompt.flatMap(({ role, content }) =>
          role === "tool" ? content.map(({ output }) => output.value ?? output.type) : [],
        );

      test("runs the tool once, though it is given twice", async () => {
        const bot = await asked([says("Paid."), says("Already paid."), says("Welcome.")]);
        expect(await bot.decide(bot.requests[0], true)).toEqual([]);
        expect((await bot.stored()).slice(2)).toEqual([
          "tool: tool-approval-response",
          "tool: tool-result",
          "assistant: Paid.",
        ]);
        await bot.decide(bot.requests[0], true);
        await bot.say("Thanks");
        expect(bot.model.prompts[2].at(-1).role).toBe("user");
        expect(bot.model.prompts.slice(1).map(outputs)).toEqual([["run 1"], ["run 1"], ["run 1"]]);
        expect(bot.runs).toHaveLength(1);
      });

      test("runs the tool once, though the model fails after it and the approval is redelivered", async () => {
        const bot = await asked([new Error("overloaded"), says("Paid.")]);
        await expect(bot.decide(bot.requests[0], true, "m2")).rejects.toThrow("overloaded");
        await bot.decide(bot.requests[0], true, "m2");
        expect(outputs(bot.model.prompts[2])).toEqual(["run 1"]);
        expect(bot.runs).toHaveLength(1);
      });

      test("a plain yes closes the call as denied, for good", async () => {
        const bot = await asked([says("Use the button."), says("Too late.")]);
        expect(await bot.say("yes")).toEqual([]);
        await bot.decide(bot.requests[0], true);
        expect(bot.model.prompts.slice(1).map(outputs)).toEqual([["execution-denied"], ["execution-denied"]]);
        expect(bot.runs).toEqual([]);
      });

      test("two calls are decided one turn at a time", async () => {
        const bot = await asked([says("One left."), says("Done."), says("Bye.")], ["pay", "post"]);
        const [pay, post] = bot.requests;
        expect(await bot.decide(post, false)).toEqual([pay]);
        expect(await bot.decide(pay, true)).toEqual([]);
        await bot.say("Thanks");
        expect(bot.runs).toEqual([{ name: "pay" }]);
        expect(outputs(bot.model.prompts[3])).toEqual(["execution-denied", "run 1"]);
      });
    });

    test("the agent tools work as they are, and show a stranger nothing", async () => {
      const search = calls(["sessions_search", { query: "locker" }], ["sessions_list"], ["memory_read"]);
      const note = calls(["memory_append", { text: "Locker 4417", note: "MEMORY.md" }]);
      const { sessions, model } = await chat([note, says("Noted."), search, says("a"), search, says("b")]);
      const ask = (id, text) =>
        sessions.turn(dm(id, text), (turn) => reply(turn, { model, tools: sessions.tools(turn) }));
      await ask(1, "My locker is 4417");
      await ask(1, "/new Which is mine?");
      await ask(2, "Which is theirs?");
      const [own, strangers] = [3, 5].map((call) =>
        model.prompts[call].at(-1).content.map(({ output }) => output),
      );
      expect(own).toMatchObject([
        {
          type: "json",
          value: expect.arrayContaining([expect.objectContaining({ excerpt: "My locker is 4417" })]),
        },
        { type: "json", value: [{ key: KEY }] },
        { type: "json", value: { text: expect.stringContaining("Locker 4417") } },
      ]);
      expect(strangers).toMatchObject([
        { value: [] },
        { value: [{ key: dmKey(2) }] },
        { value: { text: "" } },
      ]);
    });
  });

  describe("a stream", () => {
    async function stream(answers, read) {
      const sessions = await (await setUp(sqliteStore)).open();
      const model = modelOf(...answers);
      const result = sessions.turn(
        dm(1, "Go"),
        async (turn) => (await streamReply(turn, { model }, read)).text,
      );
      return { result, sessions };
    }

    test("reaches its reader piece by piece, and is stored whole though the reader stops early", async () => {
      const seen = [];
      const { result, sessions } = await stream([says("One two three")], async ({ textStream }) => {
        for await (const text of textStream) if (seen.push(text) === 2) break;
      });
      expect((await result).value).toBe("One two three");
      expect(seen).toEqual(["One", " two"]);
      expect(outline(await sessions.history(KEY))).toEqual(["user: Go", "assistant: One two three"]);
    });

    test("that breaks off fails the turn with the model's error", async () => {
      const error = new Error("cut off");
      const broken = { ...says(""), content: [...says("One").content, { type: "error", error }] };
      await expect((await stream([broken], ({ text }) => text)).result).rejects.toThrow("cut off");
    });

    test("whose reader throws fails the turn with that error", async () => {
      const error = new Error("could not send");
      await expect((await stream([says("One two")], () => Promise.reject(error))).result).rejects.toBe(error);
    });
  });

  test("generateReply gives structured output", async () => {
    const sessions = await (await setUp(sqliteStore)).open();
    const options = {
      model: modelOf(says('{"n":1}')),
      output: sdk.Output.object({ schema: z.object({ n: z.number() }) }),
    };
    const { value } = await sessions.turn(dm(1, "Count"), (turn) => generateReply(turn, options));
    expect(value.output).toEqual({ n: 1 });
  });

  describe("compaction", () => {
    async function compactable(summaries, facts) {
      const [summarizer, extractor] = [modelOf(...summaries), modelOf(...facts)];
      const sessions = await (await setUp(sqliteStore)).open(undefined, {
        summarize: integration.summarizeWith(summarizer),
        extractFacts: integration.extractFactsWith(extractor),
      });
      async function talk() {
        const model = modelOf(calls(["book", { seat: "12A" }]), ...Array(5).fill(says("Fine.")));
        const handler = (turn) => generateReply(turn, { model, tools: { book: countedTool().tool } });
        for (const text of ["Book a seat", "b", "c", "d", "e"]) await sessions.turn(dm(1, text), handler);
        return outline(model.prompts.at(-1));
      }
      const compact = async (text) => (await sessions.turn(dm(1, text), () => {})).command.outcome;
      await talk();
      return { sessions, summarizer, talk, compact };
    }

    test("the summary and the facts come from a model, and reach later turns", async () => {
      const facts = [says("The facts:\n- Sits in 12A\n* Flies often"), says("NONE")];
      const bot = await compactable([says("Seat 12A is booked."), says("Two seats.")], facts);
      expect(await bot.compact("/compact keep seats")).toBe("compacted");
      expect((await bot.talk())[0]).toMatch(/^system: .*Seat 12A is booked\./s);
      expect(await bot.compact("/compact")).toBe("compacted");

      const [first, second] = bot.summarizer.prompts.map((prompt) => outline(prompt)[1]);
      expect(first).toMatch(
        /user: Book a seat\nassistant calls book: {"seat":"12A"}\nbook returns: .*run 1.*keep seats$/s,
      );
      expect(second).toContain("Seat 12A is booked.");
      const [{ name }] = await bot.sessions.memory.list(KEY);
      expect((await bot.sessions.memory.read(KEY, name)).trim()).toMatch(
        /^[^:]*- Sits in 12A\n- Flies often$/,
      );
    });

    test("a summary that was cut short changes nothing", async () => {
      const bot = await compactable([says("Seat", 100, "length")], [says("NONE")]);
      expect(await bot.compact("/compact")).toBe("failed");
      expect((await bot.talk())[0]).toBe("user: Book a seat");
    });
  });
});
