import { expect, test } from "vitest";
import { dm, dmKey, MAIN, onEveryStore, reply, room, roomKey, setUp } from "../support/bot.js";

const PAT = "agent:main:dm:~pat";
const owners = ["telegram:1"];
const identityLinks = { pat: ["telegram:2", "discord:2"] };

/** The keys in which `as` finds a word, in messages or notes. */
const foundBy = async (sessions, as, word = "secret") =>
  [...new Set((await sessions.search(word, { as })).map(({ key }) => key))].sort();

onEveryStore((store) => {
  test("after /new, a secret is recalled by its teller and reaches nobody else", async () => {
    const sessions = await (await setUp(store)).open({ session: { owners } });
    await sessions.turn(dm(2, "my secret is 4417"), reply());
    expect((await sessions.turn(dm(2, "/new what was it?"), reply())).value.system).toContain("4417");
    expect(await sessions.search("4417", { as: dmKey(2) })).toHaveLength(2);
    for (const inbound of [dm(1, "hi"), dm(3, "hi"), room(-1, "hi", { senderId: 2 })]) {
      const { key } = await sessions.record(inbound);
      await sessions.reset(key);
      const seen = [
        (await sessions.turn(inbound, reply())).value,
        await sessions.search("secret", { as: key }),
        await sessions.memory.search(key, "secret"),
        await sessions.notices(key),
      ];
      expect(JSON.stringify(seen)).not.toContain("secret");
    }
  });

  test("a stranger whose id is pat is not the link named pat", async () => {
    const config = {
      session: { identityLinks, dmScope: "per-peer" },
      memory: { rememberAcrossConversations: true },
    };
    const sessions = await (await setUp(store)).open(config);
    const keys = [];
    for (const id of [2, "pat", "~pat"]) keys.push((await sessions.record(dm(id, "secret"))).key);
    expect(new Set(keys).size).toBe(3);
    for (const key of keys) expect(await foundBy(sessions, key)).toEqual([key]);
  });

  test("history and notes follow a sender who becomes an owner or is linked", async () => {
    const { open } = await setUp(store);
    const before = await open();
    for (const id of [1, 2, 3]) await before.record(dm(id, "secret"));
    await before.memory.write(dmKey(2), "Likes tea.");
    const sessions = await open({ session: { owners, identityLinks } });
    expect([await foundBy(sessions, MAIN), await foundBy(sessions, PAT)]).toEqual([[dmKey(1)], [dmKey(2)]]);
    const [{ key, note }] = await sessions.tools(PAT).memory_search.execute({ query: "tea" });
    expect(await sessions.tools(PAT).memory_read.execute({ key, note })).toEqual({ text: "Likes tea." });
  });

  test("a session that two people shared goes to neither", async () => {
    const { open } = await setUp(store);
    const before = await open({ session: { dmScope: "per-peer" } });
    for (const channel of ["telegram", "slack"]) await before.record(dm(2, "secret", { channel }));
    const sessions = await open({
      session: { identityLinks },
      memory: { rememberAcrossConversations: true },
    });
    expect(await foundBy(sessions, PAT)).toEqual([]);
  });

  test("someone who is no longer an owner cannot read the main session", async () => {
    const { open } = await setUp(store);
    await (await open({ session: { owners } })).record(dm(1, "secret"));
    const sessions = await open({ session: { owners: ["telegram:9"] } });
    await sessions.record(dm(1, "hello"));
    expect(await foundBy(sessions, dmKey(1))).toEqual([]);
  });

  test.each([
    [undefined, true, false],
    [true, true, true],
    [false, false, false],
  ])(
    "with rememberAcrossConversations %s, main recalls its threads: %s, others: %s",
    async (on, main, others) => {
      const config = { session: { owners }, memory: { rememberAcrossConversations: on } };
      const sessions = await (await setUp(store)).open(config);
      for (const id of [1, 2]) {
        await sessions.record(dm(id, "hello"));
        await sessions.record(dm(id, "secret", { threadId: 7 }));
      }
      expect(await foundBy(sessions, MAIN)).toEqual(main ? [`${MAIN}:thread:7`] : []);
      expect(await foundBy(sessions, dmKey(2))).toEqual(others ? [`${dmKey(2)}:thread:7`] : []);
    },
  );

  test("main sees its own agent's rooms and their notes, and only while it watches them", async () => {
    const { open } = await setUp(store);
    const sessions = await open({ session: { owners } });
    await sessions.record(room(-1, "secret", { threadId: 7 }));
    await sessions.memory.write(roomKey(-1), "secret");
    await sessions.record(room(-2, "secret", { agentId: "work" }));
    expect(await foundBy(sessions, MAIN)).toEqual([roomKey(-1), `${roomKey(-1)}:thread:7`]);
    expect([await foundBy(sessions, roomKey(-3)), await foundBy(await open(), MAIN)]).toEqual([[], []]);
  });

  test("a main session that a room shares recalls no private chat, and in that room no other room", async () => {
    const { open } = await setUp(store);
    await (await open()).record(dm(1, "secret"));
    const match = { channel: "telegram", peer: { kind: "group", id: -1 } };
    const bindings = [{ agentId: "main", match, session: { groupScope: "main" } }];
    const sessions = await open({ session: { owners }, bindings });
    await sessions.record(room(-2, "secret"));
    const look = (turn) => sessions.tools(turn).sessions_search.execute({ query: "secret" });
    expect((await sessions.turn(room(-1, "hi"), look)).value).toEqual([]);
    expect((await sessions.turn(dm(1, "hi"), look)).value).toMatchObject([{ key: roomKey(-2) }]);
  });

  test("a parent sees its subagent, which sees neither it nor its memory", async () => {
    const sessions = await (await setUp(store)).open({ session: { owners } });
    await sessions.record(dm(2, "secret"));
    await sessions.memory.write(dmKey(2), "secret");
    const { key } = await sessions.spawn(dmKey(2), { task: "a secret task" });
    expect(await foundBy(sessions, dmKey(2))).toEqual([key, dmKey(2)]);
    expect([await foundBy(sessions, key), await foundBy(sessions, MAIN)]).toEqual([[key], []]);
  });
});
