import { readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { dm, dmKey, onEveryStore, reply, setUp, texts } from "../support/bot.js";
import { durableStores } from "../support/stores.js";
import { contentOf, fill, keysOf, prose, say, tempDir } from "./support.js";

const [json, sqlite, postgres] = ["json", "sqlite", "postgres"].map((name) =>
  durableStores.find((store) => store.name === name),
);

async function filled(store) {
  const bot = await setUp(store);
  const sessions = await bot.open();
  await fill(sessions, bot.clock);
  return { ...bot, sessions };
}

const addLarge = (sessions) =>
  sessions.append(
    dmKey("large"),
    Array.from({ length: 80 }, (_, n) => ({ role: "user", content: prose(100_000, n) })),
  );

test("JSON to SQLite to Postgres to JSON gives back the same content", async () => {
  let { sessions } = await filled(json);
  await addLarge(sessions);
  const original = await contentOf(sessions);
  for (const store of [sqlite, postgres, json]) {
    const target = await (await setUp(store)).open();
    expect(await target.import(sessions.dump())).toEqual({
      sessions: 5,
      archives: 2,
      notes: 3,
      events: 93,
      unchanged: 0,
    });
    expect(await contentOf(target)).toEqual(original);
    expect(await target.search("4417", { as: dmKey(1) })).toContainEqual(expect.objectContaining({ seq: 1 }));
    sessions = target;
  }
  expect((await sessions.turn(dm(1, "again", { messageId: "m1" }), reply())).status).toBe("duplicate");
});

onEveryStore((store, processTest) => {
  processTest("an import that is killed halfway and run again ends whole, without duplicates", async () => {
    const { sessions: source } = await filled(json);
    await addLarge(source);
    const file = join(await tempDir(), "backup.gz");
    await source.export(file);
    const { open, start } = await setUp(store);
    const child = start(async ({ sessions, next }) => {
      const onProgress = ({ events }) => events > 60 && process.kill(process.pid, "SIGKILL");
      await sessions.import(await next(), { onProgress });
    });
    child.send(file);
    expect(await child.exited).toBe("SIGKILL");
    const target = await open();
    const { length } = await target.get(dmKey("large"));
    expect([length > 0, length < 80]).toEqual([true, true]);
    await target.import(file);
    expect(await contentOf(target)).toEqual(await contentOf(source));
    await target.tick();
    expect(await target.import(file)).toMatchObject({ unchanged: 10 });
  });

  test("a second copy brings what is new, and never overwrites what the target did since", async () => {
    const { sessions: source } = await filled(sqlite);
    await say(source, dmKey(2), "two");
    const target = await (await setUp(store)).open();
    await target.import(source.dump());
    await source.turn(dm(1, "more"), reply());
    await source.reset(dmKey(1));
    await target.import(source.dump());
    expect(await contentOf(target)).toEqual(await contentOf(source));

    await Promise.all([
      say(source, dmKey(2), "here"),
      say(target, dmKey(2), "there"),
      say(source, dmKey(3), "new"),
    ]);
    await target.memory.write(dmKey(1), "likes coffee");
    const refusal = {
      code: "CONFLICT",
      message: expect.stringMatching(/dm:2, MEMORY.md of|MEMORY.md of .*dm:2/),
    };
    await expect(target.import(source.dump())).rejects.toMatchObject(refusal);
    expect(texts(await target.history(dmKey(2)))).toEqual(["two", "there"]);
    expect(await target.memory.read(dmKey(1), "MEMORY.md")).toBe("likes coffee");
    expect(texts(await target.history(dmKey(3)))).toEqual(["new"]);
  });

  test("adopting stores generations and archives once, and follows a source that has grown", async () => {
    const sessions = await (await setUp(store)).open();
    const said = (...lines) =>
      lines.map((content, at) => ({ at, message: { role: at % 2 ? "assistant" : "user", content } }));
    const adopted = (events) => ({
      key: dmKey(1),
      updatedAt: 9,
      generations: [
        { sessionId: "gone", startedAt: 0, endedAt: 1, archivedAt: 2, events: said("archived") },
        { sessionId: "ended", startedAt: 0, endedAt: 5, events: said("before") },
        { sessionId: "live", startedAt: 5, events },
      ],
    });
    const events = [...said("a", "b", "c", "d"), { at: 4, summary: "They said a.", keptFrom: 2 }];
    expect(await sessions.adopt(adopted(events))).toMatchObject({ generations: 2, archives: 1 });
    expect(await sessions.adopt(adopted(events))).toMatchObject({ generations: 0, archives: 0 });
    for (const generations of [1, 0])
      expect(await sessions.adopt(adopted([...events, ...said("e", "f")]))).toMatchObject({ generations });
    expect(await sessions.generations(dmKey(1))).toHaveLength(2);
    const { value } = await sessions.turn(dm(1, "g"), reply());
    expect([texts(value.messages), value.system]).toEqual([
      [..."cdefg"],
      expect.stringContaining("They said a."),
    ]);
    const hostile = { ...adopted([]), generations: [{ sessionId: "../x", startedAt: 0, events: [] }] };
    await expect(sessions.adopt(hostile)).rejects.toMatchObject({ code: "INVALID_ARGUMENT" });
  });
});

test("an export is private, is not overwritten unasked, and a damaged one imports nothing", async () => {
  const { sessions } = await filled(sqlite);
  const dir = await tempDir();
  const [file, bad] = [join(dir, "backup.gz"), join(dir, "bad.gz")];
  await sessions.export(file);
  expect((await stat(file)).mode & 0o777).toBe(0o600);
  await expect(sessions.export(file)).rejects.toMatchObject({ code: "CONFLICT" });
  await expect(sessions.export(join(dir, "no/such"))).rejects.toMatchObject({ code: "INVALID_FILE" });
  const whole = await readFile(file);
  const text = gunzipSync(whole).toString();
  const target = await (await setUp(json)).open();
  for (const [content, code] of [
    [whole.subarray(0, -30), "INVALID_FILE"],
    [gzipSync(text.replace("4417", "4418")), "INVALID_FILE"],
    [gzipSync(text.replace(/.*\n$/, "")), "INVALID_FILE"],
    [gzipSync(text.replace('"version":1', '"version":2')), "SCHEMA_TOO_NEW"],
    ["{}", "INVALID_FILE"],
    ["", "INVALID_FILE"],
  ]) {
    await writeFile(bad, content);
    await expect(target.import(bad)).rejects.toMatchObject({ code });
  }
  await expect(target.import(join(dir, "absent"))).rejects.toMatchObject({ code: "INVALID_FILE" });
  expect(await keysOf(target)).toEqual([]);
});

test("notes move between the store and a workspace", async () => {
  const { sessions } = await filled(sqlite);
  const target = await (await setUp(json, { memory: { workspace: await tempDir() } })).open();
  await target.import(sessions.dump());
  expect(await contentOf(target)).toEqual(await contentOf(sessions));
});
