import { type AuditReport, auditSessions, type Party } from "@sessionkeep/core";
import type { Engine } from "../engine.js";
import { runCleanup } from "../maintenance/cleanup.js";
import { scanStates } from "../session/stored.js";
import { findLooseFiles } from "./file-modes.js";

/** The security audit. */
export interface AuditApi {
  /** The risks in the config, given what the store has seen. It changes nothing. */
  audit(): Promise<AuditReport>;
}

export const openAudit = (engine: Engine): AuditApi => ({ audit: engine.method(() => audit(engine)) });

async function audit(engine: Engine): Promise<AuditReport> {
  const { config, records, options } = engine;
  const mixed: Party[] = [];
  for await (const page of scanStates(records)) {
    mixed.push(...page.filter(({ senders = [], hasRooms }) => senders.length > (hasRooms ? 0 : 1)));
  }
  const { actions, diskBudget } = await runCleanup(engine, { dryRun: true });
  const looseFiles = await findLooseFiles(config, !options.store);
  const overBudget = diskBudget?.overBudget ?? false;
  return auditSessions(config, { mixed, looseFiles, overdue: actions.length, overBudget });
}
