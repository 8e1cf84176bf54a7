import fs from "node:fs";
import { dirname } from "node:path";
import type { Entry } from "../catalog/entry.js";
import { formatEntry, versionOf } from "../catalog/map-file.js";
import {
  FILE_MODE,
  hasCode,
  makeFolder,
  renamePatiently,
  syncFile,
  syncFolder,
  writeAt,
} from "../disk/files.js";
import { Pace } from "../disk/pace.js";
import {
  createNextJournal,
  discardDraft,
  draftOf,
  markReady,
  removeRetiredJournals,
  retireJournal,
} from "../journal/folders.js";
import type { FileVersion } from "../journal/frame.js";
import type { Journal } from "../journal/journal.js";
import { removeLogFiles, writeTails } from "../logs/write.js";
import type { Replica } from "../replica.js";
import { adoptEdits } from "./edits.js";

const WRITE_CHARACTERS = 128 * 1024;

/** A person saved a map file while its next version was being written. */
class EditedMeanwhile extends Error {}

/**
 * Moves every commit so far out of the journals and into the map files and logs, while commits go on.
 * It takes no lock. Processes that fold the same journal write the same bytes, so any of them can finish
 * what a dead or frozen one began.
 */
export async function fold(replica: Replica): Promise<void> {
  replica.catchUp();
  const { live } = replica;
  await foldThrough(replica, live.holdsData ? live.number : live.number - 1);
}

/** Folds the journals up to and including `number`. */
export async function foldThrough(replica: Replica, number: number): Promise<void> {
  for (;;) {
    if (adoptEdits(replica)) number = replica.live.number;
    const { sealed, live } = replica;
    const journal = sealed ?? live;
    if (journal.number > number) return removeRetiredJournals(replica.dir);
    try {
      await (sealed ? foldSealed(replica, sealed) : seal(replica, live));
    } catch (error) {
      const overtaken = hasCode(error, "ENOENT") && journal.retired && fs.existsSync(replica.dir);
      if (!overtaken && !(error instanceof EditedMeanwhile)) throw error;
      replica.catchUp();
      if (replica.live === journal) throw error;
    }
  }
}

async function seal(replica: Replica, journal: Journal): Promise<void> {
  await createNextJournal(replica.dir, journal.number);
  replica.catchUp();
  if (replica.live === journal) replica.submit({ type: "seal" });
}

async function foldSealed(replica: Replica, journal: Journal): Promise<void> {
  const { backlog, folder } = journal;
  if (backlog.durable) await journal.sync();
  await writeTails(replica, backlog, backlog.durable);
  // A tail was skipped if a later commit dropped its log, so that commit must last too.
  if (backlog.durable) await replica.live.sync();
  const pace = new Pace();
  for (const log of backlog.trash) {
    await removeLogFiles(replica.dir, folder, log);
    if (pace.due) await pace.rest();
  }
  for (const [path, entries] of backlog.sealedMaps) await replaceMapFile(replica, journal, path, entries);
  await retireJournal(replica.dir, folder);
}

async function replaceMapFile(
  replica: Replica,
  journal: Journal,
  path: string,
  entries: Entry[],
): Promise<void> {
  const target = `${replica.dir}/${path}`;
  const draft = draftOf(journal.folder, path);
  const versionToReplace = () => {
    const version = replica.knownVersion(path);
    if (!version || replica.sealed !== journal) throw new EditedMeanwhile();
    return version;
  };
  try {
    const version = await writeMap(draft, entries, journal.number);
    await markReady(journal.folder, draft);
    makeFolder(dirname(target));
    replica.submit({ type: "map", path, version, replaces: versionToReplace() });
    await renamePatiently(draft, target, versionToReplace);
  } catch (error) {
    discardDraft(draft);
    throw error;
  }
  await syncFolder(dirname(target));
}

/** Synced at any durability: a power cut may cost the latest commits, but not the whole map. */
async function writeMap(path: string, entries: readonly Entry[], fold: number): Promise<FileVersion> {
  const fd = fs.openSync(path, "wx", FILE_MODE);
  try {
    const pace = new Pace();
    let position = 0;
    let text = "{";
    let separator = "\n";
    for (const entry of entries) {
      text += separator + formatEntry(entry, fold);
      separator = ",\n";
      if (text.length < WRITE_CHARACTERS) continue;
      position = writeAt(fd, position, Buffer.from(text));
      text = "";
      if (pace.due) await pace.rest();
    }
    writeAt(fd, position, Buffer.from(`${text}\n}\n`));
    await syncFile(fd);
    return versionOf(fs.fstatSync(fd));
  } finally {
    fs.closeSync(fd);
  }
}
