import { statSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { join, win32 } from "node:path";
import type { Remarks } from "../report.js";
import { type Entry, readEntry } from "./entry.js";
import { ENTRIES_FILE } from "./layout.js";
import { EXPANSION, linesOf, type SourceSession } from "./session.js";

const TRANSCRIPT =
  /^(?<id>.+?)(?:-topic-.*)?\.jsonl(?:\.(?<kind>reset|deleted)\.(?<day>[\d-]+)T(?<time>[\d.-]+Z))?(?:(?:\.[\da-f]{32})?\.zst)?$/;

/** Reads a text file, with or without a BOM. It refuses what is not UTF-8. */
export const readText = async (file: string): Promise<string> =>
  new TextDecoder("utf-8", { fatal: true }).decode(await readFile(file));

/** The sessions of a folder, without those in `superseded`: the ids and archives that the database has. */
export async function readFolder(
  agentId: string,
  folder: string,
  superseded: ReadonlySet<string>,
  remarks: Remarks,
): Promise<SourceSession[]> {
  const names = new Set((await readdir(folder)).sort());
  const files = [...names].flatMap((name) => parseName(name) ?? []);
  const liveFiles = new Map(files.flatMap(({ id, kind, name }) => (kind ? [] : [[id, name]])));
  const [sessions, taken]: [SourceSession[], Set<string | undefined>] = [[], new Set()];
  const owners = new Map<string, { key: string; entry: Entry }>();
  const map = join(folder, ENTRIES_FILE);
  const entries = names.has(ENTRIES_FILE) ? await remarks.attempt(map, () => readMap(map)) : [];

  for (const [key, value] of entries ?? []) {
    const entry = await remarks.attempt(`${map}, ${key}`, () => readEntry(value));
    if (!entry || superseded.has(entry.sessionId)) continue;
    // Its path is absolute, and may be from another machine.
    const stated = entry.sessionFile && win32.basename(entry.sessionFile);
    const name = stated && names.has(stated) ? stated : liveFiles.get(entry.sessionId);
    if (stated && !name) remarks.warn(`${key} starts empty, because its transcript ${stated} is missing.`);
    const empty = { source: `${map}, ${key}`, bytes: 0, lines: async () => [] };
    sessions.push({ agentId, key, entry, ...(name ? transcriptAt(join(folder, name)) : empty) });
    owners.set(entry.sessionId, { key, entry });
    taken.add(name);
  }
  for (const { name, id, kind, archivedAt } of files) {
    if (taken.has(name) || superseded.has(kind ? name : id)) continue;
    const owner = owners.get(id);
    const entry = { ...(owner?.entry ?? readEntry({ sessionId: id })), archivedAt };
    const hasEnded = kind !== "deleted";
    sessions.push({ agentId, key: owner?.key, entry, hasEnded, ...transcriptAt(join(folder, name)) });
  }
  return sessions;
}

function parseName(name: string) {
  const { id, kind, day, time } = TRANSCRIPT.exec(name)?.groups ?? {};
  if (id === undefined || id.endsWith(".trajectory")) return undefined;
  return { name, id, kind, archivedAt: Date.parse(`${day}T${time?.replaceAll("-", ":")}`) || undefined };
}

async function readMap(file: string): Promise<[string, unknown][]> {
  const map: unknown = JSON.parse(await readText(file));
  if (typeof map === "object" && map !== null && !Array.isArray(map)) return Object.entries(map);
  throw new Error("it is not a map of keys to entries");
}

function transcriptAt(file: string): Pick<SourceSession, "source" | "bytes" | "lines"> {
  const isZstd = file.endsWith(".zst");
  return {
    source: file,
    bytes: (statSync(file, { throwIfNoEntry: false })?.size ?? 0) * (isZstd ? EXPANSION : 1),
    lines: async () => linesOf(await readFile(file), isZstd),
  };
}
