// Bundles the web app into dist/app. It needs only the root's dependencies, and no workspace links.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const here = fileURLToPath(new URL(".", import.meta.url));

const { metafile } = await build({
  absWorkingDir: here,
  entryPoints: {
    index: "src/app/index.html",
    icon: "src/app/icon.svg",
    app: "src/app/main.tsx",
    style: "src/app/styles/index.css",
  },
  outdir: "dist/app",
  loader: { ".html": "copy", ".svg": "copy" },
  // A browser can load only the runtime's pure part.
  alias: { "@sessionkeep/runtime": "../runtime/src/core.ts" },
  inject: ["src/app/data/buffer.ts"],
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2023",
  legalComments: "none",
  metafile: true,
  logLevel: "warning",
});

const libraries = new Set(
  Object.values(metafile.outputs)
    .flatMap(({ inputs }) => Object.keys(inputs))
    .flatMap((path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []),
);
const licenses = [...libraries].sort().map((library) => {
  const folder = join(here, library);
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  return `# ${library.split("node_modules/").pop()}\n\n${readFileSync(join(folder, file), "utf8")}`;
});
writeFileSync(join(here, "dist/app/LICENSES.txt"), licenses.join("\n\n"));
