import { expect, test } from "vitest";
import { parseStep } from "../src/index.ts";

test.each([
  [
    { old: "a", new: "b" },
    { kind: "write", action: "replace", text: "b" },
  ],
  [{ symbol: "f", action: "delete" }, { kind: "delete" }],
  [{ source: { path: "b", symbol: "f", move: true } }, { kind: "move", action: "after" }],
  [{ source: { path: "b" } }, { kind: "copy", action: "replace" }],
  [
    { from: "1", indent: 2 },
    { kind: "indent", levels: 2 },
  ],
  [
    { action: "rename", new: "b" },
    { kind: "rename", newName: "b" },
  ],
  [{ eol: "lf" }, { kind: "convert", eol: "lf" }],
  [{ symbol: "f", old: "a", new: "" }, { target: { selector: { name: "old" }, within: { name: "symbol" } } }],
])("%j is an operation", (step, operation) => {
  expect(parseStep({ path: "a", ...step })).toMatchObject(operation);
});

test.each([
  [{ old: "a", regex: "b", new: "" }, "one selector"],
  [{ to: "3", new: "" }, "`to` needs `from`"],
  [{ action: "delete", new: "x" }, "takes no `new`"],
])("%j is none", (step, words) => {
  expect(parseStep({ path: "a", ...step })).toContain(words);
});
