export { openPostgresStore, openPostgresStore as default, type PostgresStoreOptions } from "./store.js";
