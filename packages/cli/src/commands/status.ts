import type { Command } from "commander";
import type { Invocation } from "../invocation.js";
import { fields } from "../output/table.js";
import { formatBytes, formatCount } from "../output/text.js";
import { sessionTable } from "./list.js";

const tally = (counts: readonly (readonly [string, number])[]) =>
  counts.map(([name, count]) => `${name} ${formatCount(count)}`).join(", ") || undefined;

export function addStatus(program: Command, cli: Invocation): void {
  program
    .command("status")
    .description("what the store holds, and its latest sessions")
    .action(() =>
      cli.operate("read", async (store) => {
        const [status, { sessions: recent }] = await Promise.all([store.status(), store.list({ limit: 5 })]);
        const summary = fields({
          Store: `${status.adapter}, ${status.location}${status.exists ? "" : " (not created yet)"}`,
          Size: formatBytes(status.bytes),
          Sessions: formatCount(status.sessions) + (status.running > 0 ? `, ${status.running} running` : ""),
          Agents: tally(status.agents.map(({ agentId, sessions }) => [agentId, sessions])),
          Kinds: tally(Object.entries(status.kinds)),
          Tokens: formatCount(status.totalTokens),
        });
        return {
          json: { ...status, recent },
          text: () => (recent.length > 0 ? `${summary}\n\n${sessionTable(recent)}` : summary),
        };
      }),
    );
}
