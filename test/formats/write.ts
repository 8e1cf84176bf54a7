// Writes a store of each kind, an export, and what each of them holds.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { encodeValue } from "@sessionkeep/runtime";
import { contentOf, fill } from "../operating/support.js";
import { dm, reply, setUp } from "../support/bot.js";
import { durableStores } from "../support/stores.js";

export const CONFIG = { session: { timeZone: "UTC" } };
/** The name of the schema in the Postgres dump. */
export const SCHEMA = "sessionkeep_fixture";

/** All that a store holds, as JSON. */
export const describeStore = async (sessions) => encodeValue(await contentOf(sessions), "A store", Infinity);

/** Refuses a folder that exists: what a release has written stays as it is. */
export async function writeFixtures(folder) {
  mkdirSync(folder);
  for (const store of durableStores) {
    const { open, clock, storeConfig } = await setUp(store, CONFIG);
    const first = await open();
    await fill(first, clock);
    await first.tick();
    await first.close();
    // This turn is not yet indexed, and the JSON store has it only in its journal.
    const sessions = await open(CONFIG, { summarize: () => "They spoke of a long id." });
    const { key } = await sessions.turn(dm("x".repeat(1000), "the last word"), reply());
    await sessions.compact(key);
    writeFileSync(
      join(folder, `${store.name}.content.json`),
      `${JSON.stringify(await describeStore(sessions), null, 1)}\n`,
    );
    if (store.name === "json") {
      await sessions.export(join(folder, "export.jsonl.gz"));
      cpSync(storeConfig.dir, join(folder, "json"), { recursive: true });
    }
    await sessions.close();
    if (store.name === "sqlite") cpSync(storeConfig.path, join(folder, "sessions.db"));
    if (store.name === "postgres") writeFileSync(join(folder, "postgres.sql"), dumpOf(storeConfig));
  }
}

/** Plain SQL that any client can run, without psql's commands or settings that outlast it. */
function dumpOf({ url, schema }) {
  const options = ["--inserts", "--no-owner", "--no-privileges", `--schema=${schema}`, url];
  return execFileSync("pg_dump", options, { encoding: "utf8" })
    .replace(/^(--|\\|SET |SELECT pg_catalog\.set_config).*\n/gm, "")
    .replace(/\n{3,}/g, "\n\n")
    .replaceAll(schema, SCHEMA);
}
