import type { Engine } from "../engine.js";

export type AdoptApi = Record<never, never>;

export function openAdopt(_engine: Engine): AdoptApi {
  return {};
}
