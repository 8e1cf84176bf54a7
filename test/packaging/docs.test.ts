import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, posix } from "node:path";
import Slugger from "github-slugger";
import { marked } from "marked";
import { expect, onTestFinished, test } from "vitest";
import { tempFolder } from "../mind/support.js";
import { ROOT, run, scoped, TSC } from "./packages.mjs";

const inside = (folder) => readdirSync(join(ROOT, folder)).map((name) => `${folder}/${name}`);
const pages = [".", "docs", ...inside("packages"), ...inside("examples")]
  .filter((path) => statSync(join(ROOT, path)).isDirectory())
  .flatMap(inside)
  .filter((path) => path.endsWith(".md"))
  .map(posix.normalize);

const read = (page) => readFileSync(join(ROOT, page), "utf8");

function tokensOf(page, ...types) {
  const tokens = [];
  marked.walkTokens(marked.lexer(read(page)), (token) => void tokens.push(token));
  return tokens.filter(({ type }) => types.includes(type));
}

const examplesOf = (page) =>
  tokensOf(page, "code")
    .filter(({ lang }) => /^(ts|typescript)\b/.test(lang ?? ""))
    .map(({ text }) => text);

function anchorsOf(page) {
  const slugger = new Slugger();
  return tokensOf(page, "heading").map(({ text }) => slugger.slug(text));
}

/** Writes modules where `sessionkeep` is the built package, and the frameworks can be found. */
function writeProject(files) {
  const cache = join(ROOT, "test/node_modules/.cache");
  mkdirSync(cache, { recursive: true });
  const folder = mkdtempSync(join(cache, "docs-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), String(text));
  return folder;
}

test("every TypeScript example type-checks against the built packages", async () => {
  const examples = pages.flatMap((page) =>
    examplesOf(page).map((text, index) => [`${page.replaceAll("/", "_")}.${index + 1}.mts`, text]),
  );
  const entryPoints = scoped.flatMap(({ entryPoints }) => entryPoints);
  const compilerOptions = {
    target: "es2023",
    lib: ["es2023", "esnext.disposable"],
    module: "nodenext",
    types: ["node"],
    strict: true,
    verbatimModuleSyntax: true,
    skipLibCheck: true,
    noEmit: true,
    paths: Object.fromEntries(entryPoints.map(({ name, types }) => [name, [types]])),
  };
  const config = JSON.stringify({ compilerOptions, files: examples.map(([name]) => name) });
  const folder = writeProject({ ...Object.fromEntries(examples), "tsconfig.json": config });
  expect(await run(folder, process.execPath, TSC)).toBe("");
});

test("the README's quick start answers its message, and only once", async () => {
  const program = join(writeProject({ "start.mjs": examplesOf("README.md")[0] }), "start.mjs");
  const cwd = await tempFolder();
  expect(await run(cwd, process.execPath, program)).toMatch(/^to 123: .*1 message/);
  expect(await run(cwd, process.execPath, program)).toBe("");
});

test.each(pages)("the relative links of %s lead to a file, and to its heading", (page) => {
  const broken = tokensOf(page, "link", "image")
    .map(({ href }) => href)
    .filter((href) => !URL.canParse(href))
    .filter((href) => {
      const [path, anchor] = href.split("#").map(decodeURIComponent);
      const target = path ? join(dirname(page), path) : page;
      if (!existsSync(join(ROOT, target))) return true;
      return anchor && target.endsWith(".md") && !anchorsOf(target).includes(anchor);
    });
  expect(broken).toEqual([]);
});
