// `wrap` and `indent` keep every statement and string. `judged-wraps.test.ts` tries them on real code.
import { expect, test } from "vitest";
import { editParsed, PARSERS } from "./parsers.ts";
import { edit, run } from "./run.ts";

const wrap = (selector, text) => ({ ...selector, action: "wrap", new: text });
const IF = "if true; then\n  $$$\nfi";
const REGROUPS = { refused: "regroups-statement" };
const DOUBTFUL = { refused: "may-be-string" };

test.each([
  [
    "a call before a bracket",
    "a.js",
    "function f(a) {\n  [a] = a;\n}\n",
    wrap({ symbol: "f" }, "check()\n$$$"),
    REGROUPS,
  ],
  [
    "a call before a template",
    "a.js",
    "function f() {\n  `a`.length\n}\n",
    wrap({ symbol: "f" }, "check()\n$$$"),
    REGROUPS,
  ],
  ["a bracket after the last line", "a.js", "a = b\n", wrap({}, "$$$\n(c)"), REGROUPS],
  ["a bracket after the line above", "a.js", "a = b\nc()\n", wrap({ old: "c()" }, "[x] = y;\n$$$"), REGROUPS],
  ["a line above a body without braces", "a.js", "if (a)\n  b();\n", wrap({ old: "b()" }, "c();\n$$$"), REGROUPS],
  [
    "a line below one",
    "a.java",
    "class A { void f() {\nif (a)\n  b();\n} }\n",
    wrap({ old: "b()" }, "$$$\nc();"),
    REGROUPS,
  ],
  ["a new `if` that takes one of two", "a.js", "a();\nb();\n", wrap({}, "if (c)\n  $$$"), REGROUPS],
  ["half of a pipeline", "a.sh", "a |\n  b\n", wrap({ old: "b" }, "c\n$$$"), REGROUPS],
  [
    "the end of one block and what follows",
    "a.py",
    "if a:\n    b\nc\n",
    wrap({ from: "b", to: "c" }, "if d:\n    $$$"),
    REGROUPS,
  ],
  [
    "an `else` without its `if`",
    "a.py",
    "if a:\n    b\nelse:\n    c\n",
    wrap({ from: "b", to: "c" }, "if d:\n    $$$"),
    REGROUPS,
  ],
  ["a call before half a bracket", "a.js", "a &&\n(b ||\nc);\n", wrap({ old: "(b" }, "d()\n$$$"), REGROUPS],
  ["a docstring alone", "a.py", '"""Doc."""\n', wrap({}, "if d:\n    $$$"), REGROUPS],
  ["a line of a string", "a.js", "f(`\na\n`);\n", wrap({ old: "a" }, "b\n$$$"), { refused: "in-string" }],
  ["a heredoc with no parser", "a.pl", 'print <<"EOT";\n a\nEOT\n', wrap({}, "{\n  $$$\n}"), DOUBTFUL],
  ["a quote with no parser", "a.rb", 'x = "a\n b"\n', { indent: 1 }, DOUBTFUL],
  ["a string in a file with errors", "a.js", "f(`\n a`);\n)\n", { indent: 1 }, DOUBTFUL],
  [
    "one statement for a body without braces",
    "a.js",
    "if (a)\n  b();\n",
    wrap({ old: "b()" }, "{\n  $$$\n}"),
    "if (a)\n  {\n    b();\n  }\n",
  ],
  [
    "a function's directive",
    "a.js",
    'function f() {\n  "use strict";\n  a();\n}\n',
    wrap({ symbol: "f" }, "b();\n$$$"),
    'function f() {\n  "use strict";\n  b();\n  a();\n}\n',
  ],
  [
    "a directive on the line of the head",
    "a.js",
    'function f() { "use strict"; a(); }\n',
    wrap({ symbol: "f" }, "b();\n$$$"),
    'function f() { "use strict";\n  b();\n  a();\n}\n',
  ],
  [
    "a file's directive",
    "a.js",
    '// c\n"use client";\n\na();\n',
    wrap({}, "b();\n$$$"),
    '// c\n"use client";\n\nb();\na();\n',
  ],
  ["a module's docstring", "a.py", '"""Doc."""\na\n', wrap({}, "if b:\n    $$$"), '"""Doc."""\nif b:\n    a\n'],
  ["commenting out", "a.js", "a();\nb();\n", wrap({ old: "a()" }, "/*\n$$$\n*/"), "/*\na();\n*/\nb();\n"],
  [
    "an element of JSX",
    "a.tsx",
    "x = <a>\n  <b />\n  text\n</a>;\n",
    wrap({ old: "<b />" }, "<c>\n  $$$\n</c>"),
    "x = <a>\n  <c>\n    <b />\n  </c>\n  text\n</a>;\n",
  ],
  [
    "a nested f-string",
    "a.py",
    'x = f"""a {f"""n\n m"""}"""\ny\n',
    wrap({}, "if a:\n    $$$"),
    'if a:\n    x = f"""a {f"""n\n m"""}"""\n    y\n',
  ],
  ["a word that goes on", "a.sh", "echo a,\\\nb \\\nc\n", wrap({}, IF), "if true; then\n  echo a,\\\nb \\\n  c\nfi\n"],
  [
    "a script that only its shebang names",
    "run",
    '#!/usr/bin/env bash\ncat <<A\n a\nA\nx "$(y "\n z")"\n',
    wrap({}, IF),
    '#!/usr/bin/env bash\nif true; then\n  cat <<A\n a\nA\n  x "$(y "\n z")"\nfi\n',
  ],
  [
    "preformatted HTML",
    "a.html",
    '<pre>\na\n</pre>\n<p title="b\nc">\nd\n</p>\n',
    wrap({}, "<main>\n  $$$\n</main>"),
    '<main>\n  <pre>\na\n</pre>\n  <p title="b\nc">\n  d\n  </p>\n</main>\n',
  ],
  ["XML's text", "a.xml", "<a>\n  <b>c\nd\n</b>\n</a>\n", { indent: 1 }, "  <a>\n    <b>c\nd\n</b>\n  </a>\n"],
  [
    "Go's raw string",
    "a.go",
    "package a\n\nvar s = `\nb`\n",
    { from: "var", to: "b`", indent: 1 },
    "package a\n\n\tvar s = `\nb`\n",
  ],
  ["an apostrophe in prose", "a.txt", "it's\nhere, isn't it\n", { indent: 1 }, "  it's\n  here, isn't it\n"],
  ["an apostrophe in a comment", "a.pl", "# it's\na('b');\n", { indent: 1 }, "  # it's\n  a('b');\n"],
  ["CRLF", "a.js", "f(`\r\na`);\r\n", wrap({}, "{\n  $$$\n}"), "{\r\n  f(`\r\na`);\r\n}\r\n"],
])("%s", async (_, path, text, step, expected) => {
  expect(await editParsed(path, text, step)).toEqual(expected);
});

test("`literal` shifts lines that are in doubt", async () => {
  expect(await editParsed("a.pl", "a = 'b\nc'\n", { indent: 1 }, { literal: true })).toBe("  a = 'b\n  c'\n");
});

test("with no parser at all, only lines that may be in a string are refused", async () => {
  expect(await edit('a\ns = """\nb"""\n', { from: "a", indent: 1 }, "f.py")).toBe('    a\ns = """\nb"""\n');
  expect(await edit('a\ns = """\nb"""\n', { indent: 1 }, "f.py")).toBe("E_BAD_REQUEST");
});

test("a source is not fitted to its place at the cost of a string", async () => {
  const tree = { "a.py": 'def f():\n    return f"""{f"""n\n m"""}"""\n', "b.py": "class B:\n    x = 1\n" };
  const step = { path: "b.py", symbol: "x", action: "after", source: { path: "a.py", symbol: "f" } };
  expect(await run(tree, [step], PARSERS)).toBe("E_BAD_REQUEST");
});
