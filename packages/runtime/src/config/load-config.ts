import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import {
  type Config,
  type ConfigInput,
  describeError,
  parseConfig,
  parseConfigText,
  SessionError,
} from "@sessionkeep/core";

/** The path of a config file, or a config. */
export type ConfigSource = string | URL | ConfigInput | Config;

/** The file that is read when no config is given, if the working directory has it. */
export const DEFAULT_CONFIG_FILE = "sessionkeep.json5";

/** A checked config, and the folder that its relative paths start from. */
export interface LoadedConfig {
  readonly config: Config;
  readonly baseDir: string;
}

/** A path as people type it, made absolute. `~` is the home folder. */
export const resolvePath = (path: string, baseDir = "."): string =>
  resolve(baseDir, path.replace(/^~(?=$|[/\\])/, homedir));

/** Reads and checks a config. The paths of its store and workspace come back absolute. */
export async function loadConfig(source?: ConfigSource): Promise<LoadedConfig> {
  const given = source === undefined && existsSync(DEFAULT_CONFIG_FILE) ? DEFAULT_CONFIG_FILE : source;
  if (typeof given !== "string" && !(given instanceof URL)) return located(parseConfig(given), resolve());
  const file = given instanceof URL ? fileURLToPath(given) : resolvePath(given);
  return located(parseConfigText(await readText(file), file, process.env), dirname(file));
}

async function readText(file: string): Promise<string> {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(await readFile(file));
  } catch (cause) {
    const remedy =
      cause instanceof TypeError ? "Save it as UTF-8" : "Check the path, or run `sessionkeep init`";
    const message = `The config file ${file} could not be read: ${describeError(cause)}. ${remedy}.`;
    throw new SessionError("INVALID_CONFIG", message, { cause });
  }
}

function located(config: Config, baseDir: string): LoadedConfig {
  const { store, memory } = config;
  const field = store.adapter === "json" ? "dir" : store.adapter === "sqlite" ? "path" : undefined;
  if (field) store[field] = resolvePath(String(store[field]), baseDir);
  memory.workspace &&= resolvePath(memory.workspace, baseDir);
  return { config, baseDir };
}
