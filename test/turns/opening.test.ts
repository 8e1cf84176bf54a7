import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inspect } from "node:util";
import { loadConfig, openSessions } from "sessionkeep";
import { expect, onTestFinished, test, vi } from "vitest";
import { dm, reply } from "../support/bot.js";
import { freePort } from "../support/postgres-cluster.mjs";

function project(files) {
  const dir = mkdtempSync(join(tmpdir(), "sessionkeep-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(join(dir, name, ".."), { recursive: true });
    writeFileSync(join(dir, name), text);
  }
  return dir;
}

const front = new URL("../../dist/index.js", import.meta.url);

test("paths start from the config file, or from home", async () => {
  const dir = project({
    "a.json5": '\ufeff{ store: { path: "data/s.db" },\r\n memory: { workspace: "~/notes" } }',
  });
  vi.stubEnv("HOME", join(dir, "home"));
  onTestFinished(() => void vi.unstubAllEnvs());
  const { config } = await loadConfig(join(dir, "a.json5"));
  expect([config.store.path, config.memory.workspace]).toEqual([
    join(dir, "data/s.db"),
    join(dir, "home/notes"),
  ]);
});

test("a config file that is missing or is not UTF-8 is named", async () => {
  const dir = project({ "utf16.json5": Buffer.from("\ufeff{}", "utf16le") });
  await expect(openSessions(join(dir, "utf16.json5"))).rejects.toThrow("Save it as UTF-8");
  await expect(openSessions(join(dir, "none.json5"))).rejects.toThrow(/none\.json5 could not be read/);
});

test.each(["their-store", "./node_modules/their-store/index.js"])(
  "the adapter %s is found from the user's project",
  async (adapter) => {
    const dir = project({
      "a.json5": JSON.stringify({ store: { adapter, region: "north" } }),
      "node_modules/their-store/package.json": '{ "type": "module", "exports": { "import": "./index.js" } }',
      "node_modules/their-store/index.js": `import { openMemoryStore } from "${front}";
      export default ({ region }) => ({ ...openMemoryStore(), location: region });`,
    });
    const sessions = await openSessions(join(dir, "a.json5"));
    await sessions.turn(dm(1, "hi"), reply());
    expect(await sessions.status()).toMatchObject({ location: "north", sessions: 1 });
    await sessions.close();
    await expect(openSessions({ store: { adapter } })).rejects.toMatchObject({ code: "ADAPTER_NOT_FOUND" });
  },
);

test("only the chosen adapter is loaded", () => {
  const script = `import { createRequire } from "node:module";
    await (await import("${front}")).openSessions({ store: { adapter: "json" } });
    console.log(Object.keys(createRequire("${front}").cache).join());`;
  const loaded = execFileSync(process.execPath, ["--input-type=module", "-e", script], {
    cwd: project({}),
    encoding: "utf8",
  });
  expect(loaded).toMatch(/json5/);
  expect(loaded).not.toMatch(/better-sqlite3|\/pg\//);
});

test("an unreachable database is an error without its password", async () => {
  const url = `postgres://bot:hunter2@127.0.0.1:${await freePort()}/bot`;
  const error = await openSessions({ store: { adapter: "postgres", url } }).catch((error) => error);
  expect(error.code).toBe("STORE_UNAVAILABLE");
  expect(inspect(error, { depth: 9 })).not.toContain("hunter2");
});

test("read-only sessions create nothing", async () => {
  const dir = project({});
  const sessions = await openSessions({ store: { path: join(dir, "s.db") } }, { readOnly: true });
  expect(await sessions.list()).toEqual({ sessions: [] });
  await expect(sessions.turn(dm(1, "hi"), reply())).rejects.toMatchObject({ code: "READ_ONLY" });
  expect([existsSync(dir), readdirSync(dir)]).toEqual([true, []]);
});

const nested = (depth) => (depth ? { inner: nested(depth - 1) } : {});

test.each([
  ["a blank id", dm(" ", "hi"), {}, "INVALID_INBOUND"],
  ["an unsafe number", dm(2 ** 60, "hi"), {}, "INVALID_INBOUND"],
  ["a misspelt account", dm(1, "hi", { AccountId: "b" }), {}, "INVALID_INBOUND"],
  ["no text", dm(1, undefined), {}, "INVALID_INBOUND"],
  ["a long id", dm("x".repeat(1025), "hi"), {}, "LIMIT_EXCEEDED"],
  ["deep JSON", dm(1, undefined, { content: [{ type: "x", ...nested(130) }] }), {}, "LIMIT_EXCEEDED"],
  ["a chat's key that has no session", { key: "agent:main:dm:1", text: "hi" }, {}, "NOT_FOUND"],
  ["a prompt larger than the window", dm(1, "hi"), { system: "word ".repeat(100_000) }, "LIMIT_EXCEEDED"],
  ["a negative wait", dm(1, "hi"), { maxWait: -1 }, "INVALID_ARGUMENT"],
])("%s is refused, and nothing is stored", async (_, inbound, options, code) => {
  const sessions = await openSessions({ store: { adapter: "memory" } }, { background: false });
  await expect(sessions.turn(inbound, reply(), options)).rejects.toMatchObject({
    name: "SessionError",
    code,
  });
  expect((await sessions.list()).sessions).toEqual([]);
});
