import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { resolvePath, SessionError } from "@sessionkeep/runtime";
import { normalName } from "../keys/source-key.js";

/** Where one agent's sessions are. */
export interface AgentFiles {
  readonly agentId: string;
  readonly folder?: string;
  readonly database?: string;
}

/** The parts of an installation that were found. */
export interface Layout {
  /** Unknown if a part of it was copied elsewhere. */
  readonly home?: string;
  readonly agents: readonly AgentFiles[];
}

export const CONFIG_FILE = "openclaw.json";
export const ENTRIES_FILE = "sessions.json";
const DATABASE_FILE = "openclaw-agent.sqlite";

export const ifExists = (path: string): string | undefined => (existsSync(path) ? path : undefined);

/** Finds what is at a path: a home, an agent's folder, a sessions folder, or a file of one of these. */
export function locate(given: string): Layout {
  if (typeof given !== "string" || given === "") {
    throw new SessionError("INVALID_ARGUMENT", "Give the path of OpenClaw's folder, such as ~/.openclaw.");
  }
  const path = resolvePath(given);
  const layout = existsSync(path) && (statSync(path).isDirectory() ? inFolder(path) : ofFile(path));
  if (layout) return layout;
  throw new SessionError(
    "NOT_FOUND",
    `Nothing of OpenClaw's is at ${path}. Give its home (~/.openclaw), an agent's or a sessions folder, or its database.`,
  );
}

function ofFile(path: string): Layout | undefined {
  if ([CONFIG_FILE, ENTRIES_FILE].includes(basename(path))) return inFolder(dirname(path));
  return /\.(sqlite3?|db)$/i.test(path)
    ? ofPart(path, "agent", { database: path }, dirname(path))
    : undefined;
}

function inFolder(path: string): Layout | undefined {
  const names = readdirSync(path);
  if (names.includes("agents") || names.includes(CONFIG_FILE)) {
    const root = join(path, "agents");
    const agents = existsSync(root) ? readdirSync(root).sort() : [];
    return { home: path, agents: agents.flatMap((name) => filesOf(join(root, name)) ?? []) };
  }
  const agent = filesOf(path);
  if (agent) return { home: homeOf(path), agents: [agent] };
  if (names.includes(DATABASE_FILE)) return ofFile(join(path, DATABASE_FILE));
  const isSessions = names.some((name) => name === ENTRIES_FILE || name.includes(".jsonl"));
  return isSessions ? ofPart(path, "sessions", { folder: path }, path) : undefined;
}

/** A part that is still in its agent's folder comes with the rest, since a store may span both formats. */
function ofPart(path: string, usualName: string, files: Partial<AgentFiles>, folder: string): Layout {
  const agentFolder = dirname(folder);
  const isUsual = basename(folder) === usualName && (path === folder || basename(path) === DATABASE_FILE);
  const agent = isUsual ? filesOf(agentFolder) : undefined;
  return { home: agent && homeOf(agentFolder), agents: [agent ?? { agentId: "main", ...files }] };
}

const homeOf = (agentFolder: string) =>
  basename(dirname(agentFolder)) === "agents" ? dirname(dirname(agentFolder)) : undefined;

function filesOf(agentFolder: string): AgentFiles | undefined {
  const folder = ifExists(join(agentFolder, "sessions"));
  const database = ifExists(join(agentFolder, "agent", DATABASE_FILE));
  const agentId = homeOf(agentFolder) ? normalName(basename(agentFolder), "main") : "main";
  return folder || database ? { agentId, folder, database } : undefined;
}
