import type { Remarks } from "../report.js";
import { readDatabase } from "./database.js";
import { readFolder } from "./folder.js";
import type { AgentFiles } from "./layout.js";
import type { SourceSession } from "./session.js";
import { openSnapshot, type Snapshot } from "./snapshot.js";

/** Lists the sessions of these agents, in both formats. They can be read until `use` ends. */
export async function withSessions<Result>(
  agents: readonly AgentFiles[],
  remarks: Remarks,
  use: (sessions: SourceSession[]) => Result | Promise<Result>,
): Promise<Result> {
  const [lists, snapshots]: [SourceSession[][], Snapshot[]] = [[], []];
  const fromDatabase = async (agentId: string, file: string) => {
    const snapshot = await openSnapshot(file);
    snapshots.push(snapshot);
    return readDatabase(agentId, file, snapshot.db, remarks);
  };
  try {
    for (const { agentId, folder, database } of agents) {
      const stored = database
        ? await remarks.attempt(database, () => fromDatabase(agentId, database))
        : undefined;
      const ids = stored?.ids ?? new Set();
      const filed =
        folder && (await remarks.attempt(folder, () => readFolder(agentId, folder, ids, remarks)));
      lists.push(stored?.sessions ?? [], filed || []);
    }
    return await use(lists.flat());
  } finally {
    await Promise.all(snapshots.map((snapshot) => snapshot.close()));
  }
}
