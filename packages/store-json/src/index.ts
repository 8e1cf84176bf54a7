export { type JsonStore, type JsonStoreOptions, openJsonStore, openJsonStore as default } from "./store.js";
