import fs from "node:fs";
import { isDeepStrictEqual } from "node:util";
import type { CommitOutcome } from "@sessionkeep/core";
import type { Backlog, Tail } from "./catalog/backlog.js";
import { Catalog } from "./catalog/catalog.js";
import type { Log } from "./catalog/entry.js";
import { ABSENT, readMapFile, versionOf } from "./catalog/map-file.js";
import { damaged } from "./disk/failures.js";
import { ifPresent, sizeOf } from "./disk/files.js";
import { hasReadableFormat } from "./disk/format.js";
import { FORMAT_FILE, JOURNAL_FOLDER, listMapFiles } from "./disk/layout.js";
import { framesFile, installedMapFiles, journalFolder, oldestJournal } from "./journal/folders.js";
import type { CommitFrame, FileVersion, Frame } from "./journal/frame.js";
import { Journal } from "./journal/journal.js";

/** This process's copy of the store: the map files, plus the journals replayed over them. */
export class Replica {
  readonly dir: string;
  catalog = new Catalog();
  /** The journal that takes commits. */
  live!: Journal;
  /** The journal before it, until that has been folded. */
  sealed: Journal | undefined;
  readonly #readOnly: boolean;
  /** The versions of each map file that the store itself wrote, or that were read. Latest last. */
  #versions = new Map<string, FileVersion[]>();
  /** Whether the journals have moved on so far that only the map files can tell what happened. */
  #behind = true;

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
    for (const versions of this.#versions.values()) bytes += versions.at(-1)?.bytes ?? 0;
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

  /** Whether a map file was changed by something other than the store, since it was read. */
  wasEdited(path: string): boolean {
    const found = versionOf(ifPresent(() => fs.statSync(`${this.dir}/${path}`)));
    this.catchUp();
    const versions = this.#versions.get(path) ?? [ABSENT];
    const at = versions.findIndex((version) => isDeepStrictEqual(version, found));
    if (at > 0) versions.splice(0, at);
    return at < 0;
  }

  /** Reads everything again if a person has changed a map file. */
  adoptEdits(): void {
    const paths = new Set([...listMapFiles(this.dir), ...this.#versions.keys()]);
    if (![...paths].some((path) => this.wasEdited(path))) return;
    this.#behind = true;
    this.catchUp();
  }

  close(): void {
    this.sealed?.close();
    this.live?.close();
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
    const maps = listMapFiles(this.dir).map((path) => ({ path, ...readMapFile(this.dir, path) }));
    if (installedMapFiles(journal.folder).size !== installed.size || journal.retired) return false;

    this.close();
    this.catalog = new Catalog();
    this.#versions = new Map(maps.map(({ path, version }) => [path, [version]]));
    for (const { entries } of maps) for (const entry of entries) this.catalog.entries.set(entry.key, entry);
    journal.backlog.installed = installed;
    this.live = journal;
    this.sealed = undefined;
    this.#behind = false;

    const nextIsInUse = sizeOf(framesFile(journalFolder(this.dir, journal.number + 1))) > 0;
    this.#replay();
    // A power cut can take the seal and leave what came after it.
    if (nextIsInUse && this.live === journal && !this.#behind) this.#advance();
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
    else
      this.#versions.set(frame.path, [
        ...(this.#versions.get(frame.path) ?? [ABSENT]).slice(-3),
        frame.version,
      ]);
    return undefined;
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
    this.catalog.release(this.sealed.backlog);
    this.sealed.close();
    this.sealed = undefined;
  }
}
