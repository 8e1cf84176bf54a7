import { resolve } from "node:path";
import { SessionError, type StoreAdapter, type StoreOptions } from "@sessionkeep/core";
import { recordOf } from "./catalog/entry.js";
import { commitChanges } from "./commit.js";
import { asSessionError } from "./disk/failures.js";
import { prepareStore } from "./disk/format.js";
import { readRange } from "./logs/read.js";
import { searchLogs } from "./logs/search.js";
import { Replica } from "./replica.js";
import { Schedule } from "./upkeep/schedule.js";
import { measure, reclaim } from "./upkeep/space.js";

/** How to open a JSON store. */
export interface JsonStoreOptions extends StoreOptions {
  /** The store's folder, on a local disk. It is created if need be. */
  readonly dir: string;
}

/** A store adapter that has every optional method. */
export type JsonStore = StoreAdapter & Required<Pick<StoreAdapter, "search" | "reclaim">>;

/** Opens a store of JSON and JSONL files, which several processes may share. */
export async function openJsonStore(options: JsonStoreOptions): Promise<JsonStore> {
  if (typeof options?.dir !== "string" || options.dir.trim() === "") {
    throw new SessionError("INVALID_CONFIG", "The JSON store needs a folder. Set store.dir to its path.");
  }
  const { baseDir = ".", readOnly = false, background = true, durability } = options;
  const dir = resolve(baseDir, options.dir);
  const replica = new Replica(dir, readOnly);
  try {
    await prepareStore(dir, readOnly);
    replica.catchUp();
  } catch (error) {
    replica.close();
    throw asSessionError(error, dir);
  }
  const schedule = readOnly ? undefined : new Schedule(replica, background);
  await schedule?.start();
  return adapterOver(replica, schedule, durability !== "process");
}

/** Without a schedule, the store is read-only. */
function adapterOver(replica: Replica, schedule: Schedule | undefined, durable: boolean): JsonStore {
  const { dir } = replica;
  let closing: Promise<void> | undefined;
  let calls = 0;
  let onDrained: (() => void) | undefined;

  async function call<T>(work: () => T | Promise<T>): Promise<T> {
    if (closing) throw new SessionError("CLOSED", `The store at ${dir} is closed. Open it again.`);
    calls++;
    try {
      replica.catchUp();
      return await work();
    } catch (error) {
      throw asSessionError(error, dir);
    } finally {
      if (--calls === 0) onDrained?.();
    }
  }

  function writable(): Schedule {
    if (schedule) return schedule;
    throw new SessionError("READ_ONLY", `The store at ${dir} is read-only. Open it without readOnly.`);
  }

  async function close(): Promise<void> {
    if (calls > 0) await new Promise<void>((drained) => (onDrained = drained));
    await schedule?.stop();
    replica.close();
  }

  return {
    location: dir,
    load: (keys) =>
      call(() =>
        keys.map((key) => {
          const entry = replica.catalog.entries.get(key);
          return entry && recordOf(entry);
        }),
      ),
    commit: (changes) =>
      call(async () => {
        const wait = writable().beforeCommit();
        if (wait) {
          await wait;
          replica.catchUp();
        }
        const outcomes = await commitChanges(replica, changes, durable);
        writable().afterCommit();
        return outcomes;
      }),
    scan: (query) => call(() => replica.catalog.listing.scan(query).map(recordOf)),
    read: (ranges) => call(() => ranges.map((range) => readRange(replica, range))),
    logs: (keys) =>
      call(() =>
        keys.map((key) =>
          Array.from(replica.catalog.entries.get(key)?.logs ?? [], ([log, { length, indexed }]) => ({
            log,
            length,
            indexed,
          })),
        ),
      ),
    search: (query) => call(() => searchLogs(replica, query)),
    usage: () => call(() => measure(replica)),
    reclaim: (options) => call(() => writable().run(() => reclaim(replica, options))),
    close: () => (closing ??= close()),
  };
}
