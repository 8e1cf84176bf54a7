import { constants, statSync } from "node:fs";
import { chmod, copyFile, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Database } from "better-sqlite3";

/** A private copy of a database. */
export interface Snapshot {
  readonly db: Database;
  close(): Promise<void>;
}

const SUFFIXES = ["", "-wal", "-journal"];
const ATTEMPTS = 3;

/** Opens a copy, because SQLite makes files beside a database in WAL mode even to read it. */
export async function openSnapshot(file: string): Promise<Snapshot> {
  const { default: Sqlite } = await import("better-sqlite3");
  const folder = await mkdtemp(join(tmpdir(), "sessionkeep-openclaw-"));
  const remove = () => rm(folder, { recursive: true, force: true });
  let db: Database | undefined;
  const close = () => {
    db?.close();
    return remove();
  };
  try {
    db = new Sqlite(await copyAtRest(file, folder), { fileMustExist: true });
    db.pragma("journal_mode = delete");
  } catch (error) {
    await close();
    throw error;
  }
  // An open file needs no name, so a killed import leaves no copy of people's messages. Windows must wait.
  if (process.platform !== "win32") await remove();
  return { db, close };
}

const stateOf = (file: string) =>
  SUFFIXES.map((suffix) => {
    const stats = statSync(file + suffix, { throwIfNoEntry: false });
    return stats && `${stats.size}@${stats.mtimeMs}`;
  });

async function copyAtRest(file: string, folder: string): Promise<string> {
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    const [copy, before] = [join(folder, `copy-${attempt}`), stateOf(file)];
    for (const suffix of SUFFIXES.filter((_, index) => before[index])) {
      await copyFile(file + suffix, copy + suffix, constants.COPYFILE_FICLONE);
      await chmod(copy + suffix, 0o600);
    }
    if (stateOf(file).join() === before.join()) return copy;
  }
  throw new Error("it keeps changing. Stop OpenClaw, and import again");
}
