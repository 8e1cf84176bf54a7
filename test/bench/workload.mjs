// The workload that every subject runs. A turn finds or creates the session, stores a 200 B user message,
// gets the last 20 messages, stores an 800 B reply, and updates the counters.
export const RECENT = 20;

const SYLLABLES = "ka lo mi ren tu sa vel or ne pi dra um ek so la bin".split(" ");

/** A seeded stream of numbers in [0, 1). */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** Prose of `length` bytes from 20,000 made-up words, the common ones far more often, as an index meets them. */
export function prose(random, length) {
  let text = "";
  while (text.length < length) {
    const rank = Math.floor(20_000 ** random());
    text += `${[...rank.toString(16)].map((digit) => SYLLABLES[Number.parseInt(digit, 16)]).join("")} `;
  }
  return text.slice(0, length);
}

const random = seeded(1);
const exchanges = Array.from({ length: 1009 }, () => ({
  question: prose(random, 200),
  answer: prose(random, 800),
}));

/** The texts of turn number `n`. */
export const exchange = (n) => exchanges[n % exchanges.length];

/** Runs `count` jobs, `concurrency` at a time, and returns the rate and the 99th percentile in ms. */
export async function drive(count, concurrency, job) {
  const latencies = new Float64Array(count);
  let next = 0;
  const started = performance.now();
  const work = async () => {
    while (next < count) {
      const n = next++;
      const before = performance.now();
      await job(n);
      latencies[n] = performance.now() - before;
    }
  };
  await Promise.all(Array.from({ length: concurrency }, work));
  const ms = performance.now() - started;
  return { ms, rate: (1000 * count) / ms, p99: latencies.sort()[Math.floor(count * 0.99)] };
}

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** The median time of a call in ms, over as many runs as fit in a second, from 3 to 41. */
export async function timed(call) {
  const times = [];
  for (let total = 0; times.length < 3 || (times.length < 41 && total < 1000); total += times.at(-1)) {
    times.push((await drive(1, 1, () => call(times.length))).ms);
  }
  return median(times);
}
