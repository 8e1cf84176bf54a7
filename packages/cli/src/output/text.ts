// Controls can move the cursor or retitle the window, and bidi marks can reorder what is shown.
const UNSAFE = /[\p{Cc}\p{Cs}\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/gu;

const spell = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Text that a terminal shows and does not obey. Line breaks stay. */
export const printable = (text: string): string =>
  text.replace(UNSAFE, (character) => (character === "\n" ? character : spell(character)));

/** Text on one line of at most `length` characters. */
export function oneLine(text: string, length = Number.POSITIVE_INFINITY): string {
  const characters = [
    ...text
      .slice(0, 8 * length)
      .replace(/\s+/g, " ")
      .trim(),
  ];
  return characters.length > length ? `${characters.slice(0, length - 1).join("")}…` : characters.join("");
}

export const formatCount = (count: number): string => count.toLocaleString("en-US");

/** "1 session", "2 sessions". */
export const counted = (count: number, noun: string): string =>
  `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;

export function formatBytes(bytes: number): string {
  const power = Math.min(4, Math.floor(Math.log2(Math.max(bytes, 1)) / 10));
  return `${Number((bytes / 1024 ** power).toFixed(1))} ${["B", "KB", "MB", "GB", "TB"][power]}`;
}

const AGES = [
  ["d", 86_400_000],
  ["h", 3_600_000],
  ["m", 60_000],
] as const;

export function formatAge(ms: number): string {
  const [unit, size] = AGES.find(([, size]) => ms >= size) ?? [];
  return size ? `${Math.floor(ms / size)}${unit} ago` : "just now";
}

/** The local date and time, to the minute. */
export const formatTime = (instant: number): string => new Date(instant).toLocaleString("sv").slice(0, 16);
