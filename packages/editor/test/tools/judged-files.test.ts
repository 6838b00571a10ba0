// Notebooks after random edits are judged by nbformat's own schema, and the XML gate by expat.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { Syntax } from "@multiedit/syntax";
import { workspace } from "@multiedit/testkit";
import { Doc } from "@multiedit/text";
import * as fc from "fast-check";
import { findNodeAtLocation, parseTree } from "jsonc-parser";
import { expect, onTestFinished, test } from "vitest";
import { open } from "../setup.ts";

const CASES = Number(process.env.FC_NOTEBOOKS ?? 300);
const python = (program, ...args) =>
  execFileSync("python3", ["-c", program, ...args], { encoding: "utf8", maxBuffer: 1 << 28 });
const oneOf = (...values) => fc.noBias(fc.constantFrom(...values));

const OUTPUTS = [
  { output_type: "stream", name: "stdout", text: ["é\u001b[0m\n"] },
  { output_type: "error", ename: "E", evalue: "v\nw", traceback: [] },
  {
    output_type: "execute_result",
    execution_count: 1,
    metadata: {},
    data: { "image/png": "AAAA", "application/json": { a: 1.5 } },
  },
];
const cell = fc.record({
  type: oneOf("code", "code", "markdown", "raw"),
  rest: oneOf("", "\n", "\n\nprint('é\\\\ \"😀\"')", "\n# %% inside\n", "\n%time 1", "\r\ny = 2"),
  outputs: fc.subarray(OUTPUTS),
  hasAttachment: fc.boolean(),
});
const shape = fc.record({
  minor: oneOf(0, 1, 2, 3, 4, 5, 5, 5),
  indent: oneOf(1, 1, 2, 4, "\t", 0),
  isColab: fc.boolean(),
  isOneString: fc.boolean(),
  language: oneOf("python", "python", "R", "julia"),
  eol: oneOf("\n", "\n", "\r\n"),
  cells: fc.array(cell, { minLength: 2, maxLength: 6 }),
  kind: oneOf("old", "regex", "insert", "append", "delete", "convert", "split", "pointer"),
  pick: fc.noBias(fc.nat(99)),
});

/** Jupyter and VS Code sort a notebook's keys. Colab does not, and keeps its ids in the metadata. */
function notebookOf({ minor, indent, isColab, isOneString, language, eol, cells }) {
  const all = cells.map(({ type, rest, outputs, hasAttachment }, n) => {
    const text = `v${n} = 1${rest}`;
    const members = {
      cell_type: type,
      source: isOneString ? text : text.split(/(?<=\n)/),
      metadata: isColab ? { id: `colab${n}` } : {},
      ...(minor >= 5 && { id: `c${n}` }),
      ...(type === "code" && { execution_count: n, outputs }),
      ...(type !== "code" && hasAttachment && minor > 0 && { attachments: { "a.png": { "image/png": "AAAA" } } }),
    };
    return isColab ? members : Object.fromEntries(Object.entries(members).sort());
  });
  const metadata = { kernelspec: { display_name: language, language, name: language } };
  const format = { nbformat: 4, nbformat_minor: minor };
  const book = isColab ? { ...format, metadata, cells: all } : { cells: all, metadata, ...format };
  return (JSON.stringify(book, null, indent) + (isColab ? "" : "\n")).replaceAll("\n", eol);
}

/** A step at cell `n`, and the types and first lines of the cells after it. */
function stepOf({ kind, cells }, n, shown) {
  const rows = shown.split(/^(?=\d+#\w+:# %% )/m).filter((part) => /^\d+#/.test(part))[n];
  const anchors = rows.match(/^\d+#\w+/gm);
  const [label] = rows.match(/\[[\w-]+\]$/m);
  const header = (type) => `# %% ${type === "code" ? "" : `[${type}] `}${label}\n`;
  const { type } = cells[n];
  const all = cells.map((own, k) => `${own.type} v${k} = 1`);
  const other = type === "code" ? "markdown" : "code";
  return {
    old: [{ old: `v${n} = 1`, new: 'w = "é"' }, all.with(n, `${type} w = "é"`)],
    regex: [{ regex: `v(${n}) =`, new: "w$1 =" }, all.with(n, `${type} w${n} = 1`)],
    insert: [
      { old: header(type), action: "before", new: "# %% [markdown]\nNew\n" },
      all.toSpliced(n, 0, "markdown New"),
    ],
    append: [{ action: "after", new: "\n# %%\nw = 2\n" }, [...all, "code w = 2"]],
    delete: [{ from: anchors[0], to: anchors.at(-1), action: "delete" }, all.toSpliced(n, 1)],
    convert: [{ old: header(type), new: header(other) }, all.with(n, `${other} v${n} = 1`)],
    split: [{ old: `v${n} = 1\n`, action: "after", new: "# %%\nw = 2\n" }, all.toSpliced(n + 1, 0, "code w = 2")],
    pointer: [{ json: `/cells/${n}/metadata/tags`, new: ["a"] }, all],
  }[kind];
}

const cellNodes = (text) => findNodeAtLocation(parseTree(text), ["cells"]).children;
const rawCells = (text) => cellNodes(text).map(({ offset, length }) => text.slice(offset, offset + length));

/** The text before the first cell, and that after the last. */
function aroundCells(text) {
  const nodes = cellNodes(text);
  return [text.slice(0, nodes[0].offset), text.slice(nodes.at(-1).offset + nodes.at(-1).length)];
}

test("after a random edit a notebook is valid, has the cells that were meant, and keeps the bytes of the others", async () => {
  const cases = await fc.sample(shape, { numRuns: CASES });
  const t = await open(workspace(Object.fromEntries(cases.map((own, n) => [`${n}.ipynb`, notebookOf(own)]))));
  for (const [index, own] of cases.entries()) {
    const path = `${index}.ipynb`;
    const n = own.pick % own.cells.length;
    const [step, intended] = stepOf(own, n, (await t.editor.read({ path })).text);
    expect((await t.edit({ path, ...step })).text, JSON.stringify(own)).toMatch(/^Applied/);
    const before = notebookOf(own);
    const after = readFileSync(t.path(path), "utf8");
    const firstLines = JSON.parse(after).cells.map(
      ({ cell_type, source }) => `${cell_type} ${[source].flat()[0].split(/\r?\n/)[0]}`,
    );
    expect(firstLines).toEqual(intended);
    const untouched = rawCells(before).filter((_, k) => k !== n || /insert|append/.test(own.kind));
    expect(rawCells(after)).toEqual(expect.arrayContaining(untouched));
    expect(aroundCells(after)).toEqual(aroundCells(before));
  }
  const judge = `
import glob, json, sys
from nbformat.validator import iter_validate
paths = glob.glob(sys.argv[1] + "/*.ipynb")
print(len(paths), [(path, error.message) for path in paths for error in iter_validate(json.load(open(path, encoding="utf8")))])`;
  expect(python(judge, t.cwd)).toBe(`${CASES} []\n`);
});

test("the XML gate flags no file that expat takes, and each such file without its last tag", async () => {
  const lister = `
import os, sys, xml.parsers.expat as expat
for folder, _, names in (own for root in sys.argv[1].split(":") for own in os.walk(root)):
    for path in (os.path.join(folder, name) for name in names if name.endswith((".xml", ".svg", ".pom", ".xsd", ".plist"))):
        try:
            expat.ParserCreate().ParseFile(open(path, "rb"))
            print(path)
        except (expat.ExpatError, OSError, ValueError):
            pass`;
  const paths = python(lister, process.env.XML_SRC ?? process.env.CONDA_PREFIX)
    .trim()
    .split("\n");
  const syntax = new Syntax();
  onTestFinished(() => syntax.close());
  const wrong = [];
  for (const path of paths) {
    const { text } = Doc.decode(readFileSync(path), "windows-1252", path);
    const cut = text.slice(0, text.lastIndexOf("<", Math.max(text.lastIndexOf("</"), text.lastIndexOf("/>"))));
    const [whole, broken] = await Promise.all([syntax.check(path, undefined, text), syntax.check(path, text, cut)]);
    if (whole.status !== "ok" || broken.status === "ok") wrong.push([path, whole, broken]);
  }
  console.log("XML", paths.length);
  expect([paths.length > 10, wrong]).toEqual([true, []]);
});
