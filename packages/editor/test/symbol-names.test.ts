// Declarations that share a name, and what a replaced symbol keeps.
import { join } from "node:path";
import { Syntax } from "@multiedit/syntax";
import { REPOSITORY } from "@multiedit/testkit";
import { afterAll, expect, test } from "vitest";
import { open } from "./setup.ts";

const syntax = new Syntax({ grammarPrefixes: [join(REPOSITORY, "packages/syntax")] });
afterAll(() => syntax.close());

test.each([
  [
    "A.java",
    "heat",
    "class A {\n  int heat;\n  void heat() {}\n  void heat(final @B java.util.List<String> a, int... b) {}\n  void heat(int a[]) {}\n}\n",
    ["A.field heat", "A.heat()", "A.heat(java.util.List<String>, int...)", "A.heat(int[])"],
  ],
  ["A.java", "A.A", "class A {\n  A() {}\n  A(int a) {}\n}\n", ["A.A()", "A.A(int)"]],
  ["a.cs", "F", 'class A {\n  void F(ref int a) {}\n  void F(string a = "x") {}\n}\n', ["A.F(ref int)", "A.F(string)"]],
  [
    "a.cpp",
    "at",
    "struct A {\n  int &at(const B &b) { return n; }\n  int at(const B &b) const { return n; }\n  int at(char *p) { return n; }\n};\n",
    ["A.at(const B&)", "A.at(const B&) const", "A.at(char*)"],
  ],
  ["a.ts", "of", "class A {\n  static of() {}\n  of() {}\n}\n", ["A.static of", "A.instance of"]],
  [
    "a.ts",
    "x",
    "class A {\n  get x() {}\n  set x(v) {}\n}\n".replace("{}\n  set", "{}\n  y = 1;\n  set"),
    ["A.get x", "A.set x"],
  ],
  ["a.ts", "T", "\ninterface T {}\nconst T = 1;\n", ["interface T", "variable T"]],
])("in %s, a tie of %s lists names that each select one line", async (path, symbol, text, names) => {
  const t = await open({ [path]: text }, { syntax });
  const { text: refusal } = await t.refused({ path, symbol, action: "delete" }, /E_COUNT/);
  expect(refusal).toContain(`${names.join(", ")}. Use`);
  const lines = text
    .split("\n")
    .flatMap((line, n) => (n > 0 && new RegExp(`\\b${symbol.split(".").at(-1)}\\b`).test(line) ? String(n + 1) : []));
  for (const [n, name] of names.entries())
    expect(Object.keys(await t.read(path, { symbol: name })), name).toEqual([lines[n]]);
  expect(Object.keys(await t.read(path, { symbol: names.join(", ") }))).toEqual(lines);
});

const PROPERTY =
  "class A:\n    @property\n    def x(self):\n        return 1\n\n    @x.setter\n    def x(self, v):\n        pass\n";
const ACCESSORS = "class A {\n  get x() {\n    return 1;\n  }\n  set x(v) {}\n}\n";
const OVERLOADS = "export function f(a: 1): 1;\nexport function f(a) {\n  return a;\n}\n";

test.each([
  ["a.js", ACCESSORS, { symbol: "x", action: "delete" }, "class A {\n}\n"],
  ["a.js", ACCESSORS, { symbol: "get A.x", new: "get x() {}" }, "class A {\n  get x() {}\n  set x(v) {}\n}\n"],
  ["a.js", ACCESSORS, { symbol: "x", new: "set x(w) {}\nget x() {}" }, "class A {\n  set x(w) {}\n  get x() {}\n}\n"],
  ["a.py", PROPERTY, { symbol: "A.get x", new: "def x(self):\n    return 2" }, PROPERTY.replace("1", "2")],
  ["a.py", "@overload\ndef f(a): ...\ndef f(a):\n    pass\n\n\nN = 1\n", { symbol: "f", action: "delete" }, "N = 1\n"],
  [
    "a.py",
    "def f(a):\n    pass\nif FAST:\n    f = cache(f)\n",
    { symbol: "f", new: "def f(): pass" },
    "def f(): pass\nif FAST:\n    f = cache(f)\n",
  ],
  [
    "a.ts",
    OVERLOADS,
    { symbol: "f", new: OVERLOADS.replaceAll("export ", "").replaceAll("1", "2") },
    OVERLOADS.replaceAll("1", "2"),
  ],
  [
    "a.ts",
    "export const a = 1;\n",
    { symbol: "a", new: "// New.\nconst b = 2;\nconst a = b;" },
    "// New.\nconst b = 2;\nexport const a = b;\n",
  ],
  [
    "a.ts",
    "export function a() {}\n",
    { symbol: "a", new: "function a() {}\nexport { a as b };" },
    "function a() {}\nexport { a as b };\n",
  ],
  ["a.ts", "export default class A {}\n", { symbol: "A", new: "class B {}" }, "export default class B {}\n"],
  [
    "a.ts",
    "@D()\nexport class A {}\n",
    { symbol: "A", new: "class A extends B {}" },
    "@D()\nexport class A extends B {}\n",
  ],
  [
    "a.ts",
    "export @D() class A {}\n",
    { symbol: "A", new: "class A extends B {}" },
    "export @D() class A extends B {}\n",
  ],
  [
    "a.ts",
    "namespace N {\n  export const a = 1;\n}\n",
    { symbol: "a", new: "const a = 2;" },
    "namespace N {\n  export const a = 2;\n}\n",
  ],
  [
    "a.ts",
    "interface H {\n  <A>(a: A): A\n  <A, B>(a: A): B\n}\nconst n = 1\n",
    { symbol: "H", action: "delete" },
    "const n = 1\n",
  ],
  [
    "a.go",
    "package p\n\n// Old.\n//go:noinline\nfunc f() {}\n",
    { symbol: "f", new: "// New.\nfunc f() {}" },
    "package p\n\n// New.\n//go:noinline\nfunc f() {}\n",
  ],
  [
    "a.md",
    "# A\n\n[b]\n\n# B\n\nOld.\n\n[b]: ./b\n",
    { symbol: "B", new: "# B\n\nNew." },
    "# A\n\n[b]\n\n# B\n\nNew.\n\n[b]: ./b\n",
  ],
  ["a.js", 'describe("a", () => {\n  it("a", () => {});\n});\nf();\n', { symbol: "a", action: "delete" }, "f();\n"],
  [
    "a.js",
    'describe("a (b)", () => {\n  it("a (b)", () => {});\n});\n',
    { symbol: "a (b).a (b)", action: "delete" },
    'describe("a (b)", () => {\n});\n',
  ],
])("in %s, %j takes %j", async (path, text, step, expected) => {
  const t = await open({ [path]: text });
  await t.read(path);
  await t.applied({ path, ...step }, { [path]: expected });
});

test.each([
  ["a.js", ACCESSORS, { symbol: "x", new: "get x() {}" }, /`A\.get x` or `A\.set x`/],
  ["a.py", PROPERTY, { symbol: "x", new: "def x(self):\n    return 2" }, /lacks one/],
  ["a.py", "def _(): pass\ndef _(): pass\n", { symbol: "_", new: "def _(): 1" }, /E_COUNT/],
  ["a.ts", "export function a() {}\n", { symbol: "a", new: "function b() {}\nfunction c() {}" }, /no clear place/],
  ["a.ts", "export default function a() {}\n", { symbol: "a", new: "const a = () => {};" }, /no clear place/],
])("in %s, %j refuses %j", async (path, text, step, pattern) => {
  const t = await open({ [path]: text });
  await t.read(path);
  await t.refused({ path, ...step }, pattern);
});
