#!/usr/bin/env node
import { createRequire } from "node:module";
import { runCli } from "./program.js";

const { version } = createRequire(import.meta.url)("../package.json");
process.exitCode = await runCli(process.argv.slice(2), { version });
