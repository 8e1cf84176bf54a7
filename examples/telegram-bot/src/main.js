// @ts-check
import { Bot } from "grammy";
import { describeError, openSessions } from "sessionkeep";
import { extractFactsWith, generateReply, summarizeWith } from "sessionkeep/ai";
import { telegramTurns } from "sessionkeep/grammy";

const { TELEGRAM_BOT_TOKEN = "", TELEGRAM_API_ROOT = "https://api.telegram.org" } = process.env;
const model = process.env.MODEL ?? "openai/gpt-4o-mini";

const sessions = await openSessions(
  {},
  { summarize: summarizeWith(model), extractFacts: extractFactsWith(model) },
);
const bot = new Bot(TELEGRAM_BOT_TOKEN, { client: { apiRoot: TELEGRAM_API_ROOT } });

bot.use(
  telegramTurns(
    sessions,
    async (turn) => {
      const { text } = await generateReply(turn, { model, tools: sessions.tools(turn) });
      return text;
    },
    { system: "You are a helpful assistant. Keep lasting facts in your memory." },
  ),
);
bot.catch(({ error }) => console.error(describeError(error)));

for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => bot.stop());
await bot.start();
await sessions.close();
