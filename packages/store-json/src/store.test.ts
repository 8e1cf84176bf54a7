import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { testStoreAdapter } from "@sessionkeep/conformance";
import { test } from "vitest";
import { openJsonStore } from "./store.js";

testStoreAdapter(test, () => {
  const folder = mkdtempSync(join(tmpdir(), "sessionkeep-"));
  return {
    open: (options) => openJsonStore({ dir: join(folder, "store"), ...options }),
    destroy: () => rmSync(folder, { recursive: true }),
  };
});
