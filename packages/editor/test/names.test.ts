import { expect, onTestFinished, test, vi } from "vitest";
import { pythonLibrary } from "../../syntax/test/python.ts";
import { typescriptFiles } from "../../syntax/test/rewrite-cases.ts";
import { open } from "./setup.ts";

const warningsOf = ({ details }) => details.warnings.map(({ code, message }) => `${code} ${message}`);

test("code that is moved as a `literal` is told which import to add, as its new folder has to write it", async () => {
  const text =
    'import type { Row } from "./row";\nimport fs, { b as c } from "../x";\n\nconst own = 1;\n\nexport const f = (r: Row) => c(own, fs, ambient);\n';
  const t = await open({ "src/a.ts": text }, { git: true });
  expect(
    warningsOf(
      await t.edit({
        literal: true,
        edits: [{ path: "src/lib/b.ts", source: { path: "src/a.ts", symbol: "f", move: true } }],
      }),
    ).sort(),
  ).toEqual([
    'W_UNDEFINED src/lib/b.ts: nothing defines Row (line 1), c (line 1), own (line 1), fs (line 1). Add: import type { Row } from "../row"; import { b as c } from "../../x"; import fs from "../../x"',
    "W_UNUSED_IMPORT src/a.ts: no longer uses the import Row (line 1), fs (line 2), c (line 2)",
  ]);
});

test.each([
  ["a re-export", { "a.ts": 'import { x } from "x";\nx();\n' }, "x();", "export { x };"],
  ["a new import that is not used yet", { "a.ts": "export {};\n" }, "export {};", 'import { x } from "x";'],
  [
    "the project's own global",
    { "a.ts": "export {};\n", "g.d.ts": "declare const __DEV__: boolean;\n" },
    "{};",
    "const a = __DEV__;",
  ],
  ["a classic script", { "a.js": "one();\n" }, "one", "fromOtherScript"],
  [
    "Node's global in place of its import",
    { "a.ts": 'import { URL } from "node:url";\nexport default URL;\n' },
    'import { URL } from "node:url";',
    "",
  ],
  ["a package's __init__", { "__init__.py": "import os\nos.sep\n" }, "os.sep", "pass"],
  ["a name from a star", { "a.py": "from x import *\none()\n" }, "one", "two"],
  [
    "a name that is declared elsewhere too",
    { "a.py": "def load():\n    pass\n", "b.py": "def load():\n    pass\n" },
    "load",
    "read",
  ],
])("%s draws no warning", async (_, files, old, text) => {
  const t = await open(files, { git: true });
  expect(warningsOf(await t.edit({ path: Object.keys(files)[0], old, new: text }))).toEqual([]);
});

test("a file that is gone is found in imports and links, and not in a word like its name", async () => {
  const others = {
    "src/use.ts": 'import "./old.js";\n',
    "docs/a.md": "\n[x](../src/old.ts)\n",
    "b.md": "old, lib/old.ts\n",
    "skip.log": "src/old.ts",
  };
  const t = await open({ "src/old.ts": "export {};\n", ".gitignore": "*.log\n", ...others }, { git: true });
  expect(warningsOf(await t.edit({ path: "src/new.ts", source: { path: "src/old.ts", move: true } }))).toEqual([
    "W_STILL_MENTIONED src/old.ts is still in src/use.ts:1, docs/a.md:2",
  ]);
});

test("the names of a file that moves with a change are not gone, however many files use them", async () => {
  const users = Array.from({ length: 45 }, (_, n) => [`use${n}.ts`, "tank();\n"]);
  const t = await open({ "old.ts": "export function tank() {} // a\n", ...Object.fromEntries(users) }, { git: true });
  const steps = [
    { path: "old.ts", old: "// a", new: "// b" },
    { path: "z.ts", source: { path: "old.ts", move: true } },
  ];
  expect(warningsOf(await t.edit(steps))).toEqual([]);
});

test("nameChecks turns them off", async () => {
  const t = await open({ "a.py": "x = 1\n" }, { settings: { nameChecks: false } });
  expect(warningsOf(await t.edit({ path: "a.py", old: "1", new: "nowhere" }))).toEqual([]);
});

test.each([
  ["ts", typescriptFiles, 8, /^import (?:type )?(?:\* as (\w+)|\{ (?:type )?(\w+)[^}\n]*\}|(\w+)) from .*\n/gm],
  ["py", pythonLibrary, 30, /^(?:import (\w+)|from [\w.]+ import (\w+))\n/gm],
])(
  "removing an import that real .%s code uses is caught",
  async (type, files, step, imports) => {
    const t = await open({});
    const counts = { removed: 0, caught: 0 };
    const missed = [];
    for (const [file, text] of files().filter(
      ([, own], n) => own.length < 60_000 && (process.env.ALL_NAMES || n % step === 0),
    )) {
      t.write({ [`a.${type}`]: text });
      // Judged without the parser: the name is used if code outside comments and strings calls it or reaches into it.
      const code = text.replace(
        /"""[\s\S]*?"""|'''[\s\S]*?'''|`[^`]*`|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|(?:#|\/\/ ).*/g,
        "",
      );
      for (const [line, ...names] of text.matchAll(imports)) {
        const name = names.find(Boolean);
        const isImportedAgain = code.match(new RegExp(`import\\b.*\\b${name}\\b`, "g"))?.length !== 1;
        if (isImportedAgain || !new RegExp(`(?<![\\w.]|def )${name}[.(]`).test(code)) continue;
        const outcome = await t.edit({
          edits: [{ path: `a.${type}`, regex: `^${line.replace(/[^\w\s]/g, "\\$&")}`, flags: "m", new: "" }],
          dryRun: true,
        });
        if (!outcome.ok) continue;
        counts.removed++;
        if (outcome.text.includes("W_UNDEFINED")) counts.caught++;
        else missed.push([file, line]);
      }
    }
    console.log(type, counts, missed.slice(0, 30));
    expect(counts.removed).toBeGreaterThan(10);
    expect(counts.caught / counts.removed).toBeGreaterThanOrEqual(0.99);
  },
  1_800_000,
);

test.each([
  [
    { "a.ts": 'const a = 1;\nimport { j } from "./j";\nconst b = 2;\nj(a, b);\n' },
    [
      { old: "1;", new: "1; /*" },
      { old: "const b", new: "*/ const b" },
    ],
    /^W_UNDEFINED.* j /,
  ],
  [{ "a.py": "def f():\n    pass\nimport os\nos.sep\n" }, [{ from: "import os", indent: 1 }], /^W_UNDEFINED.* os /],
  [
    { "a.py": 'import b\nimport c\n"""\nimport b\n"""\nb.x, c.x, c.y\n' },
    [{ old: "import b\nimport c\n", new: "" }],
    /^W_UNDEFINED.*defines c \(line 4\), b /,
  ],
  [
    {
      "a.ts": "export interface R {\n  find(id: string): 1;\n}\nexport class S {\n  find() {}\n}\n",
      "b.ts": "r.find(1);\n",
    },
    [{ symbol: "R.find", action: "delete" }],
    /^W_STILL_MENTIONED find .*b\.ts:1/,
  ],
  [
    { "a.py": "def one(): pass\ndef two(): pass\n", "b.py": "one(two, two)\n" },
    ["one", "two"].map((symbol) => ({ symbol, action: "delete" })),
    /^W_STILL_MENTIONED two/,
  ],
])("a preview, a dry run and the call warn alike of %j", async (files, steps, first) => {
  const edits = steps.map((step) => ({ path: Object.keys(files)[0], ...step }));
  const t = await open(files, { git: true });
  const outcomes = [await t.editor.preview({ edits }), await t.edit({ edits, dryRun: true }), await t.edit(edits)];
  expect(warningsOf(outcomes[2])[0]).toMatch(first);
  expect(outcomes.map(warningsOf)).toEqual(Array(3).fill(warningsOf(outcomes[2])));
  expect(warningsOf(await (await open(files, { settings: { nameChecks: false } })).edit(edits))).toEqual([]);
});

test("an import in a docstring is not offered for moved code", async () => {
  const t = await open({ "a.py": '"""\nfrom old import sep\n"""\nfrom os import sep\n\n\ndef f():\n    return sep\n' });
  const outcome = await t.edit({ literal: true, edits: [{ path: "b.py", source: { path: "a.py", symbol: "f" } }] });
  expect(warningsOf(outcome)).toEqual(["W_UNDEFINED b.py: nothing defines sep (line 2). Add: from os import sep"]);
});

test("an edit that changes no name is not analysed, though it takes braces away", async () => {
  const t = await open({ "a.ts": "export function f(row) {\n  const a = 1;\n  return { ...row, at: { n: a } };\n}\n" });
  const asked = ["names", "outline"].map((job) => vi.spyOn(t.editor.options.syntax, job));
  onTestFinished(() => vi.restoreAllMocks());
  await t.applied({ path: "a.ts", old: "{ ...row, at: { n: a } }", new: "row ?? a" }, {});
  expect(asked.map(({ mock }) => mock.calls.length)).toEqual([0, 0]);
  const { text } = await t.applied({ path: "a.ts", old: "const a = 1;", new: "{ const a = 1; }" }, {});
  expect(text).toContain("nothing defines a");
});
