import { execFile } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { eventually } from "../support/bot.js";
import { query } from "../support/postgres-cluster.mjs";
import { testDatabase } from "../support/stores.js";
import { mockTelegram, TOKEN, update } from "./telegram.js";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

function node(args, env = {}, cwd?) {
  const running = promisify(execFile)(process.execPath, args, { cwd, env: { ...process.env, ...env } });
  onTestFinished(() => void running.child.kill("SIGKILL"));
  return running;
}

test.each([
  [6, "tsconfig.json"],
  [7, "tsconfig.ai7.json"],
])("the examples and typical uses type-check with AI SDK %i", async (version, config) => {
  const tsc = node([
    path("../../node_modules/typescript/bin/tsc"),
    "--listFiles",
    "-p",
    path(`types/${config}`),
  ]);
  const { stdout } = await tsc.catch((failure) => expect.fail(failure.stdout.match(/.*error.*/g).join("\n")));
  expect(new Set(stdout.match(/(?<=\/ai@)\d+/g))).toEqual(new Set([`${version}`]));
});

test("the Telegram example answers, stops on a signal, and after a restart remembers and repeats nothing", async () => {
  const cwd = await mkdtemp(join(tmpdir(), "sessionkeep-"));
  onTestFinished(() => rm(cwd, { recursive: true, force: true }));
  async function run(updates) {
    const api = await mockTelegram(updates);
    const env = { TELEGRAM_BOT_TOKEN: TOKEN, TELEGRAM_API_ROOT: api.url, MODEL: "mock" };
    const args = ["--import", path("default-model.mjs"), path("../../examples/telegram-bot/src/main.js")];
    const running = node(args, env, cwd);
    await Promise.race([running, eventually(() => expect(api.sent).not.toEqual([]))]);
    running.child.kill("SIGTERM");
    expect((await running).stderr).toBe("");
    return api.texts();
  }
  expect(await run([update(1, "one")])).toEqual(["one"]);
  expect(await run([update(1, "one"), update(2, "two")])).toEqual(["one, two"]);
});

test.skipIf(!testDatabase.multiConnection)(
  "the two processes answer each message once, in order",
  async () => {
    onTestFinished(
      async () => void (await query(testDatabase.url, "drop schema if exists sessionkeep_example cascade")),
    );
    const { stdout } = await node([path("../../examples/two-processes/src/main.js")], {
      DATABASE_URL: testDatabase.url,
    });
    const answers = Array.from({ length: 10 }, (_, at) => `"message ${at + 1}": That makes ${at + 1}.`);
    expect(stdout.match(/"message .*/g)).toEqual(answers);
    expect(stdout.match(/duplicate/g)).toHaveLength(10);
  },
);
