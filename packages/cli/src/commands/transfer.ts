import { type ImportReport, SessionError, type Sessions, type TransferCounts } from "@sessionkeep/runtime";
import type { Command } from "commander";
import { type Invocation, usageError } from "../invocation.js";
import { showProgress } from "../output/terminal.js";
import { counted, formatCount } from "../output/text.js";

const describe = ({ sessions, archives, notes, events }: TransferCounts) =>
  `${counted(sessions, "session")}, ${counted(archives, "archive")}, ${counted(notes, "note")} and ${counted(events, "message")}`;

const progress = { onProgress: (counts: TransferCounts) => showProgress(describe(counts)) };

const imported = (report: ImportReport) => ({
  json: report,
  text: () =>
    `Copied and verified ${describe(report)}.${report.unchanged > 0 ? ` ${formatCount(report.unchanged)} were already there.` : ""}`,
});

/** A source that does not exist would read as empty, and a backup of nothing must not pass for one. */
async function requireStore(source: Sessions): Promise<string> {
  const { location, exists } = await source.status();
  if (exists) return location;
  throw new SessionError("STORE_NOT_FOUND", `There is no store at ${location}. Check the config.`);
}

/** Returns the `import` command. */
export function addTransfer(program: Command, cli: Invocation): Command {
  program
    .command("migrate")
    .description("copy a whole store to another; safe to repeat")
    .requiredOption("--from <config>", "the config of the store to read")
    .requiredOption("--to <config>", "the config of the store to write")
    .action(async ({ from, to }) => {
      async function copyFrom(source: Sessions) {
        const location = await requireStore(source);
        const copyTo = async (target: Sessions) => {
          if ((await target.status()).location === location)
            throw usageError(`Both configs name ${location}.`);
          return target.import(source.dump(), progress);
        };
        return cli.withSessions("write", copyTo, to);
      }
      cli.answer(imported(await cli.withSessions("read", copyFrom, from)));
    });

  program
    .command("export")
    .description("write the whole store to a file")
    .argument("<file>", "such as backup.jsonl.gz")
    .option("--overwrite", "replace the file if it exists")
    .action(async (file: string, { overwrite }) => {
      const counts = await cli.withSessions("read", async (source) => {
        await requireStore(source);
        return source.export(file, { overwrite, ...progress });
      });
      cli.answer({ json: { file, ...counts }, text: () => `Wrote ${describe(counts)} to ${file}.` });
    });

  return program
    .command("import")
    .description("store an export's file; safe to repeat")
    .argument("<file>")
    .action(async (file: string) => {
      cli.answer(imported(await cli.withSessions("write", (target) => target.import(file, progress))));
    });
}
