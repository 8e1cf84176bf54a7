export * from "./adoption.js";
export * from "./erase.js";
export * from "./graft.js";
export * from "./parcel.js";
export * from "./rekey.js";
