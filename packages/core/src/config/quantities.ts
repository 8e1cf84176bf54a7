const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

const spellings = (units: Record<string, number>) =>
  new Map(Object.entries(units).flatMap(([names, size]) => names.split(" ").map((name) => [name, size])));

const DURATION_UNITS = spellings({
  "ms millisecond milliseconds": 1,
  "s sec secs second seconds": SECOND,
  "m min mins minute minutes": MINUTE,
  "h hr hrs hour hours": HOUR,
  "d day days": DAY,
  "w week weeks": 7 * DAY,
});

const SIZE_UNITS = spellings({
  "b byte bytes": 1,
  "k kb kib": 1024,
  "m mb mib": 1024 ** 2,
  "g gb gib": 1024 ** 3,
  "t tb tib": 1024 ** 4,
});

const AMOUNT = String.raw`(\d+(?:\.\d+)?|\.\d+)`;
const TERM = new RegExp(String.raw`${AMOUNT}\s*([a-z]+)\s*`, "gy");

/** A JSON Schema pattern has no flag to ignore case. */
function patternOf(units: ReadonlyMap<string, number>): string {
  const names = [...units.keys()]
    .join("|")
    .replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
  return String.raw`^(?=.*[1-9])\s*(${AMOUNT}\s*(${names})\s*)+$`;
}

/** How a duration is spelt, as a JSON Schema pattern. */
export const DURATION_PATTERN = patternOf(DURATION_UNITS);

/** How a size is spelt, as a JSON Schema pattern. */
export const SIZE_PATTERN = patternOf(SIZE_UNITS);

/** The sum of terms such as `1h30m`, or undefined unless all of the text is understood. */
function parseQuantity(text: string, units: ReadonlyMap<string, number>): number | undefined {
  const spelled = text.trim().toLowerCase();
  let total = 0;
  let read = 0;
  for (const [term, amount, unit = ""] of spelled.matchAll(TERM)) {
    total += Number(amount) * (units.get(unit) ?? Number.NaN);
    read += term.length;
  }
  const rounded = Math.round(total);
  return read === spelled.length && rounded > 0 && Number.isSafeInteger(rounded) ? rounded : undefined;
}

/** Milliseconds, from text such as `30d`, `1h30m` or `30 days`. Undefined unless it is positive. */
export const parseDuration = (text: string) => parseQuantity(text, DURATION_UNITS);

/** Bytes, from text such as `10mb`, `1.6 GB` or `1GiB`, in base 1024. Undefined unless it is positive. */
export const parseSize = (text: string) => parseQuantity(text, SIZE_UNITS);
