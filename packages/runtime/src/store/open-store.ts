import { join, resolve, sep } from "node:path";
import { pathToFileURL } from "node:url";
import {
  describeError,
  isBuiltInAdapter,
  type OpenStore,
  SessionError,
  type StoreAdapter,
  type StoreConfig,
  type StoreOptions,
} from "@sessionkeep/core";
import { openMemoryStore } from "./memory-store.js";
import { asStoreError } from "./retry.js";

/** Loads an adapter's module, by the name that `store.adapter` gives it. */
export type AdapterLoaders = Readonly<Record<string, () => Promise<{ default: OpenStore<never> }>>>;

const METHODS = ["load", "commit", "scan", "read", "logs", "usage", "close"] as const;

/** Opens the adapter that a config names. No other is loaded. */
export async function openStore(
  { adapter: name, ...section }: StoreConfig,
  options: StoreOptions & { readonly baseDir: string },
  loaders: AdapterLoaders = {},
): Promise<StoreAdapter> {
  if (name === "memory") return openMemoryStore();
  const open = await loadAdapter(name, options.baseDir, loaders);
  try {
    return checkAdapter(await open({ ...section, ...options } as never), `The adapter "${name}"`);
  } catch (cause) {
    throw asStoreError(`"${name}"`, cause);
  }
}

const absent = new WeakSet<StoreAdapter>();

/** What a reader gets of a store that has not been created: an empty one. */
export function absentStore(location: string): StoreAdapter {
  const store = { ...openMemoryStore(), location };
  absent.add(store);
  return store;
}

export const isAbsent = (adapter: StoreAdapter): boolean => absent.has(adapter);

/** Refuses an object that is not an adapter, before the first turn trips over it. */
export function checkAdapter(adapter: StoreAdapter, subject: string): StoreAdapter {
  const missing = METHODS.filter((method) => typeof adapter?.[method] !== "function");
  if (missing.length === 0) return adapter;
  throw new SessionError(
    "INVALID_CONFIG",
    `${subject} is not a StoreAdapter: it lacks ${missing.join(", ")}.`,
  );
}

async function loadAdapter(
  name: string,
  baseDir: string,
  loaders: AdapterLoaders,
): Promise<OpenStore<never>> {
  const specifier = isBuiltInAdapter(name) ? `@sessionkeep/store-${name}` : name;
  try {
    const load = Object.hasOwn(loaders, name) ? loaders[name] : undefined;
    const { default: open } = await (load ? load() : importFrom(baseDir, specifier));
    if (typeof open !== "function") throw new Error("its default export is not a function");
    return open;
  } catch (cause) {
    throw new SessionError(
      "ADAPTER_NOT_FOUND",
      `The store adapter "${specifier}" could not be loaded: ${describeError(cause)}. Install it, or set store.adapter to "sqlite", "json", "postgres" or "memory".`,
      { cause },
    );
  }
}

/** Imports as a module in `folder` would, since the user's packages are not ours to see. */
async function importFrom(folder: string, specifier: string) {
  if (/^[./]/.test(specifier)) return import(pathToFileURL(resolve(folder, specifier)).href);
  const resolver = await import("import-meta-resolve");
  return import(resolver.resolve(specifier, pathToFileURL(join(folder, sep)).href));
}
