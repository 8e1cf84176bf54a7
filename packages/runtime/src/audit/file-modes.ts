import { readdir, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Config, LooseFile } from "@sessionkeep/core";

const JSON_STORE_FOLDERS = ["agents", "records", "logs", "index", "journal", "damaged"];
const WORKSPACE_ENTRIES = ["MEMORY.md", "memory", "owners"];
const ENOUGH = 20;

const modeOf = async (path: string) => (await stat(path).catch(() => undefined))?.mode;

/** The files of the store and the workspace that another user could open. Windows has no modes. */
export async function findLooseFiles({ store, memory }: Config, ownsStore: boolean): Promise<LooseFile[]> {
  const found: LooseFile[] = [];
  async function visit(path: string, holds: LooseFile["holds"], reach: number): Promise<void> {
    const info = found.length < ENOUGH ? await stat(path).catch(() => undefined) : undefined;
    if (info?.isFile() && info.mode & reach & 0o066) found.push({ path, mode: info.mode, holds });
    const inner = info?.isDirectory() ? reach & whoMayEnter(info.mode) : 0;
    for (const name of inner ? await readdir(path) : []) await visit(join(path, name), holds, inner);
  }
  async function visitAll(paths: readonly string[], holds: LooseFile["holds"]): Promise<void> {
    for (const path of paths) await visit(path, holds, whoMayEnter((await modeOf(dirname(path))) ?? 0));
  }

  if (process.platform === "win32") return [];
  const within = (folder: unknown, names: readonly string[]) =>
    names.map((name) => join(String(folder), name));
  if (ownsStore && store.adapter === "json") await visitAll(within(store.dir, JSON_STORE_FOLDERS), "store");
  if (ownsStore && store.adapter === "sqlite")
    await visitAll([`${store.path}`, `${store.path}-wal`], "store");
  if (memory.workspace) await visitAll(within(memory.workspace, WORKSPACE_ENTRIES), "notes");
  return found;
}

/** The permission bits of the group and of others, for those of them who may enter a folder. */
const whoMayEnter = (mode: number) => (mode & 0o010 ? 0o070 : 0) | (mode & 0o001 ? 0o007 : 0);
