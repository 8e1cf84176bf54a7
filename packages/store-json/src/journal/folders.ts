import fs from "node:fs";
import {
  FILE_MODE,
  FOLDER_MODE,
  hasCode,
  namesIn,
  removeFile,
  renamePatiently,
  syncFolder,
  uniqueId,
} from "../disk/files.js";
import { JOURNAL_FOLDER } from "../disk/layout.js";

// Each journal has a numbered folder, and the folder is a fence. Whatever replaces or removes a file on
// a journal's behalf does so by a rename through that folder. Once the journal is retired the folder is
// gone, so a process that was frozen halfway wakes up to ENOENT and can undo nothing.

const READY = ".ready";
const RETIRED = /^\d+\.retired$/;

/** The folder of one journal. */
export function journalFolder(dir: string, number: number): string {
  return `${dir}/${JOURNAL_FOLDER}/${number}`;
}

/** The file of frames in a journal's folder. */
export function framesFile(folder: string): string {
  return `${folder}/commits.log`;
}

/** The number of the oldest journal that has not been retired. */
export function oldestJournal(dir: string): number | undefined {
  const numbers = namesIn(`${dir}/${JOURNAL_FOLDER}`).filter((name) => /^\d+$/.test(name));
  return numbers.length > 0 ? Math.min(...numbers.map(Number)) : undefined;
}

/** The folders of all journals, those that are retired but not yet removed included. */
export function allJournalFolders(dir: string): string[] {
  const names = namesIn(`${dir}/${JOURNAL_FOLDER}`).filter(
    (name) => /^\d+$/.test(name) || RETIRED.test(name),
  );
  return names.map((name) => `${dir}/${JOURNAL_FOLDER}/${name}`);
}

/** Gives a new store its journal. Of several processes that race, one does. */
export function createFirstJournal(dir: string): Promise<void> {
  return publish(`${dir}/${JOURNAL_FOLDER}.${uniqueId()}`, `${dir}/${JOURNAL_FOLDER}`, dir, async (draft) => {
    fs.mkdirSync(`${draft}/1`, FOLDER_MODE);
    await fill(`${draft}/1`);
    await syncFolder(draft);
  });
}

/** Makes the journal that follows `number`, unless it exists. */
export function createNextJournal(dir: string, number: number): Promise<void> {
  const draft = `${journalFolder(dir, number)}/next.${uniqueId()}`;
  return publish(draft, journalFolder(dir, number + 1), `${dir}/${JOURNAL_FOLDER}`, fill);
}

function fill(folder: string): Promise<void> {
  fs.writeFileSync(framesFile(folder), "", { mode: FILE_MODE });
  return syncFolder(folder);
}

async function publish(draft: string, target: string, parent: string, build: typeof fill): Promise<void> {
  try {
    fs.mkdirSync(draft, FOLDER_MODE);
    await build(draft);
    await renamePatiently(draft, target);
  } catch (error) {
    if (!hasCode(error, "ENOTEMPTY", "EEXIST", "EPERM") || !fs.existsSync(target)) throw error;
  } finally {
    fs.rmSync(draft, { recursive: true, force: true });
  }
  await syncFolder(parent);
}

/** Ends a journal whose every change is in the other files. */
export async function retireJournal(dir: string, folder: string): Promise<void> {
  await renamePatiently(folder, `${folder}.retired`);
  await syncFolder(`${dir}/${JOURNAL_FOLDER}`);
}

/** Gives back the room of retired journals. */
export async function removeRetiredJournals(dir: string): Promise<void> {
  for (const folder of allJournalFolders(dir).filter((path) => path.endsWith(".retired"))) {
    await fs.promises.rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** Where a fold writes the next version of a map file. */
export function draftOf(folder: string, mapFile: string): string {
  return `${folder}/${uniqueId()}.${mapFile.replaceAll("/", "+")}`;
}

/** Leaves a mark beside a finished draft. A mark without its draft then proves that it was installed. */
export function markReady(folder: string, draft: string): Promise<void> {
  fs.writeFileSync(draft + READY, "", { mode: FILE_MODE });
  return syncFolder(folder);
}

/** Removes a draft that was not installed. */
export function discardDraft(draft: string): void {
  removeFile(draft + READY);
  removeFile(draft);
}

/** The map files that already hold all of a journal's changes. */
export function installedMapFiles(folder: string): Set<string> {
  const installed = namesIn(folder)
    .filter((name) => name.endsWith(READY))
    .map((name) => name.slice(0, -READY.length))
    // The mark is looked at again, because a draft that is being discarded loses its mark first.
    .filter((draft) => !fs.existsSync(`${folder}/${draft}`) && fs.existsSync(`${folder}/${draft}${READY}`));
  return new Set(installed.map((draft) => draft.slice(draft.indexOf(".") + 1).replaceAll("+", "/")));
}
