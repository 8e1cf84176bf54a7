import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";

const HOUR = 3_600_000;

/** Days on which the clocks skip or repeat: by an hour, half an hour, two hours, and at midnight. */
const CHANGES = [
  ["America/New_York", "2026-03-08", "2026-11-01"],
  ["Europe/Berlin", "2026-03-29", "2026-10-25"],
  ["Australia/Lord_Howe", "2026-10-04", "2026-04-05"],
  ["Antarctica/Troll", "2026-03-29", "2026-10-25"],
  ["America/Havana", "2026-03-08", "2026-11-01"],
  ["America/Santiago", "2025-09-07", "2025-04-06"],
  ["Pacific/Chatham", "2026-09-27", "2026-04-05"],
  ["Asia/Kathmandu", "2026-03-08"],
].flatMap(([timeZone, ...dates]) => {
  const clock = new Intl.DateTimeFormat("sv-SE", { timeZone, dateStyle: "short", timeStyle: "short" });
  return dates.map((date) => ({ timeZone, date, clock }));
});

describe.each(["UTC", "America/New_York", "Europe/Berlin", "Australia/Lord_Howe"])(
  "on a host in %s",
  (host) => {
    let time;
    beforeAll(async () => {
      vi.stubEnv("TZ", host);
      // The module remembers its answers, which would hide the host's influence.
      vi.resetModules();
      time = await import("./local-time.js");
    });
    afterAll(() => vi.unstubAllEnvs());

    test("the host's zone is the default", () => {
      expect(time.timeZoneOf({ session: {} })).toBe(host);
    });

    test("each local day has exactly one boundary, the first time that its hour is reached", () => {
      const hour = fc.oneof(fc.nat(4), fc.nat(23));
      fc.assert(
        fc.property(
          fc.constantFrom(...CHANGES),
          hour,
          fc.nat(24 * HOUR),
          ({ timeZone, date, clock }, atHour, shift) => {
            const hh = `${String(atHour).padStart(2, "0")}:00`;
            let day = time.dayAround(Date.parse(date) - 72 * HOUR + shift, atHour, timeZone);
            for (let count = 0; count < 5; count++) {
              const next = time.dayAround(day.end, atHour, timeZone);
              const [today, tomorrow] = [day, next].map(({ start }) => time.localTime(start, timeZone));
              expect(next.start).toBe(day.end);
              expect(Date.parse(tomorrow.date) - Date.parse(today.date)).toBe(24 * HOUR);
              expect(`${today.date} ${today.time}`).toBe(clock.format(day.start));

              const wanted = `${today.date} ${hh}`;
              const nearby = Array.from({ length: 25 }, (_, step) => day.start + ((step - 12) * HOUR) / 4);
              const first = nearby.find((instant) => clock.format(instant) === wanted);
              if (first) expect(day.start).toBe(first);
              else expect([clock.format(nearby[0]) < wanted, today.time > hh]).toEqual([true, true]);
              day = next;
            }
          },
        ),
        { seed: 1, numRuns: 100 },
      );
    });

    test.each([
      ["a skipped hour fires after the gap", "America/New_York", "2026-03-08T03:00-04:00"],
      ["a repeated hour fires the first time", "Europe/Berlin", "2026-10-25T02:00+02:00"],
      ["a skipped day has no boundary", "Pacific/Apia", "2011-12-31T02:00+14:00"],
    ])("%s", (_, timeZone, text) => {
      const boundary = Date.parse(text);
      expect(time.dayAround(boundary - 1, 2, timeZone).end).toBe(boundary);
      expect(time.dayAround(boundary + 2 * HOUR, 2, timeZone).start).toBe(boundary);
    });
  },
);
