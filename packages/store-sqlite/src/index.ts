export { openSqliteStore, openSqliteStore as default, type SqliteStoreOptions } from "./store.js";
