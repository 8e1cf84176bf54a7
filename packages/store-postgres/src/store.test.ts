import { testStoreAdapter } from "@sessionkeep/conformance";
import { postgresStore, testOn } from "../../../test/support/stores.js";
import { openPostgresStore } from "./store.js";

testStoreAdapter(testOn(postgresStore), async () => {
  const { config, destroy } = await postgresStore.create();
  return { open: (options) => openPostgresStore({ ...config, ...options }), destroy };
});
