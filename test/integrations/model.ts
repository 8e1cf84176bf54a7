import { simulateReadableStream } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import * as z from "zod";

/** One answer of a model. `tokens` is what it read, all of it from a cache. */
export const says = (text, tokens = 100, finish = "stop") => ({
  content: [{ type: "text", text }],
  tokens,
  finish,
});

export const calls = (...tools) => ({
  content: tools.map(([toolName, input = {}, toolCallId = `call-${toolName}`]) => ({
    type: "tool-call",
    toolCallId,
    toolName,
    input: JSON.stringify(input),
  })),
  tokens: 100,
  finish: "tool-calls",
});

const chunksOf = (part) =>
  part.type === "text"
    ? [
        { type: "text-start", id: "0" },
        ...part.text.split(/(?= )/).map((delta) => ({ type: "text-delta", id: "0", delta })),
        { type: "text-end", id: "0" },
      ]
    : [part];

/** The SDK's mock model. It gives each answer in turn: an error is thrown, and a function is called. */
export function scriptedModel(answers, Mock = MockLanguageModelV3) {
  const prompts = [];
  async function next(call) {
    prompts.push(call.prompt);
    const scripted = answers.shift() ?? new Error("The model was called once too often.");
    const answer = typeof scripted === "function" ? await scripted(call) : scripted;
    if (answer instanceof Error) throw answer;
    const { content, tokens, finish } = answer;
    const usage = { inputTokens: { total: tokens, cacheRead: tokens }, outputTokens: { total: 10 } };
    return { content, usage, finishReason: { unified: finish }, warnings: [] };
  }
  async function doStream(call) {
    const { content, usage, finishReason } = await next(call);
    const chunks = [...content.flatMap(chunksOf), { type: "finish", usage, finishReason }];
    return { stream: simulateReadableStream({ chunks, initialDelayInMs: null, chunkDelayInMs: null }) };
  }
  return Object.assign(new Mock({ doGenerate: next, doStream }), { prompts });
}

/** Messages in short: their role, then their texts or the types of their parts. */
export const outline = (messages) =>
  messages.map(({ role, content }) => {
    const parts = typeof content === "string" ? [content] : content.map((part) => part.text ?? part.type);
    return `${role}: ${parts.join(" ")}`;
  });

/** A tool that keeps the input of each of its runs. */
export function countedTool(extra = {}) {
  const runs = [];
  const execute = async (input) => `run ${runs.push(input)}`;
  return { runs, tool: { inputSchema: z.looseObject({}), execute, ...extra } };
}
