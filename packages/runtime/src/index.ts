export { type MemoryStoreOptions, openMemoryStore } from "./store/memory-store.js";
