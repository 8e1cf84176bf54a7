/** Choices that depend only on the seed. */
export function seeded(seed) {
  let state = ((Math.imul(seed, 2654435761) >>> 1) % 2147483646) + 1;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  return { below, pick: (items) => items[below(items.length)] };
}
