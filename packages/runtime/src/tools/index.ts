import type { Engine } from "../engine.js";

export type ToolsApi = Record<never, never>;

export function openTools(_engine: Engine): ToolsApi {
  return {};
}
