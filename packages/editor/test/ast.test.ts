import { expect, test } from "vitest";
import { open } from "./setup.ts";

test.each([
  ["a list", "a.ts", "f();\nf(1, 2);\n", { ast: "f($$$A)", new: "g($$$A)" }, "g();\ng(1, 2);\n"],
  [
    "deep nesting",
    "a.js",
    "f(f(f(1)));\n",
    { ast: "f($A)", new: "[$A, $A]" },
    "[[[1, 1], [1, 1]], [[1, 1], [1, 1]]];\n",
  ],
  ["a chain", "a.js", "a.m(1).m(2);\n", { ast: "$O.m($A)", new: "m($O, $A)" }, "m(m(a, 1), 2);\n"],
  [
    "a capture moves left",
    "a.ts",
    "{\n  f(\n    {\n      a: 1,\n    },\n    2,\n  );\n}\n",
    { ast: "f($A, $B)", new: "g($A).h($B)" },
    "{\n  g({\n    a: 1,\n  }).h(2);\n}\n",
  ],
  [
    "a body moves right",
    "a.py",
    "def f():\n    with a:\n        b\n\n        c\n",
    { ast: "with $A:\n    $$$BODY", new: "if $A:\n    with $A:\n        $$$BODY" },
    "def f():\n    if a:\n        with a:\n            b\n\n            c\n",
  ],
  [
    "a string keeps its lines",
    "a.py",
    'f(\n    """a\n    b""",\n)\n',
    { ast: "f($A)", new: "g($A)" },
    'g("""a\n    b""")\n',
  ],
  ["a comment inside a capture", "a.ts", "f([1 /* one */]);\n", { ast: "f($A)", new: "g($A)" }, "g([1 /* one */]);\n"],
  [
    "CRLF and other scripts",
    "a.ts",
    '\ufeff"😀";\r\nf(\r\n  "é",\r\n);\r\n',
    { ast: "f($A)", new: "g(\n  $A\n)" },
    '\ufeff"😀";\r\ng(\r\n  "é"\r\n);\r\n',
  ],
  ["before, nested", "a.js", "f(f(1));\n", { ast: "f($A)", action: "before", new: "await " }, "await f(await f(1));\n"],
  ["delete", "a.js", "a(); log(log(1));\n", { ast: "log($$$);", action: "delete" }, "a(); \n"],
  ["a template literal in new", "a.js", "f(a);\n", { ast: "f($A)", new: "`$" + "{$A}`" }, "`$" + "{a}`;\n"],
])("%s", async (_, path, text, step, expected) => {
  await (await open({ [path]: text })).applied({ path, count: "all", ...step }, { [path]: expected });
});

test.each([
  ["a.ts", "f($A", /E_BAD_REQUEST.*not a valid pattern.*not balanced/],
  ["a.rs", "f($A)", /no grammar.*npm i @ast-grep\/lang-NAME/],
  ["a.ts", "g($A)", /E_NOT_FOUND/],
])("in %s, %s says what to do", async (path, ast, pattern) => {
  await (await open({ [path]: "f(1);\n" })).refused({ path, ast, new: "$A" }, pattern);
});

test("a glob names the files that it has no grammar for", async () => {
  const t = await open({ "a.ts": "f(1);\n", "b.md": "f(1)\n" });
  const { text } = await t.applied({ glob: "*", ast: "f($A)", new: "g($A)" }, { "a.ts": "g(1);\n", "b.md": "f(1)\n" });
  expect(text).toMatch(/skipped.*b\.md/);
});

test("every comment that would be dropped is shown at once", async () => {
  const t = await open({ "a.ts": "f(/* x */ 1);\nf(2);\nf(3 /* y */);\n", "b.py": "f(4  # z\n)\n" });
  await t.refused(
    { glob: "*", ast: "f($A)", new: "g($A)", count: "all" },
    /comment in 3 match.*\na.ts:\n1#.*\n3#.*\nb.py:\n1#/,
  );
});
