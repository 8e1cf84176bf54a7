import type { Config, ResetPolicy } from "../config/schema.js";

/** What sort of chat a session is, as far as resets go. */
export type ChatType = "direct" | "group" | "channel" | "thread";

/** `base` with the fields of `own` laid over it. A base of `"none"` does not cancel a rule of its own. */
export function overlayPolicy(base: ResetPolicy, own: ResetPolicy | undefined): ResetPolicy {
  if (!own) return base;
  const hasRule = own.atHour !== undefined || own.idleMinutes !== undefined;
  if (base.mode === "none" && hasRule && !own.mode) return own;
  return {
    mode: own.mode ?? base.mode,
    atHour: own.atHour ?? base.atHour,
    idleMinutes: own.idleMinutes ?? base.idleMinutes,
  };
}

/** The rules in force for one chat. Each is absent when it does not apply. */
export function resetRules(
  { session }: Config,
  chatType: ChatType,
  channel: string | undefined,
): { atHour?: number; idleMs?: number } {
  const name = channel?.trim().toLowerCase() ?? "";
  const byChannel = Object.hasOwn(session.resetByChannel, name) ? session.resetByChannel[name] : undefined;
  const { mode, atHour, idleMinutes } =
    byChannel ??
    overlayPolicy(session.reset, session.resetByType[chatType === "channel" ? "group" : chatType]);
  if (mode === "none") return {};
  return {
    atHour: mode === "idle" ? undefined : (atHour ?? (mode === "daily" ? 4 : undefined)),
    idleMs: idleMinutes && idleMinutes * 60_000,
  };
}
