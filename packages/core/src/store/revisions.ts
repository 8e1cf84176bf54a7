// A revision lists the last few writers of its key, newest first, each with the number of its latest
// write: "x7Kq:1f a9Zt:3". A writer whose commit lost its answer can then tell whether it landed, even
// if others have written since.

const WRITERS_KEPT = 6;

const stampsOf = (revision: string | undefined) => revision?.split(" ") ?? [];

/** The revision that follows `previous`. `writer` is a random id of fixed length, and `count` never repeats in it. */
export function nextRevision(previous: string | undefined, writer: string, count: number): string {
  const stamp = `${writer}:${count.toString(36)}`;
  if (previous === undefined) return stamp;
  if (previous.startsWith(writer)) {
    const others = previous.indexOf(" ");
    return others < 0 ? stamp : stamp + previous.slice(others);
  }
  const others = stampsOf(previous).filter((other) => !other.startsWith(writer));
  return [stamp, ...others.slice(0, WRITERS_KEPT - 1)].join(" ");
}

/** Whether the write that minted `written` is in the past of `found`. */
export function hasLanded(written: string, found: string | undefined): boolean | "unknown" {
  const [own = "", ...before] = stampsOf(written);
  const stamps = stampsOf(found);
  if (stamps.includes(own)) return true;
  // Had it landed, its stamp would have outlasted every older one.
  const writer = own.slice(0, own.indexOf(":") + 1);
  const hasOlderStamp = stamps.some((stamp) => before.includes(stamp) || stamp.startsWith(writer));
  return hasOlderStamp || stamps.length < WRITERS_KEPT ? false : "unknown";
}
