import * as z from "zod";
import { durationOrOff, id, location, name, positiveInteger, section } from "./fields.js";
import { DEFAULT_ACCOUNT, identity } from "./identities.js";
import { dmScope, groupScope, type resetPolicy, session } from "./session-schema.js";
import { store } from "./store-schema.js";

const agent = section({
  id: name.describe("The agent's name, which starts its keys."),
  default: z.boolean().default(false).describe("Whether it gets the chats that no binding matches."),
});

const binding = section({
  agentId: name.describe("The agent that gets these chats."),
  match: section({
    channel: name.describe("The platform, such as telegram."),
    accountId: id.default(DEFAULT_ACCOUNT).describe('The bot\'s account on that channel, or "*" for any.'),
    peer: section({
      kind: z.enum(["direct", "group", "channel"]).describe("A group and a channel match each other."),
      id: id.describe('The id of the person or the room, or "*" for any.'),
    })
      .optional()
      .describe("One chat, and the rooms inside it."),
    guildId: id.optional().describe("A Discord server."),
    teamId: id.optional().describe("A Slack or Teams workspace."),
    roles: z.array(id).default([]).describe("Role ids, of which the sender needs one."),
  }).describe("Every field that is given must match."),
  session: section({ dmScope: dmScope.optional(), groupScope: groupScope.optional() })
    .optional()
    .describe("Other scopes for these chats."),
});

const commandName = z.enum(["new", "reset", "stop", "status", "context", "compact"]);

const context = section({
  window: positiveInteger.default(128_000).describe("The model's context window, in tokens."),
  reserve: z
    .int()
    .min(0)
    .optional()
    .describe("Tokens left for the answer: 20,000, or a quarter of a smaller window."),
  keepRecent: positiveInteger
    .optional()
    .describe(
      "Tokens that a compaction keeps word for word: 20,000, or a quarter of what the reserve leaves.",
    ),
  keepMedia: positiveInteger.default(3).describe("For how many turns a picture or a file is shown."),
  maxMessages: positiveInteger.optional().describe("The most messages in a context."),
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
  $schema: z.string().optional().describe("Where an editor finds this JSON Schema."),
  store: store.prefault({}),
  agents: section({
    list: z
      .array(agent)
      .default([])
      .describe('The first is the default unless one is marked. Empty, it is "main".'),
  })
    .prefault({})
    .describe("The agents. Each has sessions of its own."),
  bindings: z.array(binding).default([]).describe("Rules that send chats to agents. The most specific wins."),
  session: session.prefault({}).describe("Who shares a session, and how long it lasts."),
  commands: section({
    enabled: z.array(commandName).default(commandName.options).describe("Any other command is plain text."),
    allowFrom: z
      .array(identity)
      .optional()
      .describe("Who may use commands in a room. Unset, the owners if there are any, else everyone."),
  })
    .prefault({})
    .describe("The chat commands that sessionkeep answers."),
  context: context.prefault({}).describe("What the model is shown."),
  memory: section({
    workspace: location
      .optional()
      .describe("A folder for memory as Markdown files. Unset, it lives in the store."),
    rememberAcrossConversations: z
      .boolean()
      .optional()
      .describe(
        "Whether a private session may search the same person's others. Unset, only the main one may.",
      ),
  })
    .prefault({})
    .describe("Notes that outlast a session."),
  heartbeat: section({
    every: durationOrOff.prefault("30m").describe("The time between heartbeats."),
    activeHours: section({
      start: timeOfDay.describe("Such as 08:30."),
      end: timeOfDay.describe("Such as 22:00."),
    })
      .optional()
      .describe("The part of the day that has heartbeats, in session.timeZone."),
  })
    .prefault({})
    .describe("Scheduled turns in the main session."),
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
