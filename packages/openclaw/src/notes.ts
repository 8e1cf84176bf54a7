import { existsSync } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { mainKeyOf, resolvePath } from "@sessionkeep/runtime";
import { defaultAgentOf, type Settings } from "./config/settings.js";
import { type Rules, refusalOfMain } from "./keys/placement.js";
import { isRefusal, type Ledger } from "./ledger.js";
import { readText } from "./source/folder.js";

const LONGEST_NOTE = 2 ** 20;

/** The workspace of an agent. One that was inside OpenClaw's home is looked for where that home is now. */
export function workspaceOf(home: string, settings: Settings, agentId: string): string {
  const own = settings.agents.list.find(({ id }) => id === agentId)?.workspace;
  const usual =
    agentId === defaultAgentOf(settings) ? (settings.agents.defaults?.workspace ?? "workspace") : undefined;
  const path = own ?? usual ?? `workspace-${agentId}`;
  const [, inside] = /[/\\]\.openclaw[^/\\]*[/\\](.+)$/.exec(path) ?? [];
  return inside ? join(home, inside.replaceAll("\\", "/")) : resolvePath(path, home);
}

/** Brings `MEMORY.md` and the notes under `memory/` to an agent's main session. It replaces no note. */
export async function importNotes(ledger: Ledger, rules: Rules, agentId: string, workspace: string) {
  const { target, remarks, counts, dryRun } = ledger;
  const [key, refusal] = [mainKeyOf(target.config, agentId), refusalOfMain(rules, agentId)];
  const named = new Set<string>();
  for (const file of (await remarks.attempt(workspace, () => listNotes(workspace))) ?? []) {
    const [source, name] = [join(workspace, file), noteName(file)];
    const text = await remarks.attempt(source, () => readNote(source));
    if (!text?.trim()) continue;
    try {
      const held = await target.memory.read(key, name);
      const isOther = named.has(name) || Boolean(held?.trim());
      named.add(name);
      if (held?.includes(text.trim())) counts.unchanged++;
      else if (refusal) remarks.leave(source, `${refusal}.`);
      else if (isOther) remarks.leave(source, `${key} has another ${name}. Merge the two by hand.`);
      else {
        if (!dryRun) await target.memory.write(key, text, name);
        counts.notes++;
      }
    } catch (error) {
      if (!isRefusal(error)) throw error;
      remarks.leave(source, error.message);
    }
  }
}

async function listNotes(workspace: string): Promise<string[]> {
  if (!existsSync(workspace)) return [];
  const top = await readdir(workspace);
  const nested = top.includes("memory") ? await readdir(join(workspace, "memory"), { recursive: true }) : [];
  // Hidden folders hold OpenClaw's own working files.
  const notes = nested.filter((name) => /\.md$/i.test(name) && !/(^|[/\\])\./.test(name));
  const curated = top.filter((name) => name.toLowerCase() === "memory.md");
  return [...curated.sort(), ...notes.sort().map((name) => join("memory", name))];
}

async function readNote(file: string): Promise<string> {
  if ((await stat(file)).size > LONGEST_NOTE) throw new Error("it is over 1 MiB. Split it, and import again");
  return readText(file);
}

function noteName(file: string): string {
  const stem = file.toLowerCase().replace(/\.md$/, "");
  if (stem === "memory") return "MEMORY.md";
  const plain = stem
    .slice("memory/".length)
    .replace(/[^\w]+/g, "-")
    .replace(/^[-_]+/, "");
  return `memory/${plain.slice(0, 64) || "note"}.md`;
}
