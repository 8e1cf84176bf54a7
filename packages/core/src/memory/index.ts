export * from "./notes.js";
