import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { openSessions } from "sessionkeep";
import { expect, test } from "vitest";
import { tempFolder } from "../mind/support.js";
import { dm, reply, texts } from "../support/bot.js";

const cwd = fileURLToPath(new URL("../../examples/custom-adapter", import.meta.url));

function node(...args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    cwd,
    encoding: "utf8",
    timeout: 100_000,
  });
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

test("the LMDB example builds on the published types and passes the suite under node:test", () => {
  node("node_modules/typescript/bin/tsc", "-b");
  const report = node("--test", "--test-reporter=tap", "dist/lmdb-store.test.js");
  expect(report).toMatch(/^ok \d+ - two connections: exactly one of two racing commits wins$/m);
  expect(report).toMatch(/^# skipped 0$/m);
});

test("a config loads the LMDB example by its path, and a session outlasts a restart", async () => {
  node("node_modules/typescript/bin/tsc", "-b");
  const store = { adapter: join(cwd, "dist/lmdb-store.js"), dir: await tempFolder() };
  for (const expected of [["hello"], ["hello", "hi", "hello"]]) {
    const sessions = await openSessions({ store });
    const result = await sessions.turn(dm("1", "hello"), reply("hi")).finally(() => sessions.close());
    expect(texts(result.value.messages)).toEqual(expected);
  }
});
