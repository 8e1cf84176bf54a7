import type { StoreAdapter, StoreOptions } from "@sessionkeep/core";
import type { Case } from "./case.js";
import { commitCases } from "./cases/commits.js";
import { exactnessCases } from "./cases/exactness.js";
import { lifecycleCases } from "./cases/lifecycle.js";
import { logCases } from "./cases/logs.js";
import { scanCases } from "./cases/scans.js";
import { searchCases } from "./cases/search.js";
import { sharingCases } from "./cases/sharing.js";

/** A place for one test's data, such as a temporary folder or schema. It holds no store at first. */
export interface TestStorage {
  /** Opens a new adapter on this same storage, with these options. The suite closes it. */
  open(options?: StoreOptions): StoreAdapter | Promise<StoreAdapter>;
  /** Removes the storage, after every adapter on it is closed. */
  destroy(): unknown;
}

/** Called once for each test. */
export type CreateStorage = () => TestStorage | Promise<TestStorage>;

/** The `test` function of node:test, Vitest, Jest or any runner like them. */
export type RegisterTest = (name: string, run: () => Promise<void>) => unknown;

/** How the name starts of every test that has two adapters open at once. */
export const TWO_CONNECTIONS = "two connections: ";

/** Registers the tests that every `StoreAdapter` passes. */
export function testStoreAdapter(test: RegisterTest, create: CreateStorage): void {
  const alone = [commitCases, logCases, exactnessCases, scanCases, searchCases, lifecycleCases];
  for (const [name, check] of alone.flatMap((cases) => Object.entries(cases))) {
    test(name, () => runCase(check, create));
  }
  for (const [name, check] of Object.entries(sharingCases)) {
    test(TWO_CONNECTIONS + name, () => runCase(check, create));
  }
}

async function runCase(check: Case, create: CreateStorage): Promise<void> {
  const storage = await create();
  const opening: Promise<StoreAdapter>[] = [];
  try {
    await check((options = {}) => {
      const store = (async () => storage.open(options))();
      opening.push(store);
      return store;
    });
  } finally {
    // A failure to close has its own test, and must not hide this one's.
    await Promise.allSettled(opening.map(async (store) => (await store).close()));
    await storage.destroy();
  }
}
