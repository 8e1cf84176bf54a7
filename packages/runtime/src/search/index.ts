import type { Engine } from "../engine.js";

export type SearchApi = Record<never, never>;

export function openSearch(_engine: Engine): SearchApi {
  return {};
}
