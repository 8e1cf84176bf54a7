import type { SessionState, SystemSection, TailWork } from "@sessionkeep/core";
import type { Engine } from "../engine.js";
import type { Cell } from "../session/cell.js";

export type MemoryApi = Record<never, never>;

export class Memory {
  readonly engine: Engine;

  constructor(engine: Engine) {
    this.engine = engine;
  }

  /** The memory and the notes that a session is shown. */
  sections(
    _cell: Cell,
    _state: SessionState,
    _budget: number,
  ): readonly SystemSection[] | Promise<readonly SystemSection[]> {
    return [];
  }

  /** Saves the end of a session that was reset. Doing so again with the same `id` changes nothing. */
  async saveTail(_cell: Cell, _tail: TailWork & { readonly id: string }): Promise<void> {}

  /** Adds to today's note of a session's owner. Doing so again with the same `id` changes nothing. */
  async addToDailyNote(_cell: Cell, _text: string, _id: string): Promise<void> {}
}

export function openMemory(_engine: Engine): MemoryApi {
  return {};
}
