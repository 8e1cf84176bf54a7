import {
  type AdapterLoaders,
  type ConfigSource,
  openSessions as open,
  type SessionData,
  type Sessions,
  type SessionsOptions,
} from "@sessionkeep/runtime";

const builtIn: AdapterLoaders = {
  json: () => import("@sessionkeep/store-json"),
  sqlite: () => import("@sessionkeep/store-sqlite"),
  postgres: () => import("@sessionkeep/store-postgres"),
};

/**
 * Opens a bot's sessions from a config file or a config. With neither, it reads `sessionkeep.json5` if the
 * working directory has one, and else uses the defaults. Only the adapter that the config names is loaded.
 */
export function openSessions<Data = SessionData>(
  config?: ConfigSource,
  options?: SessionsOptions,
): Promise<Sessions<Data>> {
  return open(config, { ...options, adapters: { ...builtIn, ...options?.adapters } });
}
