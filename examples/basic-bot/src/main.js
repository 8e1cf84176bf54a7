// @ts-check
import { once } from "node:events";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";
import { describeError, openSessions } from "sessionkeep";
import { answer, receive, system } from "./bot.js";
import { modelName } from "./model.js";
import { tour } from "./tour.js";

async function main() {
  const { values } = parseArgs({
    options: { config: { type: "string" }, console: { type: "boolean" }, port: { type: "string" } },
  });
  const config = values.config ?? new URL("../sessionkeep.json5", import.meta.url);

  console.log(`Answers come from ${modelName}.`);
  const sessions = await tour(() => openSessions(config));
  const gateway = values.console ? await openConsole(sessions, values.port) : undefined;
  if (process.stdin.isTTY) await chat(sessions);
  else if (gateway) await Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
  await gateway?.close();
  await sessions.close();
}

/** @param {import("sessionkeep").Sessions} sessions @param {string} [port] */
async function openConsole(sessions, port) {
  const { serveGateway } = await import("sessionkeep/gateway");
  const gateway = await serveGateway(sessions, {
    chat: answer,
    system,
    port: port ? Number(port) : undefined,
  });
  console.log(`\n# The console is at ${gateway.url}`);
  console.log(`  Sign in with ${gateway.tokenIsGenerated ? gateway.token : "your SESSIONKEEP_TOKEN"}`);
  return gateway;
}

/** @param {import("sessionkeep").Sessions} sessions */
async function chat(sessions) {
  console.log("\n# Your turn, as the owner. Try /status, /context or /new. Ctrl+D ends it");
  const lines = createInterface({ input: process.stdin, output: process.stdout, prompt: "  you: " });
  lines.prompt();
  for await (const text of lines) {
    const inbound = { channel: "terminal", peer: /** @type {const} */ ({ kind: "direct", id: "you" }), text };
    if (text.trim()) await receive(sessions, inbound).catch((error) => console.error(describeError(error)));
    lines.prompt();
  }
}

await main().catch((error) => {
  console.error(describeError(error));
  process.exit(1);
});
