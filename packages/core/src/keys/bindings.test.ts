import { expect, test } from "vitest";
import { parseConfig } from "../config/parse-config.js";
import { deriveSessionKey } from "./derive.js";

const inbound = {
  channel: "discord",
  peer: { kind: "channel", id: "thread" },
  parentPeer: { kind: "channel", id: "room" },
  guildId: "g",
  teamId: "t",
  memberRoleIds: [1, 2],
};
const bind = (agentId, match) => ({ agentId, match: { channel: "discord", ...match } });
const agentFor = (bindings, more = {}) =>
  deriveSessionKey(parseConfig({ bindings }), { ...inbound, ...more }).agentId;

const bestFirst = [
  bind("peer", { peer: { kind: "group", id: "thread" } }),
  bind("parent", { peer: { kind: "channel", id: "room" } }),
  bind("any-peer", { peer: { kind: "channel", id: "*" } }),
  bind("role", { guildId: "g", roles: [2, 3] }),
  bind("guild", { guildId: "g" }),
  bind("team", { teamId: "t" }),
  bind("account", {}),
  bind("any-account", { accountId: "*" }),
];

test.each(bestFirst)("$agentId beats every lower tier, though it is listed last", (binding) => {
  expect(agentFor(bestFirst.slice(bestFirst.indexOf(binding)).reverse())).toBe(binding.agentId);
});

test("the first listed wins a tie", () => {
  expect(agentFor([bind("a", {}), bind("b", {})])).toBe("a");
});

test.each([
  { channel: "slack" },
  { accountId: "work" },
  { peer: { kind: "direct", id: "thread" } },
  { peer: { kind: "channel", id: "THREAD" } },
  { peer: { kind: "channel", id: "thread" }, guildId: "other" },
  { guildId: "g", roles: [3] },
  { teamId: "other" },
])("a binding for %j does not match", (match) => {
  expect(agentFor([bind("a", match)])).toBe("main");
});

test("a binding without an account matches only the default one, and beats the inbound's agent", () => {
  expect(agentFor([bind("a", {})], { agentId: "Own" })).toBe("a");
  expect(agentFor([bind("a", {})], { agentId: "Own", accountId: "work" })).toBe("own");
});

test("a binding overrides the scopes", () => {
  const config = parseConfig({
    bindings: [{ ...bind("a", {}), session: { dmScope: "per-peer", groupScope: "main" } }],
  });
  expect(deriveSessionKey(config, inbound).key).toBe("agent:a:main");
  expect(deriveSessionKey(config, { ...inbound, peer: { kind: "direct", id: 1 } }).key).toBe("agent:a:dm:1");
});
