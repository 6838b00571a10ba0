import { Doc } from "@multiedit/text";
import { expect, test } from "vitest";
import { anchorOf, parseReference, Views, versionOf } from "../src/index.ts";

const shown = (doc) => ({
  kind: "shown",
  path: "f",
  version: versionOf(doc),
  lines: [{ from: 0, to: doc.lineCount }],
  how: "asked",
});

/** The 1-based line that the anchor of `line` leads to after an outside change, or why it leads nowhere. */
function follow(before, line, after) {
  const doc = Doc.of(before);
  const views = new Views({ get: () => doc });
  views.add(shown(doc));
  const found = views.sight("f", Doc.of(after)).resolve(parseReference(anchorOf(line - 1, doc.line(line - 1))), false);
  return found.why ?? found.line + 1;
}

test("anchors match the published vectors", () => {
  expect(anchorOf(1, "")).toBe("2#KM");
  expect(anchorOf(2, "export function fetchUser(id: string) {  \r")).toBe("3#HW");
});

const fn = (name, line = "return 1;") => `function ${name}() {\n  check();\n  ${line}\n}\n`;

test.each([
  ["a look-alike above", fn("f"), 3, fn("g") + fn("f"), 7],
  ["the line changed, a look-alike below", fn("f"), 3, fn("f", "return 2;") + fn("g"), "changed"],
  ["the line changed, a look-alike above", fn("f"), 3, fn("g") + fn("f", "return 2;"), "changed"],
  ["the line changed, a look-alike section", "[a]\nx=1\n", 2, "[a]\nx=2\n[b]\nx=1\n", "changed"],
  ["two functions with one body swapped", fn("f") + fn("g"), 3, fn("g") + fn("f"), "changed"],
  ["a block copied, then its line changed", "a\nb\nc\nd\ne\n", 3, "a\nb\nX\nd\ne\na\nb\nc\nd\ne\n", "changed"],
  ["the line removed, its twin added far away", "a\nT\nb\nc\n", 2, "a\nb\nc\nT\n", "changed"],
  ["its function renamed", fn("f"), 3, fn("g"), 3],
  ["its function replaced by a look-alike", fn("e") + fn("f"), 7, fn("e") + fn("g"), "changed"],
  ["its section replaced by a look-alike", "[a]\nx=1\n[b]\nx=1\n", 4, "[a]\nx=1\n[c]\nx=1\n", "changed"],
  ["its function renamed, with a line of its own", fn("e") + fn("f", "go();"), 6, fn("e") + fn("g", "go();"), 6],
  ["its function's signature changed", fn("e") + fn("f"), 7, `${fn("e")}async ${fn("f").replace("()", "(id)")}`, 7],
  ["wrapped in a condition", "def f():\n  a()\n  b()\n", 3, "def f():\n  if x:\n    a()\n    b()\n", 4],
  ["spaces around operators", "a=b+c\n", 1, "// x\na = b + c\n", 2],
  ["two words joined", "return x\n", 1, "returnx\n", "changed"],
  ["a space inside quotes", "f('a  b')\n", 1, "f('a b')\n", "changed"],
  ["line endings converted", "a\nb\n", 2, "a\r\nb\r\n", 2],
])("%s", (_, before, line, after, expected) => {
  expect(follow(before, line, after)).toBe(expected);
});

test("a text too changed to align at once is cut at its unique lines", () => {
  const block = (n, extra) => `unique ${n}\nx\n${extra}y\n`;
  const build = (extra) => Array.from({ length: 5000 }, (_, n) => block(n, extra)).join("");
  expect(follow(build(""), 3 * 4000 + 1, build("x\ny\n"))).toBe(5 * 4000 + 1);
});

test("a number from a forgotten view is not read in a newer one", () => {
  const [old, present] = [Doc.of("a\nb\n"), Doc.of("z\na\nb\n")];
  const views = new Views({ get: (digest) => (digest === old.digest ? old : undefined) });
  views.add(shown(old));
  for (let n = 0; n < 1000; n++) views.add({ ...shown(present), how: "offered" });
  expect(views.history("f").events.some((event) => event.version.digest === old.digest)).toBe(false);
  expect(views.sight("f", present).resolve({ line: 1 }, false).why).toBe("two-readings");
  views.add(shown(present));
  expect(views.sight("f", present).resolve({ line: 1 }, false).line).toBe(1);
});
