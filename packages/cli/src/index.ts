export { type CliOptions, runCli } from "./program.js";
