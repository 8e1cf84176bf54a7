// biome-ignore-all lint/suspicious/noTemplateCurlyInString: it is the config's own syntax
import { inspect } from "node:util";
import { expect, test } from "vitest";
import { parseConfig } from "./parse-config.js";
import { parseConfigText } from "./parse-config-text.js";
import { FULL } from "./samples.fixture.js";

const read = (text, env = {}) => parseConfigText(text, "bot.json5", env);
const json = JSON.stringify(FULL, null, 2);

test.each([
  ["plain JSON", json],
  ["a byte order mark", `\ufeff${json}`],
  ["CRLF", json.replaceAll("\n", "\r\n")],
  ["comments", `/* Our bot */\n${json.replaceAll("\n", " // note\n")}\n// end`],
  ["bare keys and single quotes", json.replace(/"(\w+)":/g, "$1:").replaceAll('"', "'")],
  ["trailing commas", json.replace(/([^,[{])\n/g, "$1,\n")],
  ["tabs and no-break spaces", json.replace(/^ +/gm, "\t\u00a0")],
])("a file with %s gives the same config", (_, text) => {
  expect(read(text)).toEqual(parseConfig(FULL));
});

test.each(["\n", "\r\n"])("each fault names its line, where lines end in %j", (end) => {
  const lines = [
    "\ufeff{",
    "// note",
    "session: {",
    "lease: 'soon',",
    "owners: [",
    "'t:1',",
    "'2']},",
    "stor: {}}",
  ];
  const faults = () => read(lines.join(end));
  expect(faults).toThrow("bot.json5, line 4: session.lease");
  expect(faults).toThrow("bot.json5, line 7: session.owners[1]");
  expect(faults).toThrow("bot.json5, line 8: stor");
});

test.each([
  ["{\nbindings: [\n{ agentId: 'a' }]}", "line 3: bindings[0].match"],
  ["{\nsession: {\nreset: { mode: 'idle' }}}", "line 3: session.reset"],
  ["{\nsession: {},\nsession: {}}", "line 3: session: is also given on line 2"],
  ["{\nstore: {}\nsession: {}}", "bot.json5 is not valid JSON5: invalid character 's' at line 3, column 1"],
  ["", "invalid end of input"],
  ["{\nstore: { path: '${NOPE}' }}", "line 2: store.path: the environment variable NOPE is not set"],
  ["{ store: { path: '${constructor}' }}", "constructor is not set"],
  [String.raw`{${"\n"}store: { path: "C:\bot\data\new.db" }}`, "line 2: store.path: has a control character"],
])("%j is refused with its place and cause", (text, message) => {
  expect(() => read(text)).toThrow(
    expect.objectContaining({ code: "INVALID_CONFIG", message: expect.stringContaining(message) }),
  );
});

test("a variable's value is text, which is not read again", () => {
  const config = read("{ store: { path: '${A}/$${A}/$A' }, session: { owners: ['t:${ID}'] } }", {
    A: "'$&${ID}",
    ID: "7",
  });
  expect(config.store.path).toBe("'$&${ID}/${A}/$A");
  expect(config.session.owners[0].id).toBe("7");
});

test("a syntax error next to a password does not show it", () => {
  expect(() => read("{ store: { url: 'postgres://bot:hunter2@db/bot }\n}")).toThrow(
    expect.toSatisfy((error) => error.code === "INVALID_CONFIG" && !inspect(error).includes("hunter2")),
  );
});
