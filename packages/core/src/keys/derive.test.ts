import { expect, test } from "vitest";
import { parseConfig } from "../config/parse-config.js";
import { deriveSessionKey, normalizeKey } from "./derive.js";

const keyOf = (session, inbound) => deriveSessionKey(parseConfig({ session }), inbound).key;
const dm = (more = {}) => ({ channel: "telegram", peer: { kind: "direct", id: "7" }, ...more });
const room = (more = {}) => dm({ peer: { kind: "group", id: -5 }, ...more });
const owners = ["telegram:7"];
const identityLinks = { Pat: ["telegram:7"] };

test.each([
  [{}, dm(), "telegram:default:dm:7"],
  [{}, dm({ channel: " Telegram ", accountId: " Work " }), "telegram:Work:dm:7"],
  [{}, dm({ peer: { kind: "direct", id: 2n ** 63n } }), "telegram:default:dm:9223372036854775808"],
  [{}, dm({ peer: { kind: "direct", id: "~A:b%\n" } }), "telegram:default:dm:%7EA%3Ab%25"],
  [{}, dm({ threadId: 0 }), "telegram:default:dm:7:thread:0"],
  [{ dmScope: "per-channel-peer" }, dm({ accountId: "work" }), "telegram:dm:7"],
  [{ dmScope: "per-peer" }, dm(), "dm:7"],
  [{ dmScope: "main", mainKey: "home" }, dm(), "home"],
  [{ owners }, dm(), "main"],
  [{ owners }, dm({ threadId: "t" }), "main:thread:t"],
  [{ owners }, dm({ accountId: "work" }), "telegram:work:dm:7"],
  [{ owners }, dm({ accountId: "*" }), "telegram:*:dm:7"],
  [{ owners }, dm({ channel: "discord" }), "discord:default:dm:7"],
  [{ owners }, room({ senderId: 7 }), "telegram:group:-5"],
  [{ owners: [{ channel: "telegram", accountId: "*", id: 7 }] }, dm({ accountId: "work" }), "main"],
  [{ owners, identityLinks }, dm(), "main"],
  [{ identityLinks }, dm(), "dm:~Pat"],
  [{ identityLinks, dmScope: "main" }, dm(), "main"],
  [{ identityLinks, dmScope: "per-peer" }, dm({ peer: { kind: "direct", id: "Pat" } }), "dm:Pat"],
  [{ identityLinks, dmScope: "per-peer" }, dm({ peer: { kind: "direct", id: "~Pat" } }), "dm:%7EPat"],
  [{}, room({ peer: { kind: "channel", id: "C1" } }), "telegram:channel:C1"],
  [{}, room({ accountId: "work" }), "telegram:work:group:-5"],
  [{}, room({ topicId: 3, threadId: 4 }), "telegram:group:-5:topic:3:thread:4"],
  [{ groupScope: "per-group" }, room({ accountId: "work" }), "telegram:group:-5"],
  [{ groupScope: "main" }, room({ topicId: 3 }), "main"],
  [{}, { source: "cron", id: "a:b" }, "cron:a%3Ab"],
  [{}, { source: "hook", id: 1 }, "hook:1"],
  [{}, { source: "node", id: "Pi" }, "node-Pi"],
  [{}, { source: "cli", id: "me" }, "cli:me"],
  [{}, { key: "agent:main:subagent:1" }, "subagent:1"],
])("under %j, %o has the key %s", (session, inbound, rest) => {
  expect(keyOf(session, inbound)).toBe(`agent:main:${rest}`);
});

test.each([
  [null, "INVALID_INBOUND"],
  [dm({ channel: undefined }), "INVALID_INBOUND"],
  [dm({ peer: undefined }), "INVALID_INBOUND"],
  [dm({ peer: { kind: "dm", id: "7" } }), "INVALID_INBOUND"],
  [dm({ peer: { kind: "direct", id: " " } }), "INVALID_INBOUND"],
  [dm({ peer: { kind: "direct", id: 2 ** 53 } }), "INVALID_INBOUND"],
  [dm({ account_id: "work" }), "INVALID_INBOUND"],
  [dm({ key: "agent:main:main" }), "INVALID_INBOUND"],
  [dm({ threadId: "x".repeat(1025) }), "LIMIT_EXCEEDED"],
  [{ source: "subagent", id: "1" }, "INVALID_INBOUND"],
  [{ key: `cron:${"x".repeat(1025)}` }, "LIMIT_EXCEEDED"],
  [{ key: "main" }, "INVALID_KEY"],
  [{ key: "agent:main:dm:" }, "INVALID_KEY"],
  [{ key: "agent:main:dm:7:topic:1" }, "INVALID_KEY"],
  [{ key: "agent:main:a:b:c:dm:7" }, "INVALID_KEY"],
])("bad inbound %# is refused", (inbound, code) => {
  expect(() => keyOf({}, inbound)).toThrow(expect.objectContaining({ code }));
});

test.each([
  ["agent:Main:Telegram:direct:Ab", "agent:main:telegram:dm:Ab"],
  ["agent:main:direct:direct", "agent:main:dm:direct"],
  ["agent:main:dm:a%3ab", "agent:main:dm:a%3Ab"],
  [" cron:x ", "agent:home:cron:x"],
  ["hook:x", "agent:home:hook:x"],
  ["node-x", "agent:home:node-x"],
])("the key %j means %s", (given, key) => {
  expect(normalizeKey(parseConfig({ agents: { list: [{ id: "home" }] } }), given)).toBe(key);
});
