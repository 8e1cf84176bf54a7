import { importOpenClaw } from "@sessionkeep/openclaw";
import { describe, expect, test } from "vitest";
import { dm, dmKey, MAIN, texts } from "../support/bot.js";
import { archived, assistant, inMemory, makeHome, origin, recalled, START, user } from "./home.js";

const talk = (id, fields = {}) => ({ id, events: [user(id), assistant("ok")], ...fields });
const at = (channel, kind, id, rest = {}) => ({ channel, peer: { kind, id }, ...rest });

async function imported(entries, config = {}, settings = {}) {
  const [home, sessions] = [makeHome(settings), await inMemory(config)];
  home.files(entries);
  const { unplaced, warnings, generations } = await importOpenClaw(sessions, home.dir);
  return { sessions, unplaced, warnings, generations };
}

describe.for(["per-peer", "per-channel-peer", "per-account-channel-peer"])("under %s", (dmScope) => {
  test.for([
    ["direct:u1a", origin("slack:U1A"), at("slack", "direct", "U1A")],
    ["whatsapp:dm:+1555", {}, at("whatsapp", "direct", "+1555")],
    [
      "matrix:direct:@bot:example.org",
      origin("matrix:@Bot:example.org"),
      at("matrix", "direct", "@Bot:example.org"),
    ],
    ["telegram:shop:direct:7", origin("telegram:7"), at("telegram", "direct", 7, { accountId: "shop" })],
    ["telegram:direct:7:thread:7:3", origin("telegram:7"), at("telegram", "direct", 7, { threadId: 3 })],
    [
      "telegram:group:-5:topic:42",
      origin("telegram:group:-5:topic:42"),
      at("telegram", "group", -5, { topicId: 42 }),
    ],
    [
      "telegram:group:-5",
      origin("telegram:group:-5", { accountId: "shop" }),
      at("telegram", "group", -5, { accountId: "shop" }),
    ],
    ["signal:group:ab+c/d=", { lastTo: "signal:aB+c/D=" }, at("signal", "group", "aB+c/D=")],
    [
      "slack:group:g1:thread:1.2",
      origin("slack:group:G1"),
      at("slack", "channel", "G1", { threadId: "1.2" }),
    ],
    [
      "matrix:channel:!ab:example.org:thread:$cd:example.org",
      origin("matrix:channel:!Ab:example.org", { threadId: "$cD:example.org" }),
      at("matrix", "channel", "!Ab:example.org", { threadId: "$cD:example.org" }),
    ],
    ["hook:mail:1", {}, { source: "hook", id: "mail:1" }],
    ["node-lamp", {}, { source: "node", id: "lamp" }],
  ])("the next message continues %s", async ([key, fields, inbound]) => {
    const { sessions, warnings } = await imported(
      { [`agent:main:${key}`]: talk("s", fields) },
      { session: { dmScope } },
    );
    expect(await recalled(sessions, inbound)).toEqual([expect.stringMatching(/s$/), "ok"]);
    expect(warnings).toEqual([]);
  });
});

test("a cron job's runs are its generations, and a subagent keeps its parent", async () => {
  const { sessions } = await imported({
    "agent:main:cron:brief": talk("today", { updatedAt: START + 2 }),
    "agent:main:cron:brief:run:today": talk("today", { updatedAt: START + 2 }),
    "agent:main:cron:brief:run:past": talk("past", { updatedAt: START + 1 }),
    "agent:main:telegram:direct:1": talk("asker"),
    "agent:main:subagent:x": talk("errand", { spawnedBy: "agent:main:telegram:direct:1" }),
  });
  expect(await sessions.generations("cron:brief")).toMatchObject([
    { sessionId: "past", reason: "cron" },
    { sessionId: "today" },
  ]);
  expect(await sessions.search("errand", { as: dmKey(1) })).toHaveLength(1);
  expect(await sessions.search("errand", { as: MAIN })).toEqual([]);
});

test("a key that cannot be used, or an entry without an id, stops no other", async () => {
  const { unplaced, generations } = await imported({
    [`agent:main:telegram:direct:${"1".repeat(2000)}`]: talk("long"),
    "agent:main:telegram:direct:2": {},
    "agent:main:acp:tool:1": talk("odd id!"),
  });
  expect([unplaced.length, generations]).toEqual([2, 1]);
});

test("history stays with its agent, with a warning if no chat reaches it", async () => {
  const entries = { "agent:work:telegram:direct:1": talk("s", origin("telegram:1")) };
  const bound = await imported(entries, { bindings: [{ agentId: "work", match: { channel: "telegram" } }] });
  expect([await recalled(bound.sessions, dm(1)), bound.warnings]).toEqual([["s", "ok"], []]);
  const unbound = await imported(entries);
  expect(await recalled(unbound.sessions, dm(1))).toEqual([]);
  expect(unbound.warnings).toEqual([expect.stringContaining("Add a binding")]);
});

describe("a linked name", () => {
  const identityLinks = { Baker: ["telegram:1", "discord:2"] };
  const entries = {
    "agent:main:telegram:direct:baker": talk("older", { ...origin("telegram:1"), updatedAt: START + 1 }),
    "agent:main:discord:direct:baker": talk("newer", { ...origin("discord:2"), updatedAt: START + 2 }),
  };

  test("has one session, whose latest conversation goes on", async () => {
    const { sessions } = await imported(entries, { session: { identityLinks } });
    expect(await recalled(sessions, dm(1))).toEqual(["newer", "ok"]);
    expect(texts(await sessions.history("agent:main:dm:~Baker", { sessionId: "older" }))).toEqual([
      "older",
      "ok",
    ]);
  });

  test("goes to no single id if this config lacks it", async () => {
    const { sessions, warnings } = await imported(entries, {}, { session: { identityLinks } });
    expect([await recalled(sessions, dm(1)), await recalled(sessions, dm("baker"))]).toEqual([[], []]);
    expect(await sessions.search("older", { as: dmKey(1) })).toEqual([]);
    expect(warnings).toEqual([expect.stringContaining("identityLinks")]);
  });

  test("is withheld if someone outside the link wrote there", async () => {
    const narrowed = { session: { identityLinks: { Baker: ["telegram:1"] } } };
    const { sessions, unplaced } = await imported(entries, narrowed);
    expect(await recalled(sessions, dm(1))).toEqual(["older", "ok"]);
    expect(unplaced).toMatchObject([{ why: expect.stringContaining("discord:2") }]);
  });
});

describe("a main session that everyone shared", () => {
  const entries = { [MAIN]: talk("secret", origin("telegram:1")) };

  test("goes on under the same scope", async () => {
    const { sessions } = await imported(entries, { session: { dmScope: "main" } });
    expect(await recalled(sessions, dm(2))).toEqual(["secret", "ok"]);
  });

  test("does not become its last sender's", async () => {
    const { sessions, warnings } = await imported(entries, { memory: { rememberAcrossConversations: true } });
    expect(await recalled(sessions, dm(1))).toEqual([]);
    expect(await sessions.search("secret", { as: dmKey(1) })).toEqual([]);
    await sessions.erase("telegram:1");
    expect(texts(await sessions.history(MAIN))).toEqual(["secret", "ok"]);
    expect(warnings).toEqual([expect.stringContaining("session.owners")]);
  });

  test("goes to the owners only if nobody else is known to have written there", async () => {
    const config = { session: { owners: ["telegram:1"] } };
    expect(await recalled((await imported(entries, config)).sessions, dm(1))).toEqual(["secret", "ok"]);

    const [home, sessions] = [makeHome(), await inMemory(config)];
    const { insert } = home.database(entries);
    insert("conversations", "chat", "direct", "telegram", "default", "2");
    insert("session_conversations", "secret", "chat");
    expect((await importOpenClaw(sessions, home.dir)).unplaced).toHaveLength(1);
    expect(await recalled(sessions, dm(1))).toEqual([]);
    expect(await sessions.search("secret", { as: MAIN })).toEqual([]);
    expect(await archived(sessions)).toEqual({ [`${MAIN} secret`]: ["secret", "ok"] });
  });
});

test("nothing private enters a main session that is now shared", async () => {
  const home = makeHome({ session: { dmScope: "per-channel-peer" } });
  home.files({
    [MAIN]: talk("secret"),
    "agent:main:telegram:direct:1": talk("secret1", origin("telegram:1")),
  });
  home.write("workspace/MEMORY.md", "secret");
  const sessions = await inMemory({ session: { dmScope: "main" } });
  const { unplaced, warnings } = await importOpenClaw(sessions, home.dir);
  const { value } = await sessions.turn(dm(2, "hello"), ({ context }) => JSON.stringify(context));
  expect(value).not.toContain("secret");
  expect(await sessions.search("secret1", { as: MAIN })).toEqual([]);
  expect(texts(await sessions.history(dmKey(1)))).toEqual(["secret1", "ok"]);
  expect([unplaced.length, warnings.length]).toEqual([2, 1]);
});

test("an owner's chat becomes the main session, and anyone's can be erased", async () => {
  const { sessions } = await imported(
    { "agent:main:telegram:direct:1": talk("mine"), "agent:main:telegram:direct:2": talk("theirs") },
    { session: { owners: ["telegram:1"] } },
  );
  expect(await recalled(sessions, dm(1))).toEqual(["mine", "ok"]);
  expect(await sessions.search("theirs")).toHaveLength(1);
  await sessions.erase("telegram:2");
  expect(await sessions.search("theirs")).toEqual([]);
});
