import { Change } from "@multiedit/text";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Finder, occurrences } from "../src/finder.ts";
import { memoryFiles, planEdit } from "../src/index.ts";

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
      for (let n = 0; n < 40; n++) finder.find("warm", false, 9);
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

test.each([
  ["old", (n) => ({ old: `item ${n};`, new: `item ${n + 1}!` })],
  ["oldText", (n) => ({ oldText: `item ${n};`, newText: `item ${n + 1}!` })],
  ["from", (n) => ({ from: `item ${n};`, new: `item ${n + 1}!` })],
])("many `%s` steps on one file land, and still see a second match", async (_, step) => {
  const lines = Array.from({ length: 3000 }, (_, n) => n);
  const files = memoryFiles({ f: lines.map((n) => `item ${n};`).join("\n") });
  const edits = lines.map((n) => ({ path: "f", ...step((n * 7) % 3000) }));
  const plan = await planEdit({ edits }, { files });
  expect(plan.files[0].after.text).toBe(lines.map((n) => `item ${n + 1}!`).join("\n"));

  const twin = [
    { path: "f", old: "item 5!", new: "item 2999!" },
    { path: "f", old: "item 2999!", new: "x" },
    { path: "f", old: "item 3000!\n", new: "x" },
  ];
  const { failures } = await planEdit({ edits: [...edits, ...twin] }, { files, matching: { allowFuzzy: false } });
  expect(failures).toMatchObject([{ code: "E_COUNT", found: 2 }, { code: "E_NOT_FOUND" }]);
});
