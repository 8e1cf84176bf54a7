#!/usr/bin/env node
import { createRequire } from "node:module";
import { runCli } from "@sessionkeep/cli";
import { openSessions } from "./open.js";

const { version } = createRequire(import.meta.url)("../package.json");
process.exitCode = await runCli(process.argv.slice(2), { openSessions, version });
