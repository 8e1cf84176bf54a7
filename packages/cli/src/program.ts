import { describeError, openSessions, SessionError } from "@sessionkeep/runtime";
import { Command, CommanderError, Option } from "commander";
import { addAudit } from "./commands/audit.js";
import { addChanges } from "./commands/changes.js";
import { addCleanup } from "./commands/cleanup.js";
import { addInit } from "./commands/init.js";
import { addList } from "./commands/list.js";
import { addOpenClaw } from "./commands/openclaw.js";
import { addPeople } from "./commands/people.js";
import { addRoute } from "./commands/route.js";
import { addServe } from "./commands/serve.js";
import { addShow } from "./commands/show.js";
import { addStatus } from "./commands/status.js";
import { addTransfer } from "./commands/transfer.js";
import { Invocation, type OpenSessions } from "./invocation.js";
import { notify, print } from "./output/terminal.js";

/** What the command is run with. */
export interface CliOptions {
  /** The default finds adapters among the packages of the config's project. */
  readonly openSessions?: OpenSessions;
  /** What `--version` prints. */
  readonly version?: string;
}

/** Runs the `sessionkeep` command, and returns its exit code. */
export async function runCli(args: readonly string[], options: CliOptions = {}): Promise<number> {
  const program = new Command("sessionkeep")
    .description("Look after a bot's sessions.")
    .addOption(
      new Option("-c, --config <file>", "the config; by default ./sessionkeep.json5").env(
        "SESSIONKEEP_CONFIG",
      ),
    )
    .option("--json", "answer in JSON")
    .addOption(
      new Option("--url <url>", "ask this gateway, and not the config's store").env("SESSIONKEEP_URL"),
    )
    .addOption(new Option("--token <token>", "the gateway's token").env("SESSIONKEEP_TOKEN"))
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: (text) => notify(text.trimEnd()) })
    .exitOverride();
  if (options.version) program.version(options.version);
  const cli = new Invocation(program, options.openSessions ?? openSessions);

  addInit(program, cli);
  addStatus(program, cli);
  const sessions = program.command("sessions").description("list, read and change sessions");
  for (const add of [addList, addShow, addChanges, addCleanup, addPeople]) add(sessions, cli);
  addRoute(program, cli);
  addAudit(program.command("security").description("check for leaks"), cli);
  addOpenClaw(addTransfer(program, cli), cli);
  addServe(program, cli);

  // A reader such as `head` may leave before the answer ends.
  process.stdout.on(
    "error",
    (error: NodeJS.ErrnoException) => error.code === "EPIPE" || notify(error.message),
  );
  try {
    await program.parseAsync(args, { from: "user" });
    return cli.exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    const isKnown = error instanceof SessionError;
    notify(`sessionkeep: ${isKnown || !(error instanceof Error) ? describeError(error) : error.stack}`);
    const json = { error: { code: isKnown ? error.code : "INTERNAL", message: describeError(error) } };
    if (cli.options.json) print({ json, text: () => "" }, true);
    return 2;
  }
}
