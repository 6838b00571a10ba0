// What a notebook's text does not show stays with its cell, and a search leaves the `# %%` lines alone.
import { expect, test } from "vitest";
import { PARSERS } from "./parsers.ts";
import { run } from "./run.ts";

const OUTPUTS = [{ name: "stdout", output_type: "stream", text: ["out 42\n"] }];
const KERNEL = { kernelspec: { display_name: "R", language: "R", name: "ir" } };
const code = (id, source, metadata = {}) => ({
  cell_type: "code",
  execution_count: 1,
  id,
  metadata,
  outputs: OUTPUTS,
  source,
});
const edited = (id, source) => ({ ...code(id, source), execution_count: null, outputs: [] });
const image = (data) => ({ "image/png": data });
const picture = (id, data, source = ["![](attachment:image.png)"]) => ({
  attachments: { "image.png": image(data) },
  cell_type: "markdown",
  id,
  metadata: {},
  source,
});
const book = (cells, more) =>
  `${JSON.stringify({ cells, metadata: {}, nbformat: 4, nbformat_minor: 5, ...more }, null, 1)}\n`;

/** The notebooks after some steps, as values; or the codes of the failures. */
async function after(books, ...steps) {
  const texts = Object.entries(books).map(([name, cells]) => [
    `${name}.ipynb`,
    Array.isArray(cells) ? book(cells) : cells,
  ]);
  const result = await run(Object.fromEntries(texts), steps, PARSERS);
  if (typeof result === "string") return result;
  return Object.fromEntries(Object.entries(result).map(([path, text]) => [path[0], { ...JSON.parse(text), text }]));
}

const TAGGED = code("x", ["x = 1"], { tags: ["parameters"] });
const CELL_X = { path: "a.ipynb", from: "# %% [x]", to: "x = 1" };

test("cells arrive whole and laid out like the others, also after a step on the JSON", async () => {
  const steps = [
    { path: "a.ipynb", json: "/cells/1/metadata/tags/-", new: "more" },
    { path: "b.ipynb", action: "after", source: { path: "a.ipynb", move: true } },
  ];
  const { b } = await after({ a: [picture("p", "A"), TAGGED], b: [picture("q", "B")] }, ...steps);
  expect(b.text).toBe(
    book([picture("q", "B"), picture("p", "A"), code("x", ["x = 1"], { tags: ["parameters", "more"] })]),
  );
});

test("a cell whose id is taken gets another, in a second notebook and in its own", async () => {
  const copyTo = (path) => ({ path, action: "before", source: CELL_X });
  const { a, b } = await after({ a: [TAGGED], b: [code("x", ["x = 1"])] }, copyTo("b.ipynb"), copyTo("a.ipynb"));
  const copy = { ...TAGGED, id: expect.not.stringMatching(/^x$/) };
  expect([a.cells, b.cells]).toEqual([
    [copy, TAGGED],
    [copy, code("x", ["x = 1"])],
  ]);
});

test("a cell that moves in its own notebook keeps all, and one in an old format gets no id", async () => {
  const books = { a: [TAGGED, picture("p", "A")], b: book([], { nbformat_minor: 4 }) };
  const { a, b } = await after(
    books,
    { path: "b.ipynb", source: CELL_X },
    { path: "a.ipynb", source: { ...CELL_X, move: true } },
  );
  expect([a.cells, b.cells]).toEqual([[picture("p", "A"), TAGGED], [{ ...TAGGED, id: undefined }]]);
});

test.each([undefined, "replace"])("a new notebook takes the source's kernel, with the action %s", async (action) => {
  const { c } = await after({ a: book([TAGGED], { metadata: KERNEL }) }, { path: "c.ipynb", action, source: CELL_X });
  expect([c.metadata, c.cells]).toEqual([KERNEL, [TAGGED]]);
});

test("an image goes with its line to another notebook, where its name is taken", async () => {
  const source = { path: "a.ipynb", from: "![]", move: true };
  const { b } = await after({ a: [picture("p", "A")], b: [picture("q", "B")] }, { path: "b.ipynb", source });
  expect(b.cells[0].source).toEqual(["![](attachment:image.png)\n", "![](attachment:2-image.png)"]);
  expect(b.cells[0].attachments).toEqual({ "image.png": image("B"), "2-image.png": image("A") });
});

test("an image goes with its line when a cell is split or two are joined", async () => {
  const a = [picture("p", "A"), picture("q", "B", ["Text\n", "![](attachment:image.png)"])];
  const split = await after({ a }, { path: "a.ipynb", old: "Text", new: "Text\n# %% [markdown] [r]" });
  expect(split.a.cells).toEqual([a[0], { ...a[1], attachments: undefined, source: ["Text"] }, picture("r", "B")]);
  const joined = await after({ a }, { path: "a.ipynb", old: "# %% [markdown] [q]\n", new: "" });
  expect(joined.a.cells[0].attachments).toEqual({ "image.png": image("A"), "2-image.png": image("B") });
  expect(joined.a.cells[0].source.at(-1)).toBe("![](attachment:2-image.png)");
});

const SEARCHED = [code("1f42", ["# note\n", "n = 42\n", "# end"]), code("7c42", ["print(n)"])];

test.each([
  [{ old: "42", new: "43" }, ["# note\n", "n = 43\n", "# end"]],
  [{ regex: "\\d\\d", new: "43" }, ["# note\n", "n = 43\n", "# end"]],
  [{ regex: "^#.*\\n", flags: "m", new: "", count: 2 }, ["n = 42"]],
  [{ regex: "\\s*# end\\s*", new: "" }, ["# note\n", "n = 42"]],
  [{ old: "# end\n", new: "m" }, ["# note\n", "n = 42\n", "m"]],
  [
    { old: "n = 42", new: 's = """\n# %%> text\n# %%> out 42\n"""' },
    ["# note\n", 's = """\n', "# %%> text\n", "# %%> out 42\n", '"""\n', "# end"],
  ],
])("%j changes one cell's source", async (step, source) => {
  const { a } = await after({ a: SEARCHED }, { path: "a.ipynb", ...step });
  expect(a.cells).toEqual([edited("1f42", source), SEARCHED[1]]);
});

test("no pattern matches an output or across cells, and none overwrites a magic", async () => {
  for (const step of [{ old: "out 42" }, { regex: "end[^]*print" }, { old: "%% [7c" }])
    expect(await after({ a: SEARCHED }, { path: "a.ipynb", ...step, new: "" })).toBe("E_NOT_FOUND");
  expect(await after({ a: [code("m", ["x = !ls"])] }, { path: "a.ipynb", ast: "x = $A", new: "y = $A" })).toBe(
    "E_BAD_REQUEST",
  );
});

test("`indent` and `wrap` leave the `# %%` lines where they are", async () => {
  const { a } = await after(
    { a: SEARCHED },
    { path: "a.ipynb", from: "# %% [7c42]", to: "print", action: "wrap", new: "if n:\n    $$$" },
  );
  expect(a.cells).toEqual([SEARCHED[0], edited("7c42", ["if n:\n", "    print(n)"])]);
  expect((await after({ a: SEARCHED }, { path: "a.ipynb", indent: 1 })).a.cells.map(({ id }) => id)).toEqual([
    "1f42",
    "7c42",
  ]);
});
