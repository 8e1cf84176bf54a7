import { join } from "node:path";
import { SessionError } from "@sessionkeep/runtime";
import * as z from "zod";
import { normalName } from "../keys/source-key.js";
import { CONFIG_FILE, ifExists } from "../source/layout.js";
import { readJson5 } from "./json5-file.js";

const section = <Shape extends z.ZodRawShape>(shape: Shape) => z.object(shape).partial();
const named = <Value extends z.ZodType>(value: Value) => z.record(z.string(), value);

const [text, number] = [z.string().trim(), z.number()];
const id = z.union([text, z.int("a number this long loses digits; put it in quotes").transform(String)]);
const agentId = text.transform((name) => normalName(name, "main"));
const limit = z.union([text, number, z.literal(false)], 'expected a limit such as "30d" or "10mb", or false');
const dmScope = z.enum(["main", "per-peer", "per-channel-peer", "per-account-channel-peer"]);
const scopes = { dmScope, groupScope: z.enum(["main", "per-group"]) };
const policy = section({ mode: z.enum(["none", "daily", "idle"]), atHour: number, idleMinutes: number });
const agent = section({ default: z.boolean(), workspace: text });
const recall = section({ rememberAcrossConversations: z.boolean() });

const binding = section({ type: text, session: section(scopes) }).extend({
  agentId,
  match: section({
    accountId: id,
    peer: z.object({ kind: z.enum(["direct", "dm", "group", "channel"]), id }),
    guildId: id,
    teamId: id,
    roles: z.array(id),
  }).extend({ channel: text.toLowerCase() }),
});

const session = section({
  ...scopes,
  scope: text,
  store: text,
  identityLinks: named(z.array(id)),
  idleMinutes: number,
  reset: policy,
  resetByType: section({ direct: policy, dm: policy, group: policy, thread: policy }),
  resetByChannel: named(policy),
  resetTriggers: z.array(text),
  sendPolicy: z.unknown(),
  maintenance: section({
    mode: z.enum(["warn", "enforce"]),
    pruneAfter: limit,
    pruneDays: number,
    maxEntries: z.union([number, z.literal(false)]),
    rotateBytes: limit,
    resetArchiveRetention: limit,
    preserveRecent: limit,
    maxDiskBytes: limit,
    highWaterBytes: limit,
  }),
});

const defaults = section({
  workspace: text,
  contextTokens: number,
  compaction: section({ reserveTokens: number, reserveTokensFloor: number, keepRecentTokens: number }),
  heartbeat: section({ every: text, activeHours: section({ start: text, end: text, timezone: text }) }),
  memorySearch: recall,
});

const schema = z.object({
  session: session.prefault({}),
  agents: section({ defaults, list: z.array(agent.extend({ id: agentId })), entries: named(agent) })
    .prefault({})
    .transform(({ defaults, list = [], entries = {} }) => ({
      defaults,
      list: [...list, ...Object.entries(entries).map(([name, one]) => ({ ...one, id: agentId.parse(name) }))],
    })),
  bindings: z.array(binding).default([]),
  channels: named(section({ accounts: named(z.unknown()) }).catch({})).default({}),
  commands: section({ allowFrom: named(z.array(id)) }).optional(),
  messages: section({ queue: section({ mode: text }) }).optional(),
  memory: section({ search: recall }).optional(),
});

/** The parts of `openclaw.json` that are about sessions. The rest, secrets included, is dropped unread. */
export type Settings = z.output<typeof schema>;
export type Policy = z.output<typeof policy>;

export const NO_SETTINGS: Settings = schema.parse({});

export const defaultAgentOf = ({ agents: { list } }: Settings): string =>
  (list.find((one) => one.default) ?? list[0])?.id ?? "main";

/** The settings in a home. Undefined if it has no `openclaw.json`. */
export async function readSettings(home: string): Promise<Settings | undefined> {
  const file = ifExists(join(home, CONFIG_FILE));
  if (!file) return undefined;
  const { data, error } = schema.safeParse(await readJson5(file, [], Object.keys(schema.shape)));
  if (data) return data;
  const faults = error.issues.map(({ path, message }) => `${path.join(".") || "the top level"}: ${message}`);
  throw new SessionError("INVALID_CONFIG", `${file} is not valid.\n  ${faults.join("\n  ")}`);
}
