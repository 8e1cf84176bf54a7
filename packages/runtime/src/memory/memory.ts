import {
  dailyNote,
  dataSection,
  describeTail,
  fixPriming,
  MEMORY_NOTE,
  ownerOf,
  primedText,
  primingNotes,
  SessionError,
  type SessionState,
  type SystemSection,
  TAIL_EVENTS,
  type TailWork,
} from "@sessionkeep/core";
import { LRUCache } from "lru-cache";
import type { Engine } from "../engine.js";
import type { Cell } from "../session/cell.js";
import { readEvents } from "../session/stored.js";
import { fileShelf } from "./file-shelf.js";
import type { Shelf } from "./shelf.js";
import { storeShelf } from "./store-shelf.js";

/** What a session was last shown, and what that depended on. */
interface Shown {
  readonly sections: readonly SystemSection[];
  readonly memory: string;
  readonly primed: string;
  readonly owner: string;
  readonly sessionId: string;
  readonly budget: number;
  readonly surprises: number;
  /** The number of changes that this instance had made to any note. */
  readonly changes: number;
  readonly at: number;
}

/** How long another process's change to a note may go unseen, if it did not touch the session too. */
const RECHECK_MS = 60_000;
const MOST_PARTS = 100;

/** The notes of every owner, and what sessions are shown of them. */
export class Memory {
  readonly shelf: Shelf;
  readonly #engine: Engine;
  readonly #shown = new WeakMap<Cell, Shown>();
  /** The latest change of each owner, so that one person's notes cost nobody else a read. */
  readonly #changed = new LRUCache<string, number>({ maxSize: 10_000, sizeCalculation: () => 1 });
  #changes = 0;

  constructor(engine: Engine) {
    const { workspace } = engine.config.memory;
    const shelf = workspace ? fileShelf(engine, workspace) : storeShelf(engine);
    const counted = <Result>(owner: string, change: Promise<Result>) =>
      change.finally(() => this.#changed.set(owner, ++this.#changes));
    this.#engine = engine;
    this.shelf = {
      ...shelf,
      write: (owner, ...note) => counted(owner, shelf.write(owner, ...note)),
      append: (owner, name, text, id) => counted(owner, shelf.append(owner, name, text, id)),
      remove: (owner, name) => counted(owner, shelf.remove(owner, name)),
    };
  }

  /** A session's `MEMORY.md`, and the notes that primed it. A warm turn reads neither from the store. */
  sections(
    cell: Cell,
    state: SessionState,
    budget: number,
  ): readonly SystemSection[] | Promise<readonly SystemSection[]> {
    const { config, now } = this.#engine;
    const shown = this.#shown.get(cell);
    const isCurrent =
      shown?.sessionId === state.sessionId &&
      shown.budget === budget &&
      shown.surprises === cell.surprises &&
      (this.#changed.peek(shown.owner) ?? 0) <= shown.changes &&
      Math.abs(now() - shown.at) < RECHECK_MS;
    // A person may have edited a file at any moment.
    return isCurrent && !config.memory.workspace ? shown.sections : this.#load(cell, state, budget);
  }

  async #load(cell: Cell, state: SessionState, budget: number): Promise<readonly SystemSection[]> {
    const { limits, now } = this.#engine;
    const owner = ownerOf(cell.parts);
    const { sessionId } = state;
    const basis = { owner, sessionId, budget, surprises: cell.surprises, changes: this.#changes, at: now() };
    const [memory = "", primed] = await Promise.all([
      this.shelf.read(owner, MEMORY_NOTE),
      state.generations > 0 ? this.#prime(cell, owner, state) : "",
    ]);
    const last = this.#shown.get(cell);
    const sections =
      last?.memory === memory && last.primed === primed && last.budget === budget
        ? last.sections
        : [
            memory && dataSection("memory", memory, budget, limits.count),
            primed && dataSection("notes", primed, budget, limits.count),
          ].filter((section) => typeof section === "object");
    this.#shown.set(cell, { ...basis, sections, memory, primed });
    cell.extraBytes = 4 * (memory.length + primed.length);
    return sections;
  }

  async #prime(cell: Cell, owner: string, state: SessionState): Promise<string> {
    const { sessionId, sessionStartedAt, primed } = state;
    const names = primingNotes(this.#engine.config, sessionStartedAt);
    const texts = await Promise.all(
      names.map(async (name, index) =>
        primed?.[index] === 0 ? "" : ((await this.shelf.read(owner, name)) ?? ""),
      ),
    );
    const found = texts.map(({ length }) => length);
    const lengths = primed ?? (await cell.update((draft) => fixPriming(draft, sessionId, found)));
    return names
      .map((name, index) => primedText(name, texts[index]?.slice(0, lengths[index]) ?? ""))
      .join("");
  }

  /** Saves the end of a session that was reset. Doing so again changes nothing. */
  async saveTail(
    { key, parts }: Cell,
    { id, sessionId, length, at }: TailWork & { readonly id: string },
  ): Promise<void> {
    const { config, records } = this.#engine;
    const events = await readEvents(records, key, sessionId, Math.max(0, length - TAIL_EVENTS), length);
    await this.addToDailyNote(ownerOf(parts), describeTail(config, events, at), id, at);
  }

  /** Adds to the note of the day of `at`, and returns its name. A repeated `id` changes nothing. */
  async addToDailyNote(owner: string, text: string, id?: string, at = this.#engine.now()): Promise<string> {
    for (let part = 1; ; part++) {
      const name = dailyNote(this.#engine.config, at, part);
      try {
        if (text.trim()) await this.shelf.append(owner, name, text.toWellFormed(), id);
        return name;
      } catch (error) {
        if (part === MOST_PARTS || !(error instanceof SessionError) || error.code !== "LIMIT_EXCEEDED")
          throw error;
      }
    }
  }
}
