import { existsSync } from "node:fs";
import { DEFAULT_CONFIG_FILE, resolvePath } from "@sessionkeep/runtime";
import type { Command } from "commander";
import { createConfigFile, SCHEMA_FILE } from "../config-file.js";
import type { Invocation } from "../invocation.js";
import { showProgress } from "../output/terminal.js";
import { counted, formatCount, oneLine } from "../output/text.js";

export function addOpenClaw(importCommand: Command, cli: Invocation): void {
  importCommand
    .command("openclaw")
    .description("import OpenClaw's sessions, and its config if there is none here; safe to repeat")
    .argument("<dir>", "such as ~/.openclaw")
    .option("--dry-run", "only say what would be imported")
    .action(async (typed: string, { dryRun = false }) => {
      const { importOpenClaw, readOpenClawConfig } = await import("@sessionkeep/openclaw");
      const [dir, file] = [resolvePath(typed), resolvePath(cli.localConfig ?? DEFAULT_CONFIG_FILE)];
      const converted = existsSync(file) ? undefined : await readOpenClawConfig(dir);
      if (converted && !dryRun) {
        await createConfigFile(
          file,
          `${JSON.stringify({ $schema: `./${SCHEMA_FILE}`, ...converted.config }, null, 2)}\n`,
        );
      }
      const onProgress = ({ sessions }: { sessions: number }) => showProgress(counted(sessions, "session"));
      const report = await cli.withSessions(
        dryRun ? "read" : "write",
        (sessions) => importOpenClaw(sessions, dir, { dryRun, onProgress }),
        dryRun && converted ? converted.config : file,
      );

      const { sessions, generations, archives, messages, notes, unchanged, unplaced } = report;
      const warnings = [...new Set([...(converted?.warnings ?? []), ...report.warnings])];
      const counts = `${counted(sessions, "session")} (${counted(generations, "generation")}, ${counted(messages, "message")}), ${counted(archives, "archive")} and ${counted(notes, "note")}`;
      const lines = [
        converted && `${dryRun ? "Would write" : "Wrote"} ${file}, which routes as OpenClaw did.`,
        `${dryRun ? "Would import" : "Imported"} ${counts}.`,
        unchanged > 0 && `${formatCount(unchanged)} were already there.`,
        ...unplaced.map(({ source, why }) => oneLine(`Not placed: ${source}: ${why}`)),
        ...warnings.map((warning) => oneLine(`Note: ${warning}`)),
      ];
      cli.answer({
        json: { ...report, warnings, config: converted ? file : null },
        text: () => lines.filter(Boolean).join("\n"),
      });
    });
}
