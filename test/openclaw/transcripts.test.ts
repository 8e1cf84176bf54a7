import { importOpenClaw } from "@sessionkeep/openclaw";
import { modelMessageSchema } from "ai";
import { expect, test } from "vitest";
import { MAIN, texts } from "../support/bot.js";
import { archived, assistant, inMemory, makeHome, SESSIONS, START, said, transcript, user } from "./home.js";

async function imported(events, edit = (lines) => lines) {
  const [home, sessions] = [makeHome(), await inMemory()];
  home.files({ [MAIN]: { id: "s" } });
  home.write(`${SESSIONS}/s.jsonl`, edit(transcript("s", events)));
  const report = await importOpenClaw(sessions, home.dir);
  return { sessions, report, history: await sessions.history(MAIN) };
}

const context = async (sessions) =>
  (await sessions.turn({ key: MAIN, text: "next" }, (turn) => turn.context)).value;

test("tool calls, results, thinking and images become messages that the AI SDK accepts", async () => {
  const image = { type: "image", data: "AAEC", mimeType: "image/png" };
  const call = (id) => ({ type: "toolCall", id, name: "look", arguments: { at: "sky" } });
  const result = (toolCallId, content, isError) =>
    said("toolResult", content, { toolCallId, toolName: "look", isError });
  const usage = { input: 10, cacheRead: 90, output: 7 };
  const thinking = { type: "thinking", thinking: "Hm.", thinkingSignature: "sig" };
  const { sessions, history } = await imported([
    user([{ type: "text", text: "What is it?" }, image]),
    assistant([thinking, call("a"), call("b|fc_1"), call("c")], { api: "anthropic-messages", usage }),
    result("a", "Blue"),
    result("b|fc_1", "Cloudy", true),
    result("c", [image]),
    assistant("The sky.", { usage }),
    { type: "custom", data: { hidden: true } },
    { type: "custom_message", content: "A reminder fired." },
  ]);
  const tool = (toolCallId) => ({ toolCallId, toolName: "look" });
  const output = (id, type, value) => [{ type: "tool-result", ...tool(id), output: { type, value } }];
  expect(texts(history)).toEqual([
    [
      { type: "text", text: "What is it?" },
      { type: "image", image: "AAEC", mediaType: "image/png" },
    ],
    [
      { type: "reasoning", text: "Hm.", providerOptions: { anthropic: { signature: "sig" } } },
      ...["a", "b", "c"].map((id) => ({ type: "tool-call", ...tool(id), input: { at: "sky" } })),
    ],
    output("a", "text", "Blue"),
    output("b", "error-text", "Cloudy"),
    output("c", "content", [{ type: "image-data", data: "AAEC", mediaType: "image/png" }]),
    "The sky.",
    "A reminder fired.",
  ]);
  expect(history[0].at).toBe(START + 1000);
  expect(await sessions.get(MAIN)).toMatchObject({ inputTokens: 200, outputTokens: 14 });
  for (const message of (await context(sessions)).messages) modelMessageSchema.parse(message);
});

test("the live branch is the conversation, and the others are an archive", async () => {
  const { sessions, history } = await imported([
    user("draft"),
    assistant("first"),
    { ...assistant("second"), parentId: "e1" },
    user("rewound"),
    { type: "leaf", targetId: "e3" },
    { ...assistant("aside"), appendMode: "side" },
  ]);
  expect(texts(history)).toEqual(["draft", "second"]);
  expect(await archived(sessions)).toEqual({ [`${MAIN} s-branches`]: ["first", "rewound", "aside"] });
});

test("a compaction shapes the context, and keeps the history", async () => {
  const { sessions, history } = await imported([
    user("old"),
    assistant("older"),
    { type: "model_change" },
    user("kept"),
    { type: "compaction", summary: "A picnic for six.", firstKeptEntryId: "e3" },
    assistant("later"),
  ]);
  const { system, messages } = await context(sessions);
  expect(texts(history)).toEqual(["old", "older", "kept", "later"]);
  expect(texts(messages)).toEqual(["kept", "later", "next"]);
  expect(system).toContain("A picnic for six.");
});

test("each reset ends a generation", async () => {
  const reset = (reason) => ({ type: "reset", reason });
  const { sessions, history } = await imported([
    user("a"),
    reset("new"),
    user("b"),
    reset("daily"),
    user("c"),
  ]);
  expect(await sessions.generations(MAIN)).toMatchObject([
    { sessionId: "s-1", reason: "command", endedAt: START + 2000, length: 1 },
    { sessionId: "s-2", reason: "daily", sessionStartedAt: START + 2000, length: 1 },
    { sessionId: "s", sessionStartedAt: START + 4000 },
  ]);
  expect(texts(history)).toEqual(["c"]);
});

test("a damaged line is listed, and the conversation goes on around it", async () => {
  const tooLarge = user("x".repeat(17 * 2 ** 20));
  const events = [
    user("a"),
    assistant("torn"),
    user("b"),
    said("narrator", "?"),
    tooLarge,
    assistant("c"),
    user("cut"),
  ];
  const tear = (line) => (/torn|cut/.test(line) ? line.slice(0, -9) : line);
  const { report, history } = await imported(events, (lines) => `\uFEFF${lines.map(tear).join("\r\n")}`);
  expect(texts(history)).toEqual(["a", "b", "c"]);
  expect(report.unplaced.map(({ source }) => source.replace(/.*s\.jsonl, /, ""))).toEqual(
    [3, 5, 6, 8].map((line) => `line ${line}`),
  );
});

test("a transcript that names no parents is read in order", async () => {
  const flat = [user("a"), assistant("b")].map((event) => ({ ...event, id: undefined, parentId: undefined }));
  expect(texts((await imported(flat)).history)).toEqual(["a", "b"]);
});
