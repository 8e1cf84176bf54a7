import { generateText, stepCountIs } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { expect, test } from "vitest";
import { dm, dmKey, MAIN, onEveryStore, reply, room, roomKey, setUp } from "../support/bot.js";

const config = { session: { owners: ["telegram:1"] } };

/** A model that makes these calls at once, and then says "done". */
function calling(calls) {
  const steps = [
    Object.entries(calls).map(([name, input]) => ({
      type: "tool-call",
      toolCallId: name,
      toolName: name,
      input: JSON.stringify(input),
    })),
    [{ type: "text", text: "done" }],
  ];
  const rest = {
    finishReason: { unified: "stop" },
    usage: { inputTokens: {}, outputTokens: {} },
    warnings: [],
  };
  return new MockLanguageModelV3({ doGenerate: async () => ({ content: steps.shift(), ...rest }) });
}

onEveryStore((store) => {
  test("the AI SDK runs the tools inside a turn, and their traffic can be stored", async () => {
    const sessions = await (await setUp(store)).open(config);
    await sessions.record(room(-1, "Dinner is at seven.", { label: "Family", senderName: "member" }));
    const model = calling({
      sessions_list: {},
      sessions_history: { key: roomKey(-1) },
      sessions_search: { query: "dinner" },
      memory_append: { text: "Eats at seven.", note: "MEMORY.md" },
    });
    const { value } = await sessions.turn(dm(1, "What did I miss?"), async (turn) => {
      const { steps, response } = await generateText({
        model,
        ...turn.context,
        tools: sessions.tools(turn),
        stopWhen: stepCountIs(2),
      });
      turn.append(...response.messages);
      return Object.fromEntries(steps[0].toolResults.map(({ toolName, output }) => [toolName, output]));
    });
    expect(value).toMatchObject({
      sessions_list: [{ key: MAIN }, { key: roomKey(-1), label: "Family" }],
      sessions_history: [{ from: "member", text: "Dinner is at seven." }],
      sessions_search: [{ key: roomKey(-1), seq: 1 }],
      memory_append: { saved: "MEMORY.md" },
    });
    expect((await sessions.turn(dm(1, "next"), reply())).value.system).toContain("Eats at seven.");
  });

  test("no input widens a model's view, and what is hidden looks like what is missing", async () => {
    const sessions = await (await setUp(store)).open(config);
    const { sessionId } = await sessions.record(dm(1, "secret"));
    await sessions.memory.write(MAIN, "secret");
    await sessions.record(dm(2, "hello"));
    const tools = sessions.tools(dmKey(2));
    const wider = { key: MAIN, as: MAIN, query: "secret" };
    for (const name of ["sessions_history", "sessions_search", "memory_search"])
      expect(await tools[name].execute(wider)).toEqual([]);
    expect(await tools.sessions_history.execute({ key: dmKey(404) })).toEqual([]);
    expect(await tools.memory_read.execute(wider)).toEqual({ text: "" });
    expect(await tools.sessions_list.execute(wider)).toMatchObject([{ key: dmKey(2) }]);
    await expect(tools.sessions_history.execute({ sessionId })).rejects.toMatchObject({ code: "NOT_FOUND" });
    await tools.memory_write.execute({ ...wider, text: "mine" });
    expect([await sessions.memory.read(MAIN), await sessions.memory.read(dmKey(2))]).toEqual([
      "secret",
      "mine",
    ]);
    await expect(tools.sessions_list.execute({ limit: 51 })).rejects.toMatchObject({
      code: "INVALID_ARGUMENT",
    });
  });

  test("a long note is read in parts that add up to all of it", async () => {
    const sessions = await (await setUp(store)).open();
    const text = `a${"😀".repeat(15_000)}`;
    await sessions.memory.write(MAIN, text);
    const { execute } = sessions.tools(MAIN).memory_read;
    const first = await execute({});
    expect(first.text.isWellFormed()).toBe(true);
    expect(await execute({ offset: first.nextOffset })).toEqual({ text: text.slice(first.text.length) });
  });
});
