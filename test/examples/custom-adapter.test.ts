import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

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
