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
  ["a.rb", "f($A)", /no grammar.*npm i @ast-grep\/lang-ruby --prefix "\/grammars"/],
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

const rewrite = (path, ast, template) => ({
  path,
  ast,
  count: "all",
  ...(template === null ? { action: "delete" } : { new: template }),
});

test.each([
  // What the pattern does not account for
  [
    "a.js",
    "if (a) {\n  x();\n} else if (b) {\n  y();\n} else z();",
    "if ($C) { $$$B }",
    "if (ok($C)) { $$$B }",
    "if (ok(a)) {\n  x();\n} else if (ok(b)) {\n  y();\n} else z();",
  ],
  [
    "a.js",
    "try { a(); } catch (e) { b(); } finally { c(); }",
    "try { $$$A } catch ($E) { $$$B }",
    "try { $$$A } catch { $$$B }",
    "try { a(); } catch { b(); } finally { c(); }",
  ],
  ["a.js", "var a = 1, b = 2;", "var $A = $B", "let $A = $B", "let a = 1, b = 2;"],
  ["a.js", "var a = 1;", "var $A = $B", "let $A = $B;", "let a = 1;"],
  [
    "a.ts",
    "export async function f() {}",
    "function $N() { $$$B }",
    "function $N(c) { $$$B }",
    "export async function f(c) {}",
  ],
  [
    "a.py",
    "if a:  # why\n    # how\n    b\nelse:\n    c",
    "if $C: $$$B",
    "if not $C: $$$B",
    "if not a:  # why\n    # how\n    b\nelse:\n    c",
  ],
  ["a.py", "@d\nasync def f():\n    pass", "def $N(): $$$B", "def $N(c): $$$B", "@d\nasync def f(c):\n    pass"],
  ["a.py", "raise A(b) from e", "raise A($X)", "raise B($X)", "raise B(b) from e"],
  // Parentheses
  ["a.js", "x = d(a + b) + d(c) + d(e * f);", "d($X)", "$X * 2", "x = (a + b) * 2 + c * 2 + e * f * 2;"],
  ["a.js", "x = 2 * inc(c * d) - inc(e);", "inc($X)", "$X + 1", "x = 2 * (c * d + 1) - (e + 1);"],
  ["a.js", "x = id(a + b) * id(c) + id(d * e);", "id($X)", "$X", "x = (a + b) * c + d * e;"],
  ["a.js", "x = d(d(a + b));", "d($X)", "$X * 2", "x = (a + b) * 2 * 2;"],
  ["a.js", "x = or(a || b, c);", "or($A, $B)", "$A ?? $B", "x = (a || b) ?? c;"],
  ["a.js", "x = neg(-a);", "neg($A)", "-$A", "x = -(-a);"],
  [
    "a.js",
    "x = [s(1), s(-a), s(b.c)];",
    "s($A)",
    "$A.toString()",
    "x = [(1).toString(), (-a).toString(), b.c.toString()];",
  ],
  ["a.js", "x = () => wrap(a);", "wrap($A)", "{ v: $A }", "x = () => ({ v: a });"],
  ["a.js", "x = make(get());", "make($A)", "new $A()", "x = new (get())();"],
  ["a.ts", "type A = Array<B | C>;", "type $N = Array<$T>", "type $N = $T[]", "type A = (B | C)[];"],
  ["a.ts", "x = d(a && b!.c);", "d($X)", "$X * 2", "x = (a && b!.c) * 2;"],
  ["a.ts", "x = a && d(b)!.c;", "d($X)", "$X * 2", "x = a && (b * 2)!.c;"],
  ["a.ts", "x = d(a < b);", "d($X)", "k in $X", "x = k in (a < b);"],
  ["a.py", "x = 1 + neg(a)", "neg($X)", "not $X", "x = 1 + (not a)"],
  ["a.py", "x = one(a < b)", "one($X)", "$X == 1", "x = (a < b) == 1"],
  ["a.py", "x = id(a +\n       b)", "id($X)", "$X", "x = (a +\n       b)"],
  ["a.js", "f(a + b);", "f($A)", 'log("$A", $A)', 'log("a + b", a + b);'],
  // Lists
  ["a.js", "f();\nf(a, b);", "f($$$A)", "f(c, $$$A)", "f(c);\nf(c, a, b);"],
  ["a.js", "f(a);\nf(a, b, c);", "f($$$A, $Z)", "g($Z, $$$A)", "g(a);\ng(c, a, b);"],
  ["a.js", "f(x);", "f($$$A, x, $$$B)", "g(y, $$$A, $$$B)", "g(y);"],
  ["a.js", "f(\n  a, // one\n  b,\n);", "f($$$A)", "g($$$A)", "g(\n  a, // one\n  b,\n);"],
  ["a.js", "f(\n  a,\n  b,\n);", "f($$$A)", "f($$$A, c)", "f(a,\n  b, c);"],
  ["a.py", "x = [a]", "[$X, $$$R]", "($X, $$$R)", "x = (a,)"],
  [
    "a.js",
    "function f() {}",
    "function f() { $$$B }",
    "function f() {\n  go();\n  $$$B\n}",
    "function f() {\n  go();\n}",
  ],
  // Layout and literals
  ["a.js", "f( a,\n   b );\ng(1);", "f($A, $B)", "f($A, $B)", null],
  ["a.js", "{\n\tgo(a);\n}", "go($A)", "if ($A) {\n    run();\n}", "{\n\tif (a) {\n\t\trun();\n\t};\n}"],
  ["a.py", 'f("a\\n")\nf("b\\n")', 'f("a\\n")', "g()", 'g()\nf("b\\n")'],
  // Deleting
  [
    "a.js",
    "f(a, x(1), x(2));\nf(x(1), a);\nf(x(1));\nf(\n  a,\n  x(1),\n);",
    "x($A)",
    null,
    "f(a);\nf(a);\nf();\nf(\n  a,\n);",
  ],
  ["a.ts", "class A {\n  @d\n  @e()\n  m = 1;\n  n = 2;\n}", "@e()", null, "class A {\n  @d\n  m = 1;\n  n = 2;\n}"],
  ["a.ts", "@d\nexport class A {}\nexport class B {}", "class A {}", null, "export class B {}"],
  [
    "a.py",
    "def f():\n    x(1); go()\n    go(); x(2)\n    x(3)\n    go()",
    "x($A)",
    null,
    "def f():\n    go()\n    go()\n    go()",
  ],
  [
    "a.js",
    "switch (a) {\n  case 1:\n    x(1);\n    break;\n}",
    "x($A)",
    null,
    "switch (a) {\n  case 1:\n    break;\n}",
  ],
  ["a.js", "x(1);\ngo();", "x($A)", "", "go();"],
])("in %s, %j with %j to %j", async (path, text, ast, template, expected) => {
  const t = await open({ [path]: `${text}\n` });
  expect([(await t.edit(rewrite(path, ast, template))).text, t.tree()[path]]).toEqual([
    expect.stringMatching(/^(Applied|No change)/),
    `${expected ?? text}\n`,
  ]);
});

test.each([
  [
    "a.mjs",
    "for await (const a of s) {}",
    "for (const $A of $S) { $$$B }",
    "for (let $A of $S) { $$$B }",
    /would be lost, such as `await`/,
  ],
  [
    "a.js",
    "function* f() {}\nasync function g() {}",
    "function $N() {}",
    "const $N = () => {}",
    /would not parse|regroup/,
  ],
  ["a.ts", "f?.(a);", "f($A)", "g($A)", /would be lost/],
  ["a.py", "x = a[b,]", "a[$B]", "c[$B]", /would be lost/],
  ["a.py", "x = a < b < c", "$A < $B", "$B > $A", /would be lost/],
  ["a.js", "var a = 1, b = 2;", "var $A = $B", "set($A, $B)", /regroup/],
  ["a.js", "if (a) { b(); } else { c(); }", "if ($C) { $$$B }", "if ($C) if (z) { $$$B }", /regroup/],
  ["a.js", "if (a) log(1);", "log($A)", "one($A); two($A)", /regroup/],
  ["a.js", "if (a) { b(); c(); }", "if ($C) { $$$B }", "if ($C) $$$B", /regroup/],
  ["a.js", "a = b\nf(c)", "f($A)", "[$A].join()", /regroup/],
  ["a.py", "if a: log(1)\nb", "log($A)", "one($A)\ntwo($A)", /regroup/],
  ["a.ts", "x = a && b!.c;", "$A && $B", "both($A, $B)", /regroup/],
  ["a.py", "x = [*a.keys()]", "$A.keys()", "keys($A)", /regroup/],
  ["a.py", "f(k=1)", "f($A)", "$A", /regroup/],
  ["a.js", "if (a) log(1)\ngo()", "log($A)", null, /cannot be deleted/],
  ["a.js", "if (a) b(); else log(1);\ngo();", "log($A)", null, /cannot be deleted/],
  ["a.js", "x = log(1) - a;", "log($A)", null, /cannot be deleted/],
  ["a.js", "function f() { return log(1); }", "log($A)", null, /cannot be deleted/],
  ["a.py", "if a:\n    log(1)\n    log(2)\ngo()", "log($A)", null, /cannot be deleted/],
  ["a.js", "var a = 1, b = 2;", "var a = $B", null, /would be lost/],
])("in %s, %j with %j to %j is refused, with the place", async (path, text, ast, template, pattern) => {
  const { text: refusal } = await (await open({ [path]: `${text}\n` })).refused(rewrite(path, ast, template), pattern);
  expect(refusal).toMatch(/^\d#[A-Z]{2}:/m);
});

test("an insertion may not push a statement out of its if", async () => {
  const t = await open({ "a.js": "if (a) go();\n", "b.js": "if (a) {\n  go();\n}\n" });
  const step = { ast: "go();", action: "before", new: "log();\n" };
  await t.refused({ path: "a.js", ...step }, /regroup/);
  await t.applied({ path: "b.js", ...step }, { "b.js": "if (a) {\n  log();\n  go();\n}\n" });
});

test("a result that does not parse is written only when that is allowed", async () => {
  const t = await open({ "a.js": "f(1);\n" });
  const edits = [{ path: "a.js", ast: "f($A)", new: "g($A" }];
  await t.refused(edits, /E_SYNTAX/);
  await t.applied({ edits, allowSyntaxErrors: true }, { "a.js": "g(1;\n" });
});
