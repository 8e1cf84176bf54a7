import type { Entry, Log } from "./entry.js";

/** What one journal adds to a log, and where in the log's files it belongs. */
export interface Tail {
  readonly key: string;
  readonly name: string;
  /** The log as it was when this journal first touched it. */
  readonly base: Log;
  readonly events: string[];
  /** Lines for the file of search terms. */
  readonly terms: string[];
}

/** What a journal holds that the other files do not hold yet. */
export class Backlog {
  /** By log id. */
  readonly tails = new Map<string, Tail>();
  /** Dropped logs, whose files must go. */
  readonly trash: Log[] = [];
  readonly changedMapFiles = new Set<string>();
  /** The entries of each changed map file at the moment that the journal was sealed. */
  readonly sealedMaps = new Map<string, Entry[]>();
  /** Map files that a fold had already replaced when this process read them. */
  installed: ReadonlySet<string> = new Set();
  /** Whether any commit was promised to survive a power cut. */
  durable = false;
  commits = 0;
  /** About how much its new records add to the map files. */
  grownBytes = 0;

  /** The tail of a log, started at `base` if there is none. */
  tailOf(key: string, name: string, base: Log): Tail {
    let tail = this.tails.get(base.id);
    if (!tail) {
      tail = { key, name, base, events: [], terms: [] };
      this.tails.set(base.id, tail);
    }
    return tail;
  }
}
