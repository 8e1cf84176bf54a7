import type { IndexAppend } from "@sessionkeep/core";
import { eventsFileOf, mapFileOf } from "../disk/layout.js";
import type { JournalAppend, JournalChange } from "../journal/frame.js";
import { termLine } from "../logs/terms.js";
import type { Backlog } from "./backlog.js";
import type { Entry, Log } from "./entry.js";
import { Listing } from "./listing.js";

const MARK_EVERY_BYTES = 512 * 1024;

/** Every record of the store, in memory. It does no I/O: it is what replaying the journal computes. */
export class Catalog {
  readonly entries = new Map<string, Entry>();
  readonly listing = new Listing(this.entries);
  /** The paths of live and lately dropped transcripts, in lower case. Made when first asked for. */
  #transcripts: Set<string> | undefined;

  /** One log of a key. */
  log(key: string, name: string): Log | undefined {
    return this.entries.get(key)?.logs.get(name);
  }

  /** Whether a log has this path, or had it until a drop whose journal is still in `backlogs`. */
  isTaken(path: string, backlogs: readonly Backlog[]): boolean {
    if (!this.#transcripts) {
      this.#transcripts = new Set();
      for (const { logs } of this.entries.values()) for (const log of logs.values()) this.#take(log);
      for (const { trash } of backlogs) for (const log of trash) this.#take(log);
    }
    return this.#transcripts.has(path.toLowerCase());
  }

  /** Frees the paths that a retired journal dropped. */
  release({ trash }: Backlog): void {
    for (const log of trash) this.#transcripts?.delete(log.path.toLowerCase());
  }

  /**
   * Applies a change of the journal `journal`, unless its key's revision is not the expected one. That
   * one rule settles races between processes, and keeps an entry that was deleted by hand deleted.
   */
  apply(change: JournalChange, journal: number, backlog: Backlog): boolean {
    const { key, record } = change;
    const old = this.entries.get(key);
    if (old?.revision !== change.expected) return false;
    const mapFile = old?.mapFile ?? mapFileOf(key);
    if (backlog.installed.has(mapFile)) return false;
    if (!record && !old) return true;
    backlog.changedMapFiles.add(mapFile);

    if (!record) {
      for (const log of old?.logs.values() ?? []) discard(log, backlog);
      this.forget(key, Infinity);
      return true;
    }
    if (!old) backlog.grownBytes += key.length + record.value.length;
    // A sealed journal's entries are being written out, so the next journal changes copies.
    const logs = old?.journal === journal ? old.logs : new Map(old?.logs);
    const { kind, revision, updatedAt, value } = record;
    const tags = record.tags.slice();
    const born = old?.born ?? journal;
    const entry: Entry = { key, kind, revision, updatedAt, tags, value, logs, mapFile, born, journal };
    for (const name of change.drop ?? []) {
      const log = logs.get(name);
      if (log) discard(log, backlog);
      logs.delete(name);
    }
    for (const append of change.append ?? []) this.#append(entry, append, backlog);
    for (const index of change.index ?? []) addTerms(entry, index, backlog);
    this.entries.set(key, entry);
    this.listing.note(key, old, entry);
    return true;
  }

  /** Removes an entry, unless it was created after the journal `journal`. Its files stay. */
  forget(key: string, journal: number): void {
    const old = this.entries.get(key);
    if (!old || old.born > journal) return;
    this.entries.delete(key);
    this.listing.note(key, old, undefined);
  }

  /** Sets aside the entries that folding a journal must write. */
  seal({ changedMapFiles, sealedMaps }: Backlog): void {
    for (const path of changedMapFiles) sealedMaps.set(path, []);
    for (const entry of this.entries.values()) sealedMaps.get(entry.mapFile)?.push(entry);
  }

  #append({ key, logs }: Entry, { log: name, from, events, claim }: JournalAppend, backlog: Backlog): void {
    let log = logs.get(name);
    if (claim) {
      if (log) discard(log, backlog);
      const { id, file } = claim;
      log = {
        id,
        file,
        path: eventsFileOf(key, id, file),
        first: from,
        length: from,
        bytes: 0,
        marks: [],
        indexed: log?.indexed ?? 0,
        termBytes: 0,
        newest: 0,
      };
      this.#take(log);
    }
    if (!log) return;
    const tail = backlog.tailOf(key, name, log);
    let { length, bytes, marks } = log;
    for (const event of events) {
      if (bytes - (marks.at(-1)?.[1] ?? 0) >= MARK_EVERY_BYTES) marks = [...marks, [length, bytes]];
      tail.events.push(event);
      length++;
      bytes += Buffer.byteLength(event) + 1;
    }
    logs.set(name, { ...log, length, bytes, marks });
  }

  #take({ file, path }: Log): void {
    if (file) this.#transcripts?.add(path.toLowerCase());
  }
}

function discard(log: Log, backlog: Backlog): void {
  backlog.trash.push(log);
  backlog.tails.delete(log.id);
}

function addTerms({ key, logs }: Entry, { log: name, from, entries }: IndexAppend, backlog: Backlog): void {
  const log = logs.get(name);
  if (log?.indexed !== from) return;
  const tail = backlog.tailOf(key, name, log);
  let { indexed, termBytes, newest } = log;
  for (const entry of entries) {
    const position = indexed++;
    if (entry.terms === "" || position < log.first) continue;
    const line = termLine(position, entry);
    tail.terms.push(line);
    termBytes += Buffer.byteLength(line) + 1;
    newest = Math.max(newest, entry.at);
  }
  logs.set(name, { ...log, indexed, termBytes, newest });
}
