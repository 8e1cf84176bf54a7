// biome-ignore-all lint/suspicious/noTemplateCurlyInString: it is the config's own syntax
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { configJsonSchema, parseConfig } from "./parse-config.js";
import { INVALID, VALID } from "./samples.fixture.js";

const schema = JSON.parse(JSON.stringify(configJsonSchema()));
const validate = new Ajv({ strictTypes: false }).compile(schema);

test.each(VALID)("it accepts %j, as parseConfig does", (config) => {
  parseConfig(config);
  validate(config);
  expect(validate.errors).toBeNull();
});

test.each(INVALID)("it refuses %j, as parseConfig does", (config) => {
  expect(() => parseConfig(config)).toThrow();
  expect(validate(config)).toBe(false);
});

test("a variable may stand for a duration or an identity", () => {
  expect(validate({ session: { lease: "${LEASE}", owners: ["${OWNER}"] } })).toBe(true);
});

function* settingsOf(node) {
  if (typeof node !== "object" || node === null) return;
  yield* Object.entries(node.properties ?? {});
  for (const child of Object.values(node)) yield* settingsOf(child);
}

test("every setting has a description", () => {
  const settings = [...settingsOf(schema)];
  expect(settings.length).toBeGreaterThan(80);
  expect(settings.filter(([, setting]) => !setting.description).map(([name]) => name)).toEqual([]);
});

test("defaults are shown as people write them", () => {
  expect(schema.properties.session.properties.lease.default).toBe("30s");
});
