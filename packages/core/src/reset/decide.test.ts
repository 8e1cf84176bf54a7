import { expect, test } from "vitest";
import { parseConfig } from "../config/parse-config.js";
import { decideReset, nextReset } from "./decide.js";

const HOUR = 3_600_000;
/** Hours after a midnight in Bangkok. */
const at = (hours) => Date.parse("2026-05-01T00:00+07:00") + hours * HOUR;
const configOf = (session) => parseConfig({ session: { timeZone: "Asia/Bangkok", ...session } });
const subject = { chatType: "direct", channel: "slack", sessionStartedAt: at(22), lastInteractionAt: at(23) };
const reason = (session, now, more = {}) =>
  decideReset(configOf(session), { ...subject, ...more }, now).reason;
const daily = { mode: "daily" };

test.each([
  ["nothing resets by default", {}, at(9999), undefined],
  ["a session lasts until 04:00", { reset: daily }, at(28) - 1, undefined],
  ["it ends at 04:00", { reset: daily }, at(28), "daily"],
  ["atHour alone means daily", { reset: { atHour: 0 } }, at(24), "daily"],
  ["idleMinutes alone does not", { reset: { idleMinutes: 600 } }, at(29), undefined],
  ["the idle window includes its end", { reset: { idleMinutes: 60 } }, at(24), undefined],
  ["it ends just after", { reset: { idleMinutes: 60 } }, at(24) + 1, "idle"],
  ["idle wins if it came first", { reset: { ...daily, idleMinutes: 60 } }, at(99), "idle"],
  ["daily wins if it came first, days ago", { reset: { ...daily, idleMinutes: 600 } }, at(99), "daily"],
  ["daily wins a tie", { reset: { ...daily, idleMinutes: 300 } }, at(29), "daily"],
  ["none ignores the other fields", { reset: { mode: "none", idleMinutes: 1 } }, at(99), undefined],
  [
    "a type keeps the base's fields",
    { reset: { atHour: 1 }, resetByType: { direct: { idleMinutes: 600 } } },
    at(25),
    "daily",
  ],
  [
    "a type's rule beats a base of none",
    { reset: { mode: "none" }, resetByType: { direct: { atHour: 1 } } },
    at(25),
    "daily",
  ],
  [
    "a channel replaces the policy",
    { reset: daily, resetByChannel: { Slack: { idleMinutes: 600 } } },
    at(29),
    undefined,
  ],
])("%s", (_, session, now, expected) => {
  expect(reason(session, now)).toBe(expected);
});

test("a channel counts as a group, and a thread does not", () => {
  const reasons = ["group", "channel", "thread", "direct"].map((chatType) =>
    reason({ resetByType: { group: daily } }, at(29), { chatType }),
  );
  expect(reasons).toEqual(["daily", "daily", undefined, undefined]);
});

test("a channel named like a built-in property has no policy of its own", () => {
  expect(reason({ reset: daily }, at(29), { channel: "constructor" })).toBe("daily");
});

test.each([0, -1])("a session begun at the boundary goes on when the clock moves %i ms", (step) => {
  const begun = { sessionStartedAt: at(28), lastInteractionAt: at(28) };
  expect(reason({ reset: { ...daily, idleMinutes: 1 } }, at(28) + step, begun)).toBeUndefined();
});

test("the next reset is the first to come", () => {
  const next = (reset) => nextReset(configOf({ reset }), subject);
  expect(next({})).toBeUndefined();
  expect(next({ ...daily, idleMinutes: 600 })).toEqual({ at: at(28), reason: "daily" });
  expect(next({ ...daily, idleMinutes: 60 })).toEqual({ at: at(24), reason: "idle" });
});
