import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createClient } from "sessionkeep/client";
import { expect, onTestFinished, test } from "vitest";
import { eventually, MAIN, texts } from "../support/bot.js";

const bot = fileURLToPath(new URL("../../examples/basic-bot/src/main.js", import.meta.url));

test("the example bot serves the console with --console, until it is stopped", async () => {
  const folder = await mkdtemp(join(tmpdir(), "sessionkeep-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const config = join(folder, "sessionkeep.json5");
  await writeFile(config, "{}");
  const child = spawn(process.execPath, [bot, "--console", "--port", "0", "--config", config], { env: {} });
  onTestFinished(() => void child.kill("SIGKILL"));
  let output = "";
  child.stdout.on("data", (chunk) => (output += chunk));
  const announcement = /console is at (\S+)\n {2}Sign in with (\S+)\n/;
  await eventually(() => expect(output).toMatch(announcement));

  const [, url, token] = announcement.exec(output);
  expect(await (await fetch(url)).text()).toContain("<title>sessionkeep</title>");
  const client = createClient({ url, token });
  await client.chat(MAIN, "Hello.");
  expect(texts(await client.history(MAIN))).toEqual(["Hello.", "Noted."]);
  child.kill("SIGTERM");
  expect(await once(child, "exit")).toEqual([0, null]);
});
