// @ts-check
import { App } from "@slack/bolt";
import { describeError, openSessions } from "sessionkeep";
import { generateReply } from "sessionkeep/ai";
import { slackTurns } from "sessionkeep/slack";

const model = process.env.MODEL ?? "openai/gpt-4o-mini";

const sessions = await openSessions();
const app = new App({
  token: process.env.SLACK_BOT_TOKEN,
  appToken: process.env.SLACK_APP_TOKEN,
  socketMode: true,
});

app.use(
  slackTurns(sessions, async (turn) => (await generateReply(turn, { model })).text, {
    system: "You are a helpful assistant.",
  }),
);
app.error(async (error) => console.error(describeError(error)));

for (const signal of ["SIGINT", "SIGTERM"])
  process.once(signal, () => app.stop().then(() => sessions.close()));
await app.start();
