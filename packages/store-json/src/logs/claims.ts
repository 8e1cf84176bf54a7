import fs from "node:fs";
import { dirname } from "node:path";
import { type Change, type LogAppend, SessionError } from "@sessionkeep/core";
import { createFile, hasCode, removeFile, syncFolder, uniqueId } from "../disk/files.js";
import { eventsFileOf, transcriptName } from "../disk/layout.js";
import type { Claim, JournalAppend, JournalChange } from "../journal/frame.js";
import type { Replica } from "../replica.js";

/**
 * The files that one commit call makes for new logs. A log's file exists before the journal names it, so
 * a file that is missing can only have been deleted by a person.
 */
export class Claims {
  readonly #replica: Replica;
  readonly #made: { key: string; path: string }[] = [];

  constructor(replica: Replica) {
    this.#replica = replica;
  }

  get any(): boolean {
    return this.#made.length > 0;
  }

  /** The change, with a file for each log that it appends to and that has none. */
  provide(change: Change): JournalChange {
    const { key, append, drop } = change;
    if (!append || !change.record) return change;
    let provided: JournalAppend[] | undefined;
    append.forEach((part, at) => {
      const log = drop?.includes(part.log) ? undefined : this.#replica.catalog.log(key, part.log);
      if (part.from !== (log?.length ?? 0) && !this.#isOutdated(change))
        throw misplaced(key, part, log?.length);
      if (log && fs.existsSync(`${this.#replica.dir}/${log.path}`)) return;
      provided ??= [...append];
      provided[at] = { ...part, claim: this.#claim(key, part.log) };
    });
    return provided ? { ...change, append: provided } : change;
  }

  /** Waits until the new files would survive a power cut. */
  async sync(): Promise<void> {
    await Promise.all([...new Set(this.#made.map(({ path }) => dirname(path)))].map(syncFolder));
  }

  /** Removes the files of changes that were not committed. */
  release(committed: ReadonlySet<string> = new Set()): void {
    for (const { key, path } of this.#made) if (!committed.has(key)) removeFile(path);
  }

  /** Claiming a file catches up with other processes, whose commits may have overtaken this one. */
  #isOutdated({ key, expected }: Change): boolean {
    return this.#replica.catalog.entries.get(key)?.revision !== expected;
  }

  #claim(key: string, log: string): Claim {
    const id = uniqueId();
    const plain = transcriptName(key, log);
    if (plain && this.#tryName(key, eventsFileOf(key, id, plain))) return { id, file: plain };
    const file = transcriptName(key, log, `~${id}`);
    this.#create(key, eventsFileOf(key, id, file));
    return { id, file };
  }

  #tryName(key: string, path: string): boolean {
    if (this.#isTaken(path)) return false;
    try {
      this.#create(key, path);
    } catch (error) {
      if (hasCode(error, "EEXIST")) return false;
      throw error;
    }
    this.#replica.catchUp();
    if (!this.#isTaken(path)) return true;
    this.#made.pop();
    removeFile(`${this.#replica.dir}/${path}`);
    return false;
  }

  /** A dropped log's name stays taken until its journal is retired, since any fold may still remove it. */
  #isTaken(path: string): boolean {
    const { catalog, backlogs } = this.#replica;
    return catalog.isTaken(path, backlogs) || backlogs.some(({ installed }) => installed.size > 0);
  }

  #create(key: string, relative: string): void {
    const path = `${this.#replica.dir}/${relative}`;
    fs.closeSync(createFile(path, "wx"));
    this.#made.push({ key, path });
  }
}

function misplaced(key: string, { log, from }: LogAppend, length = 0): SessionError {
  return new SessionError(
    "INVALID_ARGUMENT",
    `The log ${log} of ${key} has ${length} events, so none can be appended at ${from}. Append at its length.`,
  );
}
