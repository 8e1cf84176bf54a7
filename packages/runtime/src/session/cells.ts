import { LRUCache } from "lru-cache";
import type { Engine } from "../engine.js";
import { Cell, type Edit } from "./cell.js";

const MOST_CELLS = 10_000;
const MOST_BYTES = 128 * 2 ** 20;

/** Gives every caller of a key the same cell, and keeps idle cells within a bound. */
export class Cells {
  readonly #engine: Engine;
  readonly #inUse = new Map<string, Cell>();
  readonly #idle = new LRUCache<string, Cell>({ max: MOST_CELLS, maxSize: MOST_BYTES });

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** The key's cell. Each call is followed by one of `release`. */
  acquire(key: string): Cell {
    const cell = this.#inUse.get(key) ?? this.#takeIdle(key) ?? new Cell(this.#engine, key);
    if (cell.users++ === 0) this.#inUse.set(key, cell);
    return cell;
  }

  release(cell: Cell): void {
    if (--cell.users > 0) return;
    this.#inUse.delete(cell.key);
    if (cell.state && !cell.isVisitOnly) this.#idle.set(cell.key, cell, { size: cell.bytes });
  }

  /** Holds the key's cell for one call. */
  async use<Result>(key: string, call: (cell: Cell) => Promise<Result>): Promise<Result> {
    const cell = this.acquire(key);
    try {
      return await call(cell);
    } finally {
      this.release(cell);
    }
  }

  /** Commits one edit of a key. */
  update<Result>(key: string, edit: Edit<Result>): Promise<Result> {
    return this.use(key, (cell) => cell.update(edit));
  }

  #takeIdle(key: string): Cell | undefined {
    const cell = this.#idle.peek(key);
    this.#idle.delete(key);
    return cell;
  }
}
