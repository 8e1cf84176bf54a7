import type { Finding } from "@sessionkeep/runtime";
import type { Command } from "commander";
import type { Invocation } from "../invocation.js";

const describe = ({ severity, checkId, title, detail, remediation }: Finding) =>
  `${severity.toUpperCase()}: ${title} (${checkId})\n  ${detail}\n  Fix: ${remediation}`;

export function addAudit(security: Command, cli: Invocation): void {
  security
    .command("audit")
    .description("check the config and the store; exits with 1 on a finding of high severity")
    .action(() =>
      cli.operate("read", async (store) => {
        const report = await store.audit();
        const { high, medium, low } = report.summary;
        const text = () =>
          [...report.findings.map(describe), `${high} high, ${medium} medium, ${low} low.`].join("\n\n");
        return { json: report, text, exitCode: high > 0 ? 1 : 0 };
      }),
    );
}
