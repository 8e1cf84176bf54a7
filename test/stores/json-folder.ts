import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type JsonStoreOptions, openJsonStore } from "@sessionkeep/store-json";
import { onTestFinished, vi } from "vitest";

export * from "../../packages/conformance/src/case.js";

export const SESSIONS = "agents/main/sessions";
export const MAP = `${SESSIONS}/sessions.json`;

/** The place of a JSON store, which is closed and removed after the test. */
export function storeFolder() {
  const parent = fs.mkdtempSync(join(tmpdir(), "sessionkeep-"));
  const dir = join(parent, "store");
  const opened: { close(): Promise<void> }[] = [];
  onTestFinished(async () => {
    vi.restoreAllMocks();
    vi.useRealTimers();
    for (const store of opened) await store.close();
    fs.rmSync(parent, { recursive: true });
  });

  const path = (name: string) => join(dir, name);
  const names = () => fs.readdirSync(dir, { recursive: true, encoding: "utf8" }).sort();
  const files = () => names().filter((name) => fs.statSync(path(name)).isFile());
  const read = (name: string) => fs.readFileSync(path(name), "utf8");
  return {
    dir,
    path,
    names,
    files,
    read,
    write: (name: string, content: string | Buffer) => fs.writeFileSync(path(name), content),
    bytes: () => files().reduce((sum, name) => sum + fs.statSync(path(name)).size, 0),
    snapshot: () => Object.fromEntries(files().map((name) => [name, read(name)])),
    journal: () => files().findLast((name) => name.endsWith("commits.log")) as string,
    async open(options: Partial<JsonStoreOptions> = {}) {
      const store = await openJsonStore({ dir, durability: "process", background: false, ...options });
      opened.push(store);
      return store;
    },
    /** What a process that was killed at this moment would leave. */
    copy() {
      const copy = storeFolder();
      fs.cpSync(dir, copy.dir, { recursive: true });
      return copy;
    },
  };
}

/** The text of a map file with one entry deleted. */
export function without(mapText: string, key: string): string {
  const { [key]: _, ...others } = JSON.parse(mapText);
  return JSON.stringify(others, null, 2);
}
