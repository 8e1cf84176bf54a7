export * from "./archive.js";
export * from "./facts.js";
export * from "./plan.js";
export type * from "./types.js";
