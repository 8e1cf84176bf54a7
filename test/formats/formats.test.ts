// A release that changes a format adds a folder: npx vitest run test/formats --mode write-v2
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { dm, dmKey, reply, setUp, texts } from "../support/bot.js";
import { query } from "../support/postgres-cluster.mjs";
import { durableStores } from "../support/stores.js";
import { CONFIG, describeStore, SCHEMA, writeFixtures } from "./write.js";

const versions = readdirSync(import.meta.dirname).filter((name) => /^v\d+$/.test(name));
const [, newVersion] = /^write-(v\d+)$/.exec(import.meta.env.MODE) ?? [];
if (newVersion) test(`writes ${newVersion}`, () => writeFixtures(join(import.meta.dirname, newVersion)));

const install = {
  json: (folder, { dir }) => cpSync(join(folder, "json"), dir, { recursive: true }),
  sqlite: (folder, { path }) => cpSync(join(folder, "sessions.db"), path),
  postgres: (folder, { url, schema }) =>
    query(url, readFileSync(join(folder, "postgres.sql"), "utf8").replaceAll(SCHEMA, schema)),
};

async function expectWhole(sessions, contentFile) {
  const [found, written] = [await describeStore(sessions), JSON.parse(readFileSync(contentFile, "utf8"))];
  // A later release may show more fields, but none less.
  expect(found).toMatchObject(written);
  expect(Object.keys(found)).toEqual(Object.keys(written));

  expect(await sessions.search("locker 4417")).toContainEqual(expect.objectContaining({ key: dmKey(1) }));
  expect(await sessions.search("last word")).toHaveLength(1);
  expect(await sessions.turn(dm(1, "again", { messageId: "m1" }), reply())).toMatchObject({
    status: "duplicate",
  });
  await sessions.archives.restore(dmKey("old"));
  const { value } = await sessions.turn(dm("old", "back"), reply());
  expect(texts(value.messages)).toEqual(["its second session", "ok", "back"]);
}

describe.each(versions)("%s", (version) => {
  const folder = join(import.meta.dirname, version);

  test.for(durableStores)("its $name store opens whole, and goes on", async (store) => {
    const { open, storeConfig } = await setUp(store, CONFIG);
    await install[store.name](folder, storeConfig);
    await expectWhole(await open(), join(folder, `${store.name}.content.json`));
  });

  test.for(durableStores)("its export imports whole into $name", async (store) => {
    const sessions = await (await setUp(store, CONFIG)).open();
    await sessions.import(join(folder, "export.jsonl.gz"));
    await expectWhole(sessions, join(folder, "json.content.json"));
  });
});
