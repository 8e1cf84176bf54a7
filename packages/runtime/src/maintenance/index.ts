import type { Engine } from "../engine.js";

export type MaintenanceApi = Record<never, never>;

export function openMaintenance(_engine: Engine): MaintenanceApi {
  return {};
}
