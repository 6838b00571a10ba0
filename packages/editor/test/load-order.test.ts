// A move names the statements that it cuts off from what they set up, or that now run in another order.
import { expect, test } from "vitest";
import { open } from "./setup.ts";

/** What is left to do after `symbol` has moved from `a` to `b`, which `use` imports from `a` unless it is alone. */
async function leftBy(extension, text, symbol, { isAlone = false } = {}) {
  const [a, b, use] = ["a", "b", "use"].map((name) => `${name}.${extension}`);
  const line = extension === "py" ? `from a import ${symbol}` : `import { ${symbol} } from "./a";`;
  const t = await open({ [a]: text, ...(isAlone ? {} : { [use]: `${line}\n\nprint(${symbol})\n` }) });
  const outcome = await t.applied({ path: b, source: { path: a, symbol, move: true } }, {});
  const [, lead, number] = /W_NOT_UPDATED\] (.*) a\.\w+:(\d+)/.exec(outcome.text) ?? [];
  return lead && [lead, (await t.editor.read({ path: a, raw: true })).text.split("\n")[number - 1]];
}

test.each([
  ["py", "X = []\nX.append(1)\n", "X.append(1)"],
  ["py", "X = {}\nfor n in range(2):\n    X[n] = n\n", "    X[n] = n"],
  ["py", "X = make()\n\n\n@X.route('/')\ndef home():\n    pass\n", "@X.route('/')"],
  ["ts", "export const X = new Map();\nX.set(1, 2);\n", "X.set(1, 2);"],
  ["ts", "export const X = make()\r\nX.use(1)\r\n", expect.stringContaining("X.use(1)")],
])("importers no longer run what sets a name up: %s %j", async (extension, text, line) => {
  expect(await leftBy(extension, text, "X")).toEqual(["who imports X no longer runs what sets it up at", line]);
  expect(await leftBy(extension, text, "X", { isAlone: true })).toBeUndefined();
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
  expect(await leftBy(extension, text, "X")).toEqual([expect.stringContaining("is now changed first"), line]);
});

test.each([
  ["py", "import os\n\nfrom dotenv import load_dotenv\n\nload_dotenv()\nX = os.getenv('K')\n", "load_dotenv()"],
  ["py", "import sys\n\nsys.path.append('.')\nX = sys.path[-1]\n", "sys.path.append('.')"],
  ["ts", 'import "dotenv/config";\nexport const X = process.env.K;\n', 'import "dotenv/config";'],
  ["ts", 'process.env.K ??= "1";\nexport const X = process.env.K;\n', 'process.env.K ??= "1";'],
])("what was set up earlier is not yet: %s %j", async (extension, text, line) => {
  expect(await leftBy(extension, text, "X")).toEqual([expect.stringContaining("is not yet set up"), line]);
});

test.each([
  ["py", "NAMES = []\nNAMES.append(1)\nX = len(NAMES)\n"],
  ["py", "NAMES = []\n\n\ndef X():\n    return len(NAMES)\n\n\nNAMES.append(1)\n"],
  ["py", "X = make()\n\nif __name__ == '__main__':\n    X.run()\n"],
  ["py", "X = make()\nprint(\n    X.name\n)\n"],
  ["py", "import os\n\nos.chdir('.')\nX = os.path.join('a', 'b')\n"],
  ["ts", "export function X() {}\nX();\n"],
  ["ts", "export function X() {}\nX.title = 1;\n"],
  ["ts", 'import "dotenv/config";\nexport const X = () => process.env.K;\n'],
])("where the order is of no account, nothing is said: %s %j", async (extension, text) => {
  expect(await leftBy(extension, text, "X")).toBeUndefined();
});
