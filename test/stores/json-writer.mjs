// A process that counts on a few shared keys, folds often, and prints each commit once it is acknowledged.
// In the mode "pause" it waits for a byte of input before one file operation of each round, a later one
// each time, and ends when a round has no more.
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import { openJsonStore } from "../../dist/packages/store-json/index.js";

const [dir, mode, ...keys] = process.argv.slice(2);
const store = await openJsonStore({ dir, durability: mode === "full" ? "full" : "process" });
const { readSync, writeSync } = fs;
const say = (line) => writeSync(1, `${line}\n`);

async function count(key) {
  const [old] = await store.load([key]);
  const from = old ? JSON.parse(old.value).count : 0;
  const revision = randomUUID();
  const events = [JSON.stringify({ text: revision })];
  const [outcome] = await store.commit([
    {
      key,
      expected: old?.revision,
      record: { key, kind: "session", revision, updatedAt: 0, tags: [], value: `{"count":${from + 1}}` },
      drop: ["latest"],
      append: [
        { log: "all", from, events },
        { log: "latest", from: 0, events },
      ],
    },
  ]);
  if (outcome === "committed") say(`${key} ${from} ${revision}`);
}

if (mode === "pause") {
  let untilPause = 0;
  for (const name of ["openSync", "writeSync", "renameSync", "unlinkSync", "mkdirSync", "statSync"]) {
    const real = fs[name];
    fs[name] = (...args) => {
      if (--untilPause === 0) {
        say("paused");
        readSync(0, Buffer.alloc(1));
      }
      return real(...args);
    };
  }
  for (let round = 1; untilPause <= 0; round++) {
    untilPause = round;
    await count(keys[0]);
    await store.reclaim({});
  }
} else {
  for (let round = 1; ; round++) {
    await count(keys[round % keys.length]);
    if (round % 7 === 0) await store.reclaim({});
  }
}
