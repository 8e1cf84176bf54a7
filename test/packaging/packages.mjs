// The published packages: where they are, what they export, and their tarballs.
import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const TSC = join(ROOT, "node_modules/typescript/bin/tsc");

function readPackage(folder) {
  const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const entryPoints = Object.entries(manifest.exports)
    .filter(([subpath]) => subpath !== "./package.json")
    .map(([subpath, { types }]) => ({ name: manifest.name + subpath.slice(1), types: join(folder, types) }));
  return { name: manifest.name, folder, manifest, entryPoints };
}

export const frontDoor = readPackage(ROOT);
export const scoped = readdirSync(join(ROOT, "packages")).map((name) =>
  readPackage(join(ROOT, "packages", name)),
);
export const packages = [frontDoor, ...scoped];

/** Returns what a program printed. If it fails, the error has all of its output. */
export async function run(cwd, program, ...args) {
  const { stdout } = await promisify(execFile)(program, args, { cwd, maxBuffer: 2 ** 26 }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

/** Packs every package as a release does, but without a build, since other tests may be using `dist`. */
export async function packAll(destination) {
  const [pnpm] = frontDoor.manifest.scripts.setup.match(/pnpm@\S+/);
  const options = ["--config.ignore-scripts=true", "--json", "--pack-destination", destination];
  const filters = packages.flatMap(({ name }) => ["--filter", name]);
  const packed = JSON.parse(await run(ROOT, "npx", "--yes", pnpm, ...filters, "pack", ...options));
  return Object.fromEntries(packed.map(({ name, filename }) => [name, filename]));
}
