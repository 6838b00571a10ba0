import { expect, test } from "vitest";
import { open } from "./setup.ts";

const PY =
  "class A:\n    # Doc.\n    @d\n    def f(self):\n        pass\n\n    def g(self):\n        pass\n\n\ndef h():\n    pass\n";
const TS = "class A {\n  @In() x = 1;\n  y = 2;\n\n  m() {\n    a();\n  }\n}\n";

test.each([
  [
    "the first in a block takes the gap below",
    "a.py",
    PY,
    { symbol: "f", action: "delete" },
    "class A:\n    def g(self):\n        pass\n\n\ndef h():\n    pass\n",
  ],
  [
    "the last takes the gap above",
    "a.py",
    PY,
    { symbol: "A.g", action: "delete" },
    PY.replace("\n    def g(self):\n        pass\n", ""),
  ],
  ["one in a row takes no gap", "a.ts", TS, { symbol: "y", action: "delete" }, TS.replace("  y = 2;\n", "")],
  [
    "a licence stays",
    "a.js",
    "// Copyright X\nfunction f() {}\n\nf2();\n",
    { symbol: "f", action: "delete" },
    "// Copyright X\n\nf2();\n",
  ],
  [
    "its own comment",
    "a.py",
    PY,
    { symbol: "f", new: "# New.\ndef f():\n    a" },
    PY.replace("Doc", "New").replace("f(self):\n        pass", "f():\n        a"),
  ],
  ["its own decorator", "a.py", PY, { symbol: "f", new: "@e\ndef f(self):\n    pass" }, PY.replace("@d", "@e")],
  ["a decorator on the same line stays", "a.ts", TS, { symbol: "x", new: "x = 5;" }, TS.replace("1", "5")],
  [
    "only the first line lacks its indentation",
    "a.ts",
    TS,
    { symbol: "m", new: "m() {\n    b();\n  }" },
    TS.replace("a()", "b()"),
  ],
  [
    "spaces become tabs",
    "a.js",
    "class A {\n\tm() {}\n}\n",
    { symbol: "m", action: "after", new: "n() {\n  a();\n}" },
    "class A {\n\tm() {}\n\n\tn() {\n\t\ta();\n\t}\n}\n",
  ],
  [
    "a neighbour's gap",
    "a.py",
    PY,
    { symbol: "h", action: "before", new: "def i(): pass\n\n" },
    PY.replace("def h", "def i(): pass\n\n\ndef h"),
  ],
  ["a decorator is attached", "a.py", PY, { symbol: "f", action: "before", new: "@e" }, PY.replace("@d", "@e\n    @d")],
  [
    "a move within a class",
    "a.py",
    PY,
    { symbol: "g", action: "after", source: { symbol: "f", move: true } },
    "class A:\n    def g(self):\n        pass\n\n    # Doc.\n    @d\n    def f(self):\n        pass\n\n\ndef h():\n    pass\n",
  ],
  [
    "CRLF, BOM and no final newline",
    "a.js",
    "\ufefffunction f() {}\r\n\r\nfunction g() {}",
    { symbol: "f", action: "before", source: { symbol: "g", move: true } },
    "\ufefffunction g() {}\r\n\r\nfunction f() {}",
  ],
  [
    "narrowed old",
    "a.py",
    PY,
    { symbol: "g", old: "pass", new: "x" },
    PY.replace("g(self):\n        pass", "g(self):\n        x"),
  ],
  ["narrowed loose old", "a.py", PY, { symbol: "h", old: "pass  \n", new: "x\n" }, PY.replace(/pass\n$/, "x\n")],
  [
    "narrowed regex",
    "a.py",
    PY,
    { symbol: "A", regex: "pass", new: "x", count: 2 },
    PY.replace("pass", "x").replace("pass", "x"),
  ],
  [
    "narrowed ast",
    "a.js",
    "function f() {\n  g(1);\n}\ng(2);\n",
    { symbol: "f", ast: "g($A)", new: "h($A)" },
    "function f() {\n  h(1);\n}\ng(2);\n",
  ],
  [
    "indent spares a template",
    "a.js",
    "{\n\ta();\n}\nb(`\n`);\n",
    { from: "b(", to: "`);", indent: 1 },
    "{\n\ta();\n}\n\tb(`\n`);\n",
  ],
  ["indent of matches", "a.txt", "a\n  b\n  c\n", { old: "c", indent: -1 }, "a\n  b\nc\n"],
])("%s", async (_, path, text, step, expected) => {
  const t = await open({ [path]: text });
  await t.read(path);
  await t.applied({ path, ...step }, { [path]: expected });
});

test.each([
  ["a.py", PY, { symbol: "A.gg", action: "delete" }, /E_NOT_FOUND.*Nearest: A\.g\b/],
  ["a.js", "let a, b;\n", { symbol: "a", action: "delete" }, /shares a line/],
  ["a.js", "function f() {\n  a(;\n}\n", { symbol: "f", action: "delete" }, /not certain/],
  ["a.rb", "def f\nend\n", { symbol: "f", action: "delete" }, /not known for this file type.*lang-ruby/],
  ["a.py", PY, { symbol: "h", old: "self", new: "x" }, /nothing within the lines/],
  ["a.py", PY, { symbol: "h", indent: -1 }, /past the margin/],
  ["a.py", PY, { symbol: "h", indent: 1, new: "x" }, /takes no `new`/],
  ["a.py", PY, { symbol: "f", action: "after", source: { symbol: "A", move: true } }, /into itself/],
])("%s refuses: %#", async (path, text, step, pattern) => {
  await (await open({ [path]: text })).refused({ path, ...step }, pattern);
});

test("replace needs the symbol seen, and says what it kept", async () => {
  const t = await open({ "a.py": PY });
  const step = { path: "a.py", symbol: "f", new: "def f(self):\n    a" };
  await t.read("a.py", { outline: true });
  await t.refused(step, /E_UNSEEN/);
  const { text } = await t.applied(step, { "a.py": PY.replace("pass", "a") });
  expect(text).toMatch(/kept the comment[\s\S]*kept the decorators/);
});

test.each([
  { symbol: "h", action: "delete" },
  { symbol: "h", action: "after", new: "a = 1" },
  { symbol: "A", action: "before", source: { symbol: "h", move: true } },
])("a symbol that someone changed since it was seen is stale: %j", async (step) => {
  const t = await open({ "a.py": PY });
  await t.read("a.py", { symbol: "h" });
  t.write({ "a.py": PY.replace(/pass\n$/, "theirs\n") });
  await t.refused({ path: "a.py", ...step }, /E_STALE[\s\S]*theirs/);
  expect((await t.edit({ path: "a.py", ...step })).ok).toBe(true);
});

test("anchors hold through indent, in the call and after it", async () => {
  const t = await open({ "a.txt": "a\n  b\nc\nd\n" });
  const rows = await t.read("a.txt");
  await t.applied(
    [
      { path: "a.txt", from: rows[2], to: rows[4], indent: 1 },
      { path: "a.txt", from: rows[3], action: "delete" },
    ],
    { "a.txt": "a\n    b\n  d\n" },
  );
  await t.applied({ path: "a.txt", from: rows[4], new: "  e" }, { "a.txt": "a\n    b\n  e\n" });
});

test("a glob takes symbols, names what it cannot search, and may find none", async () => {
  const t = await open({
    "a.py": "def old(): pass\n",
    "b.js": "function old() {}\n\nb();\n",
    "c.txt": "old\n",
    "d.txt": "d\n",
  });
  await t.refused({ glob: "*", symbol: "old", action: "delete" }, /E_COUNT/);
  await t.refused({ glob: "*", symbol: "olde", old: "pass", new: "a" }, /Nearest: old\b/);
  const { text } = await t.applied(
    { glob: "*", symbol: "old", action: "delete", count: 2 },
    { "a.py": "", "b.js": "b();\n" },
  );
  expect(text).toMatch(/symbols are not known\): c\.txt$/m);
  const nowhere = { glob: "*.js", old: "none", source: { path: "d.txt", move: true }, count: "any" };
  await t.applied([nowhere, { glob: "*.txt", action: "after", new: "z\n", count: 2 }], {
    "c.txt": "old\nz\n",
    "d.txt": "d\nz\n",
  });
});

test("read gives several symbols, an outline, and a definition under a glob", async () => {
  const t = await open({ "a.py": PY, "b.md": "# One, two\nx\n", "c.txt": "g\n" });
  expect(Object.keys(await t.read("a.py", { symbol: "h, g" }))).toEqual(["7", "8", "11", "12"]);
  expect(Object.keys(await t.read("b.md", { symbol: "One, two" }))).toEqual(["1", "2"]);
  const read = async (request) => (await t.editor.read(request)).text;
  expect(await read({ path: "a.py", outline: true })).toMatch(/^4#\w\w: {4}def f\(self\): \[2-5\]$/m);
  expect(await read({ glob: "*", symbol: "g" })).toMatch(
    /^\[a\.py \(lines 7-8 of 12 total; method A\.g\)\][\s\S]*not known for c\.txt/,
  );
  expect(await read({ path: "a.py", symbol: "hh" })).toMatch(/E_NOT_FOUND.*Nearest: h\b/);
  expect(await read({ path: "c.txt", outline: true })).toMatch(/E_BAD_REQUEST.*not known/);
  expect(await read({ glob: "*" })).toMatch(/needs `symbol` or `outline`/);
});

test("an outline leaves out fields that would make it long, and gives them for one symbol", async () => {
  const fields = Array.from({ length: 100 }, (_, n) => `  field${n}: string;\n`).join("");
  const t = await open({ "a.ts": `interface A {\n${fields}}\n` });
  expect(Object.keys(await t.read("a.ts", { outline: true }))).toEqual(["1"]);
  expect(Object.keys(await t.read("a.ts", { outline: true, symbol: "A" }))).toHaveLength(101);
});

test("a symbol that lands beside a line is set off from both neighbours", async () => {
  const t = await open({ "a.py": "import os\n\n\ndef last():\n    pass\n", "b.py": "def f():\n    pass\n" });
  await t.applied(
    { path: "a.py", from: "import os", action: "after", source: { path: "b.py", symbol: "f" } },
    { "a.py": "import os\n\n\ndef f():\n    pass\n\n\ndef last():\n    pass\n" },
  );
});

test("a long outline ends its rows at the name; their anchors work, but their lines are not seen", async () => {
  const lines = Array.from({ length: 60 }, (_, n) => `export const v${n} = make("a rather long argument", ${n});\n`);
  const t = await open({ "a.ts": lines.join("") });
  const { text } = await t.editor.read({ path: "a.ts", outline: true });
  const [, anchor] = /^(3#[A-Z]{2}):export const v2…$/m.exec(text);
  await t.refused({ path: "a.ts", symbol: "v2", new: "export const v2 = 0;" }, /E_UNSEEN/);
  expect((await t.edit({ path: "a.ts", from: anchor, action: "before", new: "// two" })).ok).toBe(true);
});

test("a kept `export` goes before a bundler's annotation", async () => {
  const t = await open({ "a.ts": "export function f() {}\n" }, { settings: { unseen: "allow" } });
  const code = "/*@__NO_SIDE_EFFECTS__*/ function f(n) {}\n";
  await t.applied({ path: "a.ts", symbol: "f", new: code }, { "a.ts": `export ${code}` });
});
