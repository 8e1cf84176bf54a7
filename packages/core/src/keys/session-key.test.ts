import fc from "fast-check";
import { expect, test } from "vitest";
import { parseConfig } from "../config/parse-config.js";
import { deriveSessionKey, normalizeKey } from "./derive.js";
import { formatSessionKey, parseSessionKey } from "./session-key.js";

const MARKERS = "dm direct thread topic group channel cron hook node- agent main default".split(" ");
const SIGNS = [
  ":",
  "%",
  "~",
  "%3A",
  "%25",
  "%uD800",
  "\0",
  "\n",
  "\x1b",
  "\x85",
  "\ud800",
  "\udc00",
  " ",
  "É",
  "😀",
];
const id = fc
  .string({ unit: fc.constantFrom(...MARKERS, ...SIGNS), minLength: 1, maxLength: 3 })
  .filter((text) => text === text.trim());
const name = id.map((text) => text.toLowerCase());
const shape = (required, optional = {}) =>
  fc.record(
    { agentId: name, threadId: id, ...required, ...optional },
    { requiredKeys: ["agentId", ...Object.keys(required)], noNullPrototype: true },
  );
const kind = (...kinds) => fc.constantFrom(...kinds);

const parts = fc.oneof(
  shape({ kind: kind("main"), mainKey: id.filter((key) => !key.startsWith("node-")) }),
  shape({ kind: kind("direct"), person: id }),
  shape({ kind: kind("direct"), peerId: id }),
  shape({ kind: kind("direct"), channel: name, peerId: id }, { accountId: id }),
  shape({ kind: kind("group", "channel"), channel: name, peerId: id }, { accountId: id, topicId: id }),
  shape({ kind: kind("cron", "hook", "node", "cli", "subagent"), id }),
);

test("every key parses back to its parts, so no two conversations share one", () => {
  fc.assert(
    fc.property(parts, (given) => {
      const key = formatSessionKey(given);
      expect(parseSessionKey(key)).toEqual(given);
      expect(key).not.toMatch(/[\p{Cc}\p{Cs}]/u);
    }),
    { seed: 1, numRuns: 5000 },
  );
});

test("by default, different chats get different keys, and none gets a linked person's", () => {
  const config = parseConfig({ session: { identityLinks: { dm: ["x:1"] } } });
  const chat = fc.tuple(name, id, kind("direct", "group", "channel"), id, fc.option(id));
  const chatsByKey = new Map([["agent:main:dm:~dm", "the linked person"]]);
  for (const fields of fc.sample(chat, { seed: 2, numRuns: 10_000 })) {
    const [channel, accountId, peerKind, peerId, threadId] = fields;
    const { key } = deriveSessionKey(config, {
      channel,
      accountId,
      peer: { kind: peerKind, id: peerId },
      threadId,
    });
    expect(chatsByKey.get(key) ?? JSON.stringify(fields)).toBe(JSON.stringify(fields));
    expect(normalizeKey(config, key)).toBe(key);
    chatsByKey.set(key, JSON.stringify(fields));
  }
});

test("a key whose every id is at the limit, and all escaped, still parses", () => {
  const long = "\ud800".repeat(1024);
  const given = {
    agentId: long,
    kind: "group",
    channel: long,
    accountId: long,
    peerId: long,
    topicId: long,
    threadId: long,
  };
  expect(parseSessionKey(formatSessionKey(given))).toEqual(given);
});
