// Vue and Svelte, XML, the keys of data files, and Markdown's headings.
import { createServer } from "node:http";
import { expect, test } from "vitest";
import { open } from "./setup.ts";
import { trusted } from "./trusted.ts";

const rename = (path, fields, name) => ({ path, ...fields, action: "rename", new: name });
const vue = (script, template = "{{ total() }}") =>
  `<template>\n  <p>${template}</p>\n</template>\n\n<script setup lang="ts">\n${script}</script>\n`;
const svelte = (script, template) => `<script>\n${script}</script>\n\n{#if a < b}${template}{/if}\n`;
const TOTAL = "function total() {\n  return sum(1, 2);\n}\n";

test("a component's script has symbols and patterns, and its template has neither", async () => {
  const t = await open({ "A.vue": vue(`${TOTAL}\nfunction unused() {}\n`, "{{ sum(3, 4) }}") });
  await t.applied(
    [
      { path: "A.vue", symbol: "unused", action: "delete" },
      { path: "A.vue", ast: "sum($A, $B)", new: "$A + $B" },
    ],
    { "A.vue": vue(TOTAL.replace("sum(1, 2)", "1 + 2"), "{{ sum(3, 4) }}") },
  );
});

test("a function leaves a component whose template uses it, and components follow a move", async () => {
  const t = await open({
    "sum.ts": "export const sum = (a, b) => a + b;\n",
    "A.vue": vue(`import { sum } from "./sum";\n\n${TOTAL}`),
    "B.svelte": svelte('  import { sum } from "./sum";\n', "{sum(1)}"),
  });
  await t.applied(
    { path: "total.ts", source: { path: "A.vue", symbol: "total", move: true } },
    {
      "total.ts": `import { sum } from "./sum";\n\nexport ${TOTAL}`,
      "A.vue": vue('import { total } from "./total";\n'),
    },
  );
  await t.applied(
    { path: "lib/add.ts", source: { path: "sum.ts", symbol: "sum", move: true } },
    { "B.svelte": svelte('  import { sum } from "./lib/add";\n', "{sum(1)}") },
  );
});

test("components follow the rename of a name, of a script and of a component", async () => {
  const t = await trusted({
    "sum.ts": "export const sum = (a, b) => a + b;\n",
    "a.css": "",
    "A.vue": vue(`import { sum } from "./sum";\nimport "./a.css";\n\n${TOTAL}`),
    "B.svelte": svelte('  import { sum } from "./sum";\n', "{sum(1)}"),
    "main.ts": 'import A from "./A.vue";\n\nA;\n',
  });
  await t.applied(
    [rename("sum.ts", { symbol: "sum" }, "add"), rename("sum.ts", {}, "add.ts"), rename("A.vue", {}, "ui/C.vue")],
    {
      "ui/C.vue": vue(`import { add } from "../add";\nimport "../a.css";\n\n${TOTAL.replace("sum", "add")}`),
      "B.svelte": svelte('  import { add as sum } from "./add";\n', "{sum(1)}"),
      "main.ts": 'import A from "./ui/C.vue";\n\nA;\n',
    },
  );
});

test("XML has to stay well-formed, and no entity is fetched or expanded", async () => {
  let requests = 0;
  const server = createServer((_, response) => response.end(`${++requests}`)).listen(0, "127.0.0.1");
  await new Promise((resolve) => server.on("listening", resolve));
  const url = `"http://127.0.0.1:${server.address().port}/e"`;
  const t = await open({
    "pom.xml": "<project>\n  <dependencies>\n  </dependencies>\n</project>\n",
    "a.svg": `<!DOCTYPE svg SYSTEM ${url} [<!ENTITY e SYSTEM ${url}>]>\n<svg>&e; 1</svg>\n`,
  });
  await t.refused({ path: "pom.xml", old: "  </dependencies>\n", new: "" }, /E_SYNTAX.*line 3.*dependencies/);
  await t.refused({ path: "a.csproj", new: "<Project>a & b</Project>\n" }, /E_SYNTAX/);
  expect([(await t.applied({ path: "a.svg", old: "; 1", new: "; 2" }, {})).text, requests]).toEqual([
    expect.stringContaining("syntax: ok"),
    0,
  ]);
  server.close();
});

test.each([
  ["a.json", '{\n  // why\n  "a": {"x": 1},\n  "c": 2\n}\n', '{\n  // why\n  "b b": {"x": 1},\n  "c": 2\n}\n'],
  ["a.yaml", "# why\na: &k # so\n  x: 1\nc: *k\n", "# why\nb b: &k # so\n  x: 1\nc: *k\n"],
  ["a.toml", "c = 2\n[a] # so\nx = 1\n[d]\n[[a.y]]\n", 'c = 2\n["b b"] # so\nx = 1\n[d]\n[["b b".y]]\n'],
])("a key of %s is renamed in place, but not to one that is there", async (path, before, after) => {
  const t = await open({ [path]: before });
  await t.refused(rename(path, { json: "/a" }, "c"), /is a key there already/);
  await t.applied(rename(path, { json: "/a" }, "b b"), { [path]: after });
  await t.refused(rename(path, { json: "/a" }, "b b"), /E_NOT_FOUND/);
});

test("new YAML strings of several lines are blocks, at any depth", async () => {
  const t = await open({ "a.yml": "steps:\n  - run: 'a' # why\n" });
  await t.applied(
    [
      { path: "a.yml", json: "/steps/0/run", new: "b\n\nc" },
      { path: "a.yml", json: "/steps/-", new: { run: "d\n  e\n" } },
    ],
    { "a.yml": "steps:\n  - run: |- # why\n      b\n\n      c\n  - run: |\n      d\n        e\n" },
  );
});

test("a pointer narrows `old` and `regex`, and a data file has an outline", async () => {
  const t = await open(
    { "a.json": '{"a": "x", "x": "x"}\n', "a.toml": '[a]\nk = "x"\n\n[b]\nk = "x"\n' },
    { settings: { lineLabels: "numbers" } },
  );
  await t.applied(
    [
      { path: "a.json", json: "/x", old: "x", new: "y" },
      { path: "a.toml", json: "/b", regex: '"(x)"', new: '"$1$1"' },
    ],
    { "a.json": '{"a": "x", "x": "y"}\n', "a.toml": '[a]\nk = "x"\n\n[b]\nk = "xx"\n' },
  );
  expect((await t.editor.read({ path: "a.toml", outline: true })).text).toMatch(
    /1:\[a\] +\[1-2\][\s\S]*4:\[b\] +\[4-5\]/,
  );
});

test("a heading is renamed with the links to it, and with those to a namesake whose fragment shifts", async () => {
  const t = await open({
    "g.md": "# A\n\n## Set up\n\n[1](#set-up) [2](#set-up-1) `[3](#set-up)`\n\n# B\n\n## Set up\n",
    "d/o.md": "[4](../g.md#set-up) [5](#set-up)\n\n[6]: /g.md#set-up\n",
  });
  await t.applied(rename("g.md", { symbol: "A.Set up" }, "Use `é`"), {
    "g.md": "# A\n\n## Use `é`\n\n[1](#use-é) [2](#set-up) `[3](#set-up)`\n\n# B\n\n## Set up\n",
    "d/o.md": "[4](../g.md#use-é) [5](#set-up)\n\n[6]: /g.md#use-é\n",
  });
});

test("`indent` changes the level of a section and of those in it, also as it moves", async () => {
  const t = await open({ "g.md": "A\n=\n\n## B\n\n```sh\n# no heading\n```\n", "o.md": "# O\n" });
  await t.refused({ path: "g.md", symbol: "A", indent: -1 }, /level 0/);
  await t.applied({ path: "g.md", symbol: "A", indent: 1 }, { "g.md": "## A\n\n### B\n\n```sh\n# no heading\n```\n" });
  await t.applied(
    { path: "o.md", source: { path: "g.md", symbol: "B", move: true }, indent: -1 },
    { "o.md": "# O\n\n## B\n\n```sh\n# no heading\n```\n" },
  );
});
