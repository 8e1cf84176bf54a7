import { testStoreAdapter } from "@sessionkeep/conformance";
import { expect, test } from "vitest";
import { openMemoryStore } from "./memory-store.js";

testStoreAdapter(test, () => {
  const storage = {};
  return { open: (options) => openMemoryStore({ ...options, storage }), destroy() {} };
});

test("stores opened without a storage share nothing", async () => {
  const record = { key: "a", kind: "meta", revision: "1", updatedAt: 0, tags: [], value: "{}" } as const;
  await openMemoryStore().commit([{ key: "a", expected: undefined, record }]);
  expect(await openMemoryStore().load(["a"])).toEqual([undefined]);
});
