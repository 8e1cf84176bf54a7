// What each call means, with no store, no cache and no failure. It shares no code with the runtime.

/** Generations are lists of texts, oldest first. The last is the current one. */
interface Session {
  generations: string[][];
  data: object;
  label?: string;
  pinned?: boolean;
  handled: string[];
  updatedAt: number;
}

export const MAX_ENTRIES = 2;

export class Model {
  readonly live = new Map<string, Session>();
  /** What cleanup has taken from each key, oldest first. */
  readonly archived = new Map<string, Session[]>();

  /** Its result, or the code of its error. */
  apply({ type, key, ...call }, now: number) {
    if (["reset", "resume", "patch"].includes(type) && !this.live.has(key)) return "NOT_FOUND";
    return this[type](key, call, now);
  }

  /** All that a user can see. */
  view() {
    const live = Array.from(this.live, ([key, { generations, data, label, pinned }]) => [
      key,
      {
        current: generations.at(-1),
        ended: generations.slice(0, -1).sort(),
        data,
        label,
        pinned: pinned ?? false,
      },
    ]);
    const archived = Array.from(this.archived, ([key, all]) => [
      key,
      all.flatMap(({ generations }) => generations).sort(),
    ]);
    return structuredClone({ live: Object.fromEntries(live), archived: Object.fromEntries(archived) });
  }

  turn(key, { text, messageId, fails }, now) {
    if (this.live.get(key)?.handled.includes(messageId)) return "duplicate";
    const session = this.#add(key, fails ? [text] : [text, `re ${text}`], now);
    if (fails) return "HANDLER";
    session.data = { ...session.data, last: text };
    session.handled.push(messageId);
    return "handled";
  }

  record(key, { text, messageId }, now) {
    if (this.live.get(key)?.handled.includes(messageId)) return "duplicate";
    this.#add(key, [text], now).handled.push(messageId);
    return "recorded";
  }

  append(key, { text }, now) {
    this.#add(key, [text, `and ${text}`], now);
  }

  reset(key, _, now) {
    this.#touch(key, now).generations.push([]);
  }

  resume(key, { choice }, now) {
    const { generations } = this.live.get(key);
    const ended = generations.slice(0, -1).sort();
    if (ended.length === 0) return;
    const index = generations.indexOf(ended[choice % ended.length]);
    this.#touch(key, now).generations.push(...generations.splice(index, 1));
  }

  patch(key, { text, pinned }, now) {
    const session = this.#touch(key, now);
    Object.assign(session, {
      label: text,
      pinned: pinned || undefined,
      data: { ...session.data, patched: text },
    });
  }

  delete(key) {
    return this.live.delete(key);
  }

  cleanup() {
    const oldest = [...this.live]
      .filter(([, { pinned }]) => !pinned)
      .sort(([, a], [, b]) => a.updatedAt - b.updatedAt);
    for (const [key, session] of oldest.slice(0, Math.max(0, this.live.size - MAX_ENTRIES))) {
      this.live.delete(key);
      this.#archive(key, [session]);
    }
  }

  restore(key, _, now) {
    const sessions = this.archived.get(key);
    if (!sessions) return "NOT_FOUND";
    this.archived.delete(key);
    this.#join(key, sessions, now);
  }

  rekey(key, { to }) {
    const [session, archives] = [this.live.get(key), this.archived.get(key)];
    if (session) this.#join(to, [session], session.updatedAt);
    if (archives) this.#archive(to, archives);
    this.live.delete(key);
    this.archived.delete(key);
  }

  /** A copy of the store is the same store. */
  import() {}

  #archive(key, sessions) {
    this.archived.set(key, [...(this.archived.get(key) ?? []), ...sessions]);
  }

  /** A conversation that is there goes on, and keeps its fields. Otherwise the latest that comes does. */
  #join(key, sessions: Session[], updatedAt) {
    const own = this.live.get(key);
    const all = own ? [...sessions, own] : sessions;
    const generations = all.flatMap((session) => session.generations);
    this.live.set(key, {
      generations,
      data: Object.assign({}, ...all.map(({ data }) => data)),
      label: all.findLast(({ label }) => label)?.label,
      pinned: all.some(({ pinned }) => pinned) || undefined,
      handled: all.flatMap(({ handled }) => handled),
      updatedAt: Math.max(updatedAt, own?.updatedAt ?? 0),
    });
  }

  #add(key, texts, now) {
    const session = this.#touch(key, now);
    session.generations.at(-1).push(...texts);
    return session;
  }

  #touch(key, updatedAt): Session {
    const session = this.live.get(key) ?? { generations: [[]], data: {}, handled: [], updatedAt };
    this.live.set(key, Object.assign(session, { updatedAt }));
    return session;
  }
}
