import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { publint } from "publint";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { packAll, packages, ROOT, run } from "./packages.mjs";

const ATTW = join(ROOT, "test/node_modules/@arethetypeswrong/cli/dist/index.js");

let [folder, tarballs] = ["", {}];
beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), "sessionkeep-"));
  tarballs = await packAll(folder);
});
afterAll(() => rm(folder, { recursive: true, force: true }));

describe.each(packages)("the tarball of $name", ({ name }) => {
  test("holds the build, a README and the license, and nothing else", async () => {
    const files = (await run(folder, "tar", "-tzf", tarballs[name])).trim().split(/\r?\n/);
    const others = files.filter((file) => !/^package\/(dist\/|CHANGELOG\.md$)/.test(file));
    expect(others.sort()).toEqual(["package/LICENSE", "package/README.md", "package/package.json"]);
    expect(files.filter((file) => /\.(test|fixture)\.|tsbuildinfo/.test(file))).toEqual([]);
  });

  test("passes publint", async () => {
    const tarball = new Uint8Array(await readFile(tarballs[name])).buffer;
    expect((await publint({ pack: { tarball } })).messages).toEqual([]);
  });

  test("passes are-the-types-wrong", async () => {
    const options = ["--profile", "esm-only", "--no-definitely-typed", "--format", "ascii"];
    const report = await run(folder, process.execPath, ATTW, tarballs[name], ...options);
    expect(report).toContain("node16 (from ESM): 🟢 (ESM)");
  });
});
