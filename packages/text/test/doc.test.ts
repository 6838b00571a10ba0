import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Change, Doc, diffWords, printable, reindent } from "../src/index.ts";

test("any mix of endings and a BOM survives a round trip", async () => {
  await fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom("a", "é", "😀", "\r", "\n", "\r\n", "\ufeff") }), (raw) => {
      expect(Doc.decode(Buffer.from(raw)).raw).toBe(raw);
    }),
  );
});

test.each([
  ["Latin-1", Buffer.from("café", "latin1")],
  ["UTF-16", Buffer.from("\ufeffcafe", "utf16le")],
  ["UTF-16 without a BOM", Buffer.from("cafe", "utf16le")],
])("%s is not text", (_, bytes) => {
  expect(Doc.decode(bytes)).toBeUndefined();
});

test("an inserted line takes the ending of the side that it adjoins", () => {
  const doc = Doc.of("a\r\nb\n");
  const change = new Change(4, [{ from: 2, to: 2, insert: "x\n" }]);
  expect(doc.apply(change, "left").raw).toBe("a\r\nx\r\nb\n");
  expect(doc.apply(change, "right").raw).toBe("a\r\nx\nb\n");
});

test("a word diff spells both lines and splits no character", async () => {
  const line = fc.string({ unit: fc.constantFrom("ab", "c", " ", "(", "😀", "😁", "é") });
  await fc.assert(
    fc.property(line, line, (a, b) => {
      const parts = diffWords(a, b);
      const spell = (without) =>
        parts
          .filter((part) => part.kind !== without)
          .map((part) => part.text)
          .join("");
      expect([spell("added"), spell("removed")]).toEqual([a, b]);
      expect(parts.every((part) => part.text.isWellFormed())).toBe(true);
    }),
  );
});

test.each([
  ["spaces to tabs, by level", ["    a", "        b"], [["    ", "\t"]], { from: "    ", to: "\t" }, ["\ta", "\t\tb"]],
  ["a shift", ["a", "  b", ""], [["", "    "]], { from: "  ", to: "  " }, ["    a", "      b", ""]],
  ["two spaces to four", ["  a", "    b"], [["  ", "    "]], { from: "  ", to: "    " }, ["    a", "        b"]],
  ["a shift into tabs", ["a", "    b"], [["", "\t"]], { from: "    ", to: "\t" }, ["\ta", "\t\tb"]],
  ["alignment stays", ["    /*", "     */"], [["    ", "\t"]], { from: "    ", to: "\t" }, ["\t/*", "\t */"]],
  [
    "one indent with two images",
    ["a"],
    [
      ["", "  "],
      ["", "    "],
    ],
    {},
    undefined,
  ],
  ["a line left of the margin", ["a"], [["    ", ""]], { from: "    ", to: "    " }, undefined],
])("reindent: %s", (_, lines, pairs, units, expected) => {
  expect(reindent(lines, pairs, units)).toEqual(expected);
});

test("control codes become visible", () => {
  expect(printable("a\x1b[2J\x9b\u202e\tb\n")).toBe("a␛[2J<U+009B><U+202E>\tb\n");
});
