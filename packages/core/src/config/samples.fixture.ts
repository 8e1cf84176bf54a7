/** A config that uses every section. */
export const FULL = {
  $schema: "./sessionkeep.schema.json",
  store: { adapter: "postgres", url: "postgres://bot@localhost/bot", schema: "bot", poolSize: 4 },
  agents: { list: [{ id: "Home", default: true }, { id: "work" }] },
  bindings: [
    {
      agentId: "work",
      match: { channel: "slack", accountId: "*", peer: { kind: "channel", id: 7 }, teamId: "T1", roles: [1] },
      session: { dmScope: "per-peer", groupScope: "per-group" },
    },
  ],
  session: {
    owners: ["Telegram:123", { channel: "discord", accountId: "*", id: 456 }],
    identityLinks: { alice: ["matrix:@Alice:example.org"] },
    timeZone: "Asia/Bangkok",
    reset: { mode: "daily", atHour: 0 },
    resetByType: { group: { idleMinutes: 90 } },
    resetByChannel: { Slack: { mode: "none" } },
    resetTriggers: ["/Fresh"],
    lease: "1m 30s",
    queue: { mode: "collect" },
    maintenance: { pruneAfter: "30 Days", pruneAfterByKind: { cron: 2, hook: false }, maxDiskBytes: "10 MB" },
  },
  commands: { enabled: ["new"], allowFrom: ["slack:U1"] },
  context: { window: 8000, maxMessages: 20 },
  memory: { workspace: "~/notes", rememberAcrossConversations: true },
  heartbeat: { every: false, activeHours: { start: "8:30", end: "24:00" } },
};

export const VALID = [
  {},
  FULL,
  { store: {} },
  { store: { path: "a.db", durability: "process", timeoutMs: 500 } },
  { store: { adapter: "json", dir: "data" } },
  { store: { adapter: "memory" } },
  { store: { adapter: "./my-store.js", anything: [1] } },
  { session: { maintenance: { pruneAfter: "7", rotateBytes: 4096, maxEntries: false } } },
];

const session = (settings) => ({ session: settings });
const maintenance = (settings) => session({ maintenance: settings });

/** Configs with one setting that is wrong by itself, and what the error says. */
export const INVALID: [unknown, string][] = [
  [[], "the top level: "],
  [{ sesion: {} }, 'sesion: unknown key. The nearest known key is "session"'],
  [session({ dmscope: "main" }), 'session.dmscope: unknown key. The nearest known key is "dmScope"'],
  [session({ dmScope: "per-user" }), '"per-channel-peer"'],
  [session({ mainKey: "node-1" }), 'session.mainKey: must not start with "node-"'],
  [session({ owners: ["123"] }), 'session.owners[0]: "123" needs a channel and an id'],
  [session({ owners: [123] }), 'session.owners[0]: write "channel:id"'],
  [session({ owners: [{ channel: "a", id: "1", acountId: "x" }] }), 'nearest known key is "accountId"'],
  [session({ owners: [{ channel: "a", id: 2 ** 60 }] }), "put it in quotes"],
  [session({ identityLinks: { "": [] } }), 'session.identityLinks[""]: must not be blank'],
  [session({ resetByChannel: { slack: { atHuor: 1 } } }), 'nearest known key is "atHour"'],
  [session({ reset: { atHour: 24 } }), "session.reset.atHour: "],
  [session({ reset: { idleMinutes: 0 } }), "session.reset.idleMinutes: "],
  [session({ lease: 30 }), "session.lease: expected a positive duration with a unit"],
  [session({ lease: "30" }), 'session.lease: "30" is not a positive duration'],
  [session({ lease: false }), "session.lease: "],
  [{ heartbeat: { every: 30 } }, "heartbeat.every: expected a positive duration with a unit"],
  [{ heartbeat: { activeHours: { start: "8am", end: "22:00" } } }, 'a time such as "08:30"'],
  [maintenance({ pruneAfter: 0 }), "pruneAfter: 0 is not a positive duration"],
  [maintenance({ pruneAfter: "0d" }), 'pruneAfter: "0d" is not'],
  [maintenance({ pruneAfter: "-1d" }), 'pruneAfter: "-1d" is not'],
  [maintenance({ pruneAfter: "1 month" }), 'pruneAfter: "1 month" is not'],
  [maintenance({ pruneAfterByKind: { crons: 1 } }), 'nearest known key is "cron"'],
  [maintenance({ maxDiskBytes: "1,5 GB" }), 'maxDiskBytes: "1,5 GB" is not a positive size'],
  [maintenance({ maxEntries: 0 }), "maxEntries: "],
  [{ store: null }, "store: "],
  [{ store: { pth: "a.db" } }, 'store.pth: unknown key. The nearest known key is "path"'],
  [{ store: { dir: "data" } }, 'store: dir needs adapter: "json"'],
  [{ store: { adapter: "json", path: "data" } }, "store.path: unknown key"],
  [{ store: { adapter: "postgres" } }, "store: give either url or pool"],
  [{ store: { adapter: "x", durability: "none" } }, "store.durability: "],
];
