import type { Engine } from "../engine.js";

export type AuditApi = Record<never, never>;

export function openAudit(_engine: Engine): AuditApi {
  return {};
}
