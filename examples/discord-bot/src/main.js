// @ts-check
import { Client, Partials } from "discord.js";
import { describeError, openSessions } from "sessionkeep";
import { generateReply } from "sessionkeep/ai";
import { discordTurns } from "sessionkeep/discord";

const model = process.env.MODEL ?? "openai/gpt-4o-mini";

const sessions = await openSessions();
const client = new Client({
  intents: ["Guilds", "GuildMessages", "DirectMessages", "MessageContent"],
  partials: [Partials.Channel],
});

client.on(
  "messageCreate",
  discordTurns(sessions, async (turn) => (await generateReply(turn, { model })).text, {
    system: "You are a helpful assistant.",
  }),
);
client.on("error", (error) => console.error(describeError(error)));

// In this order, running turns can still send their replies.
for (const signal of ["SIGINT", "SIGTERM"])
  process.once(signal, () => sessions.close().then(() => client.destroy()));
await client.login(process.env.DISCORD_TOKEN);
