export * from "./heartbeat.js";
export * from "./notices.js";
export * from "./reports.js";
export * from "./rooms.js";
