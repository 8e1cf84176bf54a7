import {
  dailyNote,
  dataSection,
  describeTail,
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
import type { Engine } from "../engine.js";
import type { Cell } from "../session/cell.js";
import { readEvents } from "../session/stored.js";
import { fileShelf } from "./file-shelf.js";
import type { Shelf } from "./shelf.js";
import { storeShelf } from "./store-shelf.js";

/** What a session was last shown, and what that depended on. */
interface Shown {
  readonly sections: readonly SystemSection[];
  readonly primed: string;
  readonly sessionId: string;
  readonly budget: number;
  readonly changes: number;
  readonly at: number;
}

/** How long another process's change to `MEMORY.md` may go unseen, if it touched nothing else. */
const RECHECK_MS = 60_000;
const MOST_PARTS = 100;

/** The notes of every owner, and what sessions are shown of them. */
export class Memory {
  readonly shelf: Shelf;
  readonly #engine: Engine;
  readonly #shown = new WeakMap<Cell, Shown>();
  #changes = 0;

  constructor(engine: Engine) {
    const { workspace } = engine.config.memory;
    const shelf = workspace ? fileShelf(engine, workspace) : storeShelf(engine);
    const counted = <Result>(name: string, change: Promise<Result>) =>
      change.finally(() => {
        if (name === MEMORY_NOTE) this.#changes++;
      });
    this.#engine = engine;
    this.shelf = {
      ...shelf,
      write: (owner, name, text) => counted(name, shelf.write(owner, name, text)),
      append: (owner, name, text, id) => counted(name, shelf.append(owner, name, text, id)),
      remove: (owner, name) => counted(name, shelf.remove(owner, name)),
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
      shown.changes === this.#changes + cell.surprises &&
      Math.abs(now() - shown.at) < RECHECK_MS;
    return isCurrent && !config.memory.workspace ? shown.sections : this.#load(cell, state, budget);
  }

  async #load(cell: Cell, state: SessionState, budget: number): Promise<readonly SystemSection[]> {
    const { limits, now } = this.#engine;
    const [owner, last, changes] = [
      ownerOf(cell.parts),
      this.#shown.get(cell),
      this.#changes + cell.surprises,
    ];
    const [memory = "", primed] = await Promise.all([
      this.shelf.read(owner, MEMORY_NOTE),
      last?.sessionId === state.sessionId ? last.primed : this.#prime(owner, state),
    ]);
    const sections = [
      memory && dataSection("memory", memory, budget, limits.count),
      primed && dataSection("notes", primed, budget, limits.count),
    ].filter((section) => typeof section === "object");
    this.#shown.set(cell, { sections, primed, sessionId: state.sessionId, budget, changes, at: now() });
    cell.extraBytes = 2 * sections.reduce((sum, { text }) => sum + text.length, primed.length);
    return sections;
  }

  async #prime(owner: string, { generations, sessionStartedAt }: SessionState): Promise<string> {
    if (generations === 0) return "";
    const names = primingNotes(this.#engine.config, sessionStartedAt);
    const texts = await Promise.all(names.map((name) => this.shelf.read(owner, name)));
    return names
      .flatMap((name, index) => (texts[index]?.trim() ? [primedText(name, texts[index])] : []))
      .join("\n");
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
        if (text.trim()) await this.shelf.append(owner, name, text, id);
        return name;
      } catch (error) {
        if (part === MOST_PARTS || !(error instanceof SessionError) || error.code !== "LIMIT_EXCEEDED")
          throw error;
      }
    }
  }
}
