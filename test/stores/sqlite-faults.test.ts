import { execFileSync, spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import Database from "better-sqlite3";
import { expect, onTestFinished, test, vi } from "vitest";
import {
  A,
  appendTo,
  B,
  bulkySession,
  commit,
  commitAll,
  create,
  logLengths,
  noise,
  sessionKey,
  times,
  update,
} from "./sql/data.js";
import { startInstance } from "./sql/instances.js";
import { sqlitePlace } from "./sql/sqlite.js";

const hasPrlimit = spawnSync("prlimit", ["--version"]).status === 0;

// A limit on the size of files fails writes part of the way, as a full disk does, and needs no mount.
test.skipIf(!hasPrlimit)(
  "a full disk leaves the old state, and the store works again afterwards",
  async () => {
    const { path, open, connect } = await sqlitePlace();
    const { pid, call } = await startInstance("sqlite");
    const allowFilesUpTo = (bytes: unknown) => execFileSync("prlimit", [`--pid=${pid}`, `--fsize=${bytes}:`]);
    const unavailable = { code: "STORE_UNAVAILABLE", message: expect.stringMatching(/free/i) };

    allowFilesUpTo(1000);
    await expect(call("open", { path })).rejects.toMatchObject(unavailable);
    allowFilesUpTo("unlimited");
    await call("open", { path });
    const reader = await open({ readOnly: true });

    let last = create(A, { append: [appendTo("log", 0, "first")] });
    await call("commit", [last]);
    for (const [n, room] of [0, 100, 5000, 150_000].entries()) {
      const next = update(last, { tags: [`tag${n}`], append: [appendTo("log", n + 1, noise(200_000))] });
      allowFilesUpTo(statSync(`${path}-wal`).size + room);
      await expect(call("commit", [next])).rejects.toMatchObject(unavailable);
      expect(await call("load", [A])).toEqual([last.record]);
      expect(await logLengths(reader, A)).toEqual([`log:${n + 1}`]);
      allowFilesUpTo("unlimited");
      expect(await call("commit", [next])).toEqual(["committed"]);
      last = next;
    }

    allowFilesUpTo(100_000);
    for (const options of [{}, { scrub: true }]) {
      await expect(call("reclaim", options)).rejects.toMatchObject(unavailable);
    }
    allowFilesUpTo("unlimited");
    await call("reclaim", { scrub: true });
    expect(await logLengths(reader, A)).toEqual(["log:5"]);
    expect(connect().pragma("integrity_check", { simple: true })).toBe("ok");
  },
);

test("timers and reads go on while a commit waits for another writer", async () => {
  const { open, connect } = await sqlitePlace();
  const pragma = vi.spyOn(Database.prototype, "pragma");
  const store = await open();
  const own = pragma.mock.contexts.at(-1);
  pragma.mockRestore();
  // SQLite's own wait sleeps on the calling thread.
  expect(own.pragma("busy_timeout", { simple: true })).toBe(0);
  const other = connect().exec("begin immediate");
  const waiting = store.commit([create(A)]);
  await sleep(20);
  expect(await store.load([A])).toEqual([undefined]);
  other.exec("commit");
  expect(await waiting).toEqual(["committed"]);
});

test("commits that wait in line for a lock all give up after one timeout", async () => {
  const { open, connect } = await sqlitePlace();
  const store = await open({ timeoutMs: 60_000 });
  const other = connect().exec("begin immediate");
  const clock = vi.spyOn(performance, "now").mockReturnValue(0);
  onTestFinished(() => clock.mockRestore());
  const waiting = Promise.allSettled([store.commit([create(A)]), store.commit([create(B)])]);
  await sleep(1);
  clock.mockReturnValue(60_000);
  try {
    const failure = { reason: { code: "STORE_UNAVAILABLE", message: expect.stringContaining("timeoutMs") } };
    expect(await waiting).toMatchObject([failure, failure]);
  } finally {
    other.exec("commit");
  }
  await commit(store, create(A));
});

test("the log stays bounded through 100,000 appends, with readers that never pause together", async () => {
  const { path, open, connect } = await sqlitePlace();
  const store = await open();
  const readers = times(2, connect);
  let turn = 0;
  const handOver = () => {
    readers[turn % 2].exec("begin").prepare("select count(*) from records").get();
    if (turn++ > 0) readers[turn % 2].exec("commit");
  };
  handOver();
  const reading = setInterval(handOver, 1);
  onTestFinished(() => clearInterval(reading));

  const text = noise(800);
  let writes = times(100, (n) => create(sessionKey(n)));
  await commitAll(store, writes);
  let largest = 0;
  for (let from = 0; from < 1000; from += 4) {
    writes = writes.map((write) =>
      update(write, { append: [appendTo("log", from, text, text, text, text)] }),
    );
    await commitAll(store, writes);
    largest = Math.max(largest, statSync(`${path}-wal`).size);
    handOver();
  }
  expect(await logLengths(store, A)).toEqual(["log:1000"]);
  expect(largest).toBeLessThan(52 * 2 ** 20);
});

test("a long reader stops no commit, and the log shrinks once it has left", async () => {
  const { path, open, connect } = await sqlitePlace();
  const store = await open();
  const backup = connect();
  backup.exec("begin").prepare("select count(*) from records").get();
  for (let n = 0; n < 7; n++) await commit(store, bulkySession(n, 1, 8 * 2 ** 20));
  expect(statSync(`${path}-wal`).size).toBeGreaterThan(56 * 2 ** 20);
  backup.exec("commit");
  for (const n of [7, 8]) await commit(store, create(sessionKey(n)));
  expect(statSync(`${path}-wal`).size).toBeLessThanOrEqual(48 * 2 ** 20);
});
