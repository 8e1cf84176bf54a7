import { randomUUID } from "node:crypto";
import { type LogAppend, SessionDraft, SessionError, type SessionState } from "@sessionkeep/core";
import type { Engine } from "../engine.js";
import { toRecord, toState } from "../session/stored.js";
import { sizeOfLines } from "../store/records.js";
import { storageKey } from "../store/storage-key.js";
import { Checksum, notVerified, PAGE_BYTES, readTranscriptLines } from "../store/transcripts.js";

/** Changes a session in the commit that stores these pages. It is awaited, and may be run again. */
export type PageEdit = (draft: SessionDraft, pages: readonly LogAppend[]) => unknown;

/**
 * Writes whole transcripts under a key: a small one in the commit that attaches it, a large one in several.
 * What an interrupted run has written is kept, if it is the same.
 */
export class LogWriter {
  readonly #engine: Engine;
  readonly #key: string;
  readonly #interim: PageEdit;
  readonly #written = new Map<string, { checksum: Checksum; bytes: number }>();
  #pending = new Map<string, { log: string; from: number; events: string[] }>();
  #pendingBytes = 0;
  /** How many events were not there before. */
  added = 0;

  /** `interim` keeps the session valid in each commit before the last. */
  constructor(engine: Engine, key: string, interim: PageEdit) {
    this.#engine = engine;
    this.#key = key;
    this.#interim = interim;
  }

  /** How many lines of a log it has been given. */
  lengthOf(log: string): number {
    return this.#written.get(log)?.checksum.length ?? 0;
  }

  /** Takes the next lines of a log. */
  async add(log: string, lines: readonly string[]): Promise<void> {
    if (this.#pendingBytes > 2 * PAGE_BYTES) await this.#commit(this.#interim);
    const written = this.#written.get(log) ?? { checksum: new Checksum(), bytes: 0 };
    const page = this.#pending.get(log) ?? { log, from: written.checksum.length, events: [] };
    const bytes = sizeOfLines(lines);
    this.#pending.set(log, { ...page, events: page.events.concat(lines) });
    this.#written.set(log, written);
    written.checksum.add(lines);
    written.bytes += bytes;
    this.#pendingBytes += bytes;
  }

  /** Stores the rest together with `edit`, and reads every transcript back. */
  async finish(edit: PageEdit): Promise<SessionState> {
    const { records, events } = this.#engine;
    const [before, after] = await this.#commit(edit);
    if (after !== before) events.announce(this.#key, before, after, []);
    for (const [sessionId, { checksum, bytes }] of this.#written) {
      const stored = readTranscriptLines(records, this.#key, { sessionId, length: checksum.length, bytes });
      if ((await Checksum.of(stored)).value !== checksum.value)
        throw notVerified(`The copy of "${this.#key}"`);
    }
    return after;
  }

  /** A cell cannot do this, since only the store knows the length of a log that is not yet attached. */
  async #commit(edit: PageEdit): Promise<[SessionState | undefined, SessionState]> {
    const { records, now } = this.#engine;
    const [key, pages] = [storageKey(this.#key), [...this.#pending.values()]];
    for (;;) {
      const record = await records.load(key);
      const before = record && toState(record);
      const missing = record ? await this.#missing(key, pages) : pages;
      if (!record && pages.some(({ from }) => from > 0)) throw differs(this.#key);
      const draft = new SessionDraft(this.#key, before, now(), randomUUID);
      await edit(draft, missing);
      const { drop, append } = draft.logChanges();
      const isIdle = draft.current === before && missing.length === 0;
      const write = { key, expected: record?.revision, drop, append: [...missing, ...append] };
      if (!isIdle && (await records.commit({ ...write, record: toRecord(draft.state) })) === "conflict")
        continue;
      for (const { events } of missing) this.added += events.length;
      [this.#pending, this.#pendingBytes] = [new Map(), 0];
      return [before, draft.state];
    }
  }

  /** The part of the pages that the store lacks. The part that it has must be the same. */
  async #missing(key: string, pages: readonly LogAppend[]): Promise<LogAppend[]> {
    const { records } = this.#engine;
    const lengths = new Map((await records.logs(key)).map(({ log, length }) => [log, length]));
    const rests = pages.map(async ({ log, from, events }) => {
      const held = Math.min(events.length, (lengths.get(log) ?? 0) - from);
      const stored = held > 0 ? await records.read({ key, log, from, to: from + held }) : [];
      if (stored.length !== held || stored.some((line, index) => line !== events[index]))
        throw differs(this.#key);
      return held < events.length ? [{ log, from: from + held, events: events.slice(held) }] : [];
    });
    return (await Promise.all(rests)).flat();
  }
}

/** The error for a key that holds something other than what is being brought in. */
export const differs = (key: string) =>
  new SessionError("CONFLICT", `"${key}" already holds different data, which was left as it is.`);
