import { randomUUID } from "node:crypto";
import {
  type KeyParts,
  kindOf,
  parseSessionKey,
  SessionDraft,
  SessionError,
  type SessionKind,
  type SessionState,
} from "@sessionkeep/core";
import type { Engine } from "../engine.js";
import { storageKey } from "../store/storage-key.js";
import { Recent } from "./recent.js";
import { readEvents, toRecord, toState } from "./stored.js";

/** Works out a change. It may be run again on a newer state, so it has no other effect. */
export type Edit<Result> = (draft: SessionDraft) => Result;

interface Pending {
  readonly edit: Edit<unknown>;
  readonly needsTranscript: boolean;
  resolve(result: unknown): void;
  reject(error: unknown): void;
  outcome?: { readonly result: unknown } | { readonly error: unknown };
}

const MOST_EDITS = 64;

/**
 * One key's state in this process. Edits run in order on the cached state, and those that wait share a
 * commit. The commit checks the cache: if it was stale, the edits run again.
 */
export class Cell {
  readonly key: string;
  readonly parts: KeyParts;
  /** Up to date after `write`, and until another process writes. */
  readonly recent: Recent;
  /** As of the latest load or commit. */
  state: SessionState | undefined;
  /** The number of callers that have it from `Cells`. */
  users = 0;
  /** Counts the loads that found another process's write. */
  surprises = 0;
  /** No conversation has used it. Background work must not push those out of the cache. */
  isVisitOnly = true;
  /** The memory that others keep for as long as it lives. */
  extraBytes = 0;
  readonly #engine: Engine;
  readonly #kind: SessionKind;
  readonly #storageKey: string;
  readonly #queue: Pending[] = [];
  #revision: string | undefined;
  #recordBytes = 0;
  #isStale = true;
  #isBusy = false;

  constructor(engine: Engine, key: string) {
    this.key = key;
    this.parts = parseSessionKey(key);
    this.recent = new Recent(engine.limits);
    this.#engine = engine;
    this.#kind = kindOf(this.parts);
    this.#storageKey = storageKey(key);
  }

  /** About how much memory it takes. */
  get bytes(): number {
    return 1024 + 3 * this.#recordBytes + this.recent.bytes + this.extraBytes;
  }

  /** Commits an edit. One that changes nothing, or throws, has seen the state as it is in the store. */
  update<Result>(edit: Edit<Result>): Promise<Result> {
    return this.#enqueue(edit, false);
  }

  /** `update`, for an edit that adds to the transcript or whose caller reads `recent`. */
  write<Result>(edit: Edit<Result>): Promise<Result> {
    this.isVisitOnly = false;
    return this.#enqueue(edit, true);
  }

  #enqueue<Result>(edit: Edit<Result>, needsTranscript: boolean): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#queue.push({ edit, needsTranscript, resolve, reject });
      if (!this.#isBusy) void this.#drain();
    });
  }

  async #drain(): Promise<void> {
    this.#isBusy = true;
    while (this.#queue.length > 0) {
      const batch = this.#queue.splice(0, MOST_EDITS);
      try {
        await this.#apply(batch);
      } catch (error) {
        this.#isStale = true;
        for (const pending of batch) pending.outcome = { error };
      }
      this.#queue.unshift(...batch.filter(({ outcome }) => !outcome));
      for (const { outcome, resolve, reject } of batch) {
        if (outcome && "error" in outcome) reject(outcome.error);
        else if (outcome) resolve(outcome.result);
      }
    }
    this.#isBusy = false;
  }

  async #apply(batch: readonly Pending[]): Promise<void> {
    const needsTranscript = batch.some((pending) => pending.needsTranscript);
    for (; ; this.#isStale = true) {
      const isFresh = this.#isStale;
      if (isFresh) await this.#reload();
      const { state } = this;
      if (needsTranscript && state && !this.recent.isAt(state) && !(await this.#catchUp(state))) continue;
      const draft = this.#newDraft();
      runEdits(draft, batch);
      if (draft.current === state ? isFresh : await this.#commit(draft)) return;
    }
  }

  async #reload(): Promise<void> {
    const record = await this.#engine.records.load(this.#storageKey);
    if (record?.revision !== this.#revision) {
      this.state = record && toState(record);
      this.surprises++;
    }
    this.#revision = record?.revision;
    this.#recordBytes = record?.value.length ?? 0;
    this.#isStale = false;
  }

  async #catchUp(state: SessionState): Promise<boolean> {
    const { records } = this.#engine;
    if (await this.recent.catchUp(records, state)) return true;
    const logs = await records.logs(this.#storageKey);
    const [first] = await readEvents(records, this.key, state.sessionId, 0, 1);
    const length = first ? (logs.find(({ log }) => log === state.sessionId)?.length ?? 0) : 0;
    if (length >= state.length) throw unreadableTranscript(state);
    const draft = this.#newDraft();
    draft.shortenTo(length);
    await this.#commit(draft);
    return false;
  }

  #newDraft(): SessionDraft {
    return new SessionDraft(this.key, this.state, this.#engine.now(), randomUUID);
  }

  async #commit(draft: SessionDraft): Promise<boolean> {
    const [before, after] = [this.state, draft.current];
    const { drop, append, index } = draft.logChanges();
    const record = after && toRecord(after, this.#kind);
    const write = { key: this.#storageKey, expected: this.#revision, record, drop, append, index };
    const written = await this.#engine.records.commit(write);
    if (written === "conflict") return false;
    this.state = after;
    this.#revision = written?.revision;
    this.#recordBytes = written?.value.length ?? 0;
    if (after) this.recent.follow(after, draft.effects);
    this.#engine.events.announce(this.key, before, after, draft.effects);
    return true;
  }
}

/** A removal is a commit of its own: it waits for the edits before it, and those after it wait too. */
function runEdits(draft: SessionDraft, batch: readonly Pending[]): void {
  const original = draft.current;
  for (const pending of batch) pending.outcome = undefined;
  for (const pending of batch) {
    const before = draft.current;
    try {
      pending.outcome = { result: draft.attempt(pending.edit) };
    } catch (error) {
      pending.outcome = { error };
    }
    if (!before || draft.current) continue;
    if (before === original) return;
    draft.restore(before);
    pending.outcome = undefined;
    return;
  }
}

const unreadableTranscript = ({ key, sessionId }: SessionState) =>
  new SessionError(
    "STORE_DAMAGED",
    `Transcript ${sessionId} of "${key}" has a gap. Restore it from a backup, or reset the session.`,
  );
