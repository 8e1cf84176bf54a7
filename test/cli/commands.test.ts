import { once } from "node:events";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { assistant, makeHome, origin, user } from "../openclaw/home.js";
import { contentOf, fill, keysOf, tempDir } from "../operating/support.js";
import { DAY, dm, dmKey, HOUR, MAIN, onEveryStore, reply, room, roomKey } from "../support/bot.js";
import { jsonStore, sqliteStore } from "../support/stores.js";
import { cliIn, project, startCli } from "./run.js";

onEveryStore((store, processTest) => {
  processTest("it lists, cleans up and restores while a bot runs on the store", async () => {
    const { sessions, clock, cli } = await project(store);
    clock.now -= 40 * DAY;
    await sessions.turn(dm("old", "long ago"), reply());
    clock.now += 40 * DAY - 2 * HOUR;
    await sessions.turn(dm(1, "hi", { agentId: "work" }), reply());
    clock.now += 2 * HOUR;
    await sessions.turn(dm(2, "hi"), reply());

    expect((await cli("sessions", "--json", "--limit", "1", "--agent", "main")).json).toMatchObject({
      path: (await sessions.status()).location,
      count: 1,
      totalCount: 2,
      limitApplied: 1,
      hasMore: true,
      activeMinutes: null,
      sessions: [{ key: dmKey(2), agentId: "main", kind: "direct", ageMs: expect.any(Number) }],
    });
    expect((await cli("sessions", "--active", "60", "--json")).json.count).toBe(1);
    const preview = await cli("sessions", "cleanup", "--dry-run", "--json");
    expect(preview.json).toMatchObject({
      mode: "warn",
      dryRun: true,
      beforeCount: 3,
      afterCount: 2,
      pruned: 1,
    });
    expect((await cli("sessions", "cleanup", "--enforce")).out).toContain("Carried out 1 action.");
    expect(await sessions.get(dmKey("old"))).toBeUndefined();
    await cli("sessions", "restore", dmKey("old"));
    expect((await sessions.turn(dm("old", "back"), reply())).value.messages).toHaveLength(3);
  });
});

test("a command that only reads creates nothing", async () => {
  const dir = await tempDir();
  const cli = cliIn(dir);
  for (const args of [
    "status",
    "sessions",
    "sessions search x",
    "sessions cleanup --dry-run",
    "security audit",
    "route a:1",
  ]) {
    expect(await cli(...args.split(" "))).toMatchObject({ code: 0, err: "" });
  }
  expect(await cli("export", "backup.gz")).toMatchObject({
    code: 2,
    err: expect.stringContaining("no store"),
  });
  expect(await readdir(dir)).toEqual([]);
});

test("init writes a config that route then explains, and never overwrites one", async () => {
  const dir = await tempDir();
  const cli = cliIn(dir);
  await cli("init", "--store", "json", "--owner", "telegram:1");
  expect((await cli("route", "telegram:1", "--json")).json).toMatchObject({ key: MAIN, rule: "owners" });
  expect((await cli("route", "telegram:2")).out).toMatch(/dm:2\n.*\n.*per-account-channel-peer/);
  expect(JSON.parse(await readFile(join(dir, "sessionkeep.schema.json"), "utf8")).properties).toHaveProperty(
    "session",
  );
  expect(await cli("init")).toMatchObject({ code: 2, err: expect.stringContaining("exists") });
});

test("a user's mistake gets one message and no stack trace", async () => {
  const { cli, dir } = await project(sqliteStore);
  await writeFile(join(dir, "bad.json5"), "{\n  session: { dmScop: 'main' },\n}");
  for (const [args, expected] of [
    [["sessions", "show", "nonsense"], "not a session key"],
    [["sessions", "reset", dmKey(9)], "no session"],
    [["sessions", "--active", "soon"], "whole number"],
    [["status", "--config", "bad.json5"], /bad.json5, line 2.*dmScope/],
    [["status", "--config", "absent.json5"], "could not be read"],
    [["import", "bad.json5"], "not a whole sessionkeep export"],
    [["status", "--url", "http://127.0.0.1:1"], "token"],
    [["statsu"], "status"],
    [["sessions", "clenup"], 'no command "sessions clenup"'],
  ]) {
    const { code, err, out } = await cli(...args);
    expect([code, out]).toEqual([2, ""]);
    expect(err).toMatch(expected);
    expect(err).not.toMatch(/\n\s+at /);
  }
  expect((await cli("sessions", "show", dmKey(9), "--json")).json.error.code).toBe("NOT_FOUND");
});

test("nothing is destroyed or moved without a yes", async () => {
  const { sessions, cli } = await project(sqliteStore);
  for (const inbound of [dm(1, "hi"), dm(2, "hi"), room(1, "hi")]) await sessions.turn(inbound, reply());
  const commands = [
    ["delete", dmKey(1)],
    ["erase", "telegram:2"],
    ["rekey", roomKey(1), roomKey(2)],
  ];
  const before = await keysOf(sessions);
  for (const args of commands) expect((await cli("sessions", ...args)).err).toContain("--yes");
  expect(await keysOf(sessions)).toEqual(before);
  for (const args of commands) expect((await cli("sessions", ...args, "--yes")).code).toBe(0);
  expect(await keysOf(sessions)).toEqual([roomKey(2)]);
  await cli("sessions", "pin", roomKey(2));
  await cli("sessions", "reset", roomKey(2));
  expect(await sessions.get(roomKey(2))).toMatchObject({ pinned: true, length: 0 });
});

test("stored text cannot send escape codes to the terminal, and JSON keeps it exact", async () => {
  const { sessions, cli } = await project(jsonStore);
  const hostile = "boo \x1b]0;title\x07\x9b2J\r\u202e";
  const { key } = await sessions.turn(
    room(hostile, hostile, { label: hostile, senderName: hostile }),
    reply(),
  );
  for (const args of [["status"], ["sessions"], ["sessions", "show", key], ["sessions", "search", "boo"]]) {
    const { out } = await cli(...args);
    expect(out).toContain("boo \\u001b");
    expect(out).not.toMatch(/(?!\n)[\p{Cc}\u202e]/u);
  }
  const { out, json } = await cli("sessions", "show", key, "--json");
  expect(out).not.toMatch(/(?!\n)[\p{Cc}\u202e]/u);
  expect(json.transcript[0].message.content).toBe(hostile);
});

test("a finding of high severity fails the audit, with the line that fixes it", async () => {
  const { sessions, cli } = await project(sqliteStore, { session: { dmScope: "main" } });
  await sessions.turn(dm(1, "hi"), reply());
  expect((await cli("security", "audit")).code).toBe(0);
  await sessions.turn(dm(2, "hi"), reply());
  const expected = { code: 1, out: expect.stringContaining('dmScope: "per-account-channel-peer"') };
  expect(await cli("security", "audit")).toMatchObject(expected);
});

test("migrate, export and import carry a whole store", async () => {
  const [from, to, restored] = [
    await project(sqliteStore),
    await project(jsonStore),
    await project(sqliteStore),
  ];
  await fill(from.sessions, from.clock);
  expect((await from.cli("migrate", "--from", from.file, "--to", to.file)).out).toContain(
    "Copied and verified 4 sessions",
  );
  expect((await from.cli("migrate", "--from", from.file, "--to", from.file)).err).toContain("Both configs");
  await to.cli("export", "backup.gz");
  await restored.cli("import", join(to.dir, "backup.gz"));
  expect(await contentOf(restored.sessions)).toEqual(await contentOf(from.sessions));
});

test("import openclaw previews without a trace, then writes a config that routes to what it imported", async () => {
  const home = makeHome({ session: { dmScope: "per-channel-peer" } });
  const events = [user("locker 4417"), assistant("noted")];
  home.files({ "agent:main:telegram:direct:7": { id: "s1", events, origin: origin("telegram:7") } });
  const dir = await tempDir();
  const cli = cliIn(dir);
  expect((await cli("import", "openclaw", home.dir, "--dry-run")).out).toContain("Would import 1 session");
  expect(await readdir(dir)).toEqual([]);
  expect((await cli("import", "openclaw", home.dir, "--json")).json).toMatchObject({
    sessions: 1,
    messages: 2,
  });
  const { key } = (await cli("route", "telegram:7", "--json")).json;
  expect((await cli("sessions", "show", key)).out).toContain("locker 4417");
});

test("through `serve`, every answer is the same as from the store", async () => {
  const { sessions, clock, cli, dir } = await project(sqliteStore);
  clock.now -= 80 * DAY;
  await fill(sessions, clock);
  await sessions.tick();
  await sessions.close();
  const server = startCli(dir, ["serve", "--port", "0"]);
  onTestFinished(() => void server.kill("SIGKILL"));
  const lines = createInterface({ input: server.stdout })[Symbol.asyncIterator]();
  const lastWord = async () => (await lines.next()).value.split(" ").at(-1);
  const remote = cliIn(await tempDir(), {
    SESSIONKEEP_URL: await lastWord(),
    SESSIONKEEP_TOKEN: await lastWord(),
  });

  // Ages and sizes move by themselves.
  const steady = ({ out, ...rest }) => ({
    ...rest,
    json: undefined,
    out: out.replace(/"(ageMs|\w*[bB]ytes\w*)": \d+|Size .*/g, ""),
  });
  for (const args of [
    ["status"],
    ["sessions", "--json", "--limit", "all"],
    ["sessions", "show", dmKey(1)],
    ["sessions", "show", dmKey(1), "--json"],
    ["sessions", "show", dmKey(9)],
    ["sessions", "search", "4417"],
    ["sessions", "archives"],
    ["sessions", "cleanup", "--dry-run"],
    ["sessions", "rekey", roomKey("g"), roomKey("h"), "--dry-run"],
    ["sessions", "erase", "telegram:1", "--dry-run"],
    ["sessions", "pin", dmKey(1)],
    ["security", "audit"],
  ]) {
    expect(steady(await remote(...args)), args.join(" ")).toEqual(steady(await cli(...args)));
  }
  expect((await remote("status", "--token", "wrong-".repeat(8), "--json")).json.error.code).toBe(
    "UNAUTHORIZED",
  );
  expect((await remote("export", "x.gz")).err).toContain("gateway");
  server.kill("SIGTERM");
  expect(await once(server, "exit")).toEqual([0, null]);
});
