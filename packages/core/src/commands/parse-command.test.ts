import { expect, test } from "vitest";
import { parseConfig } from "../config/parse-config.js";
import { mayCommand, parseCommand } from "./parse-command.js";

const parse = (text, config = {}) => parseCommand(parseConfig(config), text, "MyBot");

test.each([
  ["/new", "new", ""],
  [" /NEW ", "new", ""],
  ["/new@mybot", "new", ""],
  ["@mybot /new", "new", ""],
  ["/new Plan Lunch", "new", "Plan Lunch"],
  ["/reset: Two\n  lines", "reset", "Two\n  lines"],
  ["/context@MYBOT detail", "context", "detail"],
  ["/stop", "stop", ""],
])("%j is a command", (text, name, argument) => {
  expect(parse(text)).toEqual({ name, argument });
});

test.each(["/news", "/new@otherbot", "/new@mybot2", "@mybot2 /new", "please /new", "/new/york", ""])(
  "%j is plain text",
  (text) => {
    expect(parse(text)).toBeUndefined();
  },
);

test("triggers replace the defaults, and the longest wins", () => {
  const config = { session: { resetTriggers: ["start", "Start Over"] } };
  expect(parse("start over now", config)).toEqual({ name: "new", argument: "now" });
  expect(parse("/new", config)).toBeUndefined();
});

test("a command that is not enabled is plain text", () => {
  expect(parse("/status", { commands: { enabled: ["new"] } })).toBeUndefined();
});

const session = { owners: ["telegram:parent"] };

test.each([
  [{}, "group", ["parent", "child", undefined]],
  [{ session }, "group", ["parent"]],
  [{ session }, "direct", ["parent", "child", undefined]],
  [{ session, commands: { allowFrom: ["telegram:child", "discord:parent"] } }, "group", ["child"]],
  [{ commands: { allowFrom: [] } }, "channel", []],
])("under %j, commands in a %s chat are for %j", (config, kind, allowed) => {
  const route = { channel: "telegram", accountId: "default", peer: { kind, id: "1" } };
  const senders = ["parent", "child", undefined];
  expect(senders.filter((id) => mayCommand(parseConfig(config), route, id))).toEqual(allowed);
});
