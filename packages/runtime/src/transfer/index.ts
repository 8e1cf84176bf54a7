import type { AdoptedSession, EraseTarget, Parcel } from "@sessionkeep/core";
import { invalidArgument } from "../arguments.js";
import { resolvePath } from "../config/load-config.js";
import type { Engine } from "../engine.js";
import { type AdoptResult, adopt } from "./adopt.js";
import { dump } from "./dump.js";
import { type EraseReport, erase } from "./erase.js";
import { readExport, writeExport } from "./export-file.js";
import { type ImportReport, load, Tally, type TransferCounts, type TransferOptions } from "./load.js";
import { type RekeyOptions, type RekeyReport, rekey } from "./rekey.js";

/** How to write an export. */
export interface ExportOptions extends TransferOptions {
  /** Replace the file if it exists. */
  readonly overwrite?: boolean;
}

/** Moving sessions: between stores, between keys, in from elsewhere, and out for good. */
export interface TransferApi {
  /** Every session, generation, archive, note and waiting report, as a stream for another store's `import`. */
  dump(): AsyncIterable<Parcel>;
  /** Writes `dump()` to a gzipped file with a checksum. */
  export(file: string, options?: ExportOptions): Promise<TransferCounts>;
  /** Stores an export's file or a `dump()`. It is safe to repeat, and never overwrites different data. */
  import(source: string | AsyncIterable<Parcel>, options?: TransferOptions): Promise<ImportReport>;
  /** Stores a session from another system under a key. It is safe to repeat, and replaces nothing. */
  adopt(session: AdoptedSession): Promise<AdoptResult>;
  /** Moves sessions, with their notes and archives, to other keys. It is safe to repeat. */
  rekey(options?: RekeyOptions): Promise<RekeyReport>;
  /** Removes all that one person's sessions stored, and scrubs it from the store's files. */
  erase(who: EraseTarget, options?: { readonly dryRun?: boolean }): Promise<EraseReport>;
}

function readPath(file: string): string {
  if (typeof file === "string" && file !== "") return resolvePath(file);
  throw invalidArgument("Give the path of a file.");
}

export const openTransfer = (engine: Engine): TransferApi => ({
  dump: () => dump(engine),
  export: engine.method(async (file, options = {}) => {
    const tally = new Tally();
    await writeExport(readPath(file), tally.count(dump(engine), options), options.overwrite ?? false);
    return tally.counts;
  }),
  import: engine.method(async (source, options = {}) => {
    const isStream = typeof source === "object" && Symbol.asyncIterator in Object(source);
    return load(engine, isStream ? source : readExport(readPath(source as string)), options);
  }),
  adopt: engine.method((session) => adopt(engine, session)),
  rekey: engine.method((options) => rekey(engine, options)),
  erase: engine.method((who, options) => erase(engine, who, options)),
});
