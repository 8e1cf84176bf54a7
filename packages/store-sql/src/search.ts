import type { IndexHit } from "@sessionkeep/core";

/** Both FTS5 and GIN look at every key of a scope for each row that they find. */
const keysPerPart = 32;

/** The newest hits in a scope of any width, at a cost that grows with the scope and not with the index. */
export async function searchInParts(
  keys: readonly string[],
  limit: number,
  search: (part: readonly string[]) => Promise<IndexHit[]>,
): Promise<IndexHit[]> {
  const scope = [...new Set(keys)];
  let hits: IndexHit[] = [];
  for (let start = 0; start < scope.length; start += keysPerPart) {
    const more = await search(scope.slice(start, start + keysPerPart));
    hits = [...hits, ...more].sort((a, b) => b.at - a.at).slice(0, limit);
  }
  return hits;
}
