import type { CleanupReport, MaintenanceAction } from "@sessionkeep/runtime";
import type { Command } from "commander";
import type { Invocation } from "../invocation.js";
import { fields, table } from "../output/table.js";
import { confirm, notify, showProgress } from "../output/terminal.js";
import { counted, formatBytes, formatCount } from "../output/text.js";

const SHOWN_ACTIONS = 50;

export function addCleanup(sessions: Command, cli: Invocation): void {
  sessions
    .command("cleanup")
    .description("prune, cap, archive and meet the disk budget")
    .option("--dry-run", "only show the plan")
    .option("--enforce", "carry the plan out, whatever maintenance.mode says")
    .option("--active-key <key>", "a session to leave alone")
    .option("-y, --yes", "do not ask before deleting")
    .action(({ dryRun, enforce, activeKey, yes }) =>
      cli.operate(dryRun ? "read" : "write", async (store) => {
        showProgress("Planning…");
        // A script has consented by its flag or its config.
        if (!dryRun && !yes && process.stdin.isTTY)
          await askFirst(await store.cleanup({ dryRun: true, enforce, activeKey }));
        if (!dryRun) showProgress("Cleaning up…");
        const report = await store.cleanup({ dryRun, enforce, activeKey });
        const storePath = cli.options.json ? (await store.status()).location : undefined;
        return { json: { storePath, ...report }, text: () => describeReport(report) };
      }),
    );
}

async function askFirst(plan: CleanupReport): Promise<void> {
  const { length } = plan.actions.filter(({ action }) => action.startsWith("delete-"));
  if (plan.mode !== "enforce" || length === 0) return;
  notify(describeActions(plan.actions));
  await confirm(`This deletes ${counted(length, "item")} for good. Go on?`, {});
}

function describeActions(actions: readonly MaintenanceAction[]): string {
  const row = ({ action, reason, key, bytes }: MaintenanceAction) => [
    action,
    reason,
    formatBytes(bytes),
    key,
  ];
  const rest = actions.length - SHOWN_ACTIONS;
  const more = rest > 0 ? `\nand ${formatCount(rest)} more, which --json lists` : "";
  return table([["Action", "For", "Frees", "Key"], ...actions.slice(0, SHOWN_ACTIONS).map(row)]) + more;
}

function describeReport(report: CleanupReport): string {
  const { beforeCount, afterCount, pruned, capped, diskBudget: disk, actions, skipped } = report;
  const summary = fields({
    Sessions: `${formatCount(beforeCount)} -> ${formatCount(afterCount)} (${pruned} for age, ${capped} for the cap)`,
    Size: disk
      ? `${formatBytes(disk.totalBytesBefore)} -> ${formatBytes(disk.totalBytesAfter)} of ${formatBytes(disk.maxBytes)}`
      : undefined,
    Shortfall: disk?.shortfallBytes
      ? `${formatBytes(disk.shortfallBytes)} over budget; the rest is protected`
      : undefined,
  });
  const left = skipped.slice(0, SHOWN_ACTIONS).map(({ key, why }) => `Left ${key}: ${why}`);
  return [actions.length > 0 && describeActions(actions), summary, left.join("\n"), outcomeOf(report)]
    .filter(Boolean)
    .join("\n\n");
}

function outcomeOf({ mode, dryRun, wouldMutate, applied }: CleanupReport): string {
  if (!wouldMutate) return "There is nothing to do.";
  if (dryRun) return "This was a dry run. Nothing was changed.";
  if (mode === "enforce") return `Carried out ${counted(applied, "action")}.`;
  const done =
    applied > 0
      ? `Compressed ${counted(applied, "old generation")}, and removed nothing.`
      : "Nothing was changed.";
  return `${done} Maintenance only warns; pass --enforce to carry this out.`;
}
