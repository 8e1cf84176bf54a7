const whole = new Intl.NumberFormat("en");
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 1 });
const rounded = new Intl.NumberFormat("en", { maximumFractionDigits: 1 });
const clock = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
const calendar = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

const UNITS = ["B", "KB", "MB", "GB", "TB"];

export const formatNumber = (count: number) => whole.format(count);
export const formatTokens = (count: number) => compact.format(count);
export const formatCount = (count: number, noun: string) =>
  `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;

/** In steps of 1,024, as sizes in the config are. */
export function formatBytes(bytes: number): string {
  const power = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), UNITS.length - 1);
  return `${rounded.format(bytes / 1024 ** power)} ${UNITS[power]}`;
}

export function formatShare(part: number, total: number): string {
  const percent = (100 * part) / total;
  return percent > 0 && percent < 1 ? "<1%" : `${Math.round(percent)}%`;
}

export const formatDate = (at: number) => calendar.format(at);

/** The time, with the date unless it is today. */
export const formatTime = (at: number) =>
  new Date(at).toDateString() === new Date().toDateString() ? clock.format(at) : formatDate(at);

export function formatAge(at: number, now: number): string {
  const minutes = Math.floor((now - at) / 60_000);
  if (minutes < 1) return "now";
  if (minutes < 60) return `${minutes}m`;
  return minutes < 24 * 60 ? `${Math.floor(minutes / 60)}h` : `${Math.floor(minutes / (24 * 60))}d`;
}

/** Any stored value, as text. A message's fields may hold anything. */
export const formatValue = (value: unknown): string =>
  typeof value === "string" ? value : (JSON.stringify(value, readable, 2) ?? "");

function readable(this: Record<string, unknown>, field: string, value: unknown): unknown {
  const raw = this[field];
  if (raw instanceof Uint8Array || raw instanceof ArrayBuffer) return `(${formatBytes(raw.byteLength)})`;
  if (raw instanceof Map || raw instanceof Set) return [...raw];
  return typeof value === "bigint" ? String(value) : value;
}
