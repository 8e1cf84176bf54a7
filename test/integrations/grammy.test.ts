import { approvalResponse, generateReply, pendingApprovals } from "@sessionkeep/integrations/ai";
import { telegramChat, telegramTurns } from "@sessionkeep/integrations/grammy";
import { Bot } from "grammy";
import { describe, expect, test, vi } from "vitest";
import { eventually, gate, hold, room } from "../support/bot.js";
import { calls, countedTool, says, scriptedModel } from "./model.js";
import { botOn, echo, testPlatform } from "./platform.js";
import { me, mockTelegram, person, privateChat, TOKEN, update } from "./telegram.js";

const DM = "telegram:default:dm:7";
const GROUP = "telegram:group:-100";
const chat = { id: -100, type: "supergroup", title: "Team" };

async function start(sessions, handler, options) {
  const api = await mockTelegram();
  const bot = new Bot(TOKEN, { client: { apiRoot: api.url } });
  const passedOn = [];
  bot.use(telegramTurns(sessions, handler, options), (ctx, next) => {
    passedOn.push(ctx.update.update_id);
    return next();
  });
  await bot.init();
  const deliver = (...args) => bot.handleUpdate(update(...args));
  return { ...api, grammy: bot, passedOn, deliver, direct: deliver };
}

testPlatform(start, { key: DM, limit: 4096 });

describe("in a group", () => {
  test("chatter is recorded and passed on; a mention or a reply is answered, with who said what", async () => {
    const bot = await botOn(start, (turn) => turn.context.messages.map(({ content }) => content).join("|"));
    await bot.deliver(1, "Lunch at one, @MyBotTwo", { chat, from: person(8) });
    await bot.deliver(2, "@mybot when?", { chat });
    await bot.deliver(3, "Thanks", { chat, reply_to_message: { from: me } });
    expect(bot.texts()).toEqual([
      "person8: Lunch at one, @MyBotTwo|person7: @mybot when?",
      expect.stringMatching(/\|person7: Thanks$/),
    ]);
    expect(bot.passedOn).toEqual([1]);
    expect((await bot.sessions.get(`agent:main:${GROUP}`)).origin.label).toBe("Team");
  });

  test("/new and /new@bot reset once each, and another bot's command does not", async () => {
    const bot = await botOn(start);
    await bot.deliver(1, "/new@OtherBot", { chat });
    await bot.deliver(2, "/new@MyBot", { chat });
    await bot.deliver(2, "/new@MyBot", { chat });
    await bot.deliver(3, "hello", { chat });
    await bot.deliver(4, "/new", { chat });
    expect(bot.texts()).toEqual(["Started a new session.", "Started a new session."]);
    expect(await bot.sessions.generations(`agent:main:${GROUP}`)).toHaveLength(3);
  });

  test("a topic is a session and gets its reply; a chain of replies is neither", async () => {
    const bot = await botOn(start);
    const topic = { message_thread_id: 5, is_topic_message: true };
    await bot.deliver(1, "@MyBot a", { chat, ...topic });
    await bot.deliver(2, "@MyBot b", { chat, message_thread_id: 6 });
    await bot.deliver(3, "c", topic);
    await bot.deliver(4, "chatter", {
      chat,
      ...topic,
      reply_to_message: { from: me, forum_topic_created: {} },
    });
    expect(await bot.keys()).toEqual([`${DM}:thread:5`, GROUP, `${GROUP}:topic:5`]);
    expect(bot.sent.map((body) => body.message_thread_id)).toEqual([5, undefined, 5]);
  });

  test("a message on behalf of a chat is from that chat, and not from the placeholder", async () => {
    const bot = await botOn(start);
    const news = { id: -200, type: "channel", title: "News" };
    await bot.deliver(1, "a", { chat, sender_chat: news, from: { ...person(136817688), is_bot: true } });
    await bot.deliver(2, "b", { chat: news, sender_chat: news, from: undefined }, "channel_post");
    for (const key of [GROUP, "telegram:channel:-200"]) {
      const [message] = await bot.sessions.history(`agent:main:${key}`);
      expect(message.sender).toEqual({ id: "-200", name: "News" });
    }
  });
});

describe("a group that becomes a supergroup", () => {
  const old = { id: -5, type: "group", title: "Team" };
  const announcements = [
    { chat: old, migrate_to_chat_id: chat.id },
    { chat, migrate_from_chat_id: old.id },
  ];

  test.each([
    ["the old chat", announcements],
    ["the new chat", announcements.toReversed()],
  ])("keeps its conversation and its notes when %s says so first", async (_, [first, second]) => {
    const bot = await botOn(start, ({ context }) => `${context.messages.length} messages. ${context.system}`);
    await bot.deliver(1, "@MyBot a", { chat: old });
    await bot.sessions.memory.write("agent:main:telegram:group:-5", "Lunch is at one.");
    await bot.deliver(2, undefined, first);
    await bot.deliver(3, "@MyBot b", { chat });
    await bot.deliver(4, undefined, second);
    await bot.deliver(2, undefined, first);
    expect(bot.sent[1]).toMatchObject({
      chat_id: chat.id,
      text: expect.stringMatching(/^3 messages.*Lunch is at one/s),
    });
    expect(await bot.keys()).toEqual([GROUP]);
    expect(await bot.said(GROUP)).toHaveLength(4);
  });

  test("moves once a running turn has ended", async () => {
    const bot = await botOn(start);
    const rekey = vi.spyOn(bot.sessions, "rekey");
    const running = await hold(bot.sessions, room(old.id, "a"));
    const moving = bot.deliver(1, undefined, announcements[0]);
    await eventually(() => expect(rekey).toHaveResolved());
    await running.finish();
    await moving;
    expect(await bot.said(GROUP)).toEqual(["user: a", "assistant: held"]);
  });

  test("needs no session to move", async () => {
    const bot = await botOn(start);
    for (const [id, fields] of announcements.entries()) await bot.deliver(id, undefined, fields);
    expect(await bot.keys()).toEqual([]);
    expect(bot.passedOn).toEqual([0, 1]);
  });
});

describe("chats whose ids collide with others", () => {
  test("a business chat is apart from the same person's own, and the business's words are the assistant's", async () => {
    const bot = await botOn(start, echo, {}, { session: { owners: ["telegram:7"] } });
    const business = (id, text, fields) =>
      bot.deliver(id, text, { business_connection_id: "b1", ...fields }, "business_message");
    await bot.deliver(1, "private");
    await business(2, "Open today?");
    await business(3, "echo Open today?", { from: person(1), sender_business_bot: me });
    await business(4, "Until six.", { from: person(1) });
    expect(await bot.said("main")).toEqual(["user: private", "assistant: echo private"]);
    expect(await bot.said("telegram:business/b1:dm:7")).toEqual([
      "user: Open today?",
      "assistant: echo Open today?",
      "assistant: Until six.",
    ]);
    expect(bot.sent.map((body) => body.business_connection_id)).toEqual([undefined, "b1"]);
  });

  test("two people who write to a channel share nothing", async () => {
    const bot = await botOn(start);
    for (const id of [7, 8]) {
      const direct_messages_topic = { topic_id: id * 10, user: person(id) };
      await bot.deliver(id, "hi", { chat, from: person(id), direct_messages_topic });
    }
    expect(await bot.keys()).toEqual(["telegram:channel/-100:dm:7", "telegram:channel/-100:dm:8"]);
    expect(bot.sent.map((body) => body.direct_messages_topic_id)).toEqual([70, 80]);
  });

  test("a guest's chat is nobody's private session, and is answered through its query", async () => {
    const bot = await botOn(start);
    for (const id of [8, 9]) {
      const fields = { guest_query_id: `q${id}`, chat: privateChat(7), from: person(id) };
      await bot.deliver(id, "hi", fields, "guest_message");
    }
    expect(await bot.keys()).toEqual(["telegram:group:guest/7/8", "telegram:group:guest/7/9"]);
    expect(bot.sent[0]).toMatchObject({
      guest_query_id: "q8",
      result: { input_message_content: { message_text: "echo person8: hi" } },
    });
  });
});

test("a photo is stored by its file_id, and its caption is no command", async () => {
  const bot = await botOn(start, () => "Nice.");
  await bot.deliver(1, undefined, { photo: [{ file_id: "small" }, { file_id: "large" }], caption: "/new" });
  await bot.deliver(2, undefined, { document: { file_id: "d1", file_name: "plan.pdf" } });
  expect(await bot.said(DM)).toEqual([
    "user: [photo, file_id large]\n/new",
    "assistant: Nice.",
    'user: [document "plan.pdf", file_id d1]',
    "assistant: Nice.",
  ]);
});

test("a lower update_id is new, and edits and service messages are only passed on", async () => {
  const bot = await botOn(start);
  await bot.deliver(900, "a");
  await bot.deliver(3, "b");
  await bot.deliver(4, "b, edited", {}, "edited_message");
  await bot.deliver(5, undefined, { pinned_message: {} });
  expect(bot.texts()).toEqual(["echo a", "echo b"]);
  expect(bot.passedOn).toEqual([4, 5]);
});

test("a button approves a tool, which runs once however often it is pressed", async () => {
  const { tool, runs } = countedTool({ needsApproval: true });
  const model = scriptedModel([calls(["pay"]), says("Paid."), says("Already paid.")]);
  const answer = async (turn) => {
    const { text } = await generateReply(turn, { model, tools: { pay: tool } });
    return pendingApprovals(turn)[0]?.approvalId ?? text;
  };
  const bot = await botOn(start, answer);
  bot.grammy.on("callback_query:data", (ctx) => {
    const messages = [approvalResponse({ approvalId: ctx.callbackQuery.data, approved: true })];
    return bot.sessions.turn({ ...telegramChat(ctx), messages }, async (turn) =>
      ctx.reply(await answer(turn)),
    );
  });
  await bot.deliver(1, "Pay");
  const { message } = update(0, "Approve?", { from: me });
  for (const update_id of [2, 2, 3]) {
    await bot.grammy.handleUpdate({
      update_id,
      callback_query: { from: person(7), message, data: bot.texts()[0] },
    });
  }
  expect(bot.texts().slice(1)).toEqual(["Paid.", "Already paid."]);
  expect(runs).toHaveLength(1);
});

describe("what all integrations share", () => {
  test("/stop keeps a running turn's reply from being sent", async () => {
    const [started, finishing] = [gate(), gate()];
    const bot = await botOn(start, async () => {
      started.open();
      await finishing.opened;
      return "Too late.";
    });
    const running = bot.deliver(1, "Think");
    await started.opened;
    await bot.deliver(2, "/stop");
    finishing.open();
    await running;
    expect(bot.texts()).toEqual(["Stopped."]);
  });

  test("a message that keeps failing is acknowledged in the end", async () => {
    const bot = await botOn(start, () => Promise.reject(new Error("broken")));
    for (let attempt = 1; attempt <= 3; attempt++)
      await expect(bot.deliver(1, "a")).rejects.toThrow("broken");
    await bot.deliver(1, "a");
    expect(await bot.said(DM)).toEqual(["user: a"]);
  });

  test("a slow prepare keeps its place, and can change the inbound", async () => {
    const download = gate();
    const prepare = async (inbound) => {
      if (inbound.content === "first") await download.opened;
      return { ...inbound, content: inbound.content.toUpperCase() };
    };
    const bot = await botOn(start, echo, { prepare, accountId: "shop" });
    const both = [bot.deliver(1, "first"), bot.deliver(2, "second")];
    await bot.deliver(3, "other", { chat: privateChat(8), from: person(8) });
    download.open();
    await Promise.all(both);
    expect(bot.texts()).toEqual(["echo OTHER", "echo FIRST", "echo SECOND"]);
    expect(await bot.keys()).toEqual(["telegram:shop:dm:7", "telegram:shop:dm:8"]);
  });

  test("shouldAnswer overrules the default both ways", async () => {
    const bot = await botOn(start, echo, { shouldAnswer: (_, isAddressed) => !isAddressed });
    await bot.deliver(1, "a");
    await bot.deliver(2, "b", { chat });
    expect(bot.texts()).toEqual(["echo person7: b"]);
    expect(await bot.said(DM)).toEqual(["user: a"]);
  });

  test("nothing is sent for no text or NO_REPLY, and what is not text is an error", async () => {
    const replies = [undefined, "", "NO_REPLY", { text: "hello" }];
    const bot = await botOn(start, () => replies.shift());
    for (const id of [1, 2, 3]) await bot.deliver(id, "a");
    await expect(bot.deliver(4, "a")).rejects.toMatchObject({ error: { code: "INVALID_ARGUMENT" } });
    expect(bot.sent).toEqual([]);
  });

  test("a text without spaces is never cut inside a character", async () => {
    const text = `a${"😀".repeat(5000)}`;
    const bot = await botOn(start, () => text);
    await bot.deliver(1, "a");
    expect(bot.texts().join("")).toBe(text);
    expect(bot.texts().filter((piece) => piece.length > 4096 || !piece.isWellFormed())).toEqual([]);
  });

  test("sessions that were not awaited are refused at once", () => {
    expect(() => telegramTurns(Promise.resolve(), echo)).toThrow("await openSessions()");
  });
});
