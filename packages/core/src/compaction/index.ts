export * from "./ageing.js";
export * from "./breakdown.js";
export * from "./plan.js";
