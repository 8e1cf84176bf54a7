import { createHash } from "node:crypto";
import { namesIn } from "./files.js";

// Every path here is relative to the store's folder.

export const FORMAT_FILE = "sessionkeep-store.json";
export const JOURNAL_FOLDER = "journal";
export const TERMS_FOLDER = "index";
export const DAMAGED_FOLDER = "damaged";

const SESSION_KEY = /^agent:([^:]+):/;
const TRANSCRIPT_OWNER = /^(?:archive:)?agent:([^:]+):/;
const PLAIN_AGENT = /^(?!(?:con|prn|aux|nul|com\d|lpt\d)$)[a-z0-9][a-z0-9_-]{0,63}$/;
const AGENT_FOLDER = /^[a-z0-9_-]*(?:~[0-9a-f]{32})?$/;
const RECORD_GROUPS = ["note", "archive", "meta"];

/** The id that a log keeps for life. */
export const LOG_ID = /^[0-9a-f]{16}$/;
/** What `transcriptName` can return. It has no way to leave its folder. */
export const TRANSCRIPT_NAME = /^[\w.~-]+\.jsonl(?:\.(?:deleted|reset)\.[\w.-]+)?$/;

/** An agent id is any text, so all but the plainest are named by a hash. */
function sessionsFolder(agentId: string): string {
  if (PLAIN_AGENT.test(agentId)) return `agents/${agentId}/sessions`;
  const hint = agentId.toLowerCase().replace(/[^a-z0-9]+/g, "_");
  const hash = createHash("sha256").update(agentId).digest("hex");
  return `agents/${hint.slice(0, 24)}~${hash.slice(0, 32)}/sessions`;
}

/** The map file that holds a key's record. */
export function mapFileOf(key: string): string {
  const agentId = SESSION_KEY.exec(key)?.[1];
  if (agentId !== undefined) return `${sessionsFolder(agentId)}/sessions.json`;
  return `records/${RECORD_GROUPS.find((group) => key.startsWith(`${group}:`)) ?? "other"}.json`;
}

/** Every map file that the store may have. */
export function listMapFiles(dir: string): string[] {
  const agents = namesIn(`${dir}/agents`).filter((name) => AGENT_FOLDER.test(name));
  return [
    ...agents.map((name) => `agents/${name}/sessions/sessions.json`),
    ...[...RECORD_GROUPS, "other"].map((group) => `records/${group}.json`),
  ];
}

/** The name of a log that belongs beside `sessions.json`. `suffix` sets it apart from a namesake. */
export function transcriptName(key: string, log: string, suffix = ""): string | undefined {
  if (log === "generations" || !TRANSCRIPT_OWNER.test(key)) return undefined;
  const [, session = log, ending = ""] = /^(.+?)(\.(?:deleted|reset)\..+)$/.exec(log) ?? [];
  return `${session}${suffix}.jsonl${ending}`;
}

/** The file of a log's events. `file` is its `transcriptName`, if it has one. */
export function eventsFileOf(key: string, id: string, file: string | undefined): string {
  const agentId = TRANSCRIPT_OWNER.exec(key)?.[1];
  return file && agentId ? `${sessionsFolder(agentId)}/${file}` : `logs/${id}.jsonl`;
}

/** The file of a log's search terms. */
export function termsFileOf(id: string): string {
  return `${TERMS_FOLDER}/${id}.terms`;
}

/** Where a log's file is copied before it is mended. */
export function damagedCopyOf(id: string): string {
  return `${DAMAGED_FOLDER}/${id}.jsonl`;
}
