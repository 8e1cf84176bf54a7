import * as z from "zod";
import {
  ageLimit,
  duration,
  durationOrOff,
  id,
  name,
  positiveInteger,
  section,
  sizeLimit,
  text,
} from "./fields.js";
import { DEFAULT_ACCOUNT, identity } from "./identities.js";
import { store } from "./store-schema.js";

const dmScope = z.enum(["main", "per-peer", "per-channel-peer", "per-account-channel-peer"]);
const groupScope = z.enum(["main", "per-group", "per-account-group"]);

const resetPolicy = section({
  mode: z.enum(["none", "daily", "idle"]).optional(),
  atHour: z.int().min(0).max(23).optional(),
  idleMinutes: z.number().positive().optional(),
});

function isTimeZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat("en-US", { timeZone });
    return true;
  } catch {
    return false;
  }
}

const binding = section({
  agentId: name,
  match: section({
    channel: name,
    accountId: id.default(DEFAULT_ACCOUNT),
    peer: section({ kind: z.enum(["direct", "group", "channel"]), id }).optional(),
    guildId: id.optional(),
    teamId: id.optional(),
    roles: z.array(id).default([]),
  }),
  session: section({ dmScope: dmScope.optional(), groupScope: groupScope.optional() }).optional(),
});

const sessionKind = z.enum([
  "direct",
  "group",
  "channel",
  "thread",
  "cron",
  "hook",
  "node",
  "cli",
  "subagent",
]);

const maintenance = section({
  mode: z.enum(["warn", "enforce"]).optional().describe("Unset, it warns and only compresses old history."),
  pruneAfter: ageLimit.prefault("30d"),
  pruneAfterByKind: z.partialRecord(sessionKind, ageLimit).default({}),
  maxEntries: z
    .union([positiveInteger, z.literal(false)], "expected a positive whole number, or false")
    .default(500),
  rotateBytes: sizeLimit.prefault("10mb"),
  resetArchiveRetention: ageLimit.prefault(false),
  preserveRecent: ageLimit.prefault(false),
  maxDiskBytes: sizeLimit.prefault("10gb"),
  highWaterBytes: sizeLimit.optional().describe("The default is 80% of maxDiskBytes."),
  evictLive: z.boolean().default(false),
}).transform((limits) => ({
  ...limits,
  highWaterBytes: limits.maxDiskBytes && (limits.highWaterBytes || Math.floor(limits.maxDiskBytes * 0.8)),
}));

const session = section({
  owners: z.array(identity).default([]).describe("One person's ids. Their DMs are the main session."),
  dmScope: dmScope.default("per-account-channel-peer"),
  groupScope: groupScope.default("per-account-group"),
  mainKey: text.refine((key) => !key.startsWith("node-"), 'must not start with "node-"').default("main"),
  identityLinks: z.record(text, z.array(identity)).default({}),
  timeZone: text.refine(isTimeZone, 'is not an IANA time zone, such as "Asia/Bangkok"').optional(),
  reset: resetPolicy.default({}),
  resetByType: section({
    direct: resetPolicy.optional(),
    group: resetPolicy.optional(),
    thread: resetPolicy.optional(),
  }).default({}),
  resetByChannel: z.record(name, resetPolicy).default({}),
  resetTriggers: z
    .array(name)
    .default([])
    .transform((triggers) => (triggers.length > 0 ? triggers : ["/new", "/reset"])),
  lease: duration.prefault("30s"),
  queue: section({ mode: z.enum(["followup", "collect", "interrupt"]).default("followup") }).prefault({}),
  maintenance: maintenance.prefault({}),
});

const commandName = z.enum(["new", "reset", "stop", "status", "context", "compact"]);

const context = section({
  window: positiveInteger.default(128_000),
  reserve: z
    .int()
    .min(0)
    .optional()
    .describe("Tokens left for the answer: 20,000, or a quarter of a smaller window."),
  keepRecent: positiveInteger.optional().describe("Tokens that a compaction keeps word for word."),
  keepMedia: positiveInteger.default(3),
  maxMessages: positiveInteger.optional(),
}).transform(({ window, reserve = Math.min(20_000, Math.floor(window / 4)), keepRecent, ...rest }) => ({
  ...rest,
  window,
  reserve,
  keepRecent: keepRecent ?? Math.min(20_000, Math.floor((window - reserve) / 4)),
}));

const timeOfDay = z
  .string()
  .trim()
  .regex(/^(([01]?\d|2[0-3]):[0-5]\d|24:00)$/, 'expected a time such as "08:30"');

/** The shape of a config. Rules that span several fields are in `findConflicts`. */
export const configSchema = section({
  $schema: z.string().optional(),
  store: store.prefault({}),
  agents: section({
    list: z.array(section({ id: name, default: z.boolean().default(false) })).default([]),
  }).prefault({}),
  bindings: z.array(binding).default([]),
  session: session.prefault({}),
  commands: section({
    enabled: z.array(commandName).default(commandName.options),
    allowFrom: z.array(identity).optional().describe("Who may use commands in a room."),
  }).prefault({}),
  context: context.prefault({}),
  memory: section({
    workspace: text
      .optional()
      .describe("A folder for memory as Markdown files. Unset, it lives in the store."),
    rememberAcrossConversations: z.boolean().optional(),
  }).prefault({}),
  heartbeat: section({
    every: durationOrOff.prefault("30m"),
    activeHours: section({ start: timeOfDay, end: timeOfDay }).optional(),
  }).prefault({}),
});

/** A config as people write it. */
export type ConfigInput = z.input<typeof configSchema>;
/** A checked config: defaults are filled in, durations are milliseconds and sizes are bytes. */
export type Config = z.output<typeof configSchema>;
/** A rule that sends some chats to one agent. */
export type Binding = z.output<typeof binding>;
/** When a session expires, as configured. */
export type ResetPolicy = z.output<typeof resetPolicy>;
/** Which direct messages share a session. */
export type DmScope = z.output<typeof dmScope>;
/** Which rooms share a session. */
export type GroupScope = z.output<typeof groupScope>;
/** A chat command that sessionkeep answers. */
export type CommandName = z.output<typeof commandName>;
