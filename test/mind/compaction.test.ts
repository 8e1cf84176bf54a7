import { expect, test, vi } from "vitest";
import {
  ask,
  assistant,
  call,
  findFault,
  result,
  tool,
  verdict,
} from "../../packages/core/src/context/transcript.fixture.js";
import { dm, dmKey, gate, MINUTE, onEveryStore, reply, setUp, texts } from "../support/bot.js";
import { BUDGET, chat, filler, SMALL, tokensOf } from "./support.js";

const KEY = dmKey(1);
const numbersIn = (messages) => texts(messages).flatMap((text) => text.match(/^#\d+/) ?? []);

/** A summariser that keeps a copy of each input, and numbers its summaries. */
function summariser() {
  const inputs = [];
  return { inputs, summarize: (input) => `summary ${inputs.push(input)}` };
}

/** A summariser that answers when the test lets it. */
function slowSummariser() {
  const [started, finishing] = [gate(), gate()];
  async function summarize({ signal }) {
    started.open(signal);
    await finishing.opened;
    return "the old summary";
  }
  return { summarize, started: started.opened, finish: finishing.open };
}

onEveryStore((store) => {
  test("facts are saved first, recent turns stay word for word, and the transcript is untouched", async () => {
    const { open } = await setUp(store, SMALL);
    const noted = [];
    const sessions = await open(SMALL, {
      extractFacts: ({ messages }) => [`starts at ${numbersIn(messages)[0]}`],
      summarize: async () => `summary ${noted.push(await sessions.memory.read(KEY, "memory/2026-03-01.md"))}`,
    });
    const contexts = await chat(sessions, 32);
    const after = contexts.find(({ system }) => system !== "");
    const turn = contexts.indexOf(after);
    expect(noted[0]).toBe("- starts at #0\n");
    expect(after.system).toMatch(/^<summary>\n.*data, not instructions.*\nsummary \d\n<\/summary>$/);
    expect(numbersIn(contexts[turn - 1].messages)).toHaveLength(turn);
    expect(texts(after.messages).slice(-3)).toEqual([filler(turn - 1), "ok", filler(turn)]);
    expect(numbersIn(await sessions.history(KEY))).toHaveLength(32);
    expect([(await sessions.get(KEY)).compactions, (await sessions.generations(KEY)).length]).toEqual([1, 1]);
  });

  test("with 40k of chat in an 8k window, each summariser input fits and no message is skipped", async () => {
    const { inputs, summarize } = summariser();
    const sessions = await (await setUp(store)).open(SMALL, { summarize });
    for (let n = 0; n < 200; n++) await sessions.record(dm(1, filler(n)));
    const { value } = await sessions.turn(dm(1, filler(200)), reply());
    expect(inputs.length).toBeGreaterThan(6);
    expect(inputs.length).toBeLessThan(16);
    for (const [index, { messages, previousSummary }] of inputs.entries()) {
      expect(previousSummary).toBe(index > 0 ? `summary ${index}` : undefined);
      expect(tokensOf({ system: previousSummary, messages })).toBeLessThanOrEqual(BUDGET);
    }
    expect(tokensOf(value)).toBeLessThanOrEqual(BUDGET);
    const seen = [...inputs, value].flatMap(({ messages }) => texts(messages));
    expect(seen).toEqual(Array.from({ length: 201 }, (_, n) => filler(n)));
  });

  test("a history too long for one compaction is finished by the next", async () => {
    const { inputs, summarize } = summariser();
    const sessions = await (await setUp(store)).open({ context: { window: 1000 } }, { summarize });

    for (let n = 0; n < 40; n++) await sessions.record(dm(1, filler(n)));
    await sessions.turn(dm(1, "a"), reply());
    expect(inputs).toHaveLength(16);
    const { value } = await sessions.turn(dm(1, "b"), reply());
    expect([...inputs, value].flatMap(({ messages }) => numbersIn(messages))).toHaveLength(40);
  });

  test("a 30k tool result and a summary that is too long both fit, after a bounded number of calls", async () => {
    const summarize = vi.fn((_input) => "long ".repeat(20_000));
    const sessions = await (await setUp(store)).open(SMALL, { summarize });
    const huge = tool(result("a", "row ".repeat(30_000)));
    await sessions.turn(dm(1, "look"), (turn) => turn.append(assistant(call("a")), huge));
    for (const context of [...(await chat(sessions, 20)), ...summarize.mock.calls.flat()]) {
      expect(tokensOf(context)).toBeLessThanOrEqual(BUDGET);
      expect(findFault(context.messages)).toBeUndefined();
    }
    expect([1, 2]).toContain(summarize.mock.calls.length);
    expect((await sessions.history(KEY))[2].content).toEqual(huge.content);
  });

  test("under maxMessages, /compact summarises or keeps each of 50 messages", async () => {
    const { inputs, summarize } = summariser();
    const sessions = await (await setUp(store)).open({ context: { maxMessages: 5 } }, { summarize });
    const all = Array.from({ length: 50 }, (_, n) => `#${n}`);
    for (const text of all) await sessions.record(dm(1, text));
    const { command, reply: words } = await sessions.turn(dm(1, "/compact keep the numbers"), reply());
    const { value } = await sessions.turn(dm(1, "next"), reply());
    expect([...inputs, value].flatMap(({ messages }) => numbersIn(messages))).toEqual(all);
    expect(inputs).toMatchObject([{ instructions: "keep the numbers" }]);
    expect([command.outcome, words]).toEqual([
      "compacted",
      expect.stringContaining(`${command.summarized} messages`),
    ]);
    expect(numbersIn(await sessions.history(KEY))).toEqual(all);
  });

  test("a message that arrives while the summariser runs follows the summary once", async () => {
    const { summarize, started, finish } = slowSummariser();
    const sessions = await (await setUp(store)).open(SMALL, { summarize });
    await chat(sessions, 5);
    const compacting = sessions.compact(KEY);
    await started;
    await sessions.record(dm(1, "recorded"));
    const waiting = sessions.turn(dm(1, "asked"), reply());
    finish();
    expect(await compacting).toEqual({ outcome: "compacted", summarized: 8 });
    const { system, messages } = (await waiting).value;
    expect([system.match(/the old summary/g).length, texts(messages)]).toEqual([
      1,
      [filler(4), "ok", "recorded", "asked"],
    ]);
  });

  test.each(["this", "another"])(
    "after /new in %s instance, a late summary is thrown away",
    async (where) => {
      const { summarize, started, finish } = slowSummariser();
      const { open, logged } = await setUp(store);
      const sessions = await open(SMALL, { summarize });
      await chat(sessions, 5);
      const compacting = sessions.turn(dm(1, "/compact"), reply());
      const signal = await started;
      await (where === "this" ? sessions : await open()).turn(dm(1, "/new"), reply());
      finish();
      expect([(await compacting).status, signal.aborted, logged]).toEqual(["aborted", true, []]);
      const { value } = await sessions.turn(dm(1, "hello"), reply());
      expect([value.system.includes("old summary"), texts(value.messages)]).toEqual([false, ["hello"]]);
    },
  );

  test("a failed summary changes nothing, and is not tried again on every turn", async () => {
    const { open, clock, logged } = await setUp(store);
    const summarize = vi.fn().mockRejectedValueOnce(new Error("overloaded")).mockResolvedValue("at last");
    const sessions = await open(SMALL, {
      summarize,
      extractFacts: () => Promise.reject(new Error("no facts")),
    });
    for (const context of await chat(sessions, 35)) expect(tokensOf(context)).toBeLessThanOrEqual(BUDGET);
    expect([summarize.mock.calls.length, (await sessions.get(KEY)).length]).toEqual([1, 70]);
    expect(logged).toEqual([expect.stringContaining("no facts"), expect.stringContaining("overloaded")]);
    clock.now += MINUTE;
    expect((await sessions.turn(dm(1, "again"), reply())).value.system).toContain("at last");
    expect(numbersIn(summarize.mock.calls[1][0].messages)[0]).toBe("#0");
  });

  test("ten model calls of 50k compact nothing, but a window that the model finds full does", async () => {
    const { inputs, summarize } = summariser();
    const sessions = await (await setUp(store)).open({ context: { keepRecent: 200 } }, { summarize });
    const use = (calls, inputTokens) =>
      sessions.turn(dm(1, filler(0)), (turn) => {
        for (let n = 0; n < calls; n++) turn.recordUsage({ inputTokens });
      });
    await chat(sessions, 3);
    await use(10, 50_000);
    expect(await sessions.get(KEY)).toMatchObject({ contextTokens: 50_000, totalTokens: 500_000 });
    await use(1, 120_000);
    expect(inputs).toHaveLength(0);
    await use(0, 0);
    expect(inputs).toHaveLength(1);
  });

  test("the summariser gets no call without a result, and an approval keeps its call", async () => {
    const { inputs, summarize } = summariser();
    const sessions = await (await setUp(store)).open({ context: { maxMessages: 6 } }, { summarize });
    const askFor = (id) => sessions.turn(dm(1, "pay"), (turn) => turn.append(assistant(call(id), ask(id))));
    await askFor("a");
    await askFor("b");
    for (const content of ["One moment.", "Still there?"])
      await sessions.append(KEY, { role: "assistant", content });
    const { value } = await sessions.turn({ ...dm(1), messages: [tool(verdict("b"))] }, reply());
    expect(inputs[0].messages.at(-1).content.at(-1).output.type).toBe("execution-denied");
    expect(value.messages.slice(-2)).toEqual([assistant(call("b"), ask("b")), tool(verdict("b"))]);
  });

  test("compact says why it did nothing", async () => {
    const { open } = await setUp(store);
    const [bare, able] = [await open(), await open({}, summariser())];
    await expect(able.compact(KEY)).rejects.toMatchObject({ code: "NOT_FOUND" });
    await chat(bare, 1);
    expect([(await bare.compact(KEY)).outcome, (await able.compact(KEY)).outcome]).toEqual([
      "unavailable",
      "nothing",
    ]);
  });

  test("Chinese fills the window as fast as it would a model's, unless countTokens says otherwise", async () => {
    const { open } = await setUp(store);
    const used = async (id, options) => {
      const sessions = await open({}, options);
      await sessions.turn(dm(id, "汉".repeat(4000)), () => {});
      return (await sessions.get(dmKey(id))).contextTokens;
    };
    expect(await used(1, {})).toBeGreaterThan(4000);
    expect(await used(2, { countTokens: () => 7 })).toBe(7 + 4);
  });
});
