// Symbols and their extents. Real code is judged by Python's `ast` module and by oxc; `ALL_SYMBOLS=1` takes every file.
import { fileURLToPath } from "node:url";
import { Doc, fullName } from "@multiedit/text";
import { parseSync } from "oxc-parser";
import { afterAll, expect, test } from "vitest";
import { Syntax } from "../src/index.ts";
import { complaintOf, pythonExtents, pythonLibrary } from "./python.ts";
import { typescriptFiles } from "./rewrite-cases.ts";

const syntax = new Syntax({ grammarPrefixes: [fileURLToPath(new URL("..", import.meta.url))] });
afterAll(() => syntax.close());

const spelled = async (path, text) =>
  (await syntax.outline(path, text)).symbols
    .map((symbol) => `${fullName(symbol)} ${symbol.from + 1}-${symbol.to}${symbol.flaw ? ` ${symbol.flaw}` : ""}`)
    .join(", ");

test.each([
  ["a.ts", "// Copyright X\n// More.\nfunction f() {}\n", "f 3-3"],
  ["a.ts", "/* @license MIT */\n/** Doc. */\nfunction f() {}\n", "f 2-3"],
  ["a.ts", "#!/usr/bin/env node\n// Doc.\nfunction f() {}\ng(); // of g\nfunction h() {} // of h\n", "f 2-3, h 5-5"],
  [
    "a.ts",
    "class A {\n  // c\n  @a\n  // d\n  @b()\n  m() {}\n  get x() {}\n  set x(v) {}\n  #p = 1;\n}\n",
    "A 1-10, A.m 2-6, A.x 7-8, A.#p 9-9",
  ],
  [
    "a.ts",
    "const a = 1,\n  b = 2;\nlet c; let d;\n",
    "a 1-2 shares-line, b 1-2 shares-line, c 3-3 shares-line, d 3-3 shares-line",
  ],
  ["a.ts", "function f(a: { x: 1 }) {\n  const y = 1;\n  const g = () => {};\n}\n", "f 1-4, f.g 3-3"],
  ["a.js", 'test.each([1])("a %s", () => {});\nit.skip(`b`, f);\n', "a %s 1-1, b 2-2"],
  ["a.ts", "function f() {\n  if (a)\n    b();\n  }\n  c();\n}\n", "f 1-4 broken"],
  ["a.py", "# -*- coding: utf-8 -*-\ndef f():\n    a = 1\n\n    # of f\n# of g\n@d\ndef g(): pass\n", "f 2-5, g 6-8"],
  ["a.py", "a = b = 1\nc: int\n", "a 1-1 shares-line, c 2-2"],
  [
    "a.go",
    "package a\nconst (\n\t// A.\n\tA = 1\n\tB = 2\n)\ntype S[T any] struct {\n\tx int\n}\nfunc (s *S[T]) M() {}\n",
    "A 3-4, B 5-5, S 7-9, S.x 8-8, S.M 10-10",
  ],
  [
    "a.rs",
    "//! Crate.\n/// T.\n#[derive(A)]\nstruct T;\nimpl<A> Show for T<A> {\n    fn f() {}\n}\n",
    "T 2-4, impl Show for T 5-7, T.f 6-6",
  ],
  [
    "A.java",
    "class A {\n  /** X. */\n  int x;\n  @Override\n  void f() { int y; }\n  void f(int a) {}\n}\n",
    "A 1-7, A.x 2-3, A.f 4-5, A.f 6-6",
  ],
  [
    "a.rb",
    "module M\n  X = 1\n  # F.\n  def self.f\n    y = 1\n  end\nend\nit 'adds' do\nend\n",
    "M 1-7, M.X 2-2, M.f 3-6, adds 8-9",
  ],
  ["a.php", "<?php\nclass A {\n  const X = 1;\n  #[B]\n  public function f() {}\n}\n", "A 2-6, A.X 3-3, A.f 4-5"],
  [
    "a.c",
    "#define N 1\nstruct s {\n  int x;\n};\n/* F. */\nchar *f(struct s *p) {\n  int y;\n}\n",
    "N 1-1, s 2-4, s.x 3-3, f 5-8",
  ],
  [
    "a.cpp",
    "namespace n {\ntemplate <class T>\nclass A {\n  void g() {}\n};\n}\nvoid A::f() {}\n",
    "n 1-6, n.A 2-5, n.A.g 4-4, A.f 7-7",
  ],
  [
    "a.cs",
    "class A {\n  int x;\n  [B]\n  public int P { get; }\n  void F() {}\n}\n",
    "A 1-6, A.x 2-2, A.P 3-4, A.F 5-5",
  ],
  ["a.md", "---\n# no\n---\nA\n=\n~~~\n# no\n~~~\n## B\n\n> # no\n\n# C\n", "A 4-11, A.B 9-11, C 13-13"],
])("the symbols of %s: %j", async (path, text, expected) => {
  expect(await spelled(path, text)).toBe(expected);
});

/** As `pythonExtents`, for the declarations at the top level and the members of classes and interfaces there. */
function scriptExtents(text) {
  const doc = new Doc(text);
  const extent = (name, { start, end }) => [name, doc.lineAt(start), doc.lineAt(end - 1) + 1];
  return parseSync("a.ts", text).program.body.flatMap((statement) => {
    const node = statement.declaration ?? statement;
    if (!/Declar/.test(node.type)) return [];
    const names = (node.declarations ?? [node]).flatMap(({ id }) => (id?.type === "Identifier" ? id.name : []));
    const members = /Class|Interface/.test(node.type) && names.length > 0 ? node.body.body : [];
    const named = members.filter(({ key, computed }) => key?.type === "Identifier" && !computed);
    return [
      ...names.map((name) => extent(name, statement)),
      ...named.map((own) => extent(`${names[0]}.${own.key.name}`, own)),
    ];
  });
}

const some = (files, step) => files.filter((_, n) => process.env.ALL_SYMBOLS || n % step === 0);

test.each([
  ["a.py", () => some(pythonLibrary(), 20).filter(([, text]) => !complaintOf(text)), pythonExtents],
  ["a.ts", () => some(typescriptFiles(), 4), scriptExtents],
])(
  "every symbol of real code like %s has the extent that its own parser gives",
  async (path, files, extentsOf) => {
    const counts = { files: 0, exact: 0, "shares-line": 0, broken: 0, lostInBrokenFiles: 0 };
    const wrong = [];
    for (const [file, text] of files()) {
      counts.files++;
      const { symbols, hasErrors } = await syntax.outline(path, text);
      const doc = new Doc(text);
      const byName = Map.groupBy(symbols, fullName);
      const judged = Map.groupBy(extentsOf(text), ([name]) => name);
      for (const [name, from, to] of [...judged.values()].flat()) {
        const ours = byName.get(name)?.find((symbol) => symbol.codeLine <= from && from < symbol.to);
        // Overloads are one symbol, and comments at the end of a Python body are in it.
        const parts = judged.get(name).filter((part) => ours && ours.codeLine <= part[1] && part[1] < ours.to);
        const isExact = () =>
          parts[0][1] === ours.codeLine &&
          parts.at(-1)[2] <= ours.to &&
          doc.lines(parts.at(-1)[2], ours.to).every((line) => /^\s*(#|$)/.test(line));
        if (ours?.flaw) counts[ours.flaw]++;
        else if (ours && isExact()) counts.exact++;
        else if (!ours && hasErrors) counts.lostInBrokenFiles++;
        else wrong.push({ file, name, from, to, ours: ours && [ours.codeLine, ours.to] });
      }
    }
    console.log(path, counts, { wrong: wrong.length });
    expect(wrong.slice(0, 10)).toEqual([]);
    expect(counts.exact).toBeGreaterThan(20 * (counts.broken + counts.lostInBrokenFiles + 1));
  },
  600_000,
);
