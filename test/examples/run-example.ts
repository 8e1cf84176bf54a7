import { execFile } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect } from "vitest";
import { tempFolder } from "../mind/support.js";
import { setUp } from "../support/bot.js";

/** Copies an example's own config onto a fresh store. `run` returns the sections that its tour prints. */
export async function onStore(example, store) {
  const fileOf = (path) => fileURLToPath(new URL(`../../examples/${example}/${path}`, import.meta.url));
  const [{ storeConfig }, folder] = [await setUp(store), await tempFolder()];
  const config = join(folder, "sessionkeep.json5");
  const original = await readFile(fileOf("sessionkeep.json5"), "utf8");
  await writeFile(
    config,
    original.replace(/^ {2}store: .*/m, () => `store: ${JSON.stringify(storeConfig)},`),
  );

  async function run(environment = {}) {
    const env = { ...process.env, OPENAI_BASE_URL: "", OPENAI_API_KEY: "", ...environment };
    const args = [fileOf("src/main.js"), "--config", config];
    const { stdout, stderr } = await promisify(execFile)(process.execPath, args, { env });
    expect(stderr).toBe("");
    return stdout.split("\n# ").slice(1);
  }
  return { run, folder };
}
