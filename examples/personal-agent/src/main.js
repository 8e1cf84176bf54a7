// @ts-check
import { parseArgs } from "node:util";
import { modelName } from "basic-bot/model";
import { describeError, openSessions } from "sessionkeep";
import { extractFacts, summarize } from "./condense.js";
import { tour } from "./tour.js";

async function main() {
  const { values } = parseArgs({ options: { config: { type: "string" } } });
  const config = values.config ?? new URL("../sessionkeep.json5", import.meta.url);

  // The tour moves its own clock and calls `tick`. A real agent leaves out `now` and `background`.
  const clock = { now: new Date().setUTCHours(9, 0, 0, 0) };
  const sessions = await openSessions(config, {
    summarize,
    extractFacts,
    now: () => clock.now,
    background: false,
  });
  console.log(`Answers come from ${modelName}.`);
  await tour(sessions, clock);
  console.log(`\nThe notes are in ${sessions.config.memory.workspace ?? "the store"}.`);
  await sessions.close();
}

await main().catch((error) => {
  console.error(describeError(error));
  process.exit(1);
});
