import { readOpenClawConfig } from "@sessionkeep/openclaw";
import { deriveSessionKey, parseConfig } from "@sessionkeep/runtime";
import { expect, test } from "vitest";
import { dm, MAIN } from "../support/bot.js";
import { makeHome } from "./home.js";

function translated(settings, format = "files", sessions = {}) {
  const home = makeHome(settings);
  home[format](sessions);
  return readOpenClawConfig(home.dir);
}

test("the defaults of each format are written out", async () => {
  const routing = { dmScope: "main", groupScope: "per-group" };
  const old = await translated(undefined);
  expect(old.config).toEqual({
    session: {
      ...routing,
      reset: { mode: "daily", atHour: 4 },
      queue: { mode: "collect" },
      maintenance: { mode: "warn", pruneAfter: "30d", maxEntries: 500, maxDiskBytes: false },
    },
  });
  expect(old.warnings).toContainEqual(expect.stringContaining("share one session"));
  const { session } = (await translated({ session: { maintenance: { mode: "enforce" } } }, "database"))
    .config;
  expect(session).toMatchObject({ ...routing, reset: { mode: "none" } });
  expect(session.maintenance).toMatchObject({ maxEntries: false, pruneAfterByKind: { direct: false } });
});

test.for([
  ["direct:1", "per-peer"],
  ["telegram:direct:1", "per-channel-peer"],
  ["telegram:shop:direct:1", "per-account-channel-peer"],
])("without a config file, the key %s keeps people apart", async ([key, dmScope]) => {
  const { config } = await translated(undefined, "files", { [`agent:main:${key}`]: { id: "s" } });
  expect(config.session.dmScope).toBe(dmScope);
});

test.for([
  ["files", { reset: { mode: "idle" } }, { reset: { mode: "idle", idleMinutes: 60 } }],
  ["database", { reset: { mode: "idle" } }, { reset: { mode: "none" } }],
  ["database", { reset: { idleMinutes: 5 } }, { reset: { mode: "daily", atHour: 4, idleMinutes: 5 } }],
  ["files", { idleMinutes: 5 }, { reset: { mode: "idle", idleMinutes: 5 } }],
  [
    "database",
    { resetByType: { dm: { atHour: 6 } } },
    { resetByType: { direct: { mode: "daily", atHour: 6 } } },
  ],
  ["files", { resetByChannel: { irc: { idleMinutes: 5 } } }, { resetByChannel: { irc: { mode: "daily" } } }],
  ["files", { scope: "global", dmScope: "per-peer" }, { dmScope: "main", groupScope: "main" }],
])("with %s, %j keeps its meaning", async ([format, session, expected]) => {
  expect((await translated({ session }, format)).config.session).toMatchObject(expected);
});

test("agents, bindings and links route as they did, and nothing else is carried", async () => {
  const { config } = await translated(
    {
      gateway: { token: "hunter2" },
      channels: { telegram: { botToken: "hunter2", accounts: { default: {}, Shop: {} } }, slack: {} },
      agents: {
        defaults: { model: "any", contextTokens: 64_000, heartbeat: { every: "0m" } },
        list: [{ id: "main" }, { id: "Help Desk" }],
      },
      bindings: [
        {
          agentId: "Help Desk",
          match: { channel: "Slack", accountId: "*", peer: { kind: "dm", id: "U1" } },
          session: { dmScope: "per-peer" },
        },
      ],
      session: { mainKey: "ignored", identityLinks: { baker: ["slack:u1", "77"], second: ["telegram:77"] } },
      commands: { allowFrom: { telegram: [5] } },
    },
    "database",
  );
  const keyOf = (inbound) => deriveSessionKey(parseConfig(config), inbound).key;
  expect(keyOf(dm(1))).toBe(MAIN);
  expect(keyOf(dm(1, "", { accountId: "shop" }))).toBe("agent:main:telegram:shop:dm:1");
  expect(keyOf(dm(77, "", { accountId: "shop" }))).toBe("agent:main:dm:~baker");
  expect(keyOf(dm("U1", "", { channel: "slack", accountId: "any" }))).toBe("agent:help-desk:dm:~baker");
  expect(config).toMatchObject({
    context: { window: 64_000 },
    heartbeat: { every: false },
    commands: { allowFrom: [{ channel: "telegram", id: "5" }] },
  });
  expect(JSON.stringify(config)).not.toContain("hunter2");
});

test("a BOM, CRLF, comments and includes are read", async () => {
  const home = makeHome(
    '\uFEFF// mine\r\n{ session: { $include: "./parts/session.json5", reset: { atHour: 6 }, } }',
  );
  home.write("parts/session.json5", '{ dmScope: "per-peer", reset: { idleMinutes: 9 } }');
  const { session } = (await readOpenClawConfig(home.dir)).config;
  expect(session).toMatchObject({ dmScope: "per-peer", reset: { atHour: 6, idleMinutes: 9 } });
});

test.for([
  ["{\n  session: {]\n}", /openclaw\.json.*line 2/],
  ['{ session: { dmScope: "each" } }', /session\.dmScope/],
  ['{ session: { maintenance: { pruneAfter: "soon" } } }', /pruneAfter: "soon"/],
  ['{ $include: "openclaw.json" }', /includes itself/],
])("%j is refused with its cause", async ([text, cause]) => {
  const refusal = { code: "INVALID_CONFIG", message: expect.stringMatching(cause) };
  await expect(translated(text)).rejects.toMatchObject(refusal);
});
