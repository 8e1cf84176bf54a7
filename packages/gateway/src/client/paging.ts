import type { HistoryOptions } from "@sessionkeep/runtime";
import { LARGEST_PAGE, type Operator } from "../protocol/methods.js";

const isLong = (limit: number | undefined): limit is number =>
  limit !== undefined && limit > LARGEST_PAGE && Math.floor(limit) === limit;

/** Lets a listing take any limit, as the library's does, by following its cursor. */
export function pageForward<
  Field extends string,
  Options extends { limit?: number; cursor?: string },
  Page extends Record<Field, unknown[]> & { cursor?: string },
>(field: Field, read: (options?: Options) => Promise<Page>): typeof read {
  return async (options) => {
    if (!isLong(options?.limit)) return read(options);
    const items: unknown[] = [];
    for (let { cursor } = options; ; ) {
      const page = await read({
        ...options,
        cursor,
        limit: Math.min(options.limit - items.length, LARGEST_PAGE),
      });
      items.push(...page[field]);
      cursor = page.cursor;
      if (!cursor || items.length >= options.limit) return { ...page, [field]: items };
    }
  };
}

/** The same for a transcript, which is read from its end. */
export async function pageBack<Options extends HistoryOptions, Item extends { seq: number }>(
  options: Options | undefined,
  read: (options?: Options) => Promise<Item[]>,
): Promise<Item[]> {
  if (!isLong(options?.limit)) return read(options);
  const pages: Item[][] = [];
  for (let { before } = options, left = options.limit; left > 0; left -= LARGEST_PAGE) {
    const page = await read({ ...options, before, limit: Math.min(left, LARGEST_PAGE) });
    pages.unshift(page);
    if (page.length < LARGEST_PAGE) break;
    before = page[0]?.seq;
  }
  return pages.flat();
}

/** Pages through one generation, even if a reset comes between two pages. */
export function pageSession<Item extends { seq: number }>(
  get: Operator["get"],
  read: (key: string, options?: HistoryOptions) => Promise<Item[]>,
): typeof read {
  return async (key, options) => {
    const sessionId =
      options?.sessionId ?? (isLong(options?.limit) ? (await get(key))?.sessionId : undefined);
    return pageBack({ ...options, sessionId }, (page) => read(key, page));
  };
}
