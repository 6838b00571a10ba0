import { fileURLToPath } from "node:url";
import { Change } from "@multiedit/text";
import { afterAll, expect, test } from "vitest";
import { Syntax } from "../src/index.ts";

// This package has the grammars for Ruby, PHP, C, C++ and C# installed, as a user would under pi's npm folder.
const syntax = new Syntax({ grammarPrefixes: [fileURLToPath(new URL("..", import.meta.url))] });
afterAll(() => syntax.close());

const status = async (path, before, after) => (await syntax.check(path, before, after)).status;

test.each([
  ["a.ts", 'export type * as S from "s";\n@dec class A { accessor x = <T,>(y: T) => y; }\n'],
  ["a.d.ts", "export const a: number;\nexport function f(): void;\n"],
  ["a.js", "const a = <b>R&D</b>;\nawait a;\n"],
  ["a.js", "with (a) { b = 010; }\nreturn;\n"],
  ["a.py", "@d\nclass A:\n    x = 1; y = 2\n  # odd\n    def f(self): return (1,\n  2)\nif a:\n\tb\nelse: c\n"],
  ["a.py", ""],
  ["a.py", "def f():\n    x = (a +\n  b)\n    return *x, t'{x}'\ntype R[T = int] = list[T]\n"],
  ["a.py", 's = """\n<<<<<<< a\n=======\n>>>>>>> b\n"""\n'],
  ["a.ts", "function f(a: string): void;\nfunction f(a) {}\ninterface A {}\ninterface A {}\nnamespace f {}\n"],
  ["a.js", "function f() {}\nfunction f() {}\n"],
  [".devcontainer/devcontainer.json", "{ // c\n}"],
  [".eslintrc.json", "{ // c\n}"],
  ["a.json", '{"a": [1e3, null]}'],
  ["tsconfig.app.json", '{ // c\n"a": 1, }'],
  [".vscode/tasks.json", "{ /* c */ }"],
  ["a.css", 'a { content: "}"; b: url(data:x;y{\'); c: \\}; } /* { */\n'],
  ["a.html", "<p>1 < 2 & 3 > 2<br><script></script>\n"],
  ["a.go", "package a\n\nvar s = ``\n\nfunc f() {}\n"],
  ["a.rs", 'fn f() -> u8 {\n    println!("{}", r#"}"#);\n    1\n}\n'],
  ["A.java", 'record A(int x) {\n  String s() { return """\n  }"""; }\n}\n'],
  ["a.yml", "a: !Ref B\n---\nb: &x {c: 1}\nd:\n  <<: *x\n"],
  ["a.toml", "a.b = 1979-05-27\n[[c]]\n[[c]]\n"],
  ["a.sh", "cat <<E\n)\nE\nrm !(a)\n"],
  ["a.vue", '<!-- <script>(</script> -->\n<script setup lang="ts" generic="T extends A<B>">\nlet a: T;\n</script>\n'],
])("valid %s passes: %j", async (path, text) => {
  expect(await status(path, undefined, text)).toBe("ok");
});

test.each([
  ["a.ts", "function f() {\n"],
  ["a.mjs", "return;\n"],
  ["a.ts", "const a = 1;\nconst a = 2;\n"],
  ["a.js", 'import a from "a";\nfunction f() {}\nfunction f() {}\n'],
  ["a.js", "function f() {\n  break;\n}\n"],
  ["a.cjs", 'import a from "a";\n'],
  ["a.py", "f(a=1, 2)\n"],
  ["a.py", "return 1  # noqa\n"],
  ["a.py", "# ruff: disable[F701]\nbreak\n"],
  ["a.py", "def f():\n    await a\n"],
  ["a.py", "def f(a, a): pass\n"],
  ["a.py", "a = *b\n"],
  ["a.py", "if a:\n\tif b:\n\t\tc\n        d\n"],
  ["a.ipynb", '{"cells": [], }'],
  ["a.css", "a {}\n>>>>>>> REPLACE\n"],
  ["a.html", "<p>\n<<<<<<< HEAD\na\n=======\nb\n>>>>>>> x\n"],
  ["a.rb", "a\n>>>>>>> REPLACE\n"],
  ["a.tsx", "const a = <b><c></b>;\n"],
  ["a.py", "def f():\n    a\n      b\n"],
  ["a.py", "def f():\n    a\n  b\n"],
  ["a.py", "def f():\n    a\n\tb\n"],
  ["a.py", "def f():\n    # nothing\n"],
  ["a.py", "if a:\n    b\n  else:\n    c\n"],
  ["a.py", "  a = 1\n"],
  ["a.py", "try:\n    a\nb\n"],
  ["a.json", '{"a": 1,}'],
  ["a.json", "// c\n{}"],
  ["a.css", "a { b: c"],
  ["a.css", "a { b: 'c; }\n"],
  ["a.css", "a {} /* b"],
  ["a.html", '<a href="b>c</a>\n'],
  ["a.go", "package a\n\nfunc f() {\n"],
  ["a.rs", "fn f() { g(1; }\n"],
  ["A.java", "class A { void f() { g() } }\n"],
  ["a.yml", "a: 1\na: 2\n"],
  ["a.toml", "[a]\n[a]\n"],
  ["a.sh", "if a; then b\n"],
  ["a.svelte", "<script>\nlet a = ;\n</script>\n"],
])("broken %s is refused: %j", async (path, text) => {
  expect(await status(path, undefined, text)).toBe("broken");
});

test("an error is placed by its line, also after other scripts", async () => {
  const { errors } = await syntax.check("a.ts", "", `// ${"日本語😀".repeat(40)}\nlet a = ;\n${"b;\n".repeat(400)}`);
  expect(errors[0].line).toBe(1);
});

test("comments pass in a JSON file that had them", async () => {
  expect(await status("a.json", '// c\n{"a": 1}', '// c\n{"a": 2} // d')).toBe("ok");
});

test.each([
  ["a.js", "let a = ;\nb();\n", "b();\n\nlet a = ;\n", "no-worse"],
  ["a.js", "let a = ;\nb();\n", "let c = ;\nb();\n", "no-worse"],
  ["a.js", "let a = ;\nb();\nlet c = ;\n", "let a = 1;\nb();\nlet c = ;\n", "no-worse"],
  ["a.js", "let a = ;\nb();\nc();\n", "let a = 1;\nb();\nc(;\n", "broken"],
  ["a.py", "a = = 1\ndef f():\n    b\n", "a = = 1\ndef f():\n    c\n", "no-worse"],
  ["a.py", "a = = 1\ndef f():\n    b\n", "a = = 1\ndef f():\n    b\n      c\n", "broken"],
  ["a.js", "f(1;\n", "f(1));\n", "broken"],
  ["a.py", "f(1\n", "f(a=1, 2)\n", "broken"],
  ["a.ts", "let a, a;\n", "let a, a;\nbreak;\n", "broken"],
  ["a.ts", "let a, a;\n", "b();\nlet a, a;\n", "no-worse"],
  ["a.css", "a {\nb {}\n", "c {}\na {\nb {}\n", "no-worse"],
])("old errors in %s: %j to %j is %s", async (path, before, after, expected) => {
  expect(await status(path, before, after)).toBe(expected);
});

test.each([
  ["a.yaml", "{{- if .a }}\nb: {{ .c }}\n{{- end }}\n"],
  ["a.toml", "a = {{ b }}\n"],
  ["a.sh", "#!/bin/zsh\nfor a (b c) echo $a\n"],
])("a dialect of %s is not checked", async (path, text) => {
  expect(await syntax.check(path, undefined, text)).toEqual({ status: "unchecked", why: "dialect" });
});

test("a grammar that flags valid code is unsure, except of a conflict marker", async () => {
  expect(await syntax.check("a.c", "", "int f( {\n")).toMatchObject({ status: "broken", isUnsure: true });
  expect((await syntax.check("a.c", "", "int a;\n>>>>>>> REPLACE\n")).isUnsure).toBeUndefined();
});

test("a file with no grammar is never called ok", async () => {
  expect(await syntax.check("a.lua", "", "f(")).toEqual({ status: "unchecked", why: "no-grammar" });
});

test("a long queue, which two processes share, gives each text its own verdict", async () => {
  const isBroken = (n) => n % 7 === 0;
  const numbers = Array.from({ length: 1500 }, (_, n) => n);
  const verdicts = await Promise.all(numbers.map((n) => status("a.js", "", isBroken(n) ? `f(${n};` : `f(${n});`)));
  expect(verdicts).toEqual(numbers.map((n) => (isBroken(n) ? "broken" : "ok")));
});

test("a crash costs one check, not those queued with it", async () => {
  const verdicts = await Promise.all([
    status("a.js", "", "a();"),
    status("deep.js", "", `${"[".repeat(200_000)}${"]".repeat(200_000)}`),
    status("deep.json", "", `${"[".repeat(200_000)}${"]".repeat(200_000)}`),
    status("b.js", "", "b(;"),
  ]);
  expect(verdicts).toEqual(["ok", "unchecked", "unchecked", "broken"]);
});

test.each([
  ["a.ts", "/* 😀 */ f(g(1), 2);", "f($A, $$$REST)", { A: "g(1)", REST: "2" }],
  ["a.py", "f(é, b,)\n", "f($$$ALL)", { ALL: "é, b" }],
  ["a.go", "package a\nfunc f() { fmt.Println(1) }\n", "fmt.Println($A)", { A: "1" }],
])("search in %s", async (path, text, pattern, expected) => {
  const { matches } = await syntax.search(path, text, pattern);
  const captures = Object.entries(matches[0].captures).map(([name, { from, to }]) => [name, text.slice(from, to)]);
  expect(Object.fromEntries(captures)).toEqual(expected);
});

test.each(["f($A", "f($A) = = 1", "a; b", "$$$A"])("the pattern %s is malformed", async (pattern) => {
  expect((await syntax.search("a.ts", "f(1);", pattern)).status).toBe("bad-pattern");
});

test.each([
  [
    "a.ts",
    "export class A {\n  run() {\n    const go = () => {\n      x;\n    };\n  }\n}\n",
    3,
    ["class A", "method run", "function go"],
  ],
  ["a.py", "class A:\n    @d\n    def run(self):\n        x\n", 3, ["class A", "method run"]],
  ["a.md", "# A\n## B\n## C\n```\n# no\n```\ntext\n# D\n", 6, ["# A", "## C"]],
])("blocks around a line of %s", async (path, text, line, labels) => {
  expect((await syntax.blocksAround(path, text, line)).map((block) => block.label)).toEqual(labels);
});

test("Flow is not checked", async () => {
  expect(await syntax.check("a.js", "", "/**\n * @flow strict\n */\nlet a: ?string;\n")).toEqual({
    status: "unchecked",
    why: "dialect",
  });
  expect(await status("a.js", "", "let a: ?string; // @flow\n")).toBe("broken");
});

test.each([
  ["a.tsx", "a.ts", "x = <b>y</b>;\n", "broken"],
  ["a.ts", "a.js", "let a: number;\n", "broken"],
  ["a.txt", "a.py", "not python !\n", "broken"],
  ["a.jsonc", "a.json", "{} // c\n", "broken"],
  ["a.json", "b.json", "{} // c\n", "ok"],
  ["a.js", "a.ts", "f(;\n", "no-worse"],
])("%s moved to %s, holding %j, is %s", async (oldPath, path, text, expected) => {
  expect((await syntax.check(path, text, text, oldPath)).status).toBe(expected);
});

test.each([
  ["a.ts", (line) => `f(${line});\n`],
  ["a.py", (line) => `f(${line})\n`],
])("conflicts in %s are resolved one at a time, and each resolution is checked", async (path, call) => {
  const conflict = (n) => `<<<<<<< HEAD\n${call(n)}||||||| base\n${call(0)}=======\n${call(-n)}>>>>>>> topic\n`;
  const both = conflict(1) + conflict(2);
  const verdicts = [
    [both, call(1) + conflict(2)],
    [both, call("(") + conflict(2)],
    [both, `${call(1)}>>>>>>> topic\n${conflict(2)}`],
    [conflict(2), call(2)],
    [conflict(2), call("(")],
    [conflict(2), both],
  ].map(([before, after]) => status(path, before, after));
  expect(await Promise.all(verdicts)).toEqual(["no-worse", "broken", "broken", "ok", "broken", "broken"]);
});

test.each([
  ["a.go", "package a\nfunc f() {\n\tx := d(a + b)\n}\n", "d($A)", "$A * 2", "x := (a + b) * 2"],
  ["a.css", "a { color: red; }\n", "a { color: $C; }", "b { fill: $C; }", "b { fill: red; }"],
  ["a.html", "<p><b>x</b></p>\n", "<b>$$$A</b>", "<i>$$$A</i>", "<p><i>x</i></p>"],
  ["a.tsx", 'x = <A b="c" d />;\n', "<A $$$P />", "<B $$$P />", 'x = <B b="c" d />;'],
])("a rewrite in %s", async (path, text, pattern, template, expected) => {
  const { splices, misfits } = await (await syntax.search(path, text, pattern)).rewrite({
    action: "replace",
    text: template,
    isTemplate: true,
  });
  expect([misfits, new Change(text.length, splices).apply(text)]).toEqual([[], expect.stringContaining(expected)]);
});

test.each([
  ["a.yml", "", "a: *x\nb: &x 1\n", "broken"],
  ["a.yml", "", "a: &x 1\n---\nb: *x\n", "broken"],
  ["a.yml", "", "a: &x {}\nb:\n  <<: *x\n  <<: *x\n", "ok"],
  ["a.yml", "", "a:\n  b: 1\n  'b': 2\n", "broken"],
  ["a.toml", "a = { b = 1 }\n", "a = {\n  b = 1,\n}\n", "broken"],
  ["a.toml", "t = 07:32\n", "t = 07:32\na = { b = 1, }\n", "ok"],
  ["a.vue", "", "<template><p</template>\n<script>\nf();\n</script>\n", "unchecked"],
  ["a.vue", "", '<!-- All code. -->\n<script lang="ts">\nf();\n</script>\n', "ok"],
  ["a.html", "", "<script>f(</script>\n", "unchecked"],
  ["a.html", "", '<script src="a.js"></script>\n', "ok"],
])("%s from %j to %j is %s", async (path, before, after, status) => {
  expect((await syntax.check(path, before, after)).status).toBe(status);
});
