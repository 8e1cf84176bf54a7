import { openSqliteStore, type SqliteStoreOptions } from "@sessionkeep/store-sqlite";
import Database from "better-sqlite3";
import { onTestFinished } from "vitest";
import { sqliteStore } from "../../support/stores.js";

/** A place for a store, and ways to reach it. All that they open ends with the test. */
export async function sqlitePlace() {
  const { config, destroy } = await sqliteStore.create();
  const { path } = config;
  onTestFinished(destroy);
  return {
    path,
    async open(options: SqliteStoreOptions = {}) {
      const store = await openSqliteStore({ path, durability: "process", ...options });
      onTestFinished(store.close);
      return store;
    },
    /** A connection of another program. */
    connect() {
      const db = new Database(path);
      onTestFinished(() => void db.close());
      return db;
    },
  };
}
