// What holds for a whole file or package still holds for text that leaves it, or the result says what does not.
import { mkdirSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { open } from "../../editor/test/setup.ts";

const move = (path, from, symbol) => ({ path, source: { path: from, symbol, move: true } });
const config = (compilerOptions) => ({ "tsconfig.json": JSON.stringify({ compilerOptions }) });
const VIEW = "export function View() {\n  return <b />;\n}\n";

test.each([
  ["import React from 'react';\n\n", config({ jsx: "react" })],
  ["import React from 'react';\n\n", {}],
  ["import { h } from 'preact';\n\n", config({ jsx: "react", jsxFactory: "h" })],
  ["/** @jsx h */\n\nimport { h } from 'preact';\n\n", {}],
  ["/** @jsxImportSource preact */\n\n", {}],
  ["// @ts-nocheck\n\n", {}],
  ["'use client';\n\n", {}],
])("JSX takes along %j", async (head, files) => {
  const t = await open({ ...files, "a.tsx": `${head}${VIEW}\nexport const g = 1;\n` });
  await t.applied(move("b.tsx", "a.tsx", "View"), { "b.tsx": head + VIEW });
});

test("but not an import of React that it does not need", async () => {
  const a = `import React from 'react';\n\n${VIEW}\nexport const g = React.memo;\n`;
  const t = await open({ ...config({ jsx: "react-jsx" }), "a.tsx": a });
  await t.applied(move("b.tsx", "a.tsx", "View"), { "b.tsx": VIEW });
});

test("a class that a decorator's metadata names is imported as a value", async () => {
  const t = await open({
    ...config({ emitDecoratorMetadata: true }),
    "a.ts":
      "import type { T } from 't';\nexport class Repo {}\n@inject()\nexport class S {\n  constructor(r: Repo, t: T) {}\n}\n",
  });
  await t.applied(move("s.ts", "a.ts", "S"), { "s.ts": expect.stringContaining("import { Repo } from './a';") });
});

test("a script with a declaration file goes on exporting what that promises", async () => {
  const t = await open({ "a.js": "export function f() {}\n", "a.d.ts": "export function f(): void;\n" });
  await t.applied(move("b.js", "a.js", "f"), { "a.js": expect.stringMatching(/^export \{ f \} from "\.\/b"/) });
});

test("another package of the workspace is imported by its name, and a path into it is named", async () => {
  const t = await open({
    "app/package.json": '{"name": "app"}',
    "app/a.ts": "export function f() {}\nexport function g() {}\nexport const all = [f, g];\n",
    "lib/package.json": '{"name": "lib", "exports": {"./tools": "./tools.ts"}}',
    "lib/tools.ts": "export const one = 1;\n",
  });
  mkdirSync(t.path("app/node_modules"));
  symlinkSync("../../lib", t.path("app/node_modules/lib"));
  const { text } = await t.applied([move("lib/tools.ts", "app/a.ts", "f"), move("lib/g.ts", "app/a.ts", "g")], {});
  expect(t.tree()["app/a.ts"]).toMatch(/^import \{ f \} from "lib\/tools"/);
  expect(text.match(/W_NOT_UPDATED.*/g)).toEqual([expect.stringContaining("lib/g.ts is imported by its path")]);
});

test("a declaration does not land outside a component's scripts", async () => {
  const t = await open({ "a.js": "export function f() {}\n", "A.vue": "<script>\nconst a = 1;\n</script>\n" });
  await t.refused(move("A.vue", "a.js", "f"), /outside the scripts of A.vue/);
});

const SCRIPT = "export function f() {}\n";
const PYTHON = "def f():\n    pass\n";

test.each([
  [{ "a.ts": "function f() {}\n", "c.ts": "f();\n" }, "f may no longer be a global for c.ts"],
  [{ "a.ts": `"use client";\n${SCRIPT}`, "b.ts": "export {};\n" }, 'b.ts lacks the old file\'s "use client"'],
  [{ "a.py": "def f():\n    return __file__\n" }, "the moved text now means its new file by __file__ at b.py:2"],
  [
    { "a.py": PYTHON, "c.py": '"""\n>>> from a import f\n"""\n' },
    "f may still be looked up in its old module at c.py:2",
  ],
])("what cannot follow is named: %#", async (files, words) => {
  const [from] = Object.keys(files);
  const { text } = await (await open(files, { git: true })).applied(move(from.replace("a", "b"), from, "f"), {});
  expect(text.match(/(?<=W_NOT_UPDATED\] ).*/g)).toEqual([words]);
});

test.each(["export default function g() {}\n", "export default 1;\n", "const g = 1;\nexport { g as default };\n"])(
  "a default export does not join %j",
  async (other) => {
    const t = await open({ "a.ts": "export default function f() {}\n", "b.ts": other });
    await t.refused(move("b.ts", "a.ts", "f"), /b.ts already has a default export/);
  },
);
