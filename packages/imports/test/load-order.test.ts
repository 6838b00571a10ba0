// A move keeps what statements set up on loading, and names those that now run in another order.
import { readTree } from "@multiedit/testkit";
import { expect, test } from "vitest";
import { open } from "../../editor/test/setup.ts";

/** Moves X from `a` to `b`. Gives the result, the importer's text, and the remark about a line of `a` with that line. */
async function moved(extension, text, { importer = "use" } = {}) {
  const [a, b, use] = ["a", "b", importer].map((name) => `${name}.${extension}`);
  const t = await open({
    [a]: text,
    [use]: `${extension === "py" ? "from a import X\n\n" : 'import { X } from "./a";\n\nexport const '}f = [X]\n`,
  });
  const outcome = await t.applied(
    {
      path: b,
      source: { path: a, symbol: "X", move: true },
      ...(importer === "b" && { action: "before", symbol: "f" }),
    },
    {},
  );
  const [, lead, number] = /^(?:step 1: )?(.*) a\.\w+:(\d+)$/m.exec(outcome.text) ?? [];
  const tree = readTree(t.cwd);
  return {
    result: outcome.text,
    old: tree[a],
    importer: tree[use],
    said: lead && [lead, tree[a].split(/\r?\n/)[number - 1]],
  };
}

test.each([
  ["py", "X = []\nX.append(1)\n", "X.append(1)"],
  ["py", "X = {}\nfor n in range(2):\n    X[n] = n\n", "    X[n] = n"],
  ["py", "X = make()\n\n\n@X.route('/')\ndef home():\n    pass\n", "@X.route('/')"],
  ["py", "X = make()\n\n\ndef fill():\n    setattr(X, 'a', 1)\n\n\nfill()\n", "fill()"],
  ["py", "class X:\n    pass\n\n\nX.DEFAULT = X()\n", "X.DEFAULT = X()"],
  ["py", "def X():\n    pass\n\n\n@X.register\ndef _():\n    pass\n", "@X.register"],
  ["ts", "export function X() {}\nX.prototype.a = 1;\n", "X.prototype.a = 1;"],
  ["ts", "export class X {}\ncustomElements.define('x-x', X);\n", "customElements.define('x-x', X);"],
  ["ts", "export const X = new Map();\nX.set(1, 2);\n", "X.set(1, 2);"],
  ["ts", "export const X = make()\r\nregister(X)\r\n", "register(X)"],
])("importers stay with the file that sets a name up: %s %j", async (extension, text, line) => {
  const { result, importer, old } = await moved(extension, text);
  const by = `\`${line.trim()}\` in a.${extension}`;
  expect(result).toContain(`importers of X stay, as it is set up by ${by}`);
  expect(importer).toMatch(/from a |\.\/a/);
  expect(old).toMatch(/^from b import X|^export \{ X \} from ["']\.\/b/m);
  expect((await moved(extension, text, { importer: "b" })).result).toContain(
    `[W_NOT_UPDATED] b.${extension} now has X without ${by}`,
  );
});

test.each([
  ["py", "NAMES = []\nX = len(NAMES)\nNAMES.append(1)\n", "NAMES.append(1)"],
  ["py", "N = 1\nX = N\nN = 2\n", "N = 2"],
  ["py", "N = 1\nX = N\nN += 1\n", "N += 1"],
  ["py", "N = [1]\n\n\ndef size():\n    return len(N)\n\n\nX = size()\ndel N[0]\n", "del N[0]"],
  [
    "py",
    "class Meta(type):\n    pass\n\n\nclass Base(metaclass=Meta):\n    pass\n\n\nclass X(Base):\n    pass\n\n\nMeta.__new__ = None\n",
    "Meta.__new__ = None",
  ],
  ["ts", "export const names = [1];\nexport const X = names.length;\nnames.push(2);\n", "names.push(2);"],
  ["ts", "export let n = 1;\nexport const X = n;\nn++;\n", "n++;"],
])("what was changed later is now changed first: %s %j", async (extension, text, line) => {
  expect((await moved(extension, text)).said).toEqual([expect.stringContaining("is now changed first"), line]);
});

test.each([
  ["py", "import os\n\nfrom dotenv import load_dotenv\n\nload_dotenv()\nX = os.getenv('K')\n", "load_dotenv()"],
  [
    "py",
    "import sys\nfrom ctypes import windll\n\nassert sys.platform == 'win32'\nX = windll.a\n",
    "assert sys.platform == 'win32'",
  ],
  ["py", "import sys\n\nsys.path.append('.')\nX = sys.path[-1]\n", "sys.path.append('.')"],
  ["ts", 'import "dotenv/config";\nexport const X = process.env.K;\n', 'import "dotenv/config";'],
  ["ts", 'import "./a.css";\nexport const X = () => 1;\n', 'import "./a.css";'],
  ["ts", 'process.env.K ??= "1";\nexport const X = process.env.K;\n', 'process.env.K ??= "1";'],
])("what was set up earlier is not yet: %s %j", async (extension, text, line) => {
  expect((await moved(extension, text)).said).toEqual([expect.stringContaining("now loads without"), line]);
});

test.each([
  ["py", "NAMES = []\nNAMES.append(1)\nX = len(NAMES)\n"],
  ["py", "NAMES = []\n\n\ndef X():\n    return len(NAMES)\n\n\nNAMES.append(1)\n"],
  ["py", "X = make()\n\nif __name__ == '__main__':\n    X.run()\n"],
  ["py", "X = make()\nprint(\n    X.name\n)\n"],
  ["py", "import os\n\nos.chdir('.')\nX = os.path.join('a', 'b')\n"],
  ["py", "X = make()\nprint(X)\n"],
  ["ts", "export const X = 80;\nlisten(X);\n"],
  ["ts", "export const X = make();\nconsole.log(X);\n"],
  ["ts", "export function X() {}\nX();\n"],
  ["ts", "export function X() {}\nX.title = 1;\n"],
  ["ts", 'import "./a.css";\nexport type X = 1;\n'],
  ["ts", "export function X() {}\napp.get('/', X);\n"],
])("where the order is of no account, nothing is said: %s %j", async (extension, text) => {
  expect(await moved(extension, text)).toMatchObject({
    said: undefined,
    importer: expect.stringMatching(/from b |\.\/b/),
  });
});

const move = (path, from, symbol) => ({ path, source: { path: from, symbol, move: true } });

test.each(["\n", ""])("symbols land above the block that runs their new file as a script %j", async (end) => {
  const [main, guard] = ["def main():\n    f()\n", `# Run it.\nif __name__ == "__main__":\n    main()${end}`];
  const [f, g] = ["def f():\n    pass\n", "def g():\n    pass\n"];
  const t = await open({ "a.py": `${f}\n\n${g}`, "b.py": `from a import f\n\n\n${main}\n\n${guard}` });
  await t.applied(move("b.py", "a.py", "f, g"), { "b.py": [main, f, g, guard].join("\n\n") });
});

test("text does not land below a call that reaches it through a function", async () => {
  const t = await open({
    "a.ts": "export const f = () => 1;\n",
    "b.ts": 'import { f } from "./a";\n\nfunction main() {\n  f();\n}\n\nmain();\n',
  });
  await t.refused(
    move("b.ts", "a.ts", "f"),
    /b.ts would use f before it is declared. Add "action":"after","symbol":"main"/,
  );
  await t.applied({ ...move("b.ts", "a.ts", "f"), action: "after", symbol: "main" }, { "a.ts": "" });
});

test.each([
  ["ZERO = Version()\n", false],
  ["def zero():\n    return Version()\n\n\nZERO = zero()\n", false],
  ["ZERO = Version.of()\n", true],
  ["def zero():\n    return Version()\n", true],
])("an import goes inside a function only if the circle does not call that on loading: %j", async (use, goes) => {
  const t = await open({
    "p/__init__.py": "",
    "p/version.py":
      "DIGITS = '01'\n\n\nclass Version:\n    def __init__(self):\n        self.d = DIGITS\n\n    @staticmethod\n    def of():\n        return 0\n",
    "p/spec.py": `from .version import Version\n\n${use}\nclass Spec:\n    pass\n`,
    "p/tokens.py": "from .spec import Spec\n\nRULE = Spec\n",
  });
  const { text } = await t.edit(move("p/tokens.py", "p/version.py", "DIGITS"));
  expect(text).toMatch(goes ? /imports inside its functions: DIGITS/ : /^Nothing was written.*in a circle/s);
});

test("a package does not get a name that one of its modules has, and says what it imports for others", async () => {
  const t = await open({
    "p/__init__.py": "from . import cut\n\nN = cut.f()\n",
    "p/cut.py": "def f():\n    pass\n",
    "p/iso.py": "class iso:\n    pass\n",
  });
  await t.refused(move("p/__init__.py", "p/iso.py", "iso"), /already uses iso for something else/);
  await t.applied(move("p/b.py", "p/cut.py", "f"), { "p/__init__.py": "from . import b, cut as cut\n\nN = b.f()\n" });
});

test("a circle through `import *` is avoided, since that would miss the names further down", async () => {
  const t = await open({
    "p/__init__.py": "",
    "p/nodes.py": "class Node:\n    pass\n",
    "p/parser.py": "from .nodes import *\n\n\nclass Parser(Node):\n    pass\n\n\ndef parse():\n    return Parser()\n",
  });
  await t.applied(move("p/nodes.py", "p/parser.py", "parse"), {
    "p/nodes.py": expect.stringContaining("def parse():\n    from .parser import Parser\n"),
  });
});

test("a variable that another module assigns stays with its users, and a patch that would miss is named", async () => {
  const t = await open({
    "p/__init__.py": "",
    "p/a.py":
      "from time import time\n\nDEBUG = False\n\n\ndef show():\n    return DEBUG\n\n\ndef now():\n    return time()\n",
    "main.py": "from p import a\n\na.DEBUG = True\n",
    "test_one.py": "patch('p.a.time')\npatch('p.a.other')\n",
    "test_two.py": "from p import a\n\npatch.object(a, 'time')\n",
  });
  for (const symbol of ["DEBUG", "show"]) await t.refused(move("p/b.py", "p/a.py", symbol), /main.py assigns DEBUG/);
  await t.applied(move("p/b.py", "p/a.py", "DEBUG, show"), { "main.py": "from p import b\n\nb.DEBUG = True\n" });
  const { text } = await t.applied(move("p/c.py", "p/a.py", "now"), {});
  expect(text).toMatch(/W_NOT_UPDATED\] a patch of a.time .* at test_one.py:1, test_two.py:3\n/);
});

test("a refusal names the symbol that a base class has to stand above, and a package is no script", async () => {
  const t = await open({
    "p/__init__.py": "setup()\nN = 1\n\n\ndef f():\n    return N\n",
    "p/a.py": "class Base:\n    pass\n",
    "p/b.py": "from .a import Base\n\nM = 1\n\n\nclass Own(Base):\n    pass\n",
  });
  await t.refused(move("p/b.py", "p/a.py", "Base"), /Add "action":"before","symbol":"Own"/);
  expect((await t.applied(move("p/c.py", "p/__init__.py", "f"), {})).text).not.toContain("as a script");
});

test.each([
  ["py", "def f():\n    pass\n", "from a import f\n", "print('running')\n"],
  ["ts", "export function f() {}\n", "import { f } from './a';\n", "export function main() {}\nmain();\n"],
])("a script that a move makes others import is named: %s", async (extension, text, use, script) => {
  const [a, run, user] = ["a", "run", "use"].map((name) => `${name}.${extension}`);
  const t = await open({ [a]: text, [user]: use, [run]: script });
  expect((await t.applied(move(run, a, "f"), {})).text).toContain(
    `${run} runs as a script, and now will when imported by ${user}`,
  );
});

test.each(["", " -> f"])("two files swap functions, and an import for types serves no call %j", async (annotation) => {
  const t = await open({
    "p/__init__.py": "",
    "p/a.py": "from __future__ import annotations\n\n\ndef f():\n    pass\n\n\ndef g():\n    return f()\n",
    "p/b.py": `from __future__ import annotations\n\nfrom .a import f, g\n\nN = g\n\n\ndef h()${annotation}:\n    return f()\n`,
  });
  await t.applied([move("p/b.py", "p/a.py", "f"), move("p/a.py", "p/b.py", "h")], {
    "p/a.py": expect.stringContaining("def g():\n    from .b import f\n"),
  });
});

test("a circle through the package that a symbol, a module or a package has entered is seen", async () => {
  const t = await open({
    "p/__init__.py": "from . import utils\n",
    "p/safe.py": "J = 1\n",
    "p/inner/__init__.py": "K = 1\n",
    "p/utils.py": "from .inner import K\nfrom .safe import J\n\nU = J + K\n",
    "p/routing/__init__.py": "from ..utils import U\n",
  });
  const circle = /would ask for U before p\/utils.py has it/;
  await t.refused(move("p/routing/b.py", "p/safe.py", "J"), circle);
  await t.refused({ path: "p/safe.py", action: "rename", new: "p/routing/safe.py" }, circle);
  await t.refused({ path: "p/inner", action: "rename", new: "p/routing/inner" }, circle);
});
