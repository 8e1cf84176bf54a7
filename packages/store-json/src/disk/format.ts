import fs from "node:fs";
import { SessionError } from "@sessionkeep/core";
import { readMapFile } from "../catalog/map-file.js";
import { createFirstJournal } from "../journal/folders.js";
import { damaged } from "./failures.js";
import {
  FILE_MODE,
  ifPresent,
  makeFolder,
  removeFile,
  renamePatiently,
  syncFolder,
  uniqueId,
} from "./files.js";
import { FORMAT_FILE, listMapFiles } from "./layout.js";

const FORMAT = 1;

/** Checks that this release can read the store, creating the store if there is none. */
export async function prepareStore(dir: string, readOnly: boolean): Promise<void> {
  if (hasReadableFormat(dir)) return;
  if (readOnly) {
    throw new SessionError("STORE_NOT_FOUND", `There is no store at ${dir}. Check store.dir in the config.`);
  }
  // Another program's sessions.json is refused before anything is written beside it.
  for (const path of listMapFiles(dir)) readMapFile(dir, path);
  makeFolder(dir);
  await createFirstJournal(dir);
  const draft = `${dir}/${FORMAT_FILE}.${uniqueId()}`;
  try {
    await fs.promises.writeFile(draft, `{ "format": ${FORMAT} }\n`, { mode: FILE_MODE, flush: true });
    await renamePatiently(draft, `${dir}/${FORMAT_FILE}`);
  } finally {
    removeFile(draft);
  }
  await syncFolder(dir);
}

/** Whether the store exists. Throws if it does, in a format that this release does not know. */
export function hasReadableFormat(dir: string): boolean {
  const path = `${dir}/${FORMAT_FILE}`;
  const bytes = ifPresent(() => fs.readFileSync(path));
  if (!bytes) return false;
  const format = formatIn(new TextDecoder().decode(bytes));
  if (format === FORMAT) return true;
  if (typeof format === "number" && format > FORMAT) {
    throw new SessionError(
      "SCHEMA_TOO_NEW",
      `The store at ${dir} has format ${format}; this release reads up to ${FORMAT}. Upgrade sessionkeep.`,
    );
  }
  throw damaged(path, "does not name a format", "Restore it from a backup");
}

function formatIn(text: string): unknown {
  try {
    return JSON.parse(text).format;
  } catch {
    return undefined;
  }
}
