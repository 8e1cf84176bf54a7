import { createHash } from "node:crypto";
import fs from "node:fs";
import { basename, dirname } from "node:path";
import { namesIn, removeFile, renamePatiently, sizeOf, uniqueId } from "../disk/files.js";

const KEPT = 3;

/** The backups of a map file, oldest first. A copy that a person named otherwise is not among them. */
export function backupsOf(mapFile: string): string[] {
  const prefix = `${basename(mapFile)}.bak.`;
  return namesIn(dirname(mapFile))
    .filter((name) => name.startsWith(prefix) && /^\d{13}$/.test(name.slice(prefix.length)))
    .sort()
    .map((name) => `${dirname(mapFile)}/${name}`);
}

/** Copies a map file unless the latest backup is the same. The file itself is never moved. */
export async function rotate(mapFile: string, workFolder: string): Promise<void> {
  const latest = backupsOf(mapFile).at(-1);
  if (latest && sizeOf(latest) === sizeOf(mapFile) && (await digest(latest)) === (await digest(mapFile)))
    return;
  const stamp = Math.max(Date.now(), Number(latest?.slice(-13) ?? 0) + 1);
  const draft = `${workFolder}/${uniqueId()}.backup`;
  try {
    await fs.promises.copyFile(mapFile, draft, fs.constants.COPYFILE_FICLONE);
    const copy = await fs.promises.open(draft, "r+");
    await copy.datasync().finally(() => copy.close());
    await renamePatiently(draft, `${mapFile}.bak.${String(stamp).padStart(13, "0")}`);
  } finally {
    removeFile(draft);
  }
  for (const old of backupsOf(mapFile).slice(0, -KEPT)) removeFile(old);
}

async function digest(path: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of fs.createReadStream(path)) hash.update(chunk);
  return hash.digest("hex");
}
