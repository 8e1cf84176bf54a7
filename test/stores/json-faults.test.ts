import fs from "node:fs";
import { expect, test, vi } from "vitest";
import {
  A,
  appendTo,
  B,
  C,
  commit,
  commitAll,
  contents,
  create,
  event,
  indexedEvents,
  MAP,
  readLog,
  remove,
  SESSIONS,
  storeFolder,
  update,
} from "./json-folder.js";

const failure = (code: string) => Object.assign(new Error(code), { code });

/** A folded store, and one call that appends, drops, deletes and creates across three map files. */
async function beforeBusyCall() {
  const folder = storeFolder();
  const store = await folder.open();
  const a = await commit(store, create(A, { append: [appendTo("a", 0, 0), appendTo("old", 0, 0)] }));
  const b = await commit(store, create("agent:other:main", indexedEvents("b", 0, [[1, "word"]])));
  await store.reclaim({});
  const changes = [
    update(a, { drop: ["old"], append: [appendTo("a", 1, 1)] }),
    remove(b),
    create("note:agent:main:x", { kind: "note", ...indexedEvents("text", 0, [[2, "word"]]) }),
  ];
  return { folder, store, changes };
}

/** Calls `step` before each call that changes the disk, until the returned function is called. */
function beforeEachWrite(step: () => void) {
  let inside = false;
  const names = ["writeSync", "writeFileSync", "renameSync", "mkdirSync", "unlinkSync", "openSync"] as const;
  for (const name of names) {
    const real = fs[name] as (...args: unknown[]) => never;
    vi.spyOn(fs, name).mockImplementation((...args: unknown[]) => {
      if (!inside && args[1] !== "r") {
        inside = true;
        try {
          step();
        } finally {
          inside = false;
        }
      }
      return real(...args);
    });
  }
  return () => vi.restoreAllMocks();
}

test.each([
  ["empty", () => ""],
  ["NULs", (text: string) => "\0".repeat(text.length)],
  ["half a document", (text: string) => text.slice(0, text.length / 2)],
  ["an array", () => "[]"],
  ["null", () => "null"],
  ["a path out of the store", (text: string) => text.replace('"a.jsonl"', '"../../a.jsonl"')],
])("a sessions.json that is %s is refused by name, and kept", async (_, damage) => {
  const { folder, store } = await beforeBusyCall();
  await store.close();
  folder.write(MAP, damage(folder.read(MAP)));
  const before = folder.snapshot();
  await expect(folder.open()).rejects.toMatchObject({
    code: "STORE_DAMAGED",
    message: expect.stringContaining(folder.path(MAP)),
  });
  expect(folder.snapshot()).toEqual(before);
});

test("a journal that is torn anywhere in its last commit loses only that, and takes more", async () => {
  const folder = storeFolder();
  const store = await folder.open();
  const a = await commit(store, create(A));
  const whole = folder.read(folder.journal()).length;
  await commit(store, create(B));
  const journal = folder.read(folder.journal());
  const tails = [1, 5, 40, journal.length - whole - 1].map((length) => journal.slice(whole, whole + length));

  for (const tail of [...tails, "\0".repeat(100)]) {
    const crashed = folder.copy();
    crashed.write(crashed.journal(), journal.slice(0, whole) + tail);
    const c = await commit(await crashed.open(), create(C));
    expect(await (await crashed.open()).load([A, B, C])).toEqual([a.record, undefined, c.record]);
  }
});

test("a journal that was changed or lost is refused", async () => {
  const { folder, store, changes } = await beforeBusyCall();
  await commitAll(store, changes);
  const [changed, lost] = [folder.copy(), folder.copy()];
  changed.write(changed.journal(), changed.read(changed.journal()).replace("word", "ward"));
  fs.rmSync(lost.path(lost.journal()));
  await expect(changed.open()).rejects.toMatchObject({ code: "STORE_DAMAGED" });
  await expect(lost.open()).rejects.toMatchObject({ code: "STORE_DAMAGED" });
});

test("a transcript that was cut short keeps the positions of what is left and what follows", async () => {
  const folder = storeFolder();
  const store = await folder.open();
  const a = await commit(store, create(A, { append: [appendTo("a", 0, 0, 1, 2)] }));
  await store.reclaim({});
  fs.truncateSync(folder.path(`${SESSIONS}/a.jsonl`), event(0).length + 4);
  await commit(store, update(a, { append: [appendTo("a", 3, 3, 4)] }));
  await store.reclaim({});
  expect(await readLog(store, A, "a")).toEqual([0, 3, 4].map(event));
  expect(await store.read([{ key: A, log: "a", from: 3, to: 4 }])).toEqual([[event(3)]]);
});

test("a crash before any write of a commit or a fold leaves the old state or the new", async () => {
  const { folder, store, changes } = await beforeBusyCall();
  const old = await contents(store);
  const crashes: { left: typeof folder; acknowledged: boolean }[] = [];
  let acknowledged = false;
  const stop = beforeEachWrite(() => crashes.push({ left: folder.copy(), acknowledged }));
  await commitAll(store, changes);
  acknowledged = true;
  await store.reclaim({});
  stop();

  const changed = await contents(store);
  expect(crashes.length).toBeGreaterThan(20);
  for (const { left, acknowledged } of crashes) {
    const found = await contents(await left.open({ readOnly: true }));
    expect(acknowledged ? [changed] : [old, changed]).toContainEqual(found);
    await (await left.open()).close();
    expect(await contents(await left.open())).toEqual(found);
  }
});

test("a disk that fills at any write leaves the old state or the new, and works again afterwards", async () => {
  let room = 0;
  for (let filled = true; filled; room++) {
    const { folder, store, changes } = await beforeBusyCall();
    const old = await contents(store);
    const unharmed = await folder.copy().open();
    await commitAll(unharmed, changes);
    const changed = await contents(unharmed);

    let writes = 0;
    const stop = beforeEachWrite(() => {
      if (writes++ >= room) throw failure("ENOSPC");
    });
    const refusal = await store.commit(changes).then(
      () => undefined,
      (error) => error,
    );
    const error = refusal ?? (await store.reclaim({}).catch((error) => error));
    stop();
    filled = writes > room;
    if (filled)
      expect(error).toMatchObject({
        code: "STORE_UNAVAILABLE",
        message: expect.stringContaining("disk space"),
      });
    expect(await contents(await folder.open({ readOnly: true }))).toEqual(refusal ? old : changed);

    if (refusal) await commitAll(store, changes);
    await store.reclaim({});
    expect(await contents(await folder.open())).toEqual(changed);
  }
  expect(room).toBeGreaterThan(20);
});

test("a commit that the disk takes half of is refused, and can be made again", async () => {
  const { folder, store, changes } = await beforeBusyCall();
  const old = await contents(store);
  const { writeSync } = fs;
  vi.spyOn(fs, "writeSync").mockImplementationOnce((fd, bytes) =>
    writeSync(fd, bytes.slice(0, bytes.length / 2)),
  );
  await expect(store.commit(changes)).rejects.toMatchObject({ code: "STORE_UNAVAILABLE" });
  expect(await contents(await folder.open())).toEqual(old);
  await commitAll(store, changes);
  expect(await contents(await folder.open())).toEqual(await contents(store));
});

test("a sync that fails is never acknowledged", async () => {
  const store = await storeFolder().open({ durability: "full" });
  vi.spyOn(fs, "fdatasync").mockImplementationOnce((_, done) => done(failure("EIO")));
  await expect(store.commit([create(A)])).rejects.toMatchObject({ code: "COMMIT_UNKNOWN" });
});

test("a fold waits out renames that each fail three times with EPERM", async () => {
  const { folder, store, changes } = await beforeBusyCall();
  await commitAll(store, changes);
  const expected = await contents(store);
  const { renameSync } = fs;
  const attempts = new Map<unknown, number>();
  vi.spyOn(fs, "renameSync").mockImplementation((from, to) => {
    attempts.set(to, (attempts.get(to) ?? 0) + 1);
    if (Number(attempts.get(to)) <= 3) throw failure("EPERM");
    renameSync(from, to);
  });
  await store.reclaim({});
  expect(folder.read(folder.journal())).not.toContain(A);
  expect(await contents(await folder.open())).toEqual(expected);
});
