import fs from "node:fs";
import type { IndexHit, IndexQuery } from "@sessionkeep/core";
import type { Log } from "../catalog/entry.js";
import { ifPresent } from "../disk/files.js";
import { termsFileOf } from "../disk/layout.js";
import { Pace } from "../disk/pace.js";
import type { Replica } from "../replica.js";
import { blocksOfLines } from "./lines.js";
import { matchLines, needles } from "./terms.js";

const newestFirst = (a: IndexHit, b: IndexHit) => b.at - a.at || b.position - a.position;

/** Reads the terms of the logs in scope, the latest log first, until no other could make the list. */
export async function searchLogs(replica: Replica, { terms, keys, limit }: IndexQuery): Promise<IndexHit[]> {
  const { entries } = replica.catalog;
  const scope: { key: string; name: string; newest: number }[] = [];
  for (const key of keys ? new Set(keys) : entries.keys()) {
    for (const [name, { termBytes, newest }] of entries.get(key)?.logs ?? []) {
      if (termBytes > 0) scope.push({ key, name, newest });
    }
  }
  scope.sort((a, b) => b.newest - a.newest);

  const wanted = needles(terms);
  const pace = new Pace();
  const best: IndexHit[] = [];
  let floor = Number.NEGATIVE_INFINITY;
  const trim = () => {
    best.sort(newestFirst).splice(limit);
    floor = best[limit - 1]?.at ?? floor;
  };
  for (const { key, name, newest } of scope) {
    if (newest < floor) break;
    const log = replica.catalog.log(key, name);
    if (!log) continue;
    let hasTranscript: boolean | undefined;
    for (const block of termBlocks(replica, log)) {
      matchLines(block, wanted, (position, at) => {
        if (at < floor) return;
        hasTranscript ??= fs.existsSync(`${replica.dir}/${log.path}`);
        if (hasTranscript && best.push({ key, log: name, position, at }) >= 2 * limit) trim();
      });
      if (pace.due) await pace.rest();
    }
  }
  trim();
  return best;
}

function* termBlocks(replica: Replica, log: Log): Generator<Buffer> {
  const tails = replica.tailsOf(log);
  const stored = (tails[0]?.base ?? log).termBytes;
  for (const { terms } of tails) if (terms.length > 0) yield Buffer.from(`${terms.join("\n")}\n`);
  if (stored === 0) return;
  const fd = ifPresent(() => fs.openSync(`${replica.dir}/${termsFileOf(log.id)}`, "r"));
  if (fd === undefined) return;
  try {
    yield* blocksOfLines(fd, 0, stored);
  } finally {
    fs.closeSync(fd);
  }
}
