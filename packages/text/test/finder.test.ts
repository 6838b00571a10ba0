import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Change } from "../src/index.ts";
import { Finder, occurrences } from "../src/search/finder.ts";

const position = fc.noBias(fc.nat(1 << 20));
const size = fc.oneof(fc.nat(3), fc.nat(300), fc.nat(12_000));
const round = fc.record({
  splices: fc.array(fc.record({ gap: size, removed: size, added: size }), { maxLength: 4 }),
  needles: fc.array(fc.record({ at: position, length: fc.integer({ min: 1, max: 400 }) }), { maxLength: 4 }),
});

test("the index finds what a scan finds, whatever has changed", async () => {
  let serial = 0;
  const fresh = (length) => Array.from({ length }, () => ((++serial) ** 2 % 100_003).toString(36)[1] ?? "é").join("");
  await fc.assert(
    fc.property(size, fc.array(round, { maxLength: 12 }), (length, rounds) => {
      let text = fresh(length * 4);
      const finder = new Finder({ length: () => text.length, whole: () => text, slice: (a, b) => text.slice(a, b) });
      for (let n = 0; n < 40; n++) finder.find("warm", { overlapping: false, limit: 9 });
      for (const { splices, needles } of rounds) {
        let at = 0;
        const advance = (by) => {
          at = Math.min(text.length, at + by);
          return at;
        };
        const change = new Change(
          text.length,
          splices.map(({ gap, removed, added }) => ({
            from: advance(gap),
            to: advance(removed),
            insert: fresh(added),
          })),
        );
        text = change.apply(text);
        finder.follow(change);
        const edges = change.splices.flatMap(({ insert }, n) => [change.starts[n], change.starts[n] + insert.length]);
        for (const { at, length } of needles) {
          for (const from of [at % (text.length + 1), ...edges.map((edge) => Math.max(0, edge - (at % length)))]) {
            const needle = text.slice(from, from + length) || "none";
            expect(finder.find(needle, { overlapping: true, limit: 1e9 })).toEqual(
              occurrences(text, needle, { overlapping: true, limit: 1e9 }),
            );
          }
        }
      }
    }),
  );
});
