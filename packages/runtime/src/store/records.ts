import { setImmediate } from "node:timers";
import {
  type Change,
  type CommitOutcome,
  hasLanded,
  type LogInfo,
  type LogRange,
  nextRevision,
  type ScanQuery,
  SessionError,
  type StoreAdapter,
  type StoredRecord,
} from "@sessionkeep/core";
import { Batcher } from "./batcher.js";
import { retrying } from "./retry.js";

/** A change, before it has been given its revision. */
export interface Write extends Omit<Change, "record"> {
  readonly record: Omit<StoredRecord, "key" | "revision"> | undefined;
}

/** The record after a write, or `"conflict"` if its revision had moved. */
export type Written = StoredRecord | undefined | "conflict";

const SCAN_PAGE = 500;
const LOG_PAGE_BYTES = 2 * 2 ** 20;

/** The store as the runtime uses it: calls are merged, faults are retried, and a write applies once. */
export class Records {
  readonly adapter: StoreAdapter;
  readonly #writer: string;
  readonly #readOnly: boolean;
  readonly #loads: Batcher<string, StoredRecord | undefined>;
  readonly #reads: Batcher<LogRange, string[]>;
  readonly #logs: Batcher<string, LogInfo[]>;
  readonly #commits: Batcher<Change, CommitOutcome>;
  readonly #writing = new Map<string, Promise<unknown>>();
  #writes = 0;

  constructor(adapter: StoreAdapter, writer: string, readOnly: boolean) {
    this.adapter = adapter;
    this.#writer = writer;
    this.#readOnly = readOnly;
    this.#loads = this.#merging((keys) => adapter.load(keys));
    this.#reads = this.#merging((ranges) => adapter.read(ranges));
    this.#logs = this.#merging((keys) => adapter.logs(keys));
    this.#commits = new Batcher({
      concurrency: adapter.concurrency ?? 1,
      run: (changes) => adapter.commit(changes),
      recover: (change) => this.#recover(change),
      sizeOf,
    });
  }

  load(key: string): Promise<StoredRecord | undefined> {
    return this.#loads.add(key);
  }

  read(range: LogRange): Promise<string[]> {
    return this.#reads.add(range);
  }

  logs(key: string): Promise<LogInfo[]> {
    return this.#logs.add(key);
  }

  /** Any other call on the adapter that is safe to repeat. */
  call<Result>(call: (adapter: StoreAdapter) => Promise<Result>): Promise<Result> {
    return retrying(this.adapter.location, () => call(this.adapter));
  }

  /** Every record that matches, a page at a time. */
  async *scan(query: Omit<ScanQuery, "limit">, limit = SCAN_PAGE): AsyncGenerator<StoredRecord[]> {
    for (let { after } = query; ; ) {
      const page = await this.call((adapter) => adapter.scan({ ...query, after, limit }));
      if (page.length > 0) yield page;
      if (page.length < limit) return;
      after = page.at(-1);
      // An adapter that answers at once would otherwise hold up every turn until the scan ends.
      await new Promise((resolve) => setImmediate(resolve));
    }
  }

  /** A range of any length, in pages of a few megabytes. It ends early if the log does. */
  async *readPages(
    { key, log, from, to }: LogRange,
    firstPage = 32,
  ): AsyncGenerator<{ from: number; events: string[] }> {
    for (let size = firstPage; from < to; ) {
      const end = Math.min(to, from + size);
      const events = await this.read({ key, log, from, to: end });
      if (events.length > 0) yield { from, events };
      if (from + events.length < end) return;
      from = end;
      size = Math.max(1, Math.min(4 * size, 2048, Math.floor((size * LOG_PAGE_BYTES) / sizeOfLines(events))));
    }
  }

  /** Applies a write if the key still has the expected revision. */
  async commit({ key, expected, record: fields, drop, append, index }: Write): Promise<Written> {
    if (this.#readOnly) {
      throw new SessionError("READ_ONLY", "These sessions are read-only. Open them without readOnly.");
    }
    // A revision shows only a writer's latest write, so there is one in doubt for a key at most.
    while (this.#writing.has(key)) await this.#writing.get(key)?.catch(() => {});
    const record = fields && {
      key,
      kind: fields.kind,
      revision: nextRevision(expected, this.#writer, ++this.#writes),
      updatedAt: fields.updatedAt,
      tags: fields.tags,
      value: fields.value,
    };
    const outcome = this.#commits.add(
      record ? { key, expected, record, drop, append, index } : { key, expected, record },
    );
    this.#writing.set(key, outcome);
    try {
      return (await outcome) === "committed" ? record : "conflict";
    } finally {
      this.#writing.delete(key);
    }
  }

  /**
   * Loads a key and writes what `decide` returns, again if another writer got there first. True if it
   * wrote. Sessions change through their cells instead.
   */
  async update(
    key: string,
    decide: (record: StoredRecord | undefined) => MaybePromise<Omit<Write, "key" | "expected"> | undefined>,
  ): Promise<boolean> {
    for (;;) {
      const record = await this.load(key);
      const write = await decide(record);
      if (!write) return false;
      if ((await this.commit({ ...write, key, expected: record?.revision })) !== "conflict") return true;
    }
  }

  #merging<Input, Output>(run: (inputs: Input[]) => Promise<readonly Output[]>): Batcher<Input, Output> {
    const recover = async (input: Input) => (await this.call(() => run([input])))[0] as Output;
    return new Batcher({ concurrency: this.adapter.concurrency ?? 1, run, recover });
  }

  /** A commit that threw may have landed. Repeating it is safe, and a conflict may be with itself. */
  async #recover(change: Change): Promise<CommitOutcome> {
    const [outcome] = await this.call((adapter) => adapter.commit([change]));
    if (outcome === "committed") return outcome;
    const found = await this.load(change.key);
    const landed = change.record ? hasLanded(change.record.revision, found?.revision) : !found;
    if (landed !== "unknown") return landed ? "committed" : "conflict";
    throw new SessionError(
      "COMMIT_UNKNOWN",
      `The store failed during a write to "${change.key}", which may or may not have been applied. Read the session before you repeat it.`,
    );
  }
}

type MaybePromise<Value> = Value | Promise<Value>;

/** About the size of some lines. */
export function sizeOfLines(lines: readonly string[]): number {
  let size = 0;
  for (const line of lines) size += line.length;
  return size;
}

function sizeOf({ record, append = [] }: Change): number {
  let size = record?.value.length ?? 0;
  for (const { events } of append) size += sizeOfLines(events);
  return size;
}
