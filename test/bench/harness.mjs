import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { query } from "../support/postgres-cluster.mjs";

/** Calls `use` with an empty folder and an empty database, and removes both afterwards. */
export async function inFreshPlace(cluster, use) {
  const dir = await mkdtemp(join(tmpdir(), "sessionkeep-bench-"));
  await query(cluster.url, "create database bench");
  try {
    return await use({ dir, url: cluster.url.replace(/postgres$/, "bench") });
  } finally {
    await query(cluster.url, "drop database bench with (force)");
    await rm(dir, { recursive: true });
  }
}

/** Runs a script of this folder in a new process, and returns the last thing that it sends back. */
export async function inProcess(script, input, onReady) {
  const child = fork(new URL(script, import.meta.url), [JSON.stringify(input)]);
  let result;
  child.on("message", (message) => {
    if (message === "ready") onReady(child);
    else result = message;
  });
  const [code] = await once(child, "close");
  if (code !== 0) throw new Error(`${script} failed on ${JSON.stringify({ ...input, place: undefined })}`);
  return result;
}

/** A figure to three significant digits. */
export const figure = (value) => value.toLocaleString("en-US", { maximumSignificantDigits: 3 });

/** Prints a Markdown table under a heading. */
export function printTable(title, header, rows) {
  const line = (cells) => `| ${cells.join(" | ")} |`;
  console.log(
    [`\n### ${title}\n`, line(header), line(header.map(() => "---")), ...rows.map(line)].join("\n"),
  );
}
