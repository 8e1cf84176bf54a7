import { once } from "node:events";
import { discordChat, discordTurns } from "@sessionkeep/integrations/discord";
import { ChannelType, Client, GatewayIntentBits, Partials } from "discord.js";
import { expect, onTestFinished, test } from "vitest";
import { WebSocketServer } from "ws";
import { botOn, echo, mockApi, testPlatform } from "./platform.js";

const ME = "900000000000000099";
const BOT_ROLE = "900000000000000098";
const user = (id) => ({ id, username: `person${id}`, discriminator: "0" });
const me = { ...user(ME), username: "helper", bot: true };
const thread = (id, type) => ({
  id,
  type,
  name: "Thread",
  guild_id: "10",
  parent_id: "20",
  thread_metadata: {},
});
const guild = {
  id: "10",
  name: "Guild",
  roles: [{ id: "10" }, { id: "11" }, { id: BOT_ROLE, name: "Help Desk", tags: { bot_id: ME } }],
  members: [{ user: me, nick: "Help Desk", roles: [BOT_ROLE] }],
  channels: [{ id: "20", type: ChannelType.GuildText, name: "general" }],
  threads: [thread("30", ChannelType.PublicThread), thread("31", ChannelType.PrivateThread)],
};

/** Discord's REST API and gateway. */
async function mockDiscord() {
  const sent = [];
  let [refusals, sequence] = [0, 0];
  let socket;
  const { server, url } = await mockApi((path, body) => {
    const session_start_limit = { total: 9, remaining: 9, reset_after: 0, max_concurrency: 1 };
    if (path.endsWith("/gateway/bot"))
      return [200, { url: url.replace("http", "ws"), shards: 1, session_start_limit }];
    if (refusals-- > 0) return [403, { code: 50013, message: "refused" }];
    const channel_id = path.split("/").at(-2);
    return [200, { id: `${5000 + sent.push({ channel_id, ...body })}`, channel_id, author: me }];
  });
  const dispatch = (t, d) => socket.send(JSON.stringify({ op: 0, s: ++sequence, t, d }));
  new WebSocketServer({ server }).on("connection", (connected) => {
    socket = connected;
    socket.send(JSON.stringify({ op: 10, d: { heartbeat_interval: 1e9 } }));
    socket.on("message", (data) => {
      if (JSON.parse(data).op !== 2) return;
      const guilds = [{ id: guild.id, unavailable: true }];
      dispatch("READY", { user: me, guilds, session_id: "s", application: { id: ME } });
      dispatch("GUILD_CREATE", guild);
    });
  });
  const refuseNext = () => {
    refusals = 1;
  };
  return { url, sent, dispatch, refuseNext, texts: () => sent.map(({ content }) => content) };
}

async function start(sessions, handler, options) {
  const api = await mockDiscord();
  const { Guilds, GuildMessages, DirectMessages, MessageContent } = GatewayIntentBits;
  const client = new Client({
    intents: [Guilds, GuildMessages, DirectMessages, MessageContent],
    partials: [Partials.Channel],
    rest: { api: api.url },
  });
  onTestFinished(() => client.destroy());
  const listener = discordTurns(sessions, handler, options);
  client.on("messageCreate", (message) => listener(message).then(() => client.emit("handled")));
  await Promise.all([once(client, "clientReady"), client.login("sample-token")]);

  /** Rejects on the client's `error` event. */
  function deliver(id, content, fields) {
    const mentions = content.includes(`<@${ME}>`) ? [me] : [];
    api.dispatch("MESSAGE_CREATE", { id: `${id}`, type: 0, content, author: user("7"), mentions, ...fields });
    return once(client, "handled");
  }
  return {
    ...api,
    client,
    direct: (id, text, fields) =>
      deliver(id, text, { channel_id: "40", channel_type: ChannelType.DM, ...fields }),
    post: (id, channel_id, text, fields) =>
      deliver(id, text, { channel_id, guild_id: "10", member: { nick: "nick", roles: ["11"] }, ...fields }),
  };
}

testPlatform(start, { key: "discord:default:dm:7", limit: 2000 });

test("a channel's chatter is recorded, and a mention or a reply is answered without pinging anyone", async () => {
  const bot = await botOn(start);
  await bot.post(1, "20", "@everyone lunch", { mention_everyone: true });
  await bot.post(2, "20", `<@${ME}> when?`);
  await bot.post(3, "20", `<@&${BOT_ROLE}> where?`, { mention_roles: [BOT_ROLE] });
  await bot.post(4, "20", "thanks", {
    type: 19,
    message_reference: { channel_id: "20", message_id: "5001" },
    referenced_message: { id: "5001", channel_id: "20", author: me },
  });
  await bot.post(5, "20", "more chatter");
  expect(bot.texts()).toEqual([
    "echo nick: @Help Desk when?",
    "echo nick: @Help Desk where?",
    "echo nick: thanks",
  ]);
  expect(bot.sent[0]).toMatchObject({ channel_id: "20", allowed_mentions: { parse: [] } });
  expect(await bot.said("discord:channel:20")).toHaveLength(8);
});

test("a command may follow a mention", async () => {
  const bot = await botOn(start);
  await bot.post(1, "20", `<@${ME}> /new`);
  expect(bot.texts()).toEqual(["Started a new session."]);
});

test("a thread is a session of its channel, where one mention is enough, even across a restart", async () => {
  const first = await botOn(start);
  await first.post(1, "30", "before");
  await first.post(2, "30", "still before");
  await first.post(3, "30", `<@${ME}> hello`);
  expect(first.sent).toHaveLength(1);
  const second = await first.restart();
  await second.post(4, "30", "and then?");
  expect(second.sent).toMatchObject([{ channel_id: "30", content: "echo nick: and then?" }]);
  expect(await second.keys()).toEqual(["discord:channel:20:thread:30"]);
});

test("a private thread keeps its notes from its channel, and follows the channel's binding", async () => {
  const bindings = [{ agentId: "desk", match: { channel: "discord", peer: { kind: "channel", id: "20" } } }];
  const bot = await botOn(
    start,
    (turn) => turn.key,
    {},
    { agents: { list: [{ id: "main" }, { id: "desk" }] }, bindings },
  );
  await bot.post(1, "31", `<@${ME}> secret`);
  await bot.post(2, "20", `<@${ME}> hello`);
  const [inThread, inChannel] = bot.texts();
  expect(inThread).toBe("agent:desk:discord:channel:31:thread:31");
  await bot.sessions.memory.write(inThread, "secret");
  expect(await bot.sessions.memory.read(inChannel)).toBeUndefined();
});

test("the guild and the sender's roles choose the agent", async () => {
  const bindings = [{ agentId: "staff", match: { channel: "discord", guildId: "10", roles: ["11"] } }];
  const bot = await botOn(
    start,
    (turn) => turn.key,
    {},
    { agents: { list: [{ id: "main" }, { id: "staff" }] }, bindings },
  );
  await bot.post(1, "20", `<@${ME}> a`);
  await bot.post(2, "20", `<@${ME}> b`, { author: user("8"), member: { roles: [] } });
  expect(bot.texts()).toEqual(["agent:staff:discord:channel:20", "agent:main:discord:channel:20"]);
});

test("bots and system messages are ignored, and an owner's attachment reaches the main session", async () => {
  const bot = await botOn(start, echo, {}, { session: { owners: ["discord:7"] } });
  await bot.post(1, "20", `<@${ME}> beep`, { author: { ...user("8"), bot: true } });
  await bot.post(2, "20", "Thread", { type: 18 });
  await bot.direct(3, "", {
    attachments: [{ id: "1", filename: "a.png", url: "https://example.com/a.png" }],
  });
  expect(await bot.keys()).toEqual(["main"]);
  expect(bot.texts()).toEqual(['echo [file "a.png", https://example.com/a.png]']);
});

test("a button's chat is that of the messages around it", async () => {
  const bot = await botOn(start);
  await bot.post(1, "30", `<@${ME}> hello`);
  bot.dispatch("INTERACTION_CREATE", {
    id: "2",
    type: 3,
    guild_id: "10",
    channel: guild.threads[0],
    member: { user: user("8"), roles: ["11"] },
    message: { id: "5001", channel_id: "30", author: me },
    data: { component_type: 2, custom_id: "yes" },
    entitlements: [],
    authorizing_integration_owners: {},
  });
  const [interaction] = await once(bot.client, "interactionCreate");
  const chat = discordChat(interaction);
  expect(chat).toMatchObject({ messageId: "2", senderId: "8", memberRoleIds: ["10", "11"] });
  const { key } = await bot.sessions.record({ ...chat, text: "yes" });
  expect(key).toBe("agent:main:discord:channel:20:thread:30");
});
