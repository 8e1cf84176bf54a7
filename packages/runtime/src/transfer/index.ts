import type { Engine } from "../engine.js";

export type TransferApi = Record<never, never>;

export function openTransfer(_engine: Engine): TransferApi {
  return {};
}
