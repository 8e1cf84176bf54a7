export * from "@sessionkeep/runtime";
export { openSessions } from "./open.js";
