import { inspect } from "node:util";
import { expect, test } from "vitest";
import { defaultAgentId, parseConfig } from "./parse-config.js";
import { FULL, INVALID } from "./samples.fixture.js";

const refusal = (text) =>
  expect.objectContaining({ code: "INVALID_CONFIG", message: expect.stringContaining(text) });

test("no config gives the documented defaults", () => {
  expect(parseConfig()).toEqual({
    store: { adapter: "sqlite", path: ".sessionkeep/sessions.db", durability: "full" },
    agents: { list: [] },
    bindings: [],
    session: {
      owners: [],
      dmScope: "per-account-channel-peer",
      groupScope: "per-account-group",
      mainKey: "main",
      identityLinks: {},
      reset: {},
      resetByType: {},
      resetByChannel: {},
      resetTriggers: ["/new", "/reset"],
      lease: 30_000,
      queue: { mode: "followup" },
      maintenance: {
        pruneAfter: 30 * 86_400_000,
        pruneAfterByKind: {},
        maxEntries: 500,
        rotateBytes: 10 * 2 ** 20,
        resetArchiveRetention: false,
        preserveRecent: false,
        maxDiskBytes: 10 * 2 ** 30,
        highWaterBytes: 8 * 2 ** 30,
        evictLive: false,
      },
    },
    commands: { enabled: ["new", "reset", "stop", "status", "context", "compact"] },
    context: { window: 128_000, reserve: 20_000, keepRecent: 20_000, keepMedia: 3 },
    memory: {},
    heartbeat: { every: 1_800_000 },
  });
});

test("names lose their case, ids keep it, and quantities become numbers", () => {
  const config = parseConfig(FULL);
  expect(defaultAgentId(config)).toBe("home");
  expect(config.context).toMatchObject({ reserve: 2000, keepRecent: 1500 });
  expect(config.session).toMatchObject({
    owners: [
      { channel: "telegram", accountId: "default", id: "123" },
      { channel: "discord", accountId: "*", id: "456" },
    ],
    identityLinks: { alice: [{ channel: "matrix", id: "@Alice:example.org" }] },
    resetByChannel: { slack: { mode: "none" } },
    resetTriggers: ["/fresh"],
    lease: 90_000,
    maintenance: { pruneAfterByKind: { cron: 172_800_000, hook: false }, highWaterBytes: 8 * 2 ** 20 },
  });
});

test("a checked config may be checked again, and its milliseconds do not become days", () => {
  expect(parseConfig(parseConfig(FULL))).toEqual(parseConfig(FULL));
});

test("a pool and another adapter's options are passed on untouched", () => {
  const pool = new (class Pool {})();
  expect(parseConfig({ store: { adapter: "postgres", pool } }).store.pool).toBe(pool);
  expect(parseConfig({ store: { adapter: "my-store", client: pool } }).store.client).toBe(pool);
});

test.each([
  ...INVALID,
  [{ store: { adapter: "SQLite" } }, 'write exactly "sqlite"'],
  [{ store: { adapter: " json " } }, 'write exactly "sqlite"'],
  [{ session: { timeZone: "Mars/Olympus" } }, "session.timeZone: is not an IANA time zone"],
  [{ agents: { list: [{ id: "a" }, { id: "A" }] } }, 'agents.list[1]: "a" is listed twice'],
  [{ agents: { list: ["a", "b"].map((id) => ({ id, default: true })) } }, "only one agent"],
  [{ ...FULL, bindings: [{ agentId: "x", match: { channel: "c" } }] }, '"x" is not in agents.list'],
  [{ session: { identityLinks: { a: ["t:1"], b: ["T:1"] } } }, 'b[0]: t:1 is also linked to "a"'],
  [
    { session: { identityLinks: { a: ["t:1"], b: [{ channel: "t", accountId: "*", id: 1 }] } } },
    "also linked",
  ],
  [{ session: { identityLinks: { a: ["t:1"], "a ": ["t:2"] } } }, 'repeats "a"'],
  [{ session: { identityLinks: JSON.parse('{"__proto__": ["t:1"]}') } }, "is reserved"],
  [{ session: { resetByChannel: { slack: {}, Slack: {} } } }, 'resetByChannel.Slack: repeats "slack"'],
  [{ session: { resetByType: { group: { mode: "idle" } } } }, 'group: mode "idle" needs idleMinutes'],
  [{ session: { maintenance: { maxDiskBytes: "1mb", highWaterBytes: "2mb" } } }, "not be above maxDiskBytes"],
  [{ context: { window: 100, reserve: 95 } }, "context.reserve: must leave at least 16 tokens"],
  [{ context: { window: 100, keepRecent: 75 } }, "context.keepRecent: must be less"],
])("refuses %j", (config, message) => {
  expect(() => parseConfig(config)).toThrow(refusal(message));
});

test("one error lists every unknown key, each with its own nearest", () => {
  expect(() => parseConfig({ stor: {}, contxt: {} })).toThrow(/stor: .*"store"\n.*contxt: .*"context"/);
});

const url = "postgres://bot:hunter2@localhost/bot";

test.each([
  [url],
  [{ store: url }],
  [{ store: { url } }],
  [{ store: { adapter: url } }],
  [{ store: { adapter: "postgres", uri: url } }],
  [{ store: { adapter: "postgres", url, pool: {} } }],
  [{ store: { adapter: "postgres", url, durability: url } }],
])("the error for %j has no password in it", (config) => {
  expect(() => parseConfig(config)).toThrow(
    expect.toSatisfy((error) => error.code === "INVALID_CONFIG" && !inspect(error).includes("hunter2")),
  );
});
