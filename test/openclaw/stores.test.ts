import { fork } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { importOpenClaw, readOpenClawConfig } from "@sessionkeep/openclaw";
import { expect, test } from "vitest";
import { dm, dmKey, MAIN, onEveryStore, setUp, texts } from "../support/bot.js";
import {
  archived,
  assistant,
  DATABASE,
  inMemory,
  makeHome,
  origin,
  recalled,
  SESSIONS,
  START,
  transcript,
  user,
} from "./home.js";

const LONG = "seed tray ".repeat(200);
const NOTHING_NEW = { sessions: 0, generations: 0, archives: 0, messages: 0, notes: 0 };
const chat = (id, words) => ({
  id: `s${id}`,
  events: [user(words), assistant("ok")],
  ...origin(`telegram:${id}`),
});
const SAMPLE = {
  "agent:main:main": { id: "root", events: [user("plan"), assistant(LONG)] },
  "agent:main:telegram:direct:1": { ...chat(1, "bread"), label: "Baking", pinnedAt: START, totalTokens: 900 },
  "agent:main:slack:channel:c1": { id: "team", ...origin("slack:channel:C1", { label: "#team" }) },
};

onEveryStore((store, processTest) => {
  test.for(["files", "database"])(
    "from %s, a conversation goes on, and a dry run foretells it",
    async (format) => {
      const home = makeHome({ session: { dmScope: "per-channel-peer" } });
      home[format](SAMPLE);
      home.write(`${SESSIONS}/old.jsonl.reset.2026-02-20T08-30-00.000Z`, transcript("old", [user("cats")]));
      home.write("workspace/MEMORY.md", "Likes rye.\n");
      const before = home.fingerprint();
      const sessions = await (await setUp(store)).open((await readOpenClawConfig(home.dir)).config);

      const dry = await importOpenClaw(sessions, home.dir, { dryRun: true });
      expect([(await sessions.list()).sessions, await archived(sessions)]).toEqual([[], {}]);
      expect(await sessions.memory.list(MAIN)).toEqual([]);
      const progress = [];
      const report = await importOpenClaw(sessions, home.dir, {
        onProgress: (counts) => progress.push(counts),
      });
      const counts = { sessions: 3, generations: 3, archives: 1, messages: 5, notes: 1, unchanged: 0 };
      expect(report).toMatchObject({ ...counts, warnings: [] });
      expect(dry).toEqual({ ...report, dryRun: true });
      expect(progress.at(-1)).toEqual(counts);

      expect(await sessions.get("agent:main:telegram:dm:1")).toMatchObject({
        sessionId: "s1",
        label: "Baking",
        pinned: true,
        sessionStartedAt: START,
        updatedAt: START + 60_000,
        contextTokens: 900,
        lastRoute: { channel: "telegram", accountId: "default", peer: { kind: "direct", id: "1" } },
      });
      expect((await sessions.get("agent:main:slack:channel:C1")).origin.label).toBe("#team");
      expect(texts(await sessions.history(MAIN))).toEqual(["plan", LONG]);
      expect((await sessions.archives.list()).archives).toMatchObject([
        { kind: "reset", sessionId: "old", archivedAt: Date.UTC(2026, 1, 20, 8, 30) },
      ]);
      expect(await sessions.search("bread")).toMatchObject([{ key: "agent:main:telegram:dm:1" }]);
      expect(await recalled(sessions, dm(1))).toEqual(["bread", "ok"]);

      for (const dryRun of [true, false]) {
        expect(await importOpenClaw(sessions, home.dir, { dryRun })).toMatchObject({
          ...NOTHING_NEW,
          unchanged: 5,
        });
      }
      expect(home.fingerprint()).toEqual(before);
    },
  );

  processTest("an import that is killed halfway and run again stores everything once", async () => {
    const [home, scratch] = [makeHome(), makeHome()];
    const ids = Array.from({ length: 200 }, (_, index) => index + 1);
    const events = (id) => [user(`before ${id}`), { type: "reset", reason: "new" }, user(`after ${id}`)];
    const entries = ids.map((id) => [
      `agent:main:telegram:direct:${id}`,
      { ...chat(id), events: events(id) },
    ]);
    const { db, archive } = home.database(Object.fromEntries(entries));
    for (const id of ids.slice(0, 20))
      archive(`agent:main:telegram:direct:${id}`, `gone${id}`, [user("gone")]);
    db.close();
    const before = home.fingerprint();
    const { open, storeConfig } = await setUp(store);

    const args = [JSON.stringify({ store: storeConfig }), home.dir, "100"];
    const options = { execArgv: [], env: { ...process.env, TMPDIR: scratch.dir } };
    const [, signal] = await once(fork(new URL("importer.mjs", import.meta.url), args, options), "exit");
    expect(signal).toBe("SIGKILL");
    expect(readdirSync(scratch.dir)).toEqual([]);

    const sessions = await open();
    const { generations, archives, unchanged, unplaced } = await importOpenClaw(sessions, home.dir);
    expect(Math.min(generations, unchanged)).toBeGreaterThan(0);
    expect([generations + archives + unchanged, unplaced]).toEqual([420, []]);
    const historyOf = async (id) => {
      const all = await sessions.generations(dmKey(id));
      return Promise.all(all.map(({ sessionId }) => sessions.history(dmKey(id), { sessionId }).then(texts)));
    };
    expect(await Promise.all(ids.map(historyOf))).toEqual(
      ids.map((id) => [[`before ${id}`], [`after ${id}`]]),
    );
    expect((await sessions.archives.list()).archives).toHaveLength(20);
    expect(home.fingerprint()).toEqual(before);
  });
});

test.for(["", "agents/main", SESSIONS, `${SESSIONS}/sessions.json`, DATABASE])(
  "the path %j finds both formats, the config and the workspace",
  async (path) => {
    const home = makeHome({ session: { dmScope: "per-peer" } });
    home.database({ "agent:main:direct:1": chat(1, "migrated") });
    home.files({
      "agent:main:direct:1": chat(1, "stale copy"),
      "agent:main:direct:2": chat(2, "left behind"),
    });
    home.write("workspace/MEMORY.md", "Likes rye.");
    const sessions = await inMemory((await readOpenClawConfig(join(home.dir, path))).config);
    const report = await importOpenClaw(sessions, join(home.dir, path));
    expect(report).toMatchObject({ generations: 2, archives: 0, notes: 1, unplaced: [] });
    expect(texts(await sessions.history("agent:main:dm:1"))).toEqual(["migrated", "ok"]);
  },
);

test("a sessions folder that was copied elsewhere is enough, and a wrong path is an error", async () => {
  const [home, sessions] = [makeHome(), await inMemory()];
  home.files({ "agent:main:telegram:direct:1": chat(1, "bread") }, "backup");
  expect(await importOpenClaw(sessions, join(home.dir, "backup"))).toMatchObject({ sessions: 1 });
  for (const path of [home.dir, join(home.dir, "missing")]) {
    await expect(importOpenClaw(sessions, path)).rejects.toMatchObject({ code: "NOT_FOUND" });
  }
});

test("a database's earlier windows are history, its archives are archives, and cold ones are listed", async () => {
  const [home, sessions] = [makeHome(), await inMemory()];
  const { window, archive, insert } = home.database({
    "agent:main:telegram:direct:1": chat(1, "now"),
    "agent:main:telegram:direct:2": { ...chat(2), events: [] },
    "agent:main:telegram:direct:3": { ...chat(3, "shelved"), archivedAt: START },
  });
  window("agent:main:telegram:direct:1", "earlier", [user("then")]);
  archive("agent:main:telegram:direct:4", "gone", [user("deleted")]);
  insert("session_transcript_cold_archives", "s2");

  const { unplaced } = await importOpenClaw(sessions, home.dir);
  expect((await sessions.generations(dmKey(1))).map(({ sessionId }) => sessionId)).toEqual(["earlier", "s1"]);
  expect(await archived(sessions)).toEqual({
    [`${dmKey(3)} s3`]: ["shelved", "ok"],
    [`${dmKey(4)} gone`]: ["deleted"],
  });
  expect(await sessions.get(dmKey(2))).toBeUndefined();
  expect(unplaced).toEqual([
    { source: expect.stringMatching(/session s2$/), why: expect.stringMatching(/cold/) },
  ]);
});

test("damage in a database is listed, and stops nothing else", async () => {
  const [home, sessions] = [makeHome(), await inMemory()];
  const { db, archive } = home.database({ ...SAMPLE, "agent:main:telegram:direct:2": chat(2, "soup") });
  archive("agent:main:telegram:direct:4", "gone", [user("deleted")]);
  db.exec(`update transcript_events set event_zstd = x'00' where event_zstd is not null;
    update session_transcript_archives set archive_sha256 = '';
    update session_nodes set entry_json = '{' where current_session_id = 's2'`);
  home.write("agents/other/agent/openclaw-agent.sqlite", "not a database, but long enough to have a header");

  const { unplaced } = await importOpenClaw(sessions, home.dir);
  expect(unplaced.map(({ source }) => source.replace(/.*\.sqlite/, ""))).toEqual([
    ", entry of agent:main:telegram:direct:2",
    ", session gone",
    ", session root, line 3",
    "",
  ]);
  expect(texts(await sessions.history(MAIN))).toEqual(["plan"]);
  expect(await recalled(sessions, dm(2))).toEqual(["soup", "ok"]);
});

test("the transcripts of a damaged sessions.json are kept as archives", async () => {
  const [home, sessions] = [makeHome(), await inMemory()];
  home.files({ "agent:main:telegram:direct:1": chat(1, "bread") });
  home.write(`${SESSIONS}/sessions.json`, '{"agent:main:tele');
  expect((await importOpenClaw(sessions, home.dir)).unplaced).toHaveLength(2);
  expect(await archived(sessions)).toEqual({ "agent:main:cli:recovered/s1 s1": ["bread", "ok"] });
});

test("a conversation that began here stays the current one", async () => {
  const [home, sessions] = [makeHome(), await inMemory()];
  home.files({ "agent:main:telegram:direct:1": chat(1, "bread") });
  await sessions.record(dm(1, "already here"));
  expect((await importOpenClaw(sessions, home.dir)).warnings).toEqual([expect.stringContaining("already")]);
  expect(texts(await sessions.history(dmKey(1)))).toEqual(["already here"]);
  expect(texts(await sessions.history(dmKey(1), { sessionId: "s1" }))).toEqual(["bread", "ok"]);
});

test("a store that fails ends the import", async () => {
  const [home, sessions] = [makeHome(), await inMemory()];
  home.files(SAMPLE);
  await sessions.close();
  await expect(importOpenClaw(sessions, home.dir)).rejects.toMatchObject({ code: "CLOSED" });
});

test("each agent's notes reach its main session, and replace none", async () => {
  const list = [{ id: "main", workspace: "/elsewhere/.openclaw/desk" }, { id: "work" }];
  const [home, sessions] = [makeHome({ agents: { list } }), await inMemory()];
  home.files({});
  home.files({}, "agents/work/sessions");
  home.write("desk/MEMORY.md", "Theirs.");
  home.write("desk/memory/2026-02-28.md", "\uFEFFPlanted beans.");
  home.write("desk/memory/Trips/Lake Plan.md", "Bring a tent.");
  home.write("desk/memory/huge.md", "x".repeat(2 ** 20 + 1));
  home.write("workspace-work/MEMORY.md", "Ships on Fridays.");
  await sessions.memory.write(MAIN, "Ours.");

  const { notes, unplaced } = await importOpenClaw(sessions, home.dir);
  const names = ["MEMORY.md", "memory/2026-02-28.md", "memory/trips-lake-plan.md"];
  const read = await Promise.all(names.map((name) => sessions.memory.read(MAIN, name)));
  expect(read).toEqual(["Ours.", "Planted beans.", "Bring a tent."]);
  expect(await sessions.memory.read("agent:work:main")).toBe("Ships on Fridays.");
  expect([notes, unplaced.length]).toEqual([3, 2]);
});
