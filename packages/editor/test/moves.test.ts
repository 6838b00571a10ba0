// Moves and copies by `source`: no text is lost, and what stands beside a symbol keeps its meaning.
import { memoryFiles, planEdit } from "@multiedit/planner";
import { Syntax } from "@multiedit/syntax";
import * as fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { definePython } from "../../syntax/test/python.ts";
import { open } from "./setup.ts";

const syntax = new Syntax();
afterAll(() => syntax.close());
const outline = syntax.outline.bind(syntax);
const def = (n) => `def f${n}():\n    return "body ${n}"\n`;
const move = (path, symbol) => ({ path, symbol, move: true });

test("no call of moves and copies loses text that it moved, unless a later step selected that", async () => {
  const files = {
    "a.py": [0, 1, 2].map(def).join("\n\n"),
    "b.py": [3, 4].map(def).join("\n\n"),
    "d/c.py": def(5).trimEnd(),
  };
  const paths = [...Object.keys(files), "n.py", "d/n.py"];
  const pick = fc.noBias(fc.nat(999));
  const intent = fc.record({
    from: pick,
    to: pick,
    what: pick,
    where: pick,
    how: pick,
    isMove: fc.constantFrom(true, true, true, false),
  });
  const holds = (tree, n) => Object.values(tree).some((text) => text.includes(`"body ${n}"`));
  const seen = { applied: 0, overlap: 0 };
  await fc.assert(
    fc.asyncProperty(fc.array(intent, { minLength: 2, maxLength: 6, size: "max" }), async (intents) => {
      // Each step is made to fit the tree that those before it leave, and is dropped if the call is then refused.
      let tree = files;
      let edits = [];
      const moved = new Set();
      for (const { from, to, what, where, how, isMove } of intents) {
        const at = (list, n) => list[n % list.length];
        const idsIn = (path) => Array.from((tree[path] ?? "").matchAll(/"body (\d)"/g), ([, n]) => n);
        const origin = at(Object.keys(tree), from);
        const path = at(paths, to);
        const id = at(idsIn(origin), what);
        const other = at(idsIn(path), where);
        const lines = (n) => ({ from: `def f${n}(`, to: `"body ${n}"` });
        const part = at([{ symbol: `f${id}` }, { symbol: `f${id}` }, lines(id), {}], what >> 2);
        const place = at(
          [{}, {}, {}, { symbol: `f${other}` }, lines(other), { old: `def f${other}():\n    return "body ${other}"` }],
          where >> 2,
        );
        const source = { path: origin, ...part, move: isMove };
        const step = at(
          [
            ...[undefined, undefined, undefined, "replace", "before", "after"].map((action) => ({
              path,
              ...place,
              action,
              source,
            })),
            at(
              [
                { path, action: "delete" },
                { path, new: "pass\n" },
                { path: "d", action: "delete", count: "all" },
                { path: "e", source: { path: "d", move: true } },
              ],
              where,
            ),
          ],
          how,
        );
        const plan = await planEdit({ edits: [...edits, step] }, { files: memoryFiles(files), outline });
        seen.overlap += Number(plan.failures?.[0].reason === "holds-moved");
        if (!plan.ok) continue;
        seen.applied++;
        if (step.source === source && isMove)
          for (const n of part.symbol || part.from ? [id] : idsIn(origin)) moved.add(n);
        if (step.path === "e")
          for (const n of Object.keys(tree)
            .filter((name) => name.startsWith("d/"))
            .flatMap(idsIn))
            moved.add(n);
        if (step.source === source && Object.keys(place).length > 0 && (step.action ?? "replace") === "replace")
          moved.delete(other);
        edits = [...edits, step];
        const all = {
          ...files,
          ...Object.fromEntries(plan.files.map(({ name, after }) => [name, after?.kind ? undefined : after?.text])),
        };
        tree = Object.fromEntries(Object.entries(all).filter(([, text]) => text !== undefined));
        expect(
          [...moved].filter((n) => !holds(tree, n)),
          JSON.stringify(edits),
        ).toEqual([]);
        if (Object.keys(tree).length === 0) return;
      }
    }),
  );
  expect(seen.applied).toBeGreaterThan(300);
  expect(seen.overlap).toBeGreaterThan(5);
});

const GROUPS =
  "package p\n\nconst (\n\t// A is one.\n\tA = 1\n\tB = 2\n)\n\n// Vars.\nvar (\n\tv = 1\n)\n\nconst C = 3\n\nfunc f() {}\n";
const MODES = "package p\n\nconst (\n\tOff = iota\n\tLow\n\tHigh\n)\n\nconst (\n\tX = 1\n\tY\n)\n\nconst Z = 2\n";
const LINKS =
  "# Use\n\nSee [docs] and [^1].\n\n# Old\n\nAlso [Docs], [own].\n\n[docs]: ./docs\n[own]: ./own\n\n[^1]: A long note.\n";

test.each([
  [
    "two moves into a new file",
    { "x.py": `${def(1)}\n\n${def(2)}` },
    [
      { path: "y.py", source: move("x.py", "f1") },
      { path: "y.py", source: move("x.py", "f2") },
    ],
    { "x.py": "", "y.py": `${def(1)}\n\n${def(2)}` },
  ],
  [
    "after a last line with no newline",
    { "x.py": def(1), "y.py": "N = 1" },
    { path: "y.py", source: move("x.py", "f1") },
    { "y.py": `N = 1\n\n\n${def(1)}` },
  ],
  [
    "lines, before a file that is new",
    { x: "a\nb\n" },
    { path: "y", action: "before", source: { path: "x", from: "a", move: true } },
    { x: "b\n", y: "a\n" },
  ],
  [
    "a copy of lines that were never shown",
    { x: "a\nb\nc\n" },
    { path: "y", source: { path: "x", from: "2", to: "3" } },
    { y: "b\nc\n" },
  ],
  [
    "to the end of its own file",
    { "x.py": `${def(1)}\n\n${def(2)}` },
    { path: "x.py", source: move("x.py", "f1") },
    { "x.py": `${def(2)}\n\n${def(1)}` },
  ],
  [
    "a member after its own class",
    { "k.py": "class K:\n    a = 1\n\n    def go(self):\n        pass\n" },
    { path: "k.py", symbol: "K", action: "after", source: move("k.py", "go") },
    { "k.py": "class K:\n    a = 1\n\n\ndef go(self):\n    pass\n" },
  ],
  [
    "a type beside a value of its name",
    { "a.ts": "interface T {}\n", "b.ts": "const T = 1;\n" },
    { path: "b.ts", source: move("a.ts", "T") },
    { "b.ts": "const T = 1;\n\ninterface T {}\n" },
  ],
  [
    "a constant before a guarding semicolon",
    { "a.js": "const a = 1\nconst f = 2\n;[1].map(g)\n" },
    { path: "a.js", symbol: "f", action: "delete" },
    { "a.js": "const a = 1\n;[1].map(g)\n" },
  ],
  [
    "a directive across a gap",
    { "e.go": "package p\n\n//go:embed a.txt\n\nvar a string\n\nvar b string\n" },
    { path: "e.go", symbol: "a", action: "delete" },
    { "e.go": "package p\n\nvar b string\n" },
  ],
  [
    "a doc comment across a gap",
    { "a.rs": "/// Of a.\n\nfn a() {}\n\nfn b() {}\n" },
    { path: "a.rs", symbol: "a", action: "delete" },
    { "a.rs": "fn b() {}\n" },
  ],
  [
    "a constant with its docstring",
    { "c.py": 'A = 1\n"""Of a."""\nB = 2\n"""Of b."""\n' },
    { path: "d.py", source: move("c.py", "B") },
    { "c.py": 'A = 1\n"""Of a."""\n', "d.py": 'B = 2\n"""Of b."""\n' },
  ],
  [
    "a member out of its Go group",
    { "g.go": GROUPS },
    { path: "g.go", source: move("g.go", "A") },
    { "g.go": `${GROUPS.replace("\t// A is one.\n\tA = 1\n", "")}\n// A is one.\nconst A = 1\n` },
  ],
  [
    "a constant into a Go group",
    { "g.go": GROUPS },
    { path: "g.go", symbol: "B", action: "after", source: move("g.go", "C") },
    { "g.go": GROUPS.replace("const C = 3\n\n", "").replace("B = 2\n", "B = 2\n\tC = 3\n") },
  ],
  [
    "a function beside a Go group",
    { "g.go": GROUPS },
    { path: "g.go", symbol: "v", action: "before", source: move("g.go", "f") },
    { "g.go": GROUPS.replace("\nfunc f() {}\n", "").replace("// Vars", "func f() {}\n\n// Vars") },
  ],
  [
    "the last of an iota group",
    { "m.go": MODES },
    { path: "m.go", symbol: "High", action: "delete" },
    { "m.go": MODES.replace("\tHigh\n", "") },
  ],
  [
    "a section whose links others use",
    { "a.md": LINKS },
    { path: "b.md", source: move("a.md", "Old") },
    {
      "a.md": "# Use\n\nSee [docs] and [^1].\n\n[docs]: ./docs\n[^1]: A long note.\n",
      "b.md": "# Old\n\nAlso [Docs], [own].\n\n[docs]: ./docs\n[own]: ./own\n",
    },
  ],
])("%s", async (_, files, steps, expected) => {
  await (await open(files)).applied(steps, expected);
});

test.each([
  [
    "overwrites moved text",
    { "x.py": def(1) },
    [
      { path: "y.py", source: move("x.py", "f1") },
      { path: "y.py", new: "" },
    ],
    /step 2.*E_OVERLAP/,
  ],
  [
    "deletes the folder of a moved file",
    { x: "a\n", "d/y": "" },
    [
      { path: "d/x", source: { path: "x", move: true } },
      { path: "d", action: "delete", count: "all" },
    ],
    /step 2.*E_OVERLAP/,
  ],
  [
    "hides a function",
    { "x.py": def(1), "y.py": `try:\n    def f1(): pass\nfinally:\n    pass\n` },
    { path: "y.py", source: move("x.py", "f1") },
    /f1 is declared there already/,
  ],
  [
    "is sent twice",
    { "a.js": "function a() {}\n" },
    Array(2).fill({ path: "a.js", symbol: "a", action: "after", new: "function b() {}" }),
    /b is declared there already/,
  ],
  [
    "fuses statements",
    { "a.js": "const a = b\nfunction f() {}\n[1].map(g)\n" },
    { path: "a.js", symbol: "f", action: "delete" },
    /would change its meaning/,
  ],
  [
    "fuses on arrival",
    { "a.js": "function f() {}\n(g)()\n", "b.js": "const a = b\n" },
    { path: "a.js", symbol: "f", action: "after", source: move("b.js", "a") },
    /would change its meaning/,
  ],
  [
    "ends a directive",
    { "a.js": '"use strict";\n', "b.js": "function f() {}\n" },
    { path: "a.js", action: "before", source: move("b.js", "f") },
    /use strict.*would change/,
  ],
  [
    "goes above a shebang",
    { "a.py": "#!/bin/python\nN = 1\n", "b.py": def(1) },
    { path: "a.py", action: "before", source: move("b.py", "f1") },
    /#!.*would change/,
  ],
  [
    "makes a docstring",
    { "a.py": `N = 1\n${def(1)}"""Notes."""\n` },
    { path: "a.py", symbol: "f1", action: "delete" },
    /`N` would change/,
  ],
  [
    "parts a constant from its docstring",
    { "a.py": 'N = 1\n"""Of n."""\n', "b.py": def(1) },
    { path: "a.py", from: "N = 1", action: "after", source: move("b.py", "f1") },
    /`N` would change/,
  ],
  [
    "takes another's comment",
    { "a.js": "// Of g.\nfunction g() {}\n", "b.js": "function f() {}\n" },
    { path: "a.js", from: "function g", action: "before", source: move("b.js", "f") },
    /`g` would change/,
  ],
  [
    "splits a class",
    { "a.py": "class K:\n    a = 1\n    b = 2\n", "b.py": def(1) },
    { path: "a.py", from: "a = 1", action: "after", source: move("b.py", "f1") },
    /would change/,
  ],
  [
    "turns a field into a statement",
    { "a.js": "class K {\n  n = 1;\n  m = 2;\n}\n" },
    { path: "a.js", source: move("a.js", "n") },
    /n would be no declaration/,
  ],
  [
    "lands in a group of another kind",
    { "g.go": GROUPS },
    { path: "g.go", symbol: "v", action: "after", source: move("g.go", "B") },
    /another kind/,
  ],
  [
    "leans on the line before",
    { "m.go": MODES },
    { path: "m.go", source: move("m.go", "Y") },
    /from iota or from the line before/,
  ],
  [
    "is leant on",
    { "m.go": MODES.replace("\tX = 1", "\tW = 0\n\tX = 1") },
    { path: "m.go", source: move("m.go", "X") },
    /Y would get another value/,
  ],
  [
    "renumbers by leaving",
    { "m.go": MODES },
    { path: "m.go", symbol: "Low", action: "delete" },
    /High would get another value/,
  ],
  [
    "renumbers by arriving",
    { "m.go": MODES },
    { path: "m.go", symbol: "Off", action: "after", source: move("m.go", "Z") },
    /Low would get another value/,
  ],
])("a step is refused that %s", async (_, files, steps, pattern) => {
  await (await open(files)).refused(steps, pattern);
});

test("a shifted docstring keeps its value after cleandoc, between spaces and tabs too", async () => {
  const cleaned = definePython(
    "import ast\ndef cleaned(text): return [ast.get_docstring(n) for n in ast.walk(ast.parse(text)) if isinstance(n, ast.FunctionDef)][0]",
    "cleaned",
  );
  const margins = ["", "", "", " ", "    ", "\t", "back"];
  const line = fc.tuple(
    fc.constantFrom(...margins),
    fc.constantFrom("", "text", "text", "a\tb", "wraps \\", "two\\nlines"),
  );
  let followed = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.array(line, { maxLength: 4 }),
      fc.constantFrom("    ", "\t"),
      fc.constantFrom("    ", "\t"),
      fc.constantFrom("", "r"),
      async (lines, from, to, prefix) => {
        const body = lines.map(([more, text]) => `${more === "back" ? "" : from + more}${text}\n`).join("");
        const source = `def f():\n${from}${prefix}"""First.\n${body}${from}"""\n${from}return 1\n`;
        const files = memoryFiles({ "a.py": source, "b.py": `class K:\n${to}n = 1\n` });
        const plan = await planEdit(
          { edits: [{ path: "b.py", symbol: "n", action: "after", source: { path: "a.py", symbol: "f" } }] },
          { files, outline },
        );
        const { text } = plan.files[0].after;
        expect(cleaned(text), text).toBe(cleaned(source));
        followed += Number(text.includes(`\n${to}${to}"""\n`));
      },
    ),
  );
  expect(followed).toBeGreaterThan(30);
});
