import type { EraseReport, RekeyReport } from "@sessionkeep/runtime";
import type { Command } from "commander";
import { type Invocation, usageError } from "../invocation.js";
import { confirm, notify, showProgress } from "../output/terminal.js";
import { counted } from "../output/text.js";

export function addPeople(sessions: Command, cli: Invocation): void {
  sessions
    .command("rekey")
    .description("move sessions to the keys that the config now gives them, or one key to another")
    .argument("[from]")
    .argument("[to]")
    .option("--dry-run", "only show what would move")
    .option("-y, --yes", "do not ask")
    .action((from: string | undefined, to: string | undefined, { dryRun, yes }) =>
      cli.operate(dryRun ? "read" : "write", async (store) => {
        if (from !== undefined && to === undefined) throw usageError("Give both keys, or neither.");
        const moves = from !== undefined && to !== undefined ? [{ from, to }] : undefined;
        let report = await store.rekey({ moves, dryRun: true });
        if (!dryRun && report.moved.length > 0) {
          if (!yes) notify(describeMoves(report));
          await confirm(`Move ${counted(report.moved.length, "session")}?`, { yes });
          showProgress("Moving…");
          report = await store.rekey({ moves });
        }
        return { json: { ...report, dryRun: Boolean(dryRun) }, text: () => describeMoves(report) };
      }),
    );

  sessions
    .command("erase")
    .description("remove all that one person's sessions stored, and scrub it from the files")
    .argument("<who>", "channel:id, a name from identityLinks, or one session key")
    .option("--account <id>", 'the bot\'s account on that channel, or "*" for all')
    .option("--dry-run", "only show what would go")
    .option("-y, --yes", "do not ask")
    .action((typed: string, { account, dryRun, yes }) =>
      cli.operate(dryRun ? "read" : "write", async (store) => {
        const [channel = "", ...id] = typed.split(":");
        const who = account ? { channel, accountId: account, id: id.join(":") } : typed;
        if (!dryRun && !yes) {
          notify(describeErasure(await store.erase(who, { dryRun: true })));
          await confirm(`Erase ${typed} for good?`, { yes });
        }
        showProgress("Erasing…");
        const report = await store.erase(who, { dryRun });
        return { json: report, text: () => describeErasure(report) };
      }),
    );
}

function describeMoves({ dryRun, moved, skipped }: RekeyReport): string {
  const lines = [
    ...moved.map(({ from, to }) => `${dryRun ? "Would move" : "Moved"} ${from} to ${to}`),
    ...skipped.map(({ from, why }) => `Left ${from}: ${why}`),
  ];
  return lines.join("\n") || "There is nothing to move.";
}

function describeErasure({ dryRun, sessions, archives, notes, shared }: EraseReport): string {
  const counts = `${counted(sessions.length, "session")}, ${counted(archives, "archive")} and ${counted(notes, "note")}`;
  return [
    `${dryRun ? "Would erase" : "Erased"} ${counts}.`,
    ...sessions.map((key) => `  ${key}`),
    ...shared.map((key) => `Left ${key}, which is not theirs alone. To erase it too, give its key.`),
  ].join("\n");
}
