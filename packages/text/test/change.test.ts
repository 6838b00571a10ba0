import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Change, ChangeLog, Doc, forEachKept, refineHunks, touchedLines } from "../src/index.ts";

const text = fc.string({ unit: fc.constantFrom("a", "b", "c", "\n"), maxLength: 14 });
const recipe = fc.array(
  fc.tuple(fc.nat(4), fc.nat(3), fc.string({ unit: fc.constantFrom("X", "a", "\n"), maxLength: 3 })),
  { maxLength: 5 },
);

function changeOf(source, steps) {
  let at = 0;
  const splices = steps.map(([skip, remove, insert]) => {
    const from = Math.min(source.length, at + skip);
    at = Math.min(source.length, from + remove);
    return { from, to: at, insert };
  });
  return new Change(source.length, splices);
}

test("applying equals splicing one by one from the end", async () => {
  await fc.assert(
    fc.property(text, recipe, (source, steps) => {
      const change = changeOf(source, steps);
      const naive = change.splices.reduceRight(
        (t, { from, to, insert }) => t.slice(0, from) + insert + t.slice(to),
        source,
      );
      expect(change.apply(source)).toBe(naive);
      expect(change.newLength).toBe(naive.length);
    }),
  );
});

test("a change and its inverse cancel", async () => {
  await fc.assert(
    fc.property(text, recipe, (source, steps) => {
      const change = changeOf(source, steps);
      expect(change.invert(source).apply(change.apply(source))).toBe(source);
      expect(change.compose(change.invert(source)).apply(source)).toBe(source);
    }),
  );
});

test("composing equals applying in turn, however it is bracketed", async () => {
  await fc.assert(
    fc.property(text, recipe, recipe, recipe, (source, x, y, z) => {
      const a = changeOf(source, x);
      const b = changeOf(a.apply(source), y);
      const middle = b.apply(a.apply(source));
      const c = changeOf(middle, z);
      expect(a.compose(b).compose(c).apply(source)).toBe(c.apply(middle));
      expect(a.compose(b.compose(c)).apply(source)).toBe(c.apply(middle));
    }),
  );
});

test("a log carries exactly the characters that no change removed, and finds their origin", async () => {
  await fc.assert(
    fc.property(text, fc.array(recipe, { maxLength: 6 }), (source, recipes) => {
      const log = new ChangeLog(source.length);
      let current = source;
      const owners = [...source].map((_, index) => index);
      for (const steps of recipes) {
        const change = changeOf(current, steps);
        for (const { from, to, insert } of change.splices.toReversed())
          owners.splice(from, to - from, ...[...insert].fill(-1));
        current = change.apply(current);
        log.push(change);
      }
      expect(log.total().apply(source)).toBe(current);
      expect(log.slice(source, 2, 9)).toBe(current.slice(2, 9));
      for (let from = 0; from < source.length; from++) {
        const at = owners.indexOf(from);
        expect(log.carry({ from, to: from + 1 })).toEqual(at < 0 ? undefined : { from: at, to: at + 1 });
        if (at >= 0) expect(log.origin({ from: at, to: at + 1 })).toEqual({ from, to: from + 1 });
      }
    }),
  );
});

test("the hunks of a change rebuild the new lines from the old", async () => {
  await fc.assert(
    fc.property(text, recipe, (source, steps) => {
      const change = changeOf(source, steps);
      const before = Doc.of(source);
      const after = before.apply(change);
      const hunks = refineHunks(before, touchedLines(before, change, after), after);
      const rebuilt = [];
      forEachKept(hunks, before.lineCount, (a, b, length) => {
        for (let n = 0; n < length; n++) rebuilt[b + n] = before.line(a + n);
      });
      for (const { bFrom, bTo } of hunks) for (let line = bFrom; line < bTo; line++) rebuilt[line] = after.line(line);
      expect(rebuilt).toEqual(after.lines());
    }),
    { numRuns: 5000 },
  );
});

test("overlapping splices and the wrong text are bugs", () => {
  expect(
    () =>
      new Change(5, [
        { from: 0, to: 3, insert: "" },
        { from: 2, to: 4, insert: "" },
      ]),
  ).toThrow(RangeError);
  expect(() => new Change(5).apply("abc")).toThrow(RangeError);
});
