#!/usr/bin/env node
import { runCli } from "@sessionkeep/cli";
import { openSessions } from "./open.js";

process.exitCode = await runCli(process.argv.slice(2), { openSessions });
