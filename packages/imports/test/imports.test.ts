// Imports follow what a call moves, written as a person would write them.

import { workspace } from "@multiedit/testkit";
import { expect, onTestFinished, test } from "vitest";
import { open } from "../../editor/test/setup.ts";
import { LanguageServers } from "../../renamer/src/index.ts";

const move = (path, from, symbol) => ({ path, source: { path: from, symbol, move: true } });

const SCRIPTS = {
  "tsconfig.json": '{"compilerOptions": {"module": "preserve", "paths": {"@/*": ["./src/*"]}}}',
  "src/a.ts":
    "import { join, sep } from 'node:path'\n\nconst half = (n: number) => n / 2\n\n" +
    "export function f(n: number) {\n  return join('a', String(half(n)))\n}\n\nexport const g = () => f(1) + sep\n",
  "src/index.ts": "export * from './a'\n",
  "src/use.ts": "import { f as first, g } from '@/a'\nimport * as all from './a'\n\nfirst(all.f(1).length)\ng()\n",
};

test("a script's function takes its imports and its helper along, and every kind of importer follows", async () => {
  const t = await open(SCRIPTS);
  await t.applied(move("src/lib/b.ts", "src/a.ts", "f"), {
    "src/lib/b.ts":
      "import { join } from 'node:path'\n\nconst half = (n: number) => n / 2\n\n" +
      "export function f(n: number) {\n  return join('a', String(half(n)))\n}\n",
    "src/a.ts": "import { sep } from 'node:path'\nimport { f } from './lib/b'\n\nexport const g = () => f(1) + sep\n",
    "src/index.ts": "export * from './a'\nexport { f } from './lib/b'\n",
    "src/use.ts":
      "import { g } from '@/a'\nimport { f as first } from '@/lib/b'\nimport * as b from './lib/b'\n\nfirst(b.f(1).length)\ng()\n",
  });
  await t.refused(move("src/lib/b.ts", "src/a.ts", "f"), /E_NOT_FOUND/);
  await t.editor.undo();
  expect(t.tree()).toEqual(SCRIPTS);
});

test("`literal` moves the text alone", async () => {
  const t = await open(SCRIPTS);
  await t.applied(
    { edits: [move("src/b.ts", "src/a.ts", "g")], literal: true },
    { "src/b.ts": "export const g = () => f(1) + sep\n", "src/use.ts": SCRIPTS["src/use.ts"] },
  );
});

test("a rename reaches text that an earlier step has moved", async () => {
  const cwd = workspace(SCRIPTS);
  const servers = new LanguageServers(cwd);
  onTestFinished(() => servers.close());
  const t = await open(cwd, { serverFor: servers.serverFor.bind(servers) });
  await t.applied([move("src/b.ts", "src/a.ts", "g"), { path: "src/a.ts", symbol: "f", action: "rename", new: "h" }], {
    "src/b.ts": "import { sep } from 'node:path'\nimport { h } from './a'\n\nexport const g = () => h(1) + sep\n",
  });
});

test("what a step did by hand is not done twice, and a re-export keeps importers as they are", async () => {
  const files = { "a.ts": "export const x = 1;\nexport const y = x;\n", "c.ts": 'import { x } from "./a.js";\nx;\n' };
  const t = await open(files);
  const byHand = 'import { x } from "./b.js";\nexport { x } from "./b.js";\n';
  await t.applied([move("b.ts", "a.ts", "x"), { path: "a.ts", action: "before", new: byHand }], {
    "a.ts": `${byHand}export const y = x;\n`,
    "c.ts": files["c.ts"],
  });
});

test.each([
  [
    "a name that is taken",
    "const k = 2;\nexport const z = k;\n",
    "export const k = 1;\nexport const f = () => k;\n",
    /already uses k/,
  ],
  ["an assignment across modules", "", "export let k = 1;\nexport const f = () => k++;\n", /k is assigned/],
  ["a circle", "", "export class K {}\nexport class f extends K {}\nexport const one = new f();\n", /circle/],
])("refuses %s", async (_, target, source, pattern) => {
  await (await open({ "a.ts": source, "b.ts": target })).refused(move("b.ts", "a.ts", "f"), pattern);
});

test("a file with CRLF and a BOM keeps them", async () => {
  const t = await open({
    "a.ts": "\uFEFFexport const x = 1;\r\n\r\nexport const y = x;\r\n",
    "b.ts": "export {};\r\n",
  });
  await t.applied(move("c.ts", "a.ts", "x"), {
    "a.ts": '\uFEFFimport { x } from "./c";\r\n\r\nexport const y = x;\r\n',
  });
});

const LITERAL =
  "if sys.version_info >= (3, 8):\n    from typing import Literal\nelse:\n    from typing_extensions import Literal\n";

test("in Python, an import under a condition goes along whole, and a waived one stays marked", async () => {
  const t = await open({
    "p/__init__.py": "",
    "p/a.py": `import sys\n\n${LITERAL}\nSide = Literal["left"]\n\nboth = [Side]\n`,
    "p/c.py": "from .a import Side, both  # noqa: F401\n",
  });
  await t.applied(move("p/b.py", "p/a.py", "Side"), {
    "p/b.py": `import sys\n\n${LITERAL}\n\nSide = Literal["left"]\n`,
    "p/a.py": "from .b import Side\n\nboth = [Side]\n",
    "p/c.py": "from .a import both  # noqa: F401\nfrom .b import Side  # noqa: F401\n",
  });
});

test("a Python function imports inside itself what would close a circle", async () => {
  const t = await open({ "a.py": "LIMIT = 1\n\n\ndef f():\n    return LIMIT\n\n\ndef g():\n    return f()\n" });
  const { text } = await t.applied(move("b.py", "a.py", "f"), {
    "b.py": "def f():\n    from a import LIMIT\n\n    return LIMIT\n",
  });
  expect(text).toContain("to avoid a circle");
});

test("but not in a function that runs on loading", async () => {
  const t = await open({
    "a.py": "N = 1\n\n\ndef f():\n    return N\n\n\nM = f()\n",
    "b.py": "from a import M\n\nK = M\n",
  });
  await t.refused(move("b.py", "a.py", "N"), /circle/);
});

test("an import comes before a dunder that uses it", async () => {
  const t = await open({ "a.py": "def v():\n    return 1\n\n\n__version__ = v()\nimport os\n\nos.sep\n" });
  await t.applied(move("b.py", "a.py", "v"), { "a.py": "from b import v\n\n__version__ = v()\nimport os\n\nos.sep\n" });
});

test("a renamed Python module is followed by its importers, its package and its own imports", async () => {
  const t = await open({
    "src/p/__init__.py": "from .a import *\n\n__all__ = a.__all__\n",
    "src/p/a.py": "from . import c\n\n__all__ = []\n",
    "src/p/c.py": "",
    "src/p/q/__init__.py": "",
    "main.py": "import p.a\n\np.a.c\n",
  });
  await t.applied(
    { path: "src/p/a.py", action: "rename", new: "src/p/b.py" },
    { "src/p/__init__.py": "from .b import *\n\n__all__ = b.__all__\n", "main.py": "import p.b\n\np.b.c\n" },
  );
  await t.applied(
    { path: "src/p/b.py", action: "rename", new: "src/p/q/b.py" },
    {
      "src/p/__init__.py": "from .q import b\nfrom .q.b import *\n\n__all__ = b.__all__\n",
      "src/p/q/b.py": "from .. import c\n\n__all__ = []\n",
      "main.py": "import p.q.b\n\np.q.b.c\n",
    },
  );
});

test("a Go type and all its methods go to a new file of the package", async () => {
  const type = "type Cmd struct{}\n";
  const run = "func (c Cmd) Run() {\n\tos.Exit(1)\n}\n";
  const main = "func main() {\n\tfmt.Println()\n}\n";
  const t = await open({ "a.go": `package main\n\nimport (\n\t"fmt"\n\t"os"\n)\n\n${type}\n${main}\n${run}` });
  await t.applied(move("cmd.go", "a.go", "Cmd.*, Cmd"), {
    "cmd.go": `package main\n\nimport "os"\n\n${type}\n${run}`,
    "a.go": `package main\n\nimport (\n\t"fmt"\n)\n\n${main}`,
  });
});

test("in another language, what has to follow is named", async () => {
  const t = await open({
    "a.rs": "use std::fs;\n\npub fn load() {\n    fs::read(1);\n}\n",
    "c.rs": "use crate::a::load;\n",
  });
  const { text } = await t.applied(move("b.rs", "a.rs", "load"), {});
  expect(text).toMatch(/b\.rs may need `use std::fs;`[\s\S]*load is used in c\.rs:1/);
});

test("a script's rename reaches the paths that mocks name", async () => {
  const t = await open({ "a.ts": "export {};\n", "a.test.ts": 'vi.mock("./a.ts");\n' });
  await t.applied({ path: "a.ts", action: "rename", new: "lib/b.ts" }, { "a.test.ts": 'vi.mock("./lib/b.ts");\n' });
});

test("and the imports under a `baseUrl`, which the embedded server does not see", async () => {
  const tsconfig = '{"compilerOptions": {"baseUrl": "."}}';
  const t = await open({ "tsconfig.json": tsconfig, "src/a.ts": "export {};\n", "src/c.ts": 'import "src/a";\n' });
  await t.applied({ path: "src/a.ts", action: "rename", new: "src/b.ts" }, { "src/c.ts": 'import "src/b";\n' });
});

test("several symbols are deleted by one step, and moved lines take one gap along", async () => {
  const t = await open({ "a.ts": "const a = 1;\n\nconst b = 2;\n\nconst c = 3;\n", "n.txt": "one\n\ntwo\n\nthree\n" });
  await t.applied({ path: "a.ts", symbol: "c, a", action: "delete" }, { "a.ts": "const b = 2;\n" });
  await t.read("n.txt");
  await t.applied({ path: "m.txt", source: { path: "n.txt", from: "3", move: true } }, { "n.txt": "one\n\nthree\n" });
});

test("`wrap` goes around a body, without its head, its docstring or the inside of its strings", async () => {
  const t = await open({ "a.py": 'def f():\n    """Doc."""\n    return """\n  x"""\n', "a.ts": "class A {}\n" });
  const wrap = (path, symbol, text) => ({ path, symbol, action: "wrap", new: text });
  await t.applied([wrap("a.py", "f", "with lock:\n    $$$"), wrap("a.ts", "A", "$$$\nx = 1;")], {
    "a.py": 'def f():\n    """Doc."""\n    with lock:\n        return """\n  x"""\n',
    "a.ts": "class A {\n  x = 1;\n}\n",
  });
  await t.refused(wrap("a.py", "f", "with lock:"), /exactly one line/);
});

test("a mock of the old module is named, and so is a `declare module` that adds to a moved type", async () => {
  const t = await open({
    "a.ts": "export function f() {}\nexport interface Shape {}\nexport const g = 1;\n",
    "a.test.ts": 'import { vi } from "vitest";\nvi.mock("./a");\n',
    "more.ts": 'export {};\n\ndeclare module "./a" {\n  interface Shape {}\n}\n',
  });
  const left = async (name) => (await t.applied(move("b.ts", "a.ts", name), {})).text.match(/W_NOT_UPDATED.*/g);
  expect(await left("f")).toEqual([expect.stringMatching(/old module at a.test.ts:2$/)]);
  expect(await left("Shape")).toEqual([expect.stringMatching(/old module at more.ts:3$/)]);
});

test("a value and a type of one name move together, by the names that the refusal gives", async () => {
  const t = await open({
    "a.ts": "export const Id = 1;\nexport type Id = typeof Id;\nexport const g = 1;\n",
    "c.ts": 'import type { Id } from "./a";\n',
  });
  await t.refused(move("b.ts", "a.ts", "Id"), /fits 2: variable Id, type Id\. .* or several with commas\.\n/);
  await t.refused(move("b.ts", "a.ts", "type Id"), /Move both/);
  await t.applied(move("b.ts", "a.ts", "variable Id, type Id"), { "c.ts": 'import type { Id } from "./b";\n' });
});

test.each(["js", "mjs", "jsx"])(
  "in a .%s file, imports follow with their attributes and JSDoc's types",
  async (end) => {
    const a = `a.${end}`;
    const b = `x/b.${end}`;
    const f =
      "/** @param {Row} row @returns {Pair<import('%/t.js').Key>} */\nexport function f(row) {\n  return data;\n}\n";
    const pair = "/** @template T @typedef {[T, T]} Pair */\n";
    const t = await open({
      [a]: `/** @import { Key, Row } from './t.js' */\nimport data from './d.json' with { type: 'json' };\n\n${pair}\n${f.replace("%", ".")}`,
      "t.js": "/** @typedef {string} Key */\n/** @typedef {Key[]} Row */\nexport {};\n",
      "use.js": `import { f } from './${a}';\n\nexport class Use {\n  run = (row) => f(row);\n}\n`,
    });
    await t.applied(move(b, a, "f"), {
      [b]:
        `/** @import { Row } from '../t.js' */\nimport data from '../d.json' with { type: 'json' };\n` +
        `/** @import { Pair } from '../${a}' */\n\n${f.replace("%", "..")}`,
      [a]: `/** @import { Key } from './t.js' */\n\n${pair}\nexport {};\n`,
      "use.js": expect.stringContaining(`import { f } from './${b}';`),
    });
  },
);

test("a module's text does not land in CommonJS, and an importer that does not parse keeps the name in the old file", async () => {
  const t = await open({
    "a.js": "export function f() {}\nexport const g = 1;\n",
    "common.js": "module.exports = 1;\n",
    "flow.js": "import { f } from './a.js';\nconst x: ?number = f();\n",
  });
  await t.refused(move("common.js", "a.js", "f"), /common.js is CommonJS/);
  await t.applied(move("b.js", "a.js", "f"), { "a.js": expect.stringContaining("export { f } from") });
});

test("a stub and an entry point are named", async () => {
  const t = await open({
    "p/__init__.py": "",
    "p/a.py": "def main():\n    pass\n",
    "p/a.pyi": "def main() -> None: ...\n",
    "pyproject.toml": '[project.scripts]\nrun = "p.a:main"\n',
  });
  const left = async (step) => (await t.applied(step, {})).text.match(/(?<=W_NOT_UPDATED\] ).*/g);
  const stub = "a stub was left as it is: p/a.pyi";
  expect(await left(move("p/b.py", "p/a.py", "main"))).toEqual([
    stub,
    "p/a.py is still named for main in pyproject.toml:2",
  ]);
  expect(await left({ path: "p/a.py", action: "rename", new: "p/c.py" })).toEqual([
    stub,
    "p/a.py is still named in pyproject.toml:2",
  ]);
});

test("Go text cannot come to a file for one system, and takes its helper to another package", async () => {
  const t = await open({ "a/a.go": "package a\n\nfunc F() { g() }\n\nfunc g() {}\n" });
  const tried = async (path) => (await t.edit({ edits: [move(path, "a/a.go", "F")], dryRun: true })).text;
  expect(await tried("a/f_windows.go")).toContain("has other build constraints");
  expect(await tried("a/f_test.go")).not.toContain("W_NOT_UPDATED");
  expect(await tried("b/b.go")).toContain("went along: g");
});

test("Python keeps `a as a` and one name to a statement, and reads a quoted type that has a `Literal`", async () => {
  const t = await open({
    "p/__init__.py":
      'from .a import END as END\nfrom .a import G as G\nfrom .b import H as H\n\nx = getattr(a, "G"), "END"\n',
    "p/a.py": `from typing import Literal\n\nEND: "Literal['\\n', 'a b']" = "a b"\nG = 1\n`,
    "p/b.py": "H = 1\n",
  });
  const { text } = await t.applied(move("p/b.py", "p/a.py", "END"), {
    "p/__init__.py": expect.stringMatching(
      /^from .a import G as G\nfrom .b import END as END\nfrom .b import H as H\n/,
    ),
    "p/a.py": "G = 1\n",
    "p/b.py": expect.stringMatching(/^from typing import Literal\n/),
  });
  expect(text).not.toContain("W_");
});

test("a circle is found though an import under a condition would hide it", async () => {
  const t = await open({
    "p/__init__.py": "import sys\n\nif sys.platform == 'other':\n    from .web import run\n",
    "p/web/__init__.py": "from .reply import Reply, run\n",
    "p/web/request.py": "class Request:\n    pass\n",
    "p/web/reply.py": "from .request import Request\n\n\nclass Reply(Request):\n    pass\n\n\nrun = Reply()\n",
  });
  await t.refused(move("p/reply.py", "p/web/reply.py", "Reply"), /circle of imports/);
});

test.each(["\n", "\n\n"])("a JSDoc `@import` or `@typedef` is not the comment of the symbol below it", async (gap) => {
  const head = "import 'x';\n/** @import { T } from 't' */";
  const type = "/** @typedef {T} U */";
  const t = await open({ "a.js": `${head}${gap}const a = 1;\n${type}${gap}const b = 1;\n` });
  await t.applied({ path: "a.js", symbol: "a, b", action: "delete" }, {});
  expect(t.tree()["a.js"].replace(/\n+/g, "\n")).toBe(`${head}\n${type}\n`);
});

test("a class that was exported for types alone is exported as a value when the text needs one", async () => {
  const t = await open({ "a.ts": "class K {}\nexport type { K };\nexport const k = () => new K();\n" });
  await t.applied(move("b.ts", "a.ts", "k"), { "a.ts": "export class K {}\n" });
});

test.each([
  ["p/b.py", '__all__ = ["b"]\n'],
  ["p/q/b.py", 'from .q import b as a\n\n__all__ = ["a"]\n'],
  ["p/a/__init__.py", '__all__ = ["a"]\n'],
])("a module that `__all__` lists can still be imported by `*` as %s", async (path, listing) => {
  const t = await open({ "p/__init__.py": '__all__ = ["a"]\n', "p/a.py": "x = 1\n", "u.py": "import p.a\n" });
  const { text } = await t.applied({ path: "p/a.py", action: "rename", new: path }, { "p/__init__.py": listing });
  expect(text).not.toContain("W_");
});

test("a circle is found through a package that also imports by `*`", async () => {
  const t = await open({
    "p/__init__.py": "",
    "p/kinds/__init__.py": "from .more import *\nfrom .base import Base, one\n",
    "p/kinds/more.py": "",
    "p/kinds/base.py": "def one():\n    return 1\n\n\nclass Base:\n    size = one()\n",
    "p/out/__init__.py": "from ..kinds import Base\n",
  });
  await t.refused(move("p/out/one.py", "p/kinds/base.py", "one"), /circle of imports/);
});

test("a function does not import inside itself what it declares `global`", async () => {
  const t = await open({
    "a.py": "seen = []\n\n\ndef add():\n    global seen\n    seen.append(1)\n\n\ndef g():\n    add()\n",
  });
  await t.applied(move("b.py", "a.py", "add"), { "b.py": expect.stringMatching(/^from a import seen\n/) });
});

test.each([
  ["x: Row", true],
  ["x: list[int]", true],
  ["x: int | None", true],
  ["x: int", false],
])(
  "annotations that may not be evaluated take `from __future__` to a file that lacks it: %s",
  async (parameter, isTaken) => {
    const head = "from __future__ import annotations\n";
    const t = await open({
      "a.py": `${head}\nfrom typing import TYPE_CHECKING\n\nif TYPE_CHECKING:\n    from rows import Row\n\n\ndef f(${parameter}):\n    pass\n`,
      "b.py": "B = 1\n",
    });
    await t.applied(move("b.py", "a.py", "f"), {
      "b.py": expect.stringMatching(isTaken ? `^${head}` : "^B = 1"),
    });
  },
);

test("what arrives with `export` leaves the file's list of exports, and takes no other's name", async () => {
  const t = await open({
    "a.ts": "export type T = 1;\nexport const f = 1;\n",
    "index.ts": "import type { T } from './a';\nexport type { T };\n",
    "alias.ts": "const g = 2;\nexport { g as f };\n",
    "other.ts": "export const f = 3;\n",
    "named.ts": "export { f } from './other';\n",
    "star.ts": "export * from './other';\n",
    "own.ts": "export * from './a';\n",
  });
  for (const path of ["alias.ts", "named.ts", "star.ts"])
    await t.refused(move(path, "a.ts", "f"), /already exports something else as f/);
  await t.applied(move("index.ts", "a.ts", "T"), { "index.ts": "export type T = 1;\n" });
  await t.applied(move("own.ts", "a.ts", "f"), { "own.ts": expect.stringContaining("export const f = 1;") });
});

test("no move makes a name ambiguous in a barrel", async () => {
  const t = await open({
    "a.ts": "const h = 1;\nexport const f = () => h;\nexport const g = () => h;\n",
    "b.ts": "export const k = 1;\n",
    "c.ts": "export const h = 2;\nexport const k = 2;\n",
    "inner.ts": "export * from './a';\n",
    "index.ts": "export * from './inner';\nexport * from './c';\n",
  });
  await t.refused(move("new.ts", "a.ts", "f"), /index.ts already exports something else as h/);
  await t.refused(move("a.ts", "b.ts", "k"), /index.ts already exports something else as k/);
  await t.applied(move("a.ts", "c.ts", "k"), { "c.ts": "export const h = 2;\n" });
});

test("a local name does not capture what was a member of the old module", async () => {
  const t = await open({
    "a.ts": "export const g = 2;\n",
    "b.ts": "import * as a from './a';\nexport const z = (g: number) => a.g + g;\n",
    "a.py": "G = 2\n",
    "b.py": "import a\n\n\ndef z(G):\n    return a.G + G\n",
  });
  await t.refused(move("b.ts", "a.ts", "g"), /a local g would hide what is now a.g/);
  await t.refused(move("b.py", "a.py", "G"), /a local G would hide what is now a.G/);
});

test("a new module takes no name by which something else is imported", async () => {
  const t = await open({
    "p/__init__.py": "from .a import load\n\ncfg = 1\n",
    "p/q/__init__.py": "",
    "p/a.py": "def load():\n    pass\n",
    "loose.py": "import json\n\nX = json\n",
    "u/index.ts": "export const u = 1;\n",
    "v/index.ts": "export const v = 1;\n",
    "a.ts": "import { u } from './u';\n\nexport const f = 1;\nexport const g = u;\n",
  });
  await t.refused(move("p/cfg.py", "p/a.py", "load"), /could not tell p\/cfg.py from cfg of p\/__init__.py/);
  await t.refused(move("p/q.py", "p/a.py", "load"), /could not tell p\/q.py from p\/q\/__init__.py/);
  await t.refused({ path: "loose.py", action: "rename", new: "json.py" }, /could not tell json.py from Python's json/);
  await t.refused(move("p/a/b.py", "p/a.py", "load"), /could not tell p\/a\/b.py from p\/a.py/);
  await t.refused(move("u.ts", "a.ts", "f"), /could not tell u.ts from u\/index.ts/);
  await t.applied(move("copy.py", "loose.py", "X"), { "copy.py": "import json\n\nX = json\n" });
  await t.applied(move("v.ts", "a.ts", "f"), { "v.ts": "export const f = 1;\n" });
  await t.applied(move("p/load.py", "p/a.py", "load"), {
    "p/__init__.py": expect.stringMatching(/^from .load import/),
  });
});

test("what a later step puts before a moved declaration is part of it", async () => {
  const t = await open({
    "a.py": "from functools import cache\n\n\ndef f():\n    pass\n",
    "use.py": "from a import f\n",
    "a.ts": "function f() {}\nexport const g = f;\n",
    "b.ts": "export const b = 1;\n",
  });
  await t.applied([move("b.py", "a.py", "f"), { path: "b.py", symbol: "f", action: "before", new: "@cache" }], {
    "b.py": "from functools import cache\n\n\n@cache\ndef f():\n    pass\n",
    "use.py": "from b import f\n",
  });
  await t.applied([move("b.ts", "a.ts", "f"), { path: "b.ts", old: "function f", new: "export function f" }], {
    "a.ts": expect.stringMatching(/^import \{ f \} from/),
  });
  await t.applied([move("c.ts", "b.ts", "f"), { path: "c.ts", old: "export ", new: "export async " }], {
    "a.ts": expect.stringContaining("./c"),
  });
});
