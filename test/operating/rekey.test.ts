import { dirname } from "node:path";
import { expect, test } from "vitest";
import {
  DAY,
  dm,
  dmKey,
  hold,
  MAIN,
  onEveryStore,
  reply,
  room,
  roomKey,
  setUp,
  texts,
} from "../support/bot.js";
import { bytesUnder, contentOf, fill, keysOf, maintained } from "./support.js";

const PERSON = "agent:main:dm:~pat";
const linked = { session: { identityLinks: { pat: ["telegram:1", "discord:2"] } } };
const onDiscord = (text) => dm(2, text, { channel: "discord" });

onEveryStore((store) => {
  test("after a new link, rekey previews and then carries over history, notes, reports and subagents", async () => {
    const { open, clock } = await setUp(store);
    const before = await open();
    await before.turn(onDiscord("from discord"), reply());
    await fill(before, clock);
    await before.turn(onDiscord("discord again"), reply());
    clock.now++;
    await before.patch(dmKey(1), { label: "Pat" });
    const sessions = await open(linked);
    const untouched = await contentOf(sessions);
    const moved = [dmKey(1), dmKey(2, "discord")].map((from) => ({ from, to: PERSON }));
    expect(await sessions.rekey({ dryRun: true })).toEqual({ dryRun: true, moved, skipped: [] });
    expect(await contentOf(sessions)).toEqual(untouched);

    expect(await sessions.rekey()).toMatchObject({ moved, skipped: [] });
    expect(await sessions.rekey()).toMatchObject({ moved: [] });
    expect(await sessions.get(dmKey(1))).toBeUndefined();
    expect(await sessions.get(PERSON)).toMatchObject({ label: "Pat", pinned: true, data: { n: 1 } });
    expect(await sessions.generations(PERSON)).toHaveLength(3);
    expect((await sessions.archives.list({ key: PERSON })).archives).toHaveLength(1);
    expect((await sessions.list({ kind: "subagent" })).sessions[0].parent).toBe(PERSON);
    expect(await sessions.search("discord again", { as: PERSON })).toMatchObject([{ key: PERSON }]);
    const { value } = await sessions.turn(onDiscord("hello"), reply());
    expect(texts(value.messages).slice(1)).toEqual(["first", "hello"]);
    expect(value.system).toMatch(/likes tea.*found/s);
  });

  test("a migrated group takes its topics along, and waits for a running turn", async () => {
    const sessions = await (await setUp(store)).open();
    for (const inbound of [room(1, "a"), room(1, "b", { topicId: 7 }), room(12, "other")])
      await sessions.turn(inbound, reply());
    const moves = [{ from: roomKey(1), to: roomKey(-1001) }];
    const running = await hold(sessions, room(1, "c"));
    expect((await sessions.rekey({ moves })).skipped).toMatchObject([{ from: roomKey(1), busy: true }]);
    await running.finish();
    await sessions.rekey({ moves });
    expect(await keysOf(sessions)).toEqual([roomKey(-1001), `${roomKey(-1001)}:topic:7`, roomKey(12)]);
    expect(texts(await sessions.history(roomKey(-1001)))).toEqual(["a", "ok", "c", "held"]);
  });

  test("a shared session never goes to one person, nor a private one to many", async () => {
    const { open } = await setUp(store);
    const shared = await open({ session: { dmScope: "main" } });
    for (const id of [1, 2]) await shared.turn(dm(id, "secret"), reply());
    const sessions = await open();
    await sessions.turn(dm(3, "mine"), reply());
    const before = await contentOf(sessions);
    for (const report of [
      await sessions.rekey(),
      await sessions.rekey({ moves: [{ from: MAIN, to: dmKey(1) }] }),
      await sessions.rekey({ moves: [{ from: dmKey(3), to: roomKey(1) }] }),
      await shared.rekey(),
    ]) {
      expect(report).toMatchObject({ moved: [], skipped: [{ why: expect.any(String) }] });
    }
    expect(await contentOf(sessions)).toEqual(before);
  });

  test("erase removes all of one person, from the files too, and nobody else's", async () => {
    const { open, clock, storeConfig } = await setUp(store);
    const before = await open(maintained({ rotateBytes: 1 }));
    await before.turn(onDiscord("zanzibar archived"), reply());
    clock.now += 40 * DAY;
    await before.turn(dm(1, "zanzibar before the link", { label: "zanzibar" }), reply());
    await before.turn(dm(1, "namesake", { accountId: "work" }), reply());
    await before.turn(dm(3, "somebody else"), reply());
    await before.cleanup({ enforce: true });
    await before.close();
    const sessions = await open(linked);
    await sessions.turn(dm(1, "zanzibar linked", { threadId: 5 }), reply());
    await sessions.turn(dm(1, "zanzibar noted"), reply());
    await sessions.reset(PERSON);
    const child = await sessions.spawn(PERSON, { task: "zanzibar task" });
    await sessions.tick();

    const expected = { archives: 1, notes: 1, shared: ["agent:main:telegram:work:dm:1"] };
    expect(await sessions.erase("pat", { dryRun: true })).toMatchObject(expected);
    expect(await sessions.search("zanzibar")).not.toEqual([]);
    const report = await sessions.erase("discord:2");
    expect(report).toMatchObject(expected);
    expect(report.sessions.sort()).toEqual([PERSON, `${PERSON}:thread:5`, child.key, dmKey(1)]);
    expect(await sessions.search("zanzibar")).toEqual([]);
    expect(Object.keys(await contentOf(sessions))).toEqual([dmKey(3), ...expected.shared]);
    const folder = storeConfig.dir ?? (storeConfig.path && dirname(storeConfig.path));
    if (folder) {
      const bytes = await bytesUnder(folder);
      expect([bytes.includes("zanzibar"), bytes.includes("somebody else")]).toEqual([false, true]);
    }
    await expect(sessions.erase("nobody")).rejects.toMatchObject({ code: "INVALID_ARGUMENT" });
  });

  test("erase finds the notes of sessions that are gone, the owner's too", async () => {
    const sessions = await (await setUp(store, { session: { owners: ["telegram:1"] } })).open();
    for (const key of [MAIN, dmKey(2)]) await sessions.memory.write(key, "a fact");
    expect(await sessions.erase("telegram:2")).toMatchObject({ notes: 1 });
    expect(await sessions.memory.read(MAIN)).toBe("a fact");
    await sessions.erase("telegram:1");
    expect(await sessions.search("fact")).toEqual([]);
  });

  test("erase leaves a session that others wrote in too, and names it", async () => {
    const sessions = await (await setUp(store, { session: { dmScope: "main" } })).open();
    for (const id of [1, 2]) await sessions.turn(dm(id, "hi"), reply());
    expect(await sessions.erase("telegram:1")).toMatchObject({ sessions: [], shared: [MAIN] });
    expect(await sessions.erase(MAIN)).toMatchObject({ sessions: [MAIN] });
  });
});
