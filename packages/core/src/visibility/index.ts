export * from "./owner.js";
export * from "./visibility.js";
