import { slackChat, slackTurns } from "@sessionkeep/integrations/slack";
import { App } from "@slack/bolt";
import { expect, test } from "vitest";
import { botOn, echo, mockApi, testPlatform } from "./platform.js";

const THREAD = "slack:T1:channel:C1:thread:1.0";

async function start(sessions, handler, options) {
  const [sent, passedOn] = [[], []];
  let refusals = 0;
  const { url } = await mockApi((_, body) => {
    if (refusals-- > 0) return [200, { ok: false, error: "refused" }];
    sent.push(body);
    return [200, { ok: true }];
  });
  const app = new App({
    receiver: { init() {} },
    authorize: async () => ({ botToken: "sample-token", botId: "B1", botUserId: "UBOT" }),
    clientOptions: { slackApiUrl: `${url}/` },
  });
  app.error((error) => Promise.reject(error));
  app.use(slackTurns(sessions, handler, options));
  app.event("message", async ({ event }) => void passedOn.push(event.ts));
  const process = (body, retryNum?) => app.processEvent({ body, retryNum, ack: async () => {} });
  const deliver = (ts, text, fields, envelope?, retryNum?) => {
    const event = {
      type: "message",
      channel: "C1",
      channel_type: "channel",
      user: "U7",
      ts,
      text,
      ...fields,
    };
    return process({ type: "event_callback", team_id: "T1", event, ...envelope }, retryNum);
  };
  return {
    app,
    sent,
    passedOn,
    process,
    deliver,
    mention: (ts, text, fields) =>
      deliver(ts, text, { type: "app_mention", channel_type: undefined, ...fields }),
    direct: (id, text, fields, ...rest) =>
      deliver(`${id}.0`, text, { channel: "D1", channel_type: "im", ...fields }, ...rest),
    texts: () => sent.map(({ text }) => text),
    refuseNext() {
      refusals = 1;
    },
  };
}

testPlatform(start, { key: "slack:T1:dm:U7", limit: 4000 });

test("a mention and the replies in its thread are one conversation, even across a restart", async () => {
  const first = await botOn(start);
  await first.mention("1.0", "<@UBOT> hello");
  const second = await first.restart();
  await second.deliver("2.0", "and then?", { thread_ts: "1.0", user: "U8" });
  expect([...first.sent, ...second.sent]).toMatchObject([
    { channel: "C1", thread_ts: "1.0", text: "echo U7: @bot hello" },
    { channel: "C1", thread_ts: "1.0", text: "echo U8: and then?" },
  ]);
  expect(await second.keys()).toEqual([THREAD]);
});

test.each(["channel", "group", "mpim"])(
  "a message in a %s and its mention get one answer",
  async (channel_type) => {
    const bot = await botOn(start);
    await Promise.all([bot.deliver("1.0", "<@UBOT> a", { channel_type }), bot.mention("1.0", "<@UBOT> a")]);
    await bot.mention("2.0", "<@UBOT> b", { thread_ts: "1.0" });
    await bot.deliver("2.0", "<@UBOT> b", { channel_type, thread_ts: "1.0" });
    expect(bot.texts()).toEqual(["echo U7: @bot a", "echo U7: @bot b"]);
    expect(await bot.said(THREAD)).toHaveLength(4);
  },
);

test("a retry that comes while the first delivery runs is not answered again", async () => {
  const bot = await botOn(start);
  await Promise.all([bot.direct(1, "a"), bot.direct(1, "a", {}, {}, 1)]);
  expect(bot.texts()).toEqual(["echo a"]);
});

test("chatter is recorded in its channel or thread, and passed on", async () => {
  const bot = await botOn(start);
  await bot.deliver("1.0", "a");
  await bot.deliver("2.0", "b <@U8>");
  await bot.deliver("3.0", "c @bottle", { thread_ts: "1.0" });
  await bot.deliver("4.0", "d", { thread_ts: "1.0" });
  expect(bot.sent).toEqual([]);
  expect(bot.passedOn).toHaveLength(4);
  expect(await bot.keys()).toEqual(["slack:T1:channel:C1", THREAD]);
});

test("after /new the bot is still in the thread", async () => {
  const bot = await botOn(start, (turn) => `${turn.context.messages.length} message`);
  await bot.mention("1.0", "<@UBOT> a");
  await bot.mention("2.0", "<@UBOT> /new", { thread_ts: "1.0" });
  await bot.deliver("3.0", "b", { thread_ts: "1.0" });
  expect(bot.texts()).toEqual(["1 message", "Started a new session.", "1 message"]);
});

test("each workspace is an account, and an organisation's install is one", async () => {
  const bot = await botOn(start);
  await bot.direct(1, "a");
  await bot.direct(1, "b", {}, { team_id: "T2" });
  const authorizations = [{ enterprise_id: "E1", team_id: null, is_enterprise_install: true }];
  for (const team_id of ["T3", "T4"]) await bot.direct(1, "c", {}, { team_id, authorizations });
  expect(await bot.keys()).toEqual(["slack:E1:dm:U7", "slack:T1:dm:U7", "slack:T2:dm:U7"]);
  expect(bot.texts()).toEqual(["echo a", "echo b", "echo c"]);
});

test("on the default account a plain owner matches, and a DM is answered where it was written", async () => {
  const bot = await botOn(start, echo, { accountId: "default" }, { session: { owners: ["slack:U7"] } });
  await bot.direct(1, "a");
  await bot.direct(2, "b", { thread_ts: "1.0" });
  expect(await bot.keys()).toEqual(["main", "main:thread:1.0"]);
  expect(bot.sent.map(({ thread_ts }) => thread_ts)).toEqual([undefined, "1.0"]);
});

test("edits, joins and bots start no turn", async () => {
  const bot = await botOn(start);
  await bot.direct(1, undefined, { subtype: "message_changed", user: undefined, message: { text: "a" } });
  await bot.deliver("2.0", "<@UBOT> was added", { subtype: "channel_join" });
  await bot.direct(3, "beep", { bot_id: "B2" });
  expect(await bot.keys()).toEqual([]);
  expect(bot.passedOn).toHaveLength(3);
});

test("text is stored as it was typed, a file by its id, and a reply cannot ping the channel", async () => {
  const bot = await botOn(start, () => "<!channel> a & b");
  const files = [{ id: "F1", name: "a.png", url_private: "https://example.com/a.png" }];
  await bot.direct(1, "1 &lt; 2 &amp;lt;", { subtype: "file_share", files });
  expect((await bot.said("slack:T1:dm:U7"))[0]).toBe('user: [file "a.png", id F1]\n1 < 2 &lt;');
  expect(bot.texts()).toEqual(["&lt;!channel&gt; a &amp; b"]);
});

test("a button's chat is that of the messages around it", async () => {
  const bot = await botOn(start);
  bot.app.action(
    "yes",
    async (args) => void (await bot.sessions.record({ ...slackChat(args), text: "yes" })),
  );
  const press = (id, message) =>
    bot.process({
      type: "block_actions",
      team: { id: "T1" },
      user: { id: "U7" },
      channel: { id },
      message,
      actions: [{ action_id: "yes", action_ts: "9.0" }],
    });
  await press("C1", { ts: "2.0", thread_ts: "1.0" });
  await press("D1", { ts: "2.0" });
  expect(await bot.keys()).toEqual([THREAD, "slack:T1:dm:U7"]);
});
