import { fileURLToPath } from "node:url";
import { afterAll, expect, test } from "vitest";
import { Syntax } from "../src/index.ts";

// This package has the Go grammar installed, as a user would under pi's npm folder.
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
  ["a.json", '{"a": [1e3, null]}'],
  ["tsconfig.app.json", '{ // c\n"a": 1, }'],
  [".vscode/tasks.json", "{ /* c */ }"],
  ["a.css", 'a { content: "}"; b: url(data:x;y{\'); c: \\}; } /* { */\n'],
  ["a.html", "<p>1 < 2 & 3 > 2<br><script></script>\n"],
  ["a.go", "package a\n\nvar s = ``\n\nfunc f() {}\n"],
])("valid %s passes: %j", async (path, text) => {
  expect(await status(path, undefined, text)).toBe("ok");
});

test.each([
  ["a.ts", "function f() {\n"],
  ["a.mjs", "return;\n"],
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
  ["a.css", "a {\nb {}\n", "c {}\na {\nb {}\n", "no-worse"],
])("old errors in %s: %j to %j is %s", async (path, before, after, expected) => {
  expect(await status(path, before, after)).toBe(expected);
});

test("a file with no grammar is never called ok", async () => {
  expect(await syntax.check("a.rs", "", "fn (")).toEqual({ status: "unchecked", why: "no-grammar" });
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
