import type { ConfigInput, ResetPolicy } from "@sessionkeep/runtime";
import type { Remarks } from "../report.js";
import type { Policy, Settings } from "./settings.js";

type Session = NonNullable<ConfigInput["session"]>;

/** Each policy with its mode and hour written out, since the two products read a partial one differently. */
export function translateResets({ session }: Settings, isSqliteEra: boolean): Session {
  const { reset, resetByType, resetByChannel, idleMinutes } = session;
  const spellOut = ({ mode = "daily", atHour = 4, idleMinutes = 0 }: Policy): ResetPolicy => {
    const idle = idleMinutes > 0 ? idleMinutes : undefined;
    if (mode === "daily")
      return { mode, atHour: Math.min(23, Math.max(0, Math.floor(atHour))), idleMinutes: idle };
    const minutes = mode === "idle" && (idle ?? (isSqliteEra ? undefined : 60));
    return minutes ? { mode: "idle", idleMinutes: minutes } : { mode: "none" };
  };
  const unset: Policy =
    idleMinutes && !resetByType ? { mode: "idle" } : { mode: isSqliteEra ? "none" : "daily" };
  const base = { idleMinutes, ...(reset ?? unset) };
  const overlaid = (own?: Policy) =>
    own && spellOut({ ...base, mode: base.mode === "none" ? undefined : base.mode, ...own });
  const { dm, direct = dm, group, thread } = resetByType ?? {};
  const channels = Object.entries(resetByChannel ?? {}).map(([name, own]) => [name, spellOut(own)] as const);
  return {
    reset: spellOut(base),
    resetByType: resetByType && {
      direct: overlaid(direct),
      group: overlaid(group),
      thread: overlaid(thread),
    },
    resetByChannel: resetByChannel && Object.fromEntries(channels),
    resetTriggers: session.resetTriggers?.filter(Boolean),
  };
}

/** Limits that remove no more than OpenClaw's did. */
export function translateMaintenance({ session }: Settings, isSqliteEra: boolean, remarks: Remarks): Session {
  const { pruneDays, pruneAfter = pruneDays ?? "30d", ...limits } = session.maintenance ?? {};
  if (!isSqliteEra) {
    return { maintenance: { mode: "warn", pruneAfter, maxEntries: 500, maxDiskBytes: false, ...limits } };
  }
  if (!limits.mode) {
    remarks.warn(
      'Maintenance only warns. Preview `sessions cleanup --dry-run`, then set its mode to "enforce".',
    );
  }
  if (limits.maxEntries) remarks.warn("maxEntries is off, because here it would also remove chats.");
  const pruneAfterByKind = { direct: false, group: false, channel: false, thread: false } as const;
  return {
    maintenance: { pruneAfter, pruneAfterByKind, maxDiskBytes: "10gb", ...limits, maxEntries: false },
  };
}
