import { createHash } from "node:crypto";
import { appendFile, mkdir, readdir, readFile, rm, stat, utimes } from "node:fs/promises";
import { dirname, join } from "node:path";
import {
  additionTo,
  describeError,
  isNoteName,
  MEMORY_NOTE,
  mainKeyOf,
  SessionError,
} from "@sessionkeep/core";
import writeFileAtomic from "write-file-atomic";
import type { Engine } from "../engine.js";
import { digest } from "../ids.js";
import { withLock } from "../store/lock.js";
import { checkLength, type Shelf } from "./shelf.js";

/** In the folder of each owner but the main session: its key, since the folder's name is only part of it. */
const OWNER_FILE = "OWNER";
const ADDITION_MARK = /^<!-- added [\w-]+ -->\n/gm;

/** What a call gives, or undefined if its file does not exist. */
async function ifPresent<Result>(call: Promise<Result>): Promise<Result | undefined> {
  try {
    return await call;
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw unusable(cause);
  }
}

const unusable = (cause: unknown) =>
  cause instanceof SessionError
    ? cause
    : new SessionError("INVALID_FILE", `The memory workspace could not be used: ${describeError(cause)}.`, {
        cause,
      });

/** The text of a file, without a byte order mark. */
async function readText(file: string): Promise<string | undefined> {
  const bytes = await ifPresent(readFile(file));
  try {
    return bytes && new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new SessionError("INVALID_FILE", `${file} is not UTF-8 text. Save it as UTF-8.`, { cause });
  }
}

/** Notes as Markdown files that a person can edit. The main session's are at the top of the workspace. */
export function fileShelf(engine: Engine, workspace: string): Shelf {
  const main = mainKeyOf(engine.config);
  const others = join(workspace, "owners");

  /** The hash keeps apart the owners that a name cannot, such as by their case. */
  function folderOf(owner: string): string {
    if (owner === main) return workspace;
    const readable = owner
      .slice("agent:".length, 70)
      .toLowerCase()
      .replace(/[^a-z0-9]+/g, "-");
    return join(others, `${readable}-${createHash("sha256").update(owner).digest("hex").slice(0, 24)}`);
  }

  /** One lock for all of an owner's notes, since removing the last also removes their folder. */
  const change = <Result>(owner: string, name: string, edit: (file: string) => Promise<Result>) =>
    withLock(engine, `notes:${owner}`, () =>
      edit(join(folderOf(owner), name)).catch((error) => {
        throw unusable(error);
      }),
    );

  async function prepare(owner: string, file: string): Promise<void> {
    await mkdir(dirname(file), { recursive: true, mode: 0o700 });
    if (owner !== main) await writeFileAtomic(join(folderOf(owner), OWNER_FILE), owner, { mode: 0o600 });
  }

  async function namesOf(owner: string): Promise<string[]> {
    const daily = (await ifPresent(readdir(join(folderOf(owner), "memory"), { withFileTypes: true }))) ?? [];
    const files = daily.filter((entry) => !entry.isDirectory()).map(({ name }) => `memory/${name}`);
    return [MEMORY_NOTE, ...files.sort()].filter(isNoteName);
  }

  async function* owners(): AsyncGenerator<string> {
    yield main;
    for (const folder of (await ifPresent(readdir(others, { withFileTypes: true }))) ?? []) {
      const owner = folder.isDirectory() && (await readText(join(others, folder.name, OWNER_FILE)));
      if (owner) yield owner.trim();
    }
  }

  const read: Shelf["read"] = async (owner, name) =>
    (await readText(join(folderOf(owner), name)))?.replaceAll("\r\n", "\n").replace(ADDITION_MARK, "");

  return {
    read,
    write: (owner, name, text, updatedAt) =>
      change(owner, name, async (file) => {
        checkLength(name, text);
        await prepare(owner, file);
        await writeFileAtomic(file, text, { mode: 0o600 });
        if (updatedAt !== undefined) await utimes(file, new Date(updatedAt), new Date(updatedAt));
      }),
    append: (owner, name, addition, id) =>
      change(owner, name, async (file) => {
        const text = (await readText(file)) ?? "";
        const mark = id === undefined ? "" : `<!-- added ${digest(id)} -->`;
        if (mark && text.includes(mark)) return;
        const newline = text.includes("\r\n") ? "\r\n" : "\n";
        const lines = additionTo(text, mark ? `${mark}\n${addition}` : addition).replace(/\r?\n/g, newline);
        checkLength(name, text + lines);
        await prepare(owner, file);
        await appendFile(file, lines, { mode: 0o600, flush: true });
      }),
    remove: (owner, name) =>
      change(owner, name, async (file) => {
        const existed = await ifPresent(rm(file).then(() => true));
        const left = await ifPresent(readdir(folderOf(owner), { recursive: true }));
        const isEmpty = owner !== main && left?.every((entry) => entry === OWNER_FILE || entry === "memory");
        if (isEmpty) await rm(folderOf(owner), { recursive: true });
        return existed ?? false;
      }),
    async *notes(wanted) {
      for await (const owner of wanted ? [wanted] : owners()) {
        for (const name of await namesOf(owner)) {
          const [text, file] = await Promise.all([
            read(owner, name),
            ifPresent(stat(join(folderOf(owner), name))),
          ]);
          if (text !== undefined && file) yield { owner, name, text, updatedAt: Math.floor(file.mtimeMs) };
        }
      }
    },
  };
}
