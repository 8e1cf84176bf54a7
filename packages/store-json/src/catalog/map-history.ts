import { isDeepStrictEqual } from "node:util";
import type { FileVersion } from "../journal/frame.js";
import { ABSENT } from "./map-file.js";

const KEPT_VERSIONS = 4;

/** What the catalog rests on of one map file, which is how a person's edit is told from a fold. */
export class MapHistory {
  /** The latest journal that is known to have been folded into the file. */
  fold: number;
  /** The version last seen on disk, then those that folds have announced since. */
  #versions: FileVersion[];

  constructor(version = ABSENT, fold = 0) {
    this.#versions = [version];
    this.fold = fold;
  }

  /** The size of the latest version. */
  get bytes(): number {
    return this.#versions.at(-1)?.bytes ?? 0;
  }

  knows(version: FileVersion): boolean {
    return this.#versions.some((known) => isDeepStrictEqual(known, version));
  }

  /** Whether a version that is on disk is a known one. If so, those before it can only come back by hand. */
  confirm(version: FileVersion): boolean {
    const at = this.#versions.findIndex((known) => isDeepStrictEqual(known, version));
    if (at > 0) this.#versions.splice(0, at);
    return at >= 0;
  }

  add(version: FileVersion): void {
    this.#versions = [...this.#versions, version].slice(-KEPT_VERSIONS);
  }
}
