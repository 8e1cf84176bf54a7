import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Engine } from "../engine.js";
import { parseStored } from "../session/stored.js";
import { storageKey } from "./storage-key.js";

interface Holder {
  readonly token: string;
  readonly expiresAt: number;
}

const LOCK_MS = 30_000;
const POLL_MS = 25;

/** The tokens that are in use in this process. Any other of an instance's own is one that it failed to release. */
const liveTokens = new Set<string>();

/** What the key of every lock starts with. */
export const LOCK_PREFIX = "lock:";

/**
 * Runs `work` in one process at a time. The lock lapses if its holder dies, so it saves effort, and `work`
 * must be safe without it. Undefined, with nothing run, if another holds it.
 */
export async function tryWithLock<Result>(
  engine: Engine,
  name: string,
  work: () => Promise<Result>,
): Promise<{ result: Result } | undefined> {
  const token = `${engine.id}:${randomUUID()}`;
  liveTokens.add(token);
  return runHolding(engine, name, token, work).finally(() => liveTokens.delete(token));
}

async function runHolding<Result>(engine: Engine, name: string, token: string, work: () => Promise<Result>) {
  const { records } = engine;
  const key = storageKey(LOCK_PREFIX + name);
  const isRival = (other: string) =>
    other !== token && (!other.startsWith(engine.id) || liveTokens.has(other));
  const holderOf = (value: string | undefined) => (value ? parseStored<Holder>(value, key) : undefined);
  // The host's clock, since a lock must lapse even where the bot's own stands still.
  const take = () =>
    records.update(key, (record) => {
      const [holder, now] = [holderOf(record?.value), Date.now()];
      if (holder && isRival(holder.token) && holder.expiresAt > now) return undefined;
      const value = JSON.stringify({ token, expiresAt: now + LOCK_MS });
      return { record: { kind: "meta", updatedAt: now, tags: [], value } };
    });
  if (!(await take())) return undefined;
  let renewing: Promise<unknown> | undefined;
  const renewal = setInterval(() => {
    renewing = take().catch((error) => engine.logFailure(`renewing the lock of ${name}`, error));
  }, LOCK_MS / 3).unref();
  try {
    return { result: await work() };
  } finally {
    clearInterval(renewal);
    await renewing;
    await records.update(key, (record) =>
      holderOf(record?.value)?.token === token ? { record: undefined } : undefined,
    );
  }
}

/** `tryWithLock`, which waits for its turn. */
export async function withLock<Result>(
  engine: Engine,
  name: string,
  work: () => Promise<Result>,
): Promise<Result> {
  for (;;) {
    const done = await tryWithLock(engine, name, work);
    if (done) return done.result;
    await sleep(POLL_MS);
  }
}
