// Notebooks as cells. `tools/judged-files.test.ts` has nbformat judge random edits.
import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { open } from "./setup.ts";

const code = (id, source, outputs = []) => ({
  ...{ cell_type: "code", execution_count: outputs.length > 0 ? 1 : null, id, metadata: {}, outputs, source },
});
const printed = [{ name: "stdout", output_type: "stream", text: ["one\n", "two\n"] }];
const book = (cells, metadata = {}) =>
  `${JSON.stringify({ cells, metadata, nbformat: 4, nbformat_minor: 5 }, null, 1)}\n`;
const LOAD = code("load", ["%matplotlib inline\n", "def area(r):\n", "    return mul(r, r)"], printed);
const NOTE = { cell_type: "markdown", id: "note", metadata: {}, source: ["Don't (\n", "# %% not a cell"] };
const SHOW = code("show", ["await area(2)"], printed);
const FILES = { "n.ipynb": book([LOAD, NOTE, SHOW]) };
const path = "n.ipynb";
const cellsOf = (t, name = path) => JSON.parse(t.tree()[name]).cells;

test("a notebook reads as cells, and raw as its JSON", async () => {
  const { editor } = await open(FILES, { settings: { lineLabels: "numbers" } });
  expect((await editor.read({ path })).text.replace(/^\d+:/gm, "")).toBe(
    "# %% [load]\n%matplotlib inline\ndef area(r):\n    return mul(r, r)\n# %%> one … (2 lines)\n" +
      "# %% [markdown] [note]\nDon't (\n#\\ %% not a cell\n# %% [show]\nawait area(2)\n# %%> one … (2 lines)",
  );
  expect((await editor.read({ path, raw: true })).text).toBe(FILES[path].trimEnd());
});

test("every selector works on the cells, only an edited one loses its outputs, and git takes the patch", async () => {
  const t = await open(FILES, { git: true });
  const anchors = await t.read(path);
  const steps = [
    { path, ast: "mul($A, $B)", new: "$A * $B" },
    { path, symbol: "area", action: "wrap", new: "check(r)\n$$$" },
  ];
  const edited = code("load", [...LOAD.source.slice(0, 2), "    check(r)\n", "    return r * r"]);
  const { details } = await t.applied(steps, { [path]: book([edited, NOTE, SHOW]) });
  execFileSync("git", ["apply", "--reverse", "--check"], { cwd: t.cwd, input: details.patch });
  await t.applied(
    { path, from: anchors[10], new: "area(3)" },
    { [path]: book([edited, NOTE, code("show", ["area(3)"])]) },
  );
  await t.editor.undo();
  await t.editor.undo();
  expect(t.tree()).toEqual(FILES);
});

test("a header line adds, splits, joins and converts cells, and a copy gets an id of its own", async () => {
  const t = await open(FILES);
  const { text } = await t.applied({ path, action: "after", new: "\n# %%\nprint(2)\n\n# %% [show]\nx = 1\n" }, {});
  const cells = cellsOf(t);
  expect([cells.slice(0, 3), cells[3].source, new Set(cells.map(({ id }) => id)).size]).toEqual([
    [LOAD, NOTE, SHOW],
    ["print(2)"],
    5,
  ]);
  expect(text).toMatch(/syntax: ok/);
  const joined = await t.applied({ path, old: "# %% [markdown] [note]\nDon't (\n", new: "" }, {});
  expect(joined.text).toContain("1 cell(s) removed from n.ipynb");
  expect(cellsOf(t)[0]).toEqual(
    code("load", [...LOAD.source.slice(0, 2), "    return mul(r, r)\n", "# %% not a cell"]),
  );
});

test("the gate checks each Python cell, and only those", async () => {
  const t = await open({
    ...FILES,
    "r.ipynb": book([SHOW], { kernelspec: { name: "ir", display_name: "R", language: "R" } }),
  });
  await t.refused({ path, old: "area(2)", new: "area(2" }, /E_SYNTAX[\s\S]*> 10 \| await area\(2/);
  await t.applied({ path, action: "after", new: "# %%\nn = !ls\nnp.sum?\n# %%\n%%bash\nls )\n" }, {});
  await t.applied({ path: "r.ipynb", old: "await area(2)", new: "f <- function(x) { x }" }, {});
});

test("a pointer reaches the JSON, between steps on the cells, and only its end has to be valid", async () => {
  const t = await open(FILES);
  await t.refused({ path, json: "/cells/0/cell_type", new: "markdown" }, /E_SYNTAX.*cannot have `outputs`/);
  await t.refused({ path, json: "/cells", new: 1 }, /E_SYNTAX/);
  await t.applied(
    [
      { path, old: "area(2)", new: "area(3)" },
      { path, json: "/metadata/title", new: "T" },
      { path, old: "area(3)", new: "area(4)" },
    ],
    { [path]: book([LOAD, NOTE, code("show", ["await area(4)"])], { title: "T" }) },
  );
  expect((await t.applied({ path, old: '"title": "T"', new: '"title": "U"' }, {})).text).toContain(
    "only its JSON changed",
  );
});

test("a notebook is created from cells or JSON, and moves with its bytes", async () => {
  const t = await open(FILES);
  await t.applied(
    [
      { path: "a.ipynb", new: "# %% [x]\nx = 1\n" },
      { path: "b.ipynb", new: book([SHOW]) },
      { path: "c.ipynb", source: { path } },
      { path: "n.json", source: { path, move: true } },
    ],
    { "a.ipynb": book([code("x", ["x = 1"])]), "b.ipynb": book([SHOW]), "c.ipynb": FILES[path], "n.json": FILES[path] },
  );
  await t.refused({ path: "d.ipynb", new: "x = 1\n" }, /E_SYNTAX/);
});

test("a damaged notebook says so, and is mended as text", async () => {
  const t = await open({ [path]: FILES[path].replace('"nbformat": 4,', '"nbformat": 4') });
  expect((await t.editor.read({ path })).text).toMatch(/^\[This notebook is damaged.*JSON/);
  await t.applied({ path, old: '"nbformat": 4\n', new: '"nbformat": 4,\n' }, FILES);
});

test("a number from the shell's view of the JSON does not land in the cells", async () => {
  const t = await open(FILES);
  await t.editor.observeFile(t.path(path), FILES[path]);
  await t.refused({ path, from: "2", new: "x = 1" }, /E_STALE|E_UNSEEN/);
});

test("one of 50 MB, mostly images, reads as a short page and can be edited", async () => {
  const image = [{ data: { "image/png": "A".repeat(5_000_000) }, metadata: {}, output_type: "display_data" }];
  const t = await open({ [path]: book(Array.from({ length: 10 }, (_, n) => code(`c${n}`, [`plot(${n})`], image))) });
  expect((await t.editor.read({ path })).text.length).toBeLessThan(700);
  expect((await t.edit({ path, old: "plot(3)", new: "plot(30)" })).text).toMatch(/^Applied.*syntax: ok/);
});

const moveOf = (from, symbol) => ({ path: "util.py", source: { path: from, symbol, move: true } });
const sourcesOf = (t, name) => cellsOf(t, name).map(({ source }) => [source].flat().join(""));

test("a function that leaves for a module takes its imports, and the notebook imports it", async () => {
  const cells = ["import os\nimport re", "def f():\n    return os.sep, re", "%timeit f(), re"];
  const t = await open({ [path]: book(cells.map((source, n) => code(`c${n}`, source))) });
  await t.applied(moveOf(path, "f"), { "util.py": "import os\nimport re\n\n\ndef f():\n    return os.sep, re\n" });
  expect(sourcesOf(t)).toEqual(["import re\n\nfrom util import f", "", cells[2]]);
});

test("no module is made to import from a notebook", async () => {
  const t = await open({ [path]: book([code("a", "X = 1\ndef f():\n    return X"), code("b", "f(), X", printed)]) });
  await t.refused(moveOf(path, "f"), /util.py would have to import from a notebook/);
  await t.applied(moveOf(path, "X, f"), {});
  expect([sourcesOf(t)[0], cellsOf(t)[1]]).toEqual(["from util import X, f", code("b", "f(), X", printed)]);
});

test("a notebook that imports what has moved follows, or is named if a cell would lose its outputs", async () => {
  const shown = book([code("a", "from a import f\nf()", printed)]);
  const t = await open({
    "a.py": "def f():\n    pass\n\n\ndef g():\n    pass\n",
    [path]: book([code("a", "from a import f, g"), code("b", "f(), g()", printed)]),
    "shown.ipynb": shown,
  });
  const { text } = await t.applied(moveOf("a.py", "f"), { "shown.ipynb": shown });
  expect(text).toContain("[W_NOT_UPDATED] imports were not updated in shown.ipynb:2 (it needs `from util import f`)");
  await t.applied({ path: "a.py", action: "rename", new: "c.py" }, { "shown.ipynb": shown });
  expect([sourcesOf(t)[0], cellsOf(t)[1].outputs]).toEqual(["from c import g\nfrom util import f", printed]);
});

test("no import lands above a magic for the whole cell", async () => {
  const t = await open({ [path]: book([code("a", "%%time\nx = 1"), code("b", "def f():\n    pass\n\n\nf()")]) });
  expect((await t.applied(moveOf(path, "f"), {})).text).toContain("it needs `from util import f`");
  expect(sourcesOf(t)[0]).toBe("%%time\nx = 1");
});
