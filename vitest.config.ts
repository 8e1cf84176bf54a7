import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const packages = fileURLToPath(new URL("packages", import.meta.url));

export default defineConfig({
  // Packages are tested from source. `sessionkeep` itself is the built package, as users get it.
  resolve: {
    alias: [{ find: /^@sessionkeep\/([\w-]+)(\/[\w-]+)?$/, replacement: `${packages}/$1/src$2/index.ts` }],
  },
  test: {
    include: ["packages/*/src/**/*.test.ts", "test/**/*.test.ts"],
    globalSetup: "test/support/global-setup.ts",
    server: { deps: { external: [/\/dist\//] } },
    // Many tests wait on other processes, so no core is kept free.
    maxWorkers: availableParallelism(),
    // Generous, because they only end a test that hangs.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
