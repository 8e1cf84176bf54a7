// Installs the peers and this build of sessionkeep beside them, for the Node that runs it, then benchmarks.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";

if (Number.parseInt(process.versions.node, 10) < 22)
  throw new Error("Some of the peers need Node 22 or later.");

process.chdir(fileURLToPath(new URL(".", import.meta.url)));
const { dependencies } = JSON.parse(readFileSync("../../package.json", "utf8"));
if (!Object.keys(dependencies).every((name) => existsSync(`node_modules/${name}`))) {
  const ours = Object.entries(dependencies).map(([name, range]) => `${name}@${range}`);
  execFileSync("npm", ["install", "--no-save", "--no-package-lock", ...ours], { stdio: ["ignore", 2, 2] });
}
rmSync("node_modules/sessionkeep", { recursive: true, force: true });
for (const name of ["package.json", "dist"])
  cpSync(`../../${name}`, `node_modules/sessionkeep/${name}`, { recursive: true });

await import("./bench.mjs");
