import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { tempDir } from "../operating/support.js";
import { setUp } from "../support/bot.js";

export const bin = fileURLToPath(new URL("../../dist/bin.js", import.meta.url));

const cleanEnv = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !name.startsWith("SESSIONKEEP_")),
);

export const startCli = (cwd, args, env = {}) =>
  spawn(process.execPath, [bin, ...args], {
    cwd,
    env: { ...cleanEnv, ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });

/** Runs the built command in a folder. */
export const cliIn =
  (cwd, env?) =>
  async (...args) => {
    const child = startCli(cwd, args, env);
    const [out, err, [code]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, "exit"),
    ]);
    return { out, err, code, json: args.includes("--json") ? JSON.parse(out) : undefined };
  };

/** A project folder with a config for this store, and a bot that has it open. */
export async function project(store, config = {}) {
  const bot = await setUp(store, config);
  bot.clock.now = Date.now();
  const dir = await tempDir();
  const file = join(dir, "sessionkeep.json5");
  await writeFile(file, JSON.stringify({ store: bot.storeConfig, ...config }));
  return { ...bot, dir, file, sessions: await bot.open(), cli: cliIn(dir) };
}
