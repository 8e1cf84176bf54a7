import fs from "node:fs";
import { expect, test, vi } from "vitest";
import {
  A,
  appendTo,
  B,
  commit,
  commitAll,
  create,
  event,
  indexedEvents,
  MAP,
  remove,
  SESSIONS,
  sessionKey,
  storeFolder,
  times,
  update,
} from "./json-folder.js";

const KILOBYTE = "x".repeat(1000);

/** The bytes that pass through one kind of system call during some work. */
async function bytesThrough(call: "readSync" | "writeSync", work: () => Promise<unknown>) {
  const real = fs[call] as (...args: unknown[]) => number;
  let bytes = 0;
  const counting = (...args: unknown[]) => {
    const count = real(...args);
    bytes += count;
    return count;
  };
  // Not a spy, which would keep every buffer that it sees.
  Object.assign(fs, { [call]: counting });
  await work().finally(() => Object.assign(fs, { [call]: real }));
  return bytes;
}

test("a message costs about the same bytes among 100 or 100,000 sessions, folds included", async () => {
  async function bytesWrittenAmong(sessions: number) {
    const folder = storeFolder();
    const store = await folder.open();
    await commitAll(
      store,
      times(sessions, (n) => create(sessionKey(n))),
    );
    let last = await commit(store, create("agent:main:main"));
    await store.reclaim({});
    const before = folder.read(MAP);
    const bytes = await bytesThrough("writeSync", async () => {
      for (let n = 0; n < 9000; n += 1) {
        last = update(last, { append: [appendTo("s", n, KILOBYTE.repeat(10))] });
        await store.commit([last]);
      }
    });
    expect(folder.read(MAP) === before, "the map was never folded").toBe(false);
    expect(fs.statSync(folder.path(folder.journal())).size).toBeLessThan(2 ** 26);
    return bytes;
  }
  expect((await bytesWrittenAmong(100_000)) / (await bytesWrittenAmong(100))).toBeLessThan(1.5);
});

test("a slice of a large transcript reads only its own part of the file", async () => {
  const folder = storeFolder();
  const writer = await folder.open();
  const events = times(30_000, (n) => event(n + KILOBYTE));
  await commit(writer, create(A, { append: [{ log: "s", from: 0, events }] }));
  await writer.close();

  for (const [from, atMost] of [
    [29_980, 100_000],
    [15_000, 1_200_000],
    [0, 100_000],
  ] as const) {
    const bytes = await bytesThrough("readSync", async () => {
      const store = await folder.open();
      expect(await store.read([{ key: A, log: "s", from, to: from + 20 }])).toEqual([
        events.slice(from, from + 20),
      ]);
    });
    expect(bytes).toBeLessThan(atMost);
  }
});

test("a search opens only the logs in its scope, and stops once it has the newest hits", async () => {
  const store = await storeFolder().open();
  await commitAll(
    store,
    times(500, (n) => create(sessionKey(n), indexedEvents(`s${n}`, 0, [[n, "word"]]))),
  );
  await store.reclaim({});
  const opens = vi.spyOn(fs, "openSync");
  expect(await store.search({ terms: ["word"], keys: [A], limit: 3 })).toMatchObject([{ key: A }]);
  expect(opens).toHaveBeenCalledTimes(1);
  expect(await store.search({ terms: ["word"], limit: 2 })).toMatchObject([{ at: 499 }, { at: 498 }]);
  expect(opens.mock.calls.length).toBeLessThan(10);
});

test.runIf(process.platform === "linux")("open files stay few, however many logs there are", async () => {
  const openFiles = () => fs.readdirSync("/proc/self/fd").length;
  const before = openFiles();
  const store = await storeFolder().open({ durability: "full" });
  const { fdatasync } = fs;
  let most = 0;
  vi.spyOn(fs, "fdatasync").mockImplementation((fd, done) => {
    most = Math.max(most, openFiles());
    fdatasync(fd, done);
  });
  await commitAll(
    store,
    times(200, (n) => create(sessionKey(n), { append: [appendTo(`s${n}`, 0, n)] })),
  );
  await store.reclaim({});
  await store.read(times(200, (n) => ({ key: sessionKey(n), log: `s${n}`, from: 0, to: 1 })));
  expect(Math.max(most, openFiles()) - before).toBeLessThan(25);
  await store.close();
  await vi.waitFor(() => expect(openFiles()).toBeLessThanOrEqual(before), 60_000);
});

test("deleting and reclaiming shrinks the folder, and a stranger's files are kept but not counted", async () => {
  const folder = storeFolder();
  const store = await folder.open();
  const runs = times(1000, (n) => create(`agent:main:cron:${n}`, indexedEvents(`run${n}`, 0, [[n, "word"]])));
  await commitAll(store, runs);
  await store.reclaim({});
  const full = folder.bytes();
  expect((await store.usage()).bytes).toBe(full);

  const strangers = [
    "README",
    "agents/list",
    `${SESSIONS}/mine.jsonl`,
    `${MAP}.bak.mine`,
    "index/x",
    "journal/x",
  ];
  for (const name of strangers) folder.write(name, "mine");
  await commitAll(store, runs.slice(10).map(remove));
  await store.reclaim({ scrub: true });
  expect(folder.bytes()).toBeLessThan(full / 50);
  expect(await store.usage()).toMatchObject({ bytes: folder.bytes() - strangers.length * "mine".length });
  expect(strangers.map(folder.read)).toEqual(strangers.map(() => "mine"));
});

test("a large map keeps three backups, adds one only if it changed, and is never absent", async () => {
  const folder = storeFolder();
  const store = await folder.open();
  const backups = () => folder.files().filter((name) => name.startsWith(`${MAP}.bak.`));
  await commit(store, create(sessionKey("first")));
  await store.reclaim({ rotateBytes: 1_000_000 });
  expect(backups()).toEqual([]);

  const removals = [vi.spyOn(fs, "renameSync"), vi.spyOn(fs, "unlinkSync")];
  const versions: string[] = [];
  for (let n = 0; n < 5; n++) {
    await commit(store, create(sessionKey(n)));
    await store.reclaim({ rotateBytes: 1 });
    await store.reclaim({ rotateBytes: 1 });
    versions.push(folder.read(MAP));
  }
  expect(backups().map(folder.read)).toEqual(versions.slice(-3));
  expect(removals.flatMap(({ mock }) => mock.calls.map(([path]) => path))).not.toContain(folder.path(MAP));
});

test("a scrub leaves no trace of a deleted key in any file", async () => {
  const folder = storeFolder();
  const store = await folder.open();
  const secret = await commit(
    store,
    create(A, { value: '{"label":"secret"}', ...indexedEvents("a", 0, [[1, "secret"]]) }),
  );
  await commit(store, create(B));
  await store.reclaim({ rotateBytes: 1 });
  await commit(store, remove(await commit(store, update(secret, indexedEvents("a", 1, [[2, "secret"]])))));
  await store.reclaim({ rotateBytes: 1, scrub: true });
  expect(JSON.stringify(folder.snapshot())).not.toMatch(new RegExp(`secret|${A}`));
  expect(folder.read(MAP)).toContain(B);
});
