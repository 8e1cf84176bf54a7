import assert from "node:assert/strict";
import type { StoreAdapter } from "@sessionkeep/core";
import type { Case } from "../case.js";
import {
  A,
  appendTo,
  type Cases,
  commit,
  commitAll,
  create,
  event,
  KINDS,
  logLengths,
  noise,
  readLog,
  same,
  sessionKey,
  update,
  type Write,
} from "../case.js";

/** Keys, tags and revisions that a careless store would confuse, or take for something else. */
const NAMES = [
  ...["name", "Name", "NAME", "name ", " name", "\u00e9", "e\u0301", "e", "😀", "a\u2028b", "\ufeffname"],
  ...[".", "..", "../up", "a/b", "a\\b", "a%2Fb", "/root", "CON", "agent:..:x", "agent:../..:x", "agent::"],
  ...["agent:main:main", "agent:Main:main", "agent:main:Main", "agent:__proto__:x"],
  ...["'; select 1; --", '"', "$1", "?", "%", "_", "{a,b}", "a,b", "NULL", "null", "undefined"],
  ...["__proto__", "constructor", "toString", "$meta", "1", "01", "1.0"],
  ...[`${noise(511)}a`, `${noise(511)}b`, `agent:${noise(504)}:x`, "😀".repeat(128)],
];

const LOG_NAMES = [
  ...["log", "Log", "LOG", "log.", "log.jsonl", "l_g", ".", "..", "...", "-", "-rf", "CON", "1", "01"],
  ...["sessions", "sessions.json", "__proto__", "constructor", `${noise(127)}a`, `${noise(127)}b`],
];

const JSON_TEXTS = [
  {},
  { text: "a\u0000b", "\u0000": "\\u0000" },
  { high: "\ud800", low: "\udc00", reversed: "\udc00\ud800" },
  { text: "\u2028\u2029\u0085\ufeff\uffff\u007f\r\n\t" },
  { text: "👩‍👩‍👧 สวัสดี 你好 \u00e9 e\u0301" },
  { text: `'"\\ \\\\x00 $1 ? %s {a,"b"}` },
  { zebra: 1, b: { z: 1, a: 2 }, apple: [null, true, {}, []], "": 0 },
  { numbers: [Number.MAX_SAFE_INTEGER, 2 ** 64, 1e21, Number.MAX_VALUE, 5e-324, 1e-7, 0.1 + 0.2] },
  {
    key: 1,
    kind: 2,
    revision: 3,
    updatedAt: "4",
    tags: 5,
    value: 6,
    logs: 7,
    sessionId: "../8",
    in: { $a: 9 },
  },
  { ["__proto__"]: { admin: true }, constructor: 1, toJSON: 2 },
].map((value) => JSON.stringify(value));

/** Checks what was just written, and again after reopening, when no cache can answer for the storage. */
async function checkTwice(
  open: Parameters<Case>[0],
  writes: Write[],
  check: (store: StoreAdapter) => Promise<void>,
) {
  const store = await open();
  await commitAll(store, writes);
  await check(store);
  await store.close();
  await check(await open());
}

/** The store holds the record and the events of each of these first writes. */
async function holds(store: StoreAdapter, writes: Write[]): Promise<void> {
  same(
    await store.load(writes.map(({ key }) => key)),
    writes.map(({ record }) => record),
  );
  for (const { key, append = [] } of writes) {
    same(await logLengths(store, key), append.map(({ log, events }) => `${log}:${events.length}`).sort());
    for (const { log, events } of append) same(await readLog(store, key, log), events);
  }
}

export const exactnessCases: Cases = {
  async "keys are case-sensitive data of up to 512 bytes"(open) {
    const writes = NAMES.map((key) => create(key, { append: [appendTo("log", 0, key)] }));
    await checkTwice(open, writes, async (store) => {
      await holds(store, writes);
      const scanned = await store.scan({ kind: "session", order: "key", limit: 1000 });
      same(scanned.map(({ key }) => key).sort(), NAMES.toSorted());
    });
  },

  async "a key that names a property of every object is absent until it is made"(open) {
    const store = await open();
    await commit(store, create(A, { append: [appendTo("log", 0, "x")] }));
    for (const name of ["__proto__", "constructor", "toString"]) {
      same(
        [await store.load([name]), await store.logs([name]), await readLog(store, A, name)],
        [[undefined], [[]], []],
      );
    }
  },

  async "tags and revisions are case-sensitive data of up to 512 bytes"(open) {
    const writes = NAMES.map((name, n) =>
      create(sessionKey(n), { revision: name, tags: ["zz", name, "aa"] }),
    );
    const store = await open();
    await commitAll(store, writes);
    await store.close();
    const reopened = await open();
    await holds(reopened, writes);
    for (const { record } of writes) {
      same(await reopened.scan({ kind: "session", order: "key", tag: record.revision, limit: 9 }), [record]);
    }
    await commitAll(
      reopened,
      writes.map((write) => update(write)),
    );
  },

  async "log names are case-sensitive data of up to 128 characters"(open) {
    const writes = [create(A, { append: LOG_NAMES.map((log) => appendTo(log, 0, log)) })];
    await checkTwice(open, writes, (store) => holds(store, writes));
  },

  async "a record of any kind can be under any key"(open) {
    const stems = [
      "agent:main:dm:",
      "agent:other:",
      "note:agent:main:",
      "archive:agent:main:",
      "meta:",
      "bare",
    ];
    const writes = stems.flatMap((stem) =>
      KINDS.map((kind) => create(stem + kind, { kind, append: [appendTo("log", 0, stem + kind)] })),
    );
    await checkTwice(open, writes, async (store) => {
      await holds(store, writes);
      for (const kind of KINDS) {
        const scanned = await store.scan({ kind, order: "key", limit: 100 });
        same(
          scanned.map(({ key }) => key),
          stems.map((stem) => stem + kind).sort(),
        );
      }
    });
  },

  async "values and events come back as the very same text"(open) {
    const writes = JSON_TEXTS.map((value, n) => create(sessionKey(`v${n}`), { value }));
    writes.push(
      create(sessionKey("w"), { append: [{ log: "log", from: 0, events: [...JSON_TEXTS, '{"$a":1}'] }] }),
    );
    await checkTwice(open, writes, async (store) => {
      await holds(store, writes);
      same(
        await store.scan({ kind: "session", order: "key", limit: 100 }),
        writes.map(({ record }) => record),
      );
    });
  },

  async "an event of 32 MiB and a large value come back whole"(open) {
    // Three-byte characters straddle the edge of any buffer whose size is a power of two.
    const text = "語".repeat(100_000);
    const large = event(text.padEnd(32 * 2 ** 20 - event("").length - 2 * text.length, noise(999)));
    const events = [event("before"), large, event("after")];
    const store = await open();
    await commit(store, create(A, { value: event(text), append: [{ log: "log", from: 0, events }] }));
    await store.close();

    const reopened = await open();
    const found = await readLog(reopened, A, "log");
    // Compared by hand, since a diff of this size would bury the report.
    same(
      found.map((one, n) => one === events[n]),
      [true, true, true],
    );
    assert.ok((await reopened.load([A]))[0]?.value === event(text), "the value changed");
    same(await reopened.read([{ key: A, log: "log", from: 2, to: 3 }]), [[event("after")]]);
  },
};
