import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { init, parse } from "es-module-lexer";
import { expect, test } from "vitest";
import { frontDoor, packages, scoped } from "./packages.mjs";

const isOurs = (name) => name.startsWith("@sessionkeep/");

/** The packages that the built code and types of a package import. */
function importedBy(folder) {
  const built = readdirSync(join(folder, "dist"), { recursive: true, encoding: "utf8" });
  const specifiers = built
    .filter((file) => /\.(js|d\.ts)$/.test(file))
    .flatMap((file) => parse(readFileSync(join(folder, "dist", file), "utf8"), file)[0])
    .flatMap(({ n: specifier }) => specifier ?? [])
    .filter((specifier) => !specifier.startsWith(".") && !isBuiltin(specifier));
  return [...new Set(specifiers.map((specifier) => specifier.match(/^(@[^/]+\/)?[^/]+/)[0]))];
}

// In the checkout, a package can also reach the root's dependencies, so no other test would notice.
test.each(packages)("$name declares everything that it imports", async ({ folder, manifest }) => {
  await init;
  const declared = { ...manifest.dependencies, ...manifest.peerDependencies };
  expect(importedBy(folder).filter((name) => !(name in declared))).toEqual([]);
});

test.each(["dependencies", "peerDependencies"])("sessionkeep has the %s of what it bundles", (field) => {
  const needed = scoped.flatMap(({ manifest }) => Object.entries(manifest[field] ?? {}));
  const rangesOf = (entries) => new Set(entries.map(([name, range]) => `${name}@${range}`));
  expect(rangesOf(Object.entries(frontDoor.manifest[field]))).toEqual(
    rangesOf(needed.filter(([name]) => !isOurs(name))),
  );
});

test.each(scoped)("$name has the version, engines and license of sessionkeep", ({ manifest }) => {
  const { version, engines, license } = frontDoor.manifest;
  expect(manifest).toMatchObject({ version, engines, license });
});
