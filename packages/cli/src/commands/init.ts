import { configJsonSchema, DEFAULT_CONFIG_FILE, parseConfig, resolvePath } from "@sessionkeep/runtime";
import { type Command, Option } from "commander";
import { createConfigFile, SCHEMA_FILE } from "../config-file.js";
import type { Invocation } from "../invocation.js";
import { collect } from "../values.js";

const STORES = {
  sqlite: '{ adapter: "sqlite", path: ".sessionkeep/sessions.db" }',
  json: '{ adapter: "json", dir: ".sessionkeep" }',
  postgres: `{ adapter: "postgres", url: "\${DATABASE_URL}" }`,
};

const template = (store: keyof typeof STORES, owners: readonly string[]) => `{
  $schema: "./${SCHEMA_FILE}",
  store: ${STORES[store]},
  session: {
    // Your own ids, such as "telegram:123". Their direct messages are one conversation; everyone else has their own.
    owners: ${JSON.stringify(owners)},
    // Or { mode: "daily", atHour: 4 }, or { mode: "idle", idleMinutes: 120 }.
    reset: { mode: "none" },
    // With mode: "enforce", sessions past these limits are archived. Until then, they are only reported.
    maintenance: { pruneAfter: "30d", maxEntries: 500, maxDiskBytes: "10gb" },
  },
  // Your model's context window, in tokens.
  context: { window: 128000 },
}
`;

export function addInit(program: Command, cli: Invocation): void {
  program
    .command("init")
    .description("write a config to start from")
    .addOption(
      new Option("--store <adapter>", "where sessions are kept")
        .choices(Object.keys(STORES))
        .default("sqlite"),
    )
    .option("--owner <channel:id>", "one of your own ids; may be repeated", collect)
    .action(async ({ store, owner: owners = [] }) => {
      const path = resolvePath(cli.options.config ?? DEFAULT_CONFIG_FILE);
      parseConfig({ session: { owners } });
      await createConfigFile(path, template(store, owners));
      cli.answer({ json: { path }, text: () => `Wrote ${path}. Keep .sessionkeep/ out of version control.` });
    });

  program
    .command("schema")
    .description("print the config's JSON Schema, for editors")
    .action(() =>
      cli.answer({ json: configJsonSchema(), text: () => JSON.stringify(configJsonSchema(), null, 2) }),
    );
}
