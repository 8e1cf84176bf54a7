import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { testStoreAdapter } from "@sessionkeep/conformance";
import { test } from "vitest";
import { openSqliteStore } from "./store.js";

testStoreAdapter(test, () => {
  const folder = mkdtempSync(join(tmpdir(), "sessionkeep-"));
  return {
    open: (options) => openSqliteStore({ path: join(folder, "sessions.db"), ...options }),
    destroy: () => rmSync(folder, { recursive: true }),
  };
});
