import fs from "node:fs";
import type { DiskUsage, ReclaimOptions } from "@sessionkeep/core";
import type { Log } from "../catalog/entry.js";
import { hasCode, namesIn, removeFile, sizeOf } from "../disk/files.js";
import {
  DAMAGED_FOLDER,
  damagedCopyOf,
  FORMAT_FILE,
  LOG_ID,
  listMapFiles,
  TERMS_FOLDER,
  termsFileOf,
} from "../disk/layout.js";
import { Pace } from "../disk/pace.js";
import { allJournalFolders } from "../journal/folders.js";
import type { Replica } from "../replica.js";
import { backupsOf, rotate } from "./backups.js";
import { fold } from "./fold.js";

/** The sizes of the store's own files. Any other file in its folder is not counted. */
export async function measure(replica: Replica): Promise<DiskUsage> {
  const { dir } = replica;
  const mapFiles = listMapFiles(dir).map((path) => `${dir}/${path}`);
  const logs = liveLogs(replica);
  const journalBytes = await totalSize(
    allJournalFolders(dir).flatMap((folder) => namesIn(folder).map((name) => `${folder}/${name}`)),
  );
  const reusableBytes = Math.max(0, journalBytes - unfoldedBytes(replica));
  const otherBytes = await totalSize([
    ...mapFiles,
    ...mapFiles.flatMap(backupsOf),
    ...[
      FORMAT_FILE,
      ...logs.map(({ path }) => path),
      ...idsIn(dir, TERMS_FOLDER, termsFileOf).map(termsFileOf),
      ...idsIn(dir, DAMAGED_FOLDER, damagedCopyOf).map(damagedCopyOf),
    ].map((path) => `${dir}/${path}`),
  ]);
  return { bytes: journalBytes + otherBytes, reusableBytes };
}

/** Folds the journal, removes what nothing refers to, and rotates or removes backups. */
export async function reclaim(replica: Replica, { rotateBytes, scrub }: ReclaimOptions): Promise<void> {
  const { dir } = replica;
  await fold(replica);
  await removeStrays(replica, TERMS_FOLDER, termsFileOf, scrub);
  if (scrub) await removeStrays(replica, DAMAGED_FOLDER, damagedCopyOf, scrub);
  for (const path of listMapFiles(dir)) {
    const mapFile = `${dir}/${path}`;
    if (scrub) backupsOf(mapFile).forEach(removeFile);
    else if (path.startsWith("agents/") && sizeOf(mapFile) > (rotateBytes ?? Infinity))
      await backUp(replica, mapFile);
  }
}

async function backUp(replica: Replica, mapFile: string): Promise<void> {
  replica.catchUp();
  const { live } = replica;
  try {
    await rotate(mapFile, live.folder);
  } catch (error) {
    if (!hasCode(error, "ENOENT") || !live.retired) throw error;
    replica.catchUp();
    if (replica.live === live) throw error;
    await backUp(replica, mapFile);
  }
}

/** Removes a folder's files of logs that are gone. With `scrub`, one deleted by hand counts as gone. */
async function removeStrays(
  replica: Replica,
  folder: string,
  pathOf: (id: string) => string,
  scrub = false,
): Promise<void> {
  const { dir } = replica;
  // Listed before catching up: such a file is only ever made for a log that is already committed.
  const stray = new Set(idsIn(dir, folder, pathOf));
  replica.catchUp();
  const pace = new Pace();
  for (const { id, path } of liveLogs(replica)) {
    if (stray.has(id) && (!scrub || fs.existsSync(`${dir}/${path}`))) stray.delete(id);
    if (pace.due) await pace.rest();
  }
  for (const id of stray) removeFile(`${dir}/${pathOf(id)}`);
}

/** About how much the other files will grow when the journals are folded. */
function unfoldedBytes(replica: Replica): number {
  let bytes = 0;
  for (const { tails, grownBytes } of replica.backlogs) {
    bytes += grownBytes;
    for (const { events, terms } of tails.values()) {
      for (const line of [...events, ...terms]) bytes += Buffer.byteLength(line) + 1;
    }
  }
  return bytes;
}

function liveLogs({ catalog }: Replica): Log[] {
  return [...catalog.entries.values()].flatMap(({ logs }) => [...logs.values()]);
}

/** The log ids that have a file in one of the folders where files are named by id. */
function idsIn(dir: string, folder: string, pathOf: (id: string) => string): string[] {
  return namesIn(`${dir}/${folder}`).flatMap((name) => {
    const id = name.slice(0, 16);
    return LOG_ID.test(id) && pathOf(id) === `${folder}/${name}` ? id : [];
  });
}

async function totalSize(paths: readonly string[]): Promise<number> {
  const pace = new Pace();
  let bytes = 0;
  for (const path of paths) {
    bytes += sizeOf(path);
    if (pace.due) await pace.rest();
  }
  return bytes;
}
