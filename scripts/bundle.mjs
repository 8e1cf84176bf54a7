// Makes the root package self-contained: copies each built package into dist/packages, and points
// every import of `@sessionkeep/*` there. npm can then install it from a tarball or a git URL.
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";

const bundled = join("dist", "packages");
const packageImport = /((?:from|import) ?\(?")@sessionkeep\/([\w-]+)(?:\/([\w-]+))?"/g;

rmSync(bundled, { recursive: true, force: true });
for (const name of readdirSync("packages")) {
  const built = join("packages", name, "dist");
  if (!existsSync(built)) continue;
  cpSync(built, join(bundled, name), { recursive: true, filter: (path) => !path.endsWith(".tsbuildinfo") });
}

for (const name of readdirSync("dist", { recursive: true })) {
  if (!/\.(js|d\.ts)$/.test(name)) continue;
  const file = join("dist", name);
  const source = readFileSync(file, "utf8");
  const linked = source.replace(packageImport, (_, keyword, folder, subpath = "") => {
    const target = relative(dirname(file), join(bundled, folder, subpath, "index.js"));
    return `${keyword}./${target.replaceAll(sep, "/")}"`;
  });
  if (linked !== source) writeFileSync(file, linked);
}
