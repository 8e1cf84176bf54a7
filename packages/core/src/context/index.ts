export * from "./build.js";
export * from "./fit.js";
export * from "./item.js";
export * from "./order.js";
export * from "./recent.js";
export * from "./shorten.js";
export * from "./tokens.js";
