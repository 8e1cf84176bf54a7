import fs from "node:fs";
import type { CommitOutcome } from "@sessionkeep/core";
import type { Backlog, Tail } from "./catalog/backlog.js";
import { Catalog } from "./catalog/catalog.js";
import type { Log } from "./catalog/entry.js";
import { readMapFile, versionOf } from "./catalog/map-file.js";
import { MapHistory } from "./catalog/map-history.js";
import { damaged } from "./disk/failures.js";
import { ifPresent, sizeOf } from "./disk/files.js";
import { hasReadableFormat } from "./disk/format.js";
import { FORMAT_FILE, JOURNAL_FOLDER, listMapFiles } from "./disk/layout.js";
import { framesFile, installedMapFiles, journalFolder, oldestJournal } from "./journal/folders.js";
import type { CommitFrame, FileVersion, Frame, OutdatedFrame } from "./journal/frame.js";
import { Journal } from "./journal/journal.js";

/** This process's copy of the store: the map files, plus the journals replayed over them. */
export class Replica {
  readonly dir: string;
  catalog = new Catalog();
  /** The journal that takes commits. */
  live!: Journal;
  /** The journal before it, until that has been folded. */
  sealed: Journal | undefined;
  /** By the path of each map file. */
  maps = new Map<string, MapHistory>();
  readonly #readOnly: boolean;
  /** Whether the journals have moved on so far that only the map files can tell what happened. */
  #behind = true;
  /** Another process read an edit differently. The files settle it once this journal is folded. */
  #disputed = Infinity;

  constructor(dir: string, readOnly: boolean) {
    this.dir = dir;
    this.#readOnly = readOnly;
  }

  /** Oldest first. */
  get backlogs(): Backlog[] {
    return this.sealed ? [this.sealed.backlog, this.live.backlog] : [this.live.backlog];
  }

  /** The size of all map files together. */
  get mapBytes(): number {
    let bytes = 0;
    for (const map of this.maps.values()) bytes += map.bytes;
    return bytes;
  }

  /** What the journals add to a log, oldest first. */
  tailsOf({ id }: Log): Tail[] {
    return this.backlogs.flatMap(({ tails }) => tails.get(id) ?? []);
  }

  /** Takes in every commit that any process has acknowledged. With none, it costs one system call. */
  catchUp(): void {
    for (;;) {
      if (this.#behind) this.#load();
      if (this.live.hasNews) this.#replay();
      if (!this.#behind) break;
    }
    if (this.sealed?.retired) this.#forgetSealed();
    if (this.#disputeIsSettled) this.reload();
  }

  /** Reads the map files and the journals again. */
  reload(): void {
    this.#behind = true;
    this.catchUp();
  }

  /**
   * Appends a frame and applies it. A commit has no outcomes if the journal was sealed before it.
   * `unwritten` is called if it fails so early that the frame can never count.
   */
  submit(frame: Frame, unwritten?: () => void): CommitOutcome[] | undefined {
    let length: number;
    try {
      length = this.live.append(frame);
    } catch (error) {
      unwritten?.();
      throw error;
    }
    const alone = this.live.skipIfLast(length);
    return alone ? this.#apply(frame) : this.#replay(frame.type === "commit" ? frame : undefined);
  }

  historyOf(path: string): MapHistory {
    const history = this.maps.get(path) ?? new MapHistory();
    this.maps.set(path, history);
    return history;
  }

  /** The version of a map file on disk, unless something other than the store has changed it. */
  knownVersion(path: string): FileVersion | undefined {
    const found = versionOf(ifPresent(() => fs.statSync(`${this.dir}/${path}`)));
    this.catchUp();
    return this.historyOf(path).confirm(found) ? found : undefined;
  }

  close(): void {
    this.sealed?.close();
    this.live?.close();
  }

  get #disputeIsSettled(): boolean {
    return this.#disputed < (this.sealed ?? this.live).number;
  }

  /** Reads the map files as of one journal, again if a fold replaced any of them meanwhile. */
  #load(): void {
    for (let misses = 0; misses < 3; ) {
      hasReadableFormat(this.dir);
      const number = oldestJournal(this.dir);
      const journal = number === undefined ? undefined : Journal.open(this.dir, number, this.#readOnly);
      if (!journal) {
        if (number === oldestJournal(this.dir)) misses++;
        continue;
      }
      try {
        if (this.#loadFrom(journal)) return;
      } finally {
        if (journal !== this.live && journal !== this.sealed) journal.close();
      }
    }
    throw damaged(
      `${this.dir}/${JOURNAL_FOLDER}`,
      "has lost its journal",
      `Restore it, or delete that folder and ${FORMAT_FILE} to go on without the latest commits`,
    );
  }

  #loadFrom(journal: Journal): boolean {
    const installed = installedMapFiles(journal.folder);
    const maps = listMapFiles(this.dir).map((path) => readMapFile(this.dir, path));
    if (installedMapFiles(journal.folder).size !== installed.size || journal.retired) return false;

    this.close();
    this.catalog = new Catalog();
    this.maps = new Map(maps.map(({ path, version, fold }) => [path, new MapHistory(version, fold)]));
    for (const { entries } of maps) for (const entry of entries) this.catalog.entries.set(entry.key, entry);
    journal.backlog.installed = installed;
    this.live = journal;
    this.sealed = undefined;
    this.#behind = false;

    const nextIsInUse = sizeOf(framesFile(journalFolder(this.dir, journal.number + 1))) > 0;
    this.#replay();
    // A power cut can take the seal and leave what came after it.
    if (nextIsInUse && this.live === journal && !this.#behind) this.#advance();
    if (this.#disputeIsSettled) this.#disputed = Infinity;
    return !this.#behind;
  }

  #replay(own?: CommitFrame): CommitOutcome[] | undefined {
    let outcomes: CommitOutcome[] | undefined;
    for (let journal: Journal | undefined; journal !== this.live; ) {
      journal = this.live;
      for (const frame of journal.news()) {
        const result = this.#apply(frame);
        if (frame.type === "commit" && frame.id === own?.id) outcomes = result;
        if (frame.type === "seal") break;
      }
    }
    return outcomes;
  }

  #apply(frame: Frame): CommitOutcome[] | undefined {
    const { backlog, number } = this.live;
    if (frame.type === "commit") {
      backlog.commits++;
      backlog.durable ||= frame.durable;
      return frame.changes.map((c) => (this.catalog.apply(c, number, backlog) ? "committed" : "conflict"));
    }
    if (frame.type === "seal") this.#advance();
    else if (frame.type === "outdated") this.#overrule(frame);
    else if (this.historyOf(frame.path).knows(frame.replaces)) this.historyOf(frame.path).add(frame.version);
    else this.#disputed = number - 1;
    return undefined;
  }

  #overrule({ path, version, fold, deleted }: OutdatedFrame): void {
    const { backlog, number } = this.live;
    const history = this.historyOf(path);
    if (history.knows(version)) this.#disputed = number;
    history.add(version);
    backlog.commits++;
    backlog.changedMapFiles.add(path);
    for (const key of deleted) this.catalog.forget(key, fold);
  }

  #advance(): void {
    // Set first, so that nothing is appended after the seal if the next journal fails to open.
    this.#behind = true;
    const next = Journal.open(this.dir, this.live.number + 1, this.#readOnly);
    if (!next) {
      if (this.live.retired) return;
      const folder = journalFolder(this.dir, this.live.number + 1);
      throw damaged(
        framesFile(folder),
        "is missing",
        "Restore it, or create it empty to give up its commits",
      );
    }
    // No journal is sealed before the one ahead of it has been retired.
    this.#forgetSealed();
    this.catalog.seal(this.live.backlog);
    this.sealed = this.live;
    this.live = next;
    this.#behind = false;
  }

  #forgetSealed(): void {
    if (!this.sealed) return;
    const { backlog, number } = this.sealed;
    for (const path of backlog.changedMapFiles) this.historyOf(path).fold = number;
    this.catalog.release(backlog);
    this.sealed.close();
    this.sealed = undefined;
  }
}
