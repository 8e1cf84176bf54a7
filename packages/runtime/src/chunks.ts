/** The items in groups of `size`, for work whose calls on the store should merge but stay bounded. */
export function* chunks<Item>(items: readonly Item[], size: number): Generator<readonly Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}

const MOST_ITEMS = 64;
const MOST_BYTES = 8 * 2 ** 20;

/** Whether a group of this many items, with this much text, is as large as one should be. */
export const isFullGroup = (items: number, bytes: number): boolean =>
  items >= MOST_ITEMS || bytes >= MOST_BYTES;

/** `chunks`, for items whose text is held in memory: many small ones at once, or a few large. */
export function* chunksBySize<Item>(
  items: Iterable<Item>,
  sizeOf: (item: Item) => number,
): Generator<Item[]> {
  let [group, bytes]: [Item[], number] = [[], 0];
  for (const item of items) {
    group.push(item);
    bytes += sizeOf(item);
    if (!isFullGroup(group.length, bytes)) continue;
    yield group;
    [group, bytes] = [[], 0];
  }
  if (group.length > 0) yield group;
}

/** `Promise.all` that leaves nothing running when it throws. */
export async function allDone<Result>(work: readonly Promise<Result>[]): Promise<Result[]> {
  await Promise.allSettled(work);
  return Promise.all(work);
}
