// A move keeps what statements do on loading, and their order, or is refused.
import { expect, test } from "vitest";
import { open } from "../../editor/test/setup.ts";

/** Moves X from `a` to `b`, where the file `use` imports it. Gives the result and the files. */
async function moved(extension, text) {
  const [a, b, use] = ["a", "b", "use"].map((name) => `${name}.${extension}`);
  const importer =
    extension === "py" ? "from a import X\n\nf = [X]\n" : 'import { X } from "./a";\n\nexport const f = [X];\n';
  const t = await open({ [a]: text, [use]: importer });
  const { text: result } = await t.edit({ path: b, source: { path: a, symbol: "X", move: true } });
  const tree = t.tree();
  return { result, old: tree[a], fresh: tree[b], hasFollowed: tree[use] !== importer };
}

test.each([
  ["py", "X = []\nX.append(1)\n", "X.append(1)"],
  ["py", "X = {}\nfor n in range(2):\n    X[n] = n\n", "for n in range(2):"],
  ["py", "X = make()\n\n\n@X.route('/')\ndef home():\n    pass\n", "@X.route('/')"],
  ["py", "X = make()\n\n\ndef fill():\n    setattr(X, 'a', 1)\n\n\nfill()\n", "fill()"],
  ["py", "class X:\n    pass\n\n\nX.DEFAULT = X()\n", "X.DEFAULT = X()"],
  ["py", "def X():\n    pass\n\n\n@X.register\ndef _():\n    pass\n", "@X.register"],
  ["py", "X = 1\nprint('loaded')\n", "print('loaded')"],
  ["ts", "export function X() {}\nX.prototype.a = 1;\n", "X.prototype.a = 1;"],
  ["ts", "export class X {}\ncustomElements.define('x-x', X);\n", "customElements.define('x-x', X);"],
  ["ts", "export const X = new Map();\nX.set(1, 2);\n", "X.set(1, 2);"],
  ["ts", "export const X = make()\r\nregister(X)\r\n", "register(X)"],
  ["ts", "export function X() {}\napp.get('/', X);\n", "app.get('/', X);"],
  ["ts", 'import "./a.css";\nexport const X = () => 1;\n', 'import "./a.css";'],
])("importers stay with a file that does something on loading: %s %j", async (extension, text, line) => {
  const { result, old, hasFollowed } = await moved(extension, text);
  expect(result).toContain(`the old file is loaded as before, because of \`${line}\` in a.${extension}`);
  expect(hasFollowed).toBe(false);
  expect(old).toMatch(/^from b import X|^export \{ X \} from ["']\.\/b/m);
});

test.each([
  ["py", "NAMES = []\nX = len(NAMES)\nNAMES.append(1)\n", "NAMES"],
  ["py", "N = 1\nX = N\nN = 2\n", "N"],
  ["py", "N = 1\nX = N\nN += 1\n", "N"],
  ["py", "N = [1]\n\n\ndef size():\n    return len(N)\n\n\nX = size()\ndel N[0]\n", "N, size"],
  [
    "py",
    "class Meta(type):\n    pass\n\n\nclass Base(metaclass=Meta):\n    pass\n\n\nclass X(Base):\n    pass\n\n\nMeta.__new__ = None\n",
    "Meta, Base",
  ],
  ["ts", "export const names = [1];\nexport const X = names.length;\nnames.push(2);\n", "names"],
  ["ts", "export const names = [1];\nexport const X = [...names];\nnames.length = 0;\n", "names"],
  ["ts", "export let n = 1;\nexport const X = n;\nn++;\n", "n"],
])("what is changed later may not be changed first: %s %j", async (extension, text, others) => {
  expect((await moved(extension, text)).result).toMatch(new RegExp(`^Nothing was written.*Move ${others} too`, "s"));
});

test.each([
  ["import os\n\nfrom dotenv import load_dotenv\n\nload_dotenv()\nX = os.getenv('K')\n", "load_dotenv()"],
  ["import sys\n\nsys.path.append('.')\nX = sys.path[-1]\n", "sys.path.append('.')"],
])(
  "in Python, the new file is imported where the text was, if that has to come after a statement: %j",
  async (text, line) => {
    expect((await moved("py", text)).old).toContain(`${line}\n\n\nfrom b import X as X\n`);
  },
);

test("in a script, the new file comes after the imports that it did, or loads the old one", async () => {
  const afterImport = await moved("ts", 'import "dotenv/config";\nexport const X = process.env.K;\n');
  expect(afterImport.old).toMatch(/^import "dotenv\/config";\s+export \{ X \} from/);
  const afterStatement = await moved("ts", 'process.env.K ??= "1";\nexport const X = process.env.K;\n');
  expect(afterStatement.fresh).toBe('import "./a";\n\nexport const X = process.env.K;\n');
  expect(afterStatement.result).toContain("the new file loads the old one, because of `process.env.K");
});

test.each([
  ["py", "NAMES = []\nNAMES.append(1)\nX = len(NAMES)\n"],
  ["py", "NAMES = []\n\n\ndef X():\n    return len(NAMES)\n\n\nNAMES.append(1)\n"],
  ["py", "X = make()\n\nif __name__ == '__main__':\n    X.run()\n"],
  ["py", "import logging\nimport re\n\nlog = logging.getLogger(__name__)\nWORD = re.compile('a')\nX = 1\n"],
  ["py", "from dataclasses import dataclass\n\n\n@dataclass\nclass A:\n    n: int = 0\n\n\nX = 1\n"],
  ["ts", "export function X() {}\nX();\n"],
  ["ts", "export function X() {}\nX.title = 1;\n"],
  ["ts", "const seen = new Set();\nseen.add(1);\nexport const X = 1;\n"],
  ["ts", 'import { z } from "zod";\nexport const a = z.string().min(1);\nexport const X = z.number();\n'],
])("where loading is of no account, importers follow: %s %j", async (extension, text) => {
  expect(await moved(extension, text)).toMatchObject({
    result: expect.not.stringContaining("because of"),
    hasFollowed: true,
  });
});

const move = (path, from, symbol) => ({ path, source: { path: from, symbol, move: true } });

test.each(["\n", ""])("symbols land above the block that runs their new file as a script %j", async (end) => {
  const main = "def main():\n    f()\n";
  const guard = `# Run it.\nif __name__ == "__main__":\n    main()${end}`;
  const f = "def f():\n    pass\n";
  const g = "def g():\n    pass\n";
  const t = await open({ "a.py": `${f}\n\n${g}`, "b.py": `from a import f\n\n\n${main}\n\n${guard}` });
  await t.applied(move("b.py", "a.py", "f, g"), { "b.py": [main, f, g, guard].join("\n\n") });
});

test("appended text goes above a call that reaches it through a function; a place that was given is refused", async () => {
  const main = "function main() {\n  f();\n}\n";
  const t = await open({
    "a.ts": "export const f = () => 1;\n",
    "b.ts": `import { f } from "./a";\n\n${main}\n// Start.\nmain();\n`,
  });
  await t.refused(
    { ...move("b.ts", "a.ts", "f"), action: "after" },
    /b.ts would use f before it is declared. Add "action":"after","symbol":"main"/,
  );
  const { text } = await t.applied(move("b.ts", "a.ts", "f"), {
    "b.ts": `${main}\nexport const f = () => 1;\n\n// Start.\nmain();\n`,
  });
  expect(text).toContain("to b.ts:5\n");
});

test("a move within one file keeps the order too, unless it is of plain lines", async () => {
  const t = await open({ "a.py": "A = []\nB = len(A)\nA.append(1)\nprint(B)\nprint(2)\n" });
  await t.refused(move("a.py", "a.py", "A"), /would use A before it is declared/);
  await t.applied(
    { path: "a.py", source: { path: "a.py", from: "print(B)", move: true } },
    { "a.py": "A = []\nB = len(A)\nA.append(1)\nprint(2)\nprint(B)\n" },
  );
});

test.each([
  ["ZERO = Version()\n", false],
  ["def zero():\n    return Version()\n\n\nZERO = zero()\n", false],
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

test("a base class lands above its subclass, and a package is no script", async () => {
  const t = await open({
    "p/__init__.py": "setup()\nN = 1\n\n\ndef f():\n    return N\n",
    "p/a.py": "class Base:\n    pass\n",
    "p/b.py": "from .a import Base\n\nM = 1\n\n\nclass Own(Base):\n    pass\n",
  });
  await t.applied(move("p/b.py", "p/a.py", "Base"), {
    "p/b.py": "M = 1\n\n\nclass Base:\n    pass\n\n\nclass Own(Base):\n    pass\n",
  });
  await t.applied(move("p/c.py", "p/__init__.py", "f"), {});
});

test.each([
  ["py", "def f():\n    pass\n", "from a import f\n", "print('running')\n"],
  ["ts", "export function f() {}\n", "import { f } from './a';\n", "export const n = 1;\nconsole.log('running');\n"],
])("a move may not make others run a script: %s", async (extension, text, use, script) => {
  const [a, run, user] = ["a", "run", "use"].map((name) => `${name}.${extension}`);
  const t = await open({ [a]: text, [user]: use, [run]: script });
  await t.refused(move(run, a, "f"), new RegExp(`loading (${user}|${a}) would now also run .*running.* in ${run}`));
});

test("a script is not loaded a second time, and a new circle is told of", async () => {
  const t = await open({
    "main.py": 'SEEN = []\n\n\ndef add():\n    SEEN.append(1)\n\n\nif __name__ == "__main__":\n    add()\n',
    "a.js": "export const n = 1;\nexport const f = () => n;\nexport const g = () => f();\n",
  });
  await t.refused(
    move("b.py", "main.py", "add"),
    /main.py is a script, and would be loaded a second time.*Move SEEN too/,
  );
  await t.applied(move("b.py", "main.py", "SEEN, add"), {});
  expect((await t.applied(move("b.js", "a.js", "f"), {})).text).toContain("these now import each other: a.js and b.js");
});

test("a handler stays registered: its old file loads the new one, where it was", async () => {
  const t = await open({
    "a.py": "app = make()\n\n\n@app.route('/')\ndef home():\n    pass\n",
    "main.py": "from a import app\n",
  });
  await t.applied(move("b.py", "a.py", "home"), { "a.py": "app = make()\n\n\nimport b  # noqa: F401\n" });
});

test("an import that a step adds by hand is the step's own business", async () => {
  const t = await open({
    "a.js": "export const f = 1;\n",
    "setup.js": "console.log(1);\n",
    "use.js": 'import { f } from "./a.js";\n',
  });
  const byHand = { path: "use.js", action: "before", new: 'import "./setup.js";\n' };
  await t.applied([move("b.js", "a.js", "f"), byHand], { "use.js": expect.stringContaining('from "./b.js"') });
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
