import { checkNoteName, MEMORY_NOTE, ownerOf, parseSessionKey } from "@sessionkeep/core";
import { invalidArgument, readText } from "../arguments.js";
import type { Engine } from "../engine.js";
import { type SearchHit, search } from "../search/search.js";
import { checkLength } from "./shelf.js";

/** A note, without its text. */
export interface NoteInfo {
  readonly name: string;
  readonly bytes: number;
  readonly updatedAt: number;
}

/** Where and how to add to a note. */
export interface AppendNoteOptions {
  /** The default is today's note. */
  readonly name?: string;
  /** A second addition with the same id changes nothing, so a retry is harmless. */
  readonly id?: string;
}

/** The notes of a session's owner. Each method takes the key of any of the owner's sessions. */
export interface MemoryNotes {
  /** The text of a note, by default `MEMORY.md`. Undefined if there is none. */
  read(key: string, name?: string): Promise<string | undefined>;
  /** Replaces a note, by default `MEMORY.md`. */
  write(key: string, text: string, name?: string): Promise<void>;
  /** Adds lines to a note, and returns its name. Additions at the same time all stay. */
  append(key: string, text: string, options?: AppendNoteOptions): Promise<string>;
  /** The notes of the session's owner, without their text. */
  list(key: string): Promise<NoteInfo[]>;
  /** False if there was no such note. */
  delete(key: string, name: string): Promise<boolean>;
  /** Searches the notes that the session may see. */
  search(key: string, query: string, options?: { readonly limit?: number }): Promise<SearchHit[]>;
}

/** What sessions remember beyond their transcripts. */
export interface MemoryApi {
  readonly memory: MemoryNotes;
}

function readNoteText(text: string): string {
  if (typeof text !== "string") throw invalidArgument("A note's text must be a string.");
  return checkLength("text", text);
}

export function memoryNotes(engine: Engine): MemoryNotes {
  const { memory } = engine;
  const owner = (key: string) => ownerOf(parseSessionKey(engine.keyOf(key)));
  return {
    read: engine.method((key, name = MEMORY_NOTE) => memory.shelf.read(owner(key), checkNoteName(name))),
    write: engine.method((key, text, name = MEMORY_NOTE) =>
      memory.shelf.write(owner(key), checkNoteName(name), readNoteText(text)),
    ),
    append: engine.method(async (key, text, { name, id } = {}) => {
      if (name === undefined)
        return memory.addToDailyNote(owner(key), readNoteText(text), readText(id, "id"));
      await memory.shelf.append(owner(key), checkNoteName(name), readNoteText(text), readText(id, "id"));
      return name;
    }),
    list: engine.method(async (key) => {
      const notes: NoteInfo[] = [];
      for await (const { name, text, updatedAt } of memory.shelf.notes(owner(key))) {
        notes.push({ name, bytes: Buffer.byteLength(text), updatedAt });
      }
      return notes;
    }),
    delete: engine.method((key, name) => memory.shelf.remove(owner(key), checkNoteName(name))),
    search: engine.method((key, query, options) =>
      search(engine, query, { limit: options?.limit, as: engine.keyOf(key), only: "notes" }),
    ),
  };
}

export const openMemory = (engine: Engine): MemoryApi => ({ memory: memoryNotes(engine) });
