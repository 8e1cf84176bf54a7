import assert from "node:assert/strict";
import { mkdtemp, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { open } from "lmdb";
import { testStoreAdapter } from "sessionkeep/conformance";
import openLmdbStore from "./lmdb-store.js";

async function makeFolder() {
  const baseDir = await mkdtemp(join(tmpdir(), "lmdb-store-"));
  return { baseDir, destroy: () => rm(baseDir, { recursive: true }) };
}

testStoreAdapter(test, async () => {
  const { baseDir, destroy } = await makeFolder();
  return { open: (options) => openLmdbStore({ ...options, baseDir, dir: "store" }), destroy };
});

test("its files are private, and a newer format is refused", async (t) => {
  const { baseDir, destroy } = await makeFolder();
  t.after(destroy);
  const dir = join(baseDir, "store");
  await (await openLmdbStore({ dir })).close();
  for (const path of [dir, join(dir, "data.mdb")]) assert.equal((await stat(path)).mode & 0o077, 0);

  const db = open({ path: dir, keyEncoding: "binary", encoding: "string" });
  await db.put(Buffer.from("format"), "2");
  await db.close();
  await assert.rejects(openLmdbStore({ dir }), { code: "SCHEMA_TOO_NEW" });
});
