import * as z from "zod";
import { ageLimit, duration, name, named, positiveInteger, section, sizeLimit, text } from "./fields.js";
import { identity } from "./identities.js";

export const dmScope = z
  .enum(["main", "per-peer", "per-channel-peer", "per-account-channel-peer"])
  .describe('Which direct messages share a session. "main" shares one among everybody.');

export const groupScope = z
  .enum(["main", "per-group", "per-account-group"])
  .describe('Which rooms share a session. "main" puts them all in the main session.');

export const resetPolicy = section({
  mode: z
    .enum(["none", "daily", "idle"])
    .optional()
    .describe("Unset, atHour means daily, and idleMinutes alone means idle."),
  atHour: z.int().min(0).max(23).optional().describe("The hour of the daily reset. The default is 4."),
  idleMinutes: z.number().positive().optional().describe("The silence after which a session ends."),
});

function isTimeZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat("en-US", { timeZone });
    return true;
  } catch {
    return false;
  }
}

const ageOf = (sessions: string) => ageLimit.optional().describe(`pruneAfter for ${sessions}.`);

const maintenance = section({
  mode: z.enum(["warn", "enforce"]).optional().describe("Unset, it warns and only compresses old history."),
  pruneAfter: ageLimit.prefault("30d").describe("A session that is unused for this long is archived."),
  pruneAfterByKind: section({
    direct: ageOf("direct messages"),
    group: ageOf("groups"),
    channel: ageOf("channels"),
    thread: ageOf("threads and topics"),
    cron: ageOf("cron jobs"),
    hook: ageOf("webhooks"),
    node: ageOf("devices"),
    cli: ageOf("terminals"),
    subagent: ageOf("subagents"),
  })
    .default({})
    .describe("Replaces pruneAfter for some kinds of session."),
  maxEntries: z
    .union([positiveInteger, z.literal(false)], "expected a positive whole number, or false")
    .default(500)
    .describe("The most sessions of one agent. The oldest are archived."),
  rotateBytes: sizeLimit.prefault("10mb").describe("The size past which sessions.json is rotated."),
  resetArchiveRetention: ageLimit.prefault(false).describe("How long an archive is kept."),
  preserveRecent: ageLimit.prefault(false).describe("A session used within this time is never removed."),
  maxDiskBytes: sizeLimit.prefault("10gb").describe("The store's disk budget."),
  highWaterBytes: sizeLimit
    .optional()
    .describe("What a store over its budget is brought down to. The default is 80% of maxDiskBytes."),
  evictLive: z.boolean().default(false).describe("Whether the disk budget may remove idle sessions."),
}).transform((limits) => ({
  ...limits,
  highWaterBytes: limits.maxDiskBytes && (limits.highWaterBytes || Math.floor(limits.maxDiskBytes * 0.8)),
}));

export const session = section({
  owners: z.array(identity).default([]).describe("One person's ids. Their DMs are the main session."),
  dmScope: dmScope.default("per-account-channel-peer"),
  groupScope: groupScope.default("per-account-group"),
  mainKey: text
    .refine((key) => !key.startsWith("node-"), 'must not start with "node-"')
    .meta({ not: { pattern: "^node-" } })
    .default("main")
    .describe("The last segment of the main session's key."),
  identityLinks: named(text, z.array(identity))
    .prefault({})
    .describe("A name for each person whose DMs on several channels are one session, with their ids."),
  timeZone: text
    .refine(isTimeZone, 'is not an IANA time zone, such as "Asia/Bangkok"')
    .optional()
    .describe("The IANA zone of daily resets, notes and active hours. The default is the host's."),
  reset: resetPolicy.default({}).describe("When a session starts afresh. The default is never."),
  resetByType: section({
    direct: resetPolicy.optional().describe("For direct messages."),
    group: resetPolicy.optional().describe("For groups and channels."),
    thread: resetPolicy.optional().describe("For threads and topics."),
  })
    .default({})
    .describe("Overlays reset, field by field."),
  resetByChannel: named(name, resetPolicy).prefault({}).describe("Replaces the whole policy on a channel."),
  resetTriggers: z
    .array(name)
    .default([])
    .transform((triggers) => (triggers.length > 0 ? triggers : ["/new", "/reset"]))
    .describe("The words that start a new session. The default is /new and /reset."),
  lease: duration.prefault("30s").describe("How long the turn of a process that died blocks its session."),
  queue: section({
    mode: z
      .enum(["followup", "collect", "interrupt"])
      .default("followup")
      .describe("Each gets its own turn, a burst shares one, or the newest ends the running turn."),
  })
    .prefault({})
    .describe("What happens to messages that arrive during a turn."),
  maintenance: maintenance.prefault({}).describe("What keeps the store bounded."),
});
