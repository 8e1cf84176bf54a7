import type { Command } from "commander";
import type { Invocation } from "../invocation.js";
import { confirm } from "../output/terminal.js";
import { counted } from "../output/text.js";
import { requireEntry } from "../values.js";

export function addChanges(sessions: Command, cli: Invocation): void {
  sessions
    .command("reset")
    .description("start a session afresh; its transcript stays as an earlier generation")
    .argument("<key>")
    .action((key: string) =>
      cli.operate("write", async (store) => {
        const result = await store.reset((await requireEntry(store, key)).key);
        return { json: result, text: () => `${result.key} starts afresh as ${result.sessionId}.` };
      }),
    );

  sessions
    .command("delete")
    .description("remove a session and all its generations for good")
    .argument("<key>")
    .option("-y, --yes", "do not ask")
    .action((typed: string, options) =>
      cli.operate("write", async (store) => {
        const { key } = await requireEntry(store, typed);
        const { length } = await store.generations(key);
        await confirm(`Delete ${key}, with its ${counted(length, "generation")}, for good?`, options);
        return { json: { key, deleted: await store.delete(key) }, text: () => `Deleted ${key}.` };
      }),
    );

  for (const [name, pinned, description] of [
    ["pin", true, "keep a session from maintenance"],
    ["unpin", false, "let maintenance take a session again"],
  ] as const) {
    sessions
      .command(name)
      .description(description)
      .argument("<key>")
      .action((typed: string) =>
        cli.operate("write", async (store) => {
          const { key } = await store.patch((await requireEntry(store, typed)).key, { pinned });
          return { json: { key, pinned }, text: () => `${key} is ${pinned ? "" : "not "}pinned.` };
        }),
      );
  }

  sessions
    .command("restore")
    .description("bring archives back under their key")
    .argument("<key>", "a session key for all its archives, or the id of one")
    .action((idOrKey: string) =>
      cli.operate("write", async (store) => {
        const result = await store.archives.restore(idOrKey);
        const { key, restored, sessionId } = result;
        const place = restored.includes(sessionId) ? "" : ", as history behind its current session";
        return {
          json: result,
          text: () => `Restored ${counted(restored.length, "generation")} of ${key}${place}.`,
        };
      }),
    );
}
