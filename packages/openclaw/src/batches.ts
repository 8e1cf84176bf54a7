/** How much text is read before any of it is stored. One larger transcript makes a batch of its own. */
const BATCH_BYTES = 8 * 2 ** 20;
const BATCH_LENGTH = 128;

/** Splits items into runs that fit in memory together, in order. */
export function* batchesOf<Item>(items: Iterable<Item>, bytesOf: (item: Item) => number): Generator<Item[]> {
  let [batch, bytes]: [Item[], number] = [[], 0];
  for (const item of items) {
    const size = bytesOf(item);
    if (batch.length === BATCH_LENGTH || (batch.length > 0 && bytes + size > BATCH_BYTES)) {
      yield batch;
      [batch, bytes] = [[], 0];
    }
    batch.push(item);
    bytes += size;
  }
  if (batch.length > 0) yield batch;
}
