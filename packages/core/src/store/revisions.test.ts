import fc from "fast-check";
import { expect, test } from "vitest";
import { hasLanded, nextRevision } from "./revisions.js";

const writers = fc.array(fc.constantFrom(..."abcdefghij"), { maxLength: 14 });

test("a writer learns the truth about its lost commit, unless six others have written since", () => {
  const answers = new Set();
  fc.assert(
    fc.property(writers, fc.boolean(), writers, (before, landed, after) => {
      const seen = new Set();
      let count = 0;
      const write = (previous, writer) => {
        const revision = nextRevision(previous, writer, ++count);
        expect(seen.has(revision)).toBe(false);
        expect(revision.split(" ").length).toBeLessThanOrEqual(6);
        seen.add(revision);
        return revision;
      };
      const expected = before.reduce(write, undefined);
      const written = write(expected, "a");
      // A writer settles one commit to a key before it sends the next.
      const others = after.filter((writer) => writer !== "a");
      const answer = hasLanded(written, others.reduce(write, landed ? written : expected));
      expect(new Set(others).size < 6 ? [landed] : [landed, "unknown"]).toContain(answer);
      answers.add(answer);
    }),
    { seed: 1, numRuns: 2000 },
  );
  expect(answers).toEqual(new Set([true, false, "unknown"]));
});
