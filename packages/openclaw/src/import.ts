import { join } from "node:path";
import type { Sessions } from "@sessionkeep/runtime";
import { batchesOf } from "./batches.js";
import { dmScopeOf, isMainPrivate } from "./config/routing.js";
import { NO_SETTINGS, readSettings } from "./config/settings.js";
import { importKey } from "./import-key.js";
import { Ledger } from "./ledger.js";
import { importNotes, workspaceOf } from "./notes.js";
import { type Planned, planImport } from "./plan.js";
import { type OpenClawImportOptions, type OpenClawReport, Remarks } from "./report.js";
import { withSessions } from "./source/index.js";
import { CONFIG_FILE, locate } from "./source/layout.js";

const bytesOf = (planned: readonly Planned[]) => planned.reduce((sum, { session }) => sum + session.bytes, 0);

/**
 * Brings OpenClaw's sessions, archives and memory into a store, under the keys that its config routes to.
 * `dir` is OpenClaw's home, an agent's or a sessions folder, or a database. It is only read.
 * An import replaces nothing, and is safe to repeat.
 */
export async function importOpenClaw<Data>(
  sessions: Sessions<Data>,
  dir: string,
  { dryRun = false, onProgress }: OpenClawImportOptions = {},
): Promise<OpenClawReport> {
  const { home, agents } = locate(dir);
  const remarks = new Remarks();
  const ledger = new Ledger(sessions, dryRun, remarks);
  const found = home ? await remarks.attempt(join(home, CONFIG_FILE), () => readSettings(home)) : undefined;
  const settings = found ?? NO_SETTINGS;

  await withSessions(agents, remarks, async (sources) => {
    const rules = {
      config: sessions.config,
      linkedNames: Object.keys(settings.session.identityLinks ?? {}),
      wasMainPrivate: isMainPrivate(settings, found ? settings.session.dmScope : dmScopeOf(sources)),
    };
    for (const batch of batchesOf(planImport(rules, sources, remarks), bytesOf)) {
      // Keys go together so that their commits merge. All end before the source is closed, even if one fails.
      const outcomes = await Promise.allSettled(batch.map((planned) => importKey(ledger, planned)));
      for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
      onProgress?.({ ...ledger.counts });
    }
    for (const { agentId } of agents) {
      if (home) await importNotes(ledger, rules, agentId, workspaceOf(home, settings, agentId));
    }
  });
  onProgress?.({ ...ledger.counts });
  const unplaced = remarks.unplaced.sort((a, b) => a.source.localeCompare(b.source, "en", { numeric: true }));
  return { dryRun, ...ledger.counts, unplaced, warnings: [...remarks.warnings] };
}
