import { expect, test } from "vitest";
import { parseDuration, parseSize } from "./quantities.js";

test.each([
  ["250ms", 250],
  ["1h30m", 5_400_000],
  [" 1 H 30 Min ", 5_400_000],
  ["1.5h", 5_400_000],
  ["30\u00a0Days", 2_592_000_000],
  ["2w", 1_209_600_000],
])("%j lasts %i ms", (text, milliseconds) => {
  expect(parseDuration(text)).toBe(milliseconds);
});

test.each([
  ["512 bytes", 512],
  ["10mb", 10_485_760],
  ["10 MB", 10_485_760],
  ["1.6 GB", 1_717_986_918],
  ["1GiB", 1_073_741_824],
])("%j is %i bytes", (text, bytes) => {
  expect(parseSize(text)).toBe(bytes);
});

test.each([
  "",
  "30",
  "m",
  "0m",
  "-1m",
  "1m30",
  "1,5m",
  "1.2.3m",
  "1e3m",
  "1 mo",
  "1m.",
  `${"9".repeat(30)}m`,
])("%j is refused, not half read", (text) => {
  expect([parseDuration(text), parseSize(text)]).toEqual([undefined, undefined]);
});
