export * from "./calls.js";
export * from "./opening.js";
export * from "./records.js";
export * from "./scan.js";
export * from "./search.js";
