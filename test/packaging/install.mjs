// Installs the tarballs outside the checkout and uses them, on the Node that runs this file.
// `npm run test:install` runs it. It needs the registry and Postgres, and may compile better-sqlite3, once.
import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { startCluster } from "../support/postgres-cluster.mjs";
import { frontDoor, packAll, run, scoped, TSC } from "./packages.mjs";

const scratch = mkdtempSync(join(tmpdir(), "sessionkeep-"));
const app = join(scratch, "app");
cpSync(new URL("consumer", import.meta.url), app, { recursive: true });
const tarballs = await packAll(scratch);
const cluster = await startCluster();
after(async () => {
  await cluster.destroy();
  rmSync(scratch, { recursive: true });
});

const postgres = { adapter: "postgres", url: cluster.url };
const STORES = [{ adapter: "sqlite" }, { adapter: "json", dir: "json-store" }, postgres];
const LOADERS = process.features.require_module ? ["import", "require"] : ["import"];
const FRAMEWORKS = Object.keys(frontDoor.manifest.peerDependencies);
const NEEDS_FRAMEWORK = /\/(grammy|discord|slack|ai)$/;

const node = (...args) => run(app, process.execPath, ...args);
const write = (file, text) => writeFileSync(join(app, file), text);
const namesOf = (packages) => packages.flatMap(({ entryPoints }) => entryPoints.map(({ name }) => name));

/** Leaves the app with these packages of ours, these others, and nothing else. */
async function install(ours, others = []) {
  const dependencies = Object.fromEntries([
    ...ours.map((name) => [name, `file:${tarballs[name]}`]),
    ...["@types/node", ...others].map((name) => [name, frontDoor.manifest.devDependencies[name]]),
  ]);
  write("package.json", JSON.stringify({ type: "module", dependencies }));
  await run(app, "npm", "install", "--no-audit", "--no-fund");
}

async function runBot(name, stores) {
  for (const store of stores) {
    for (const how of LOADERS)
      assert.match(await node("bot.mjs", how, name, JSON.stringify(store)), /^agent:/);
  }
}

async function loadEach(names) {
  for (const how of LOADERS) await node("--eval", names.map((name) => `${how}("${name}");`).join(""));
}

/** Type-checks entry points from ESM and CommonJS, with their declarations. Returns the errors. */
async function typeErrors(names, moreFiles = []) {
  write("all.mts", names.map((name, index) => `export * as entry${index} from "${name}";`).join("\n"));
  write(
    "all.cts",
    names.map((name, index) => `export import entry${index} = require("${name}");`).join("\n"),
  );
  const compilerOptions = {
    target: "es2023",
    lib: ["es2023"],
    module: "nodenext",
    types: ["node"],
    strict: true,
    exactOptionalPropertyTypes: true,
    noUncheckedIndexedAccess: true,
    skipLibCheck: false,
    noEmit: true,
  };
  write("tsconfig.json", JSON.stringify({ compilerOptions, files: ["all.mts", "all.cts", ...moreFiles] }));
  return node(TSC, "--pretty", "false").then(
    () => [],
    ({ message }) => message.match(/^.*error TS.*/gm) ?? [message],
  );
}

/** The frameworks' own declarations are not ours to fix. */
const isOurs = (error) => !/^node_modules\/(?!@?sessionkeep\/)/.test(error);

async function listsSessions() {
  assert.match(
    await run(app, join(app, "node_modules/.bin/sessionkeep"), "sessions", "--json"),
    /agent:main:/,
  );
}

test("a bot on Postgres alone installs nothing native", async () => {
  const names = ["core", "runtime", "store-sql", "store-postgres"].map((name) => `@sessionkeep/${name}`);
  await install(names);
  assert.doesNotMatch(readFileSync(join(app, "package-lock.json"), "utf8"), /hasInstallScript/);
  const files = readdirSync(join(app, "node_modules"), { recursive: true });
  assert.equal(
    files.find((file) => /(\.node|binding\.gyp)$/.test(file)),
    undefined,
  );
  await runBot("@sessionkeep/runtime", [postgres]);
  assert.deepEqual(await typeErrors(names), []);
});

test("sessionkeep works alone, with no framework installed", async () => {
  await install(["sessionkeep"]);
  await runBot("sessionkeep", STORES);
  await listsSessions();
  await node("console.mjs", "sessionkeep", "sessionkeep/gateway");
  const names = namesOf([frontDoor]).filter((name) => !NEEDS_FRAMEWORK.test(name));
  await loadEach(names);
  assert.deepEqual(await typeErrors(names, ["usage.mts"]), []);
});

test("with the frameworks, every subpath of sessionkeep loads and type-checks", async () => {
  await install(["sessionkeep"], FRAMEWORKS);
  await loadEach(namesOf([frontDoor]));
  assert.deepEqual((await typeErrors(namesOf([frontDoor]))).filter(isOurs), []);
});

test("the scoped packages do the same without sessionkeep", async () => {
  await install(
    scoped.map(({ name }) => name),
    FRAMEWORKS,
  );
  await runBot("@sessionkeep/runtime", STORES);
  await listsSessions();
  await node("console.mjs", "@sessionkeep/runtime", "@sessionkeep/gateway");
  await loadEach(namesOf(scoped));
  assert.deepEqual((await typeErrors(namesOf(scoped))).filter(isOurs), []);
});
