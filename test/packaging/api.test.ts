// Keeps api/ equal to what the packages export. `npm run api` updates it.
import { execFileSync } from "node:child_process";
import { basename, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { openDeclarations } from "./declarations.js";
import { frontDoor, packages, ROOT, scoped } from "./packages.mjs";

/** These serve the other packages. What users need of core is in the runtime's list, in full. */
const NAMES_ONLY = ["@sessionkeep/core", "@sessionkeep/store-sql"];
const BIOME = join(ROOT, "node_modules/@biomejs/biome/bin/biome");

const entryPointsOf = (list) => list.flatMap(({ entryPoints }) => entryPoints);
const { exportsOf, textOf, mentionedBy, undocumented, close } = openDeclarations(
  entryPointsOf(packages).map(({ types }) => types),
);
afterAll(close);

const inFull = entryPointsOf(scoped.filter(({ name }) => !NAMES_ONLY.includes(name)));
const symbolsOf = ({ types }) => exportsOf(types).map(({ symbol }) => symbol);
const listed = new Set(inFull.flatMap(symbolsOf));
const fromRuntime = new Set(symbolsOf(inFull.find(({ name }) => name === "@sessionkeep/runtime")));

/** The formatter gives each member of a long type a line, so that a diff shows only what changed. */
function block(declarations) {
  const args = [BIOME, "format", "--stdin-file-path=api.d.ts"];
  const input = declarations.join("\n\n");
  return `\`\`\`ts\n${execFileSync(process.execPath, args, { cwd: ROOT, input })}\`\`\``;
}

/** The types that an entry point's signatures depend on, though no list has them. */
function unexported(entryPoint) {
  const reached = new Set(symbolsOf(entryPoint));
  for (const symbol of reached)
    for (const type of mentionedBy(symbol)) if (!listed.has(type)) reached.add(type);
  return [...reached].filter((type) => !listed.has(type)).sort((a, b) => a.name.localeCompare(b.name, "en"));
}

function describeInFull(entryPoint) {
  const declarations = exportsOf(entryPoint.types).map(({ name, symbol }) => {
    if (name !== symbol.name) return `export { ${symbol.name} as ${name} };`;
    const isBorrowed = fromRuntime.has(symbol) && entryPoint.name !== "@sessionkeep/runtime";
    return isBorrowed ? `export { ${name} } from "@sessionkeep/runtime";` : textOf(symbol);
  });
  const hidden = unexported(entryPoint).map(textOf);
  return [block(declarations), ...(hidden.length ? ["Used above, but not exported:", block(hidden)] : [])];
}

const describeByName = ({ types }) => [
  "Names only. The [runtime's list](runtime.md) has the signatures of those that are meant for users.",
  exportsOf(types)
    .map(({ name }) => `- \`${name}\``)
    .join("\n"),
];

/** An entry point of `sessionkeep` repeats another package's, so only a difference is spelled out. */
function describeAsCopy({ types }) {
  const linesOf = (file) => exportsOf(file).map(({ name, symbol }) => `${name}: ${textOf(symbol)}`);
  const own = linesOf(types);
  const original = inFull.find((other) => linesOf(other.types).join() === own.join());
  return [original ? `The same as \`${original.name}\`.` : block(symbolsOf({ types }).map(textOf))];
}

const fileOf = (each) => `${basename(each.name)}.md`;

test.each(packages)("api/ lists what $name exports (after a change, `npm run api`)", async (each) => {
  const describe =
    each === frontDoor ? describeAsCopy : NAMES_ONLY.includes(each.name) ? describeByName : describeInFull;
  const sections = each.entryPoints.flatMap((entryPoint) => [
    `# ${entryPoint.name}`,
    ...describe(entryPoint),
  ]);
  const text = ["<!-- Written by `npm run api`. -->", ...sections].join("\n\n");
  await expect(`${text}\n`).toMatchFileSnapshot(join(ROOT, "api", fileOf(each)));
});

test.each(entryPointsOf(packages))("every name of $name has TSDoc", (entryPoint) => {
  expect(symbolsOf(entryPoint).flatMap(undocumented)).toEqual([]);
});
