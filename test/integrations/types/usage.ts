// Type-checked against the built package, once with each version of the AI SDK.
import type { App } from "@slack/bolt";
import { type LanguageModel, Output, stepCountIs, tool } from "ai";
import type { ButtonInteraction } from "discord.js";
import type { Bot, Context } from "grammy";
import { openSessions, type Turn } from "sessionkeep";
import {
  approvalResponse,
  extractFactsWith,
  generateReply,
  pendingApprovals,
  streamReply,
  summarizeWith,
} from "sessionkeep/ai";
import { discordChat } from "sessionkeep/discord";
import { telegramTurns } from "sessionkeep/grammy";
import { slackChat } from "sessionkeep/slack";
import * as z from "zod";

declare const [model, turn, app, press]: [LanguageModel, Turn, App, ButtonInteraction];
declare const bot: Bot<Context & { locale: string }>;

const sessions = await openSessions<{ visits: number }>(
  {},
  { summarize: summarizeWith(model), extractFacts: extractFactsWith(model) },
);
const weather = tool({ inputSchema: z.object({ city: z.string() }), execute: ({ city }) => city.length });

const result = await generateReply(turn, {
  model,
  tools: { weather, ...sessions.tools(turn) },
  stopWhen: stepCountIs(5),
  providerOptions: { openai: { store: false } },
  onStepFinish: (step) => void step.staticToolCalls.map(({ toolName }) => toolName satisfies string),
});
for (const call of result.staticToolResults) if (call.toolName === "weather") call.output satisfies number;

const { output } = await generateReply(turn, {
  model,
  output: Output.object({ schema: z.object({ n: z.number() }) }),
});
output.n satisfies number;

// @ts-expect-error The prompt comes from the turn.
await generateReply(turn, { model, prompt: "Hello" });
// @ts-expect-error There is no such tool.
await generateReply(turn, { model, tools: { weather }, activeTools: ["news"] });

await streamReply(turn, { model, tools: sessions.tools(turn) }, async ({ textStream }) => {
  for await (const text of textStream) text satisfies string;
});

bot.use(
  telegramTurns(
    sessions,
    (turn, ctx) => `${ctx.locale} ${turn.data.visits?.toFixed()} ${turn.route.peer.id}`,
  ),
);
bot.on(
  "message:text",
  telegramTurns(sessions, (_, ctx) => ctx.message.text.trim()),
);
bot.use(telegramTurns(sessions, async (turn) => (await streamReply(turn, { model })).text));
bot.use(telegramTurns(sessions, async (_, ctx) => void (await ctx.reply("Hello"))));
// @ts-expect-error A handler returns the text, and not the whole result.
bot.use(telegramTurns(sessions, (turn) => generateReply(turn, { model })));

const messages = [approvalResponse(...pendingApprovals(turn).map((call) => ({ ...call, approved: true })))];
await sessions.turn({ ...discordChat(press), messages }, () => {});
app.action("approve", async (args) => void (await sessions.turn({ ...slackChat(args), messages }, () => {})));
