// Imports are resolved and written as a project's own tools would, in the layouts that real projects have.
import { expect, test } from "vitest";
import { open } from "../../editor/test/setup.ts";

const move = (path, from, symbol) => ({ path, source: { path: from, symbol, move: true } });
const rename = (path, name) => ({ path, action: "rename", new: name });
const ESM = { "package.json": '{"type": "module"}' };
const NEEDS_K = "export const k = 1;\n\nexport function f() {\n  return k;\n}\n";
const PYTHON = "K = 1\n\n\ndef f():\n    return K\n";

test("the config is the one that holds the file, through references", async () => {
  const t = await open({
    ...ESM,
    "tsconfig.json": '{"files": [], "references": [{"path": "./tsconfig.app.json"}]}',
    "tsconfig.app.json":
      '{"compilerOptions": {"module": "nodenext", "verbatimModuleSyntax": true}, "include": ["src"]}',
    "src/a.ts": "export interface User {}\n\nexport function f(user: User) {}\n",
  });
  await t.applied(move("src/b.ts", "src/a.ts", "f"), {
    "src/b.ts": expect.stringMatching(/^import type \{ User \} from "\.\/a\.js"/),
  });
});

test("Node's need for extensions wins over a jsconfig.json", async () => {
  const t = await open({ ...ESM, "jsconfig.json": "{}", "a.js": NEEDS_K });
  await t.applied(move("b.js", "a.js", "f"), { "b.js": expect.stringContaining('"./a.js"') });
});

test("an entry that is built to another folder goes on exporting", async () => {
  const t = await open({
    "package.json": '{"name": "lib", "exports": {"./*": "./out/esm/*.js"}}',
    "tsconfig.build.json": '{"compilerOptions": {"rootDir": "code", "outDir": "out/esm"}}',
    "code/a.ts": NEEDS_K,
  });
  await t.applied(move("code/b.ts", "code/a.ts", "f"), { "code/a.ts": expect.stringContaining("export { f } from") });
});

test("a new import keeps the order of a file's others, and a statement its comment", async () => {
  const t = await open({
    "a.ts": "export const f = 1;\n",
    "use.ts":
      'import { x } from "node:x";\nimport { f } from "./a"; // why\nimport { m } from "./m";\nimport { i } from ".";\n',
  });
  await t.applied(move("z.ts", "a.ts", "f"), {
    "use.ts":
      'import { x } from "node:x";\nimport { m } from "./m";\nimport { f } from "./z"; // why\nimport { i } from ".";\n',
  });
});

test.each([
  ["src/acme/core", { "src/acme/core/__init__.py": "" }, "tests/t.py", "acme.core"],
  ["backend/app", {}, "backend/app/main.py", "app"],
  ["services/api/shop", { "services/api/shop/__init__.py": "" }, "services/api/tests/t.py", "shop"],
])("a module in %s keeps the dotted name by which it is known", async (folder, files, importer, dotted) => {
  const t = await open({ ...files, [`${folder}/a.py`]: PYTHON, [importer]: `from ${dotted}.a import f\n` });
  await t.applied(move(`${folder}/c.py`, `${folder}/a.py`, "f"), {
    [importer]: `from ${dotted}.c import f\n`,
    [`${folder}/c.py`]: expect.stringMatching(new RegExp(`^from (${dotted})?\\.a import K`)),
  });
});

test("a file that ruff found in order stays so, and another is left as it is", async () => {
  const t = await open({
    "ruff.toml": '[lint]\nselect = ["I"]\n[lint.isort]\nforce-single-line = true\norder-by-type = false\n',
    "p/__init__.py": "",
    "p/a.py":
      "import os\n\nfrom .z import Z\n\n\nclass Cert:\n    pass\n\n\ndef _check():\n    pass\n\n\nALL = [os, Z, Cert, _check]\n",
    "p/z.py": "Z = 1\n",
    "use.py": "import sys\nimport os\nfrom p.a import Cert\n",
  });
  await t.applied(move("p/b.py", "p/a.py", "Cert, _check"), {
    "p/a.py": expect.stringMatching(/^import os\n\nfrom \.b import _check\nfrom \.b import Cert\nfrom \.z import Z\n/),
    "use.py": "import sys\nimport os\nfrom p.b import Cert\n",
  });
});

test("paths and assets follow either file, also in text that moves", async () => {
  const load = (data, text) =>
    `import data from "${data}" with { type: "json" };\n\nexport const at = [data, new URL("${text}", import.meta.url)];\n`;
  const t = await open({ ...ESM, "src/t.txt": "", "src/d.json": "1", "src/load.js": load("./d.json", "t.txt") });
  await t.applied(rename("src/load.js", "src/io/load.js"), { "src/io/load.js": load("../d.json", "../t.txt") });
  await t.applied([rename("src/t.txt", "t.txt"), rename("src/d.json", "d.json")], {
    "src/io/load.js": load("../../d.json", "../../t.txt"),
  });
  await t.applied(move("b.js", "src/io/load.js", "at"), { "b.js": load("./d.json", "./t.txt") });
});

test("a renamed module leaves its package bound, and meets no local name", async () => {
  const t = await open({
    "pk/__init__.py": "TOP = 1\n",
    "pk/e.py": "V = 4\n",
    "q/__init__.py": "",
    "main.py": "import pk.e\n\n\ndef g(q):\n    return pk.e.V + pk.TOP + q\n",
  });
  await t.applied(rename("pk/e.py", "q/e.py"), {
    "main.py": "import pk\nimport q.e as e\n\n\ndef g(q):\n    return e.V + pk.TOP + q\n",
  });
});

test("a package's submodules stay when its `__init__` leaves", async () => {
  const t = await open({
    "shop/__init__.py": "TAX = 1\n",
    "shop/cart.py": "",
    "main.py": "from shop import TAX, cart\n",
  });
  await t.applied(rename("shop/__init__.py", "shop/core.py"), {
    "main.py": "from shop import cart\nfrom shop.core import TAX\n",
  });
});

test("text that comes to a module which it named drops that name", async () => {
  const t = await open({ "nodes.py": "K = 1\n", "a.py": "import nodes\n\n\ndef f():\n    return nodes.K\n" });
  await t.applied(move("nodes.py", "a.py", "f"), { "nodes.py": "K = 1\n\n\ndef f():\n    return K\n", "a.py": "" });
});

test("a function's own import of a module is followed, and a class for the type checker stays one", async () => {
  const t = await open({
    "a.py": 'from typing import TYPE_CHECKING\n\nif TYPE_CHECKING:\n\n    class P: ...\n\n\ndef f(p: "P"):\n    pass\n',
    "use.py": "def g():\n    import a\n\n    return a.f(1)\n",
  });
  await t.applied(move("b.py", "a.py", "f"), {
    "b.py": expect.stringMatching(/^from typing import TYPE_CHECKING\n\nif TYPE_CHECKING:\n {4}from a import P\n/),
    "use.py": "def g():\n    import b\n\n    return b.f(1)\n",
  });
});

test("a renamed package's entry point, and a renamed key's `$ref`, are named", async () => {
  const t = await open({
    "shop/__init__.py": "",
    "shop/cli.py": "",
    "pyproject.toml": '[project.scripts]\nx = "shop.cli:main"\n',
    "s.json": '{"$defs": {"User": {}, "Users": {}},\n"a": {"$ref": "#/$defs/Users"},\n"b": {"$ref": "#/$defs/User"}}\n',
    "api.yaml": "$ref: s.json#/$defs/User\n",
  });
  expect((await t.applied(rename("shop", "store"), {})).text).toContain("shop is still named in pyproject.toml:2");
  const { text } = await t.applied({ ...rename("s.json", "Person"), json: "/$defs/User" }, {});
  expect(text).toContain("#/$defs/User is still referred to at s.json:3, api.yaml:1");
});
