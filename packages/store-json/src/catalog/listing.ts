import type { ScanQuery } from "@sessionkeep/core";
import type { Entry } from "./entry.js";

type Place = Pick<Entry, "key" | "updatedAt">;
type Compare = (a: Place, b: Place) => number;

const byKey: Compare = (a, b) => (a.key < b.key ? -1 : a.key > b.key ? 1 : 0);
const ORDERS = { key: byKey, recent: (a, b) => b.updatedAt - a.updatedAt || byKey(b, a) } satisfies Record<
  ScanQuery["order"],
  Compare
>;

/** Up to this many entries are sorted or moved one by one, rather than by a pass over them all. */
const FEW = 512;

/** Answers scans. Its orderings are made when first asked for, and a commit only notes what moved. */
export class Listing {
  readonly #entries: ReadonlyMap<string, Entry>;
  readonly #orderings = new Map<string, Ordering>();
  #tagged: Map<string, Set<string>> | undefined;

  constructor(entries: ReadonlyMap<string, Entry>) {
    this.#entries = entries;
  }

  /** Takes note that a key's entry was added, replaced or removed. */
  note(key: string, old: Entry | undefined, entry: Entry | undefined): void {
    for (const ordering of this.#orderings.values()) ordering.note(key, old, entry);
    if (!this.#tagged) return;
    for (const tag of old?.tags ?? []) {
      const keys = entry?.tags.includes(tag) ? undefined : this.#tagged.get(tag);
      if (keys?.delete(key) && keys.size === 0) this.#tagged.delete(tag);
    }
    for (const tag of entry?.tags ?? []) if (!old?.tags.includes(tag)) addTo(this.#tagged, tag, key);
  }

  scan({ kind, order, prefix = "", tag, after, limit }: ScanQuery): Entry[] {
    const compare = ORDERS[order];
    const tagged = tag === undefined ? undefined : this.#keysTagged(tag);
    const places =
      tagged && tagged.size <= FEW
        ? [...tagged].flatMap((key) => this.#entries.get(key) ?? []).sort(compare)
        : this.#ordering(kind, order).sorted(this.#entries);

    const isNext = (place: Place) =>
      (!after || compare(place, after) > 0) && (order !== "key" || place.key >= prefix);
    const page: Entry[] = [];
    for (let at = firstWhere(places, isNext); at < places.length && page.length < limit; at++) {
      const { key } = places[at] as Place;
      if (!key.startsWith(prefix)) {
        if (order === "key") break;
      } else if (!tagged || tagged.has(key)) {
        const entry = this.#entries.get(key);
        if (entry?.kind === kind) page.push(entry);
      }
    }
    return page;
  }

  #ordering(kind: ScanQuery["kind"], order: ScanQuery["order"]): Ordering {
    const ordering = this.#orderings.get(`${kind} ${order}`) ?? new Ordering(kind, ORDERS[order]);
    this.#orderings.set(`${kind} ${order}`, ordering);
    return ordering;
  }

  #keysTagged(tag: string): ReadonlySet<string> {
    if (!this.#tagged) {
      this.#tagged = new Map();
      for (const { key, tags } of this.#entries.values()) for (const t of tags) addTo(this.#tagged, t, key);
    }
    return this.#tagged.get(tag) ?? new Set();
  }
}

/** The keys of one kind in one order. */
class Ordering {
  readonly #kind: ScanQuery["kind"];
  readonly #compare: Compare;
  #places: Place[] | undefined;
  /** Where each key that has moved since the last scan still is in `#places`, if anywhere. */
  readonly #moved = new Map<string, Place | undefined>();

  constructor(kind: ScanQuery["kind"], compare: Compare) {
    this.#kind = kind;
    this.#compare = compare;
  }

  note(key: string, old: Entry | undefined, entry: Entry | undefined): void {
    if (!this.#places || (old ?? entry)?.kind !== this.#kind || this.#moved.has(key)) return;
    if (old && entry && this.#compare(old, entry) === 0) return;
    this.#moved.set(key, old && placeOf(old));
    if (this.#moved.size > FEW + this.#places.length) this.#places = undefined;
  }

  sorted(entries: ReadonlyMap<string, Entry>): readonly Place[] {
    const current = (all: Iterable<Entry | undefined>) =>
      [...all].filter((entry): entry is Entry => entry?.kind === this.#kind).map(placeOf);
    let places = this.#places;
    if (places) {
      const arrivals = current([...this.#moved.keys()].map((key) => entries.get(key)));
      if (this.#moved.size <= FEW) this.#move(places, arrivals);
      else places = [...places.filter(({ key }) => !this.#moved.has(key)), ...arrivals].sort(this.#compare);
    }
    this.#places = places ?? current(entries.values()).sort(this.#compare);
    this.#moved.clear();
    return this.#places;
  }

  #move(places: Place[], arrivals: readonly Place[]): void {
    const indexOf = (place: Place) => firstWhere(places, (other) => this.#compare(other, place) >= 0);
    for (const place of this.#moved.values()) if (place) places.splice(indexOf(place), 1);
    for (const place of arrivals) places.splice(indexOf(place), 0, place);
  }
}

function placeOf({ key, updatedAt }: Entry): Place {
  return { key, updatedAt };
}

function addTo(sets: Map<string, Set<string>>, name: string, member: string): void {
  sets.set(name, (sets.get(name) ?? new Set<string>()).add(member));
}

/** Binary search, for a test that fails up to some place and passes from there on. */
function firstWhere(places: readonly Place[], passes: (place: Place) => boolean): number {
  let low = 0;
  for (let high = places.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if (passes(places[middle] as Place)) high = middle;
    else low = middle + 1;
  }
  return low;
}
