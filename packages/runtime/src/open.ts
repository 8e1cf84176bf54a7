import { type SessionData, SessionError, type StoreAdapter } from "@sessionkeep/core";
import { requireFunction } from "./arguments.js";
import { type ConfigSource, type LoadedConfig, loadConfig } from "./config/load-config.js";
import { Engine } from "./engine.js";
import type { SessionsOptions } from "./options.js";
import { createSessions, type Sessions } from "./sessions.js";
import { absentStore, checkAdapter, openStore } from "./store/open-store.js";

/**
 * Opens a bot's sessions from a config file or a config. With neither, it reads `sessionkeep.json5` if the
 * working directory has one, and else uses the defaults.
 */
export async function openSessions<Data = SessionData>(
  config?: ConfigSource,
  options: SessionsOptions = {},
): Promise<Sessions<Data>> {
  for (const name of ["now", "summarize", "extractFacts", "countTokens"] as const) {
    if (options[name] !== undefined) requireFunction(options[name], `The option ${name}`);
  }
  const loaded = await loadConfig(config);
  const adapter = options.store
    ? checkAdapter(options.store, "The option store")
    : await openConfigured(loaded, options);
  return createSessions(new Engine(loaded.config, adapter, options));
}

async function openConfigured(
  { config, baseDir }: LoadedConfig,
  options: SessionsOptions,
): Promise<StoreAdapter> {
  const { readOnly = false, background = true, adapters } = options;
  try {
    return await openStore(config.store, { baseDir, readOnly, background }, adapters);
  } catch (error) {
    if (!readOnly || !(error instanceof SessionError) || error.code !== "STORE_NOT_FOUND") throw error;
    const { path, dir, adapter } = config.store;
    return absentStore(String(path ?? dir ?? adapter));
  }
}
