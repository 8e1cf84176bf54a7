export * from "./match.js";
export * from "./terms.js";
