import { memoryFiles, planEdit } from "@multiedit/planner";
import { Syntax } from "@multiedit/syntax";
import * as fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { numbered, open } from "./setup.ts";

const syntax = new Syntax();
afterAll(() => syntax.close());
const parsers = { search: syntax.search.bind(syntax), outline: syntax.outline.bind(syntax) };

const key = fc.constantFrom("k1", "k2", "k3", "new");
const value = fc.constantFrom(1, "a b", "no", true, { k1: 2 }, [3]);
const pointer = fc.oneof(
  key.map((name) => `/${name}`),
  key.map((name) => `/o/${name}`),
  fc.constantFrom("/l/0", "/l/-", "/l/[id=1]/v", "/l/[id=1]/id", "/l/[id=2]/v"),
);
const byPointer = fc.oneof(
  { weight: 4, arbitrary: fc.record({ json: pointer, new: value }) },
  fc.record({ json: pointer, action: fc.constant("delete") }),
);
const name = fc.constantFrom("one", "two", "three", "four");
const byAst = fc.oneof(
  fc.tuple(name, name).map(([a, b]) => ({ ast: `${a}($A)`, new: `${b}($A + 1)`, count: "any" })),
  name.map((a) => ({ ast: `${a}($A)`, action: "delete", count: "any" })),
  name.map((a) => ({ ast: `${a}($A)`, new: "[$A].x", count: "any" })),
);
const bySymbol = fc.oneof(
  name.map((symbol) => ({ symbol, action: "delete" })),
  fc.record({
    symbol: name,
    action: fc.constantFrom("before", "after", "replace"),
    new: fc.oneof(
      name.map((a) => `function ${a}() {}`),
      fc.constant("// note"),
    ),
  }),
  fc.record({
    symbol: name,
    action: fc.constant("after"),
    source: fc.record({ symbol: name, move: fc.constant(true) }),
  }),
);

test.each([
  [
    "a.json",
    '{\n  "k1": 1, // one\n  "k2": [],\n  "o": { "k1": 1, "k3": 3 },\n  "l": [\n    { "id": 1, "v": 1 },\n    { "id": 2 }\n  ]\n}',
    byPointer,
  ],
  [
    "a.yml",
    "k1: 1 # one\nk2: 'q'\no:\n  k1: a\n    b\n  k3: 3\nl:\n  - id: 1\n    v: 1\n  - { id: 2,\n    v: x\n    }\n",
    byPointer,
  ],
  ["a.toml", 'k1 = 1.0 # one\nk2 = "q"\n\n[o]\nk1 = 1\nk3 = 3\n\n[[l]]\nid = 1\nv = 1\n\n[[l]]\nid = 2\n', byPointer],
  ["a.js", "a()\none(1)\nb()\nc()\nif (x)\n  two(2)\nd()\ne = `\nfour(0)\n`\nf()\nthree(3)\ng()\n", byAst],
  ["a.js", "// one\nfunction one() {}\nfunction two() {\n  function four() {}\n}\n\nfunction three() {}\n", bySymbol],
])("in %s, steps that share a parse give what they give one at a time", async (path, text, step) => {
  const run = async (before, steps) => {
    const edits = steps.map((own) => ({ path, ...own }));
    const plan = await planEdit({ edits }, { files: memoryFiles({ [path]: before }), ...parsers });
    return plan.ok ? (plan.files[0]?.after.text ?? before) : plan.failures.map((failure) => failure.step);
  };
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 3, maxLength: 7 }), async (steps) => {
      let expected = text;
      const failed = [];
      for (const [n, own] of steps.entries()) {
        const result = await run(expected, [own]);
        if (typeof result === "string") expected = result;
        else failed.push(n + 1);
      }
      fc.pre(failed.length < steps.length);
      expect(
        await run(
          text,
          steps.filter((_, n) => !failed.includes(n + 1)),
        ),
      ).toBe(expected);
      if (failed.length > 0) expect(await run(text, steps)).toEqual(failed);
    }),
  );
});

test("runaway patterns share one time limit, and an abort does not wait for it", async () => {
  const t = await open({ f: `${"a".repeat(60)}!\n` });
  const steps = Array(200).fill({ path: "f", regex: "(a+)+$", new: "" });
  const { details } = await t.refused(steps, /E_LIMIT/);
  expect(details.failures).toHaveLength(200);
  expect((await t.edit(steps, { signal: AbortSignal.timeout(200) })).text).toMatch(/aborted/);
});

test("a pattern that is slow but ends gives all its matches once", async () => {
  const t = await open({ f: `x1\n${"a".repeat(24)}!\nx2\n`, g: "x3\n" });
  await t.applied(
    { glob: "*", regex: "x(\\d)|(?:a+)+b", new: "<$1>", count: 3 },
    { f: `<1>\n${"a".repeat(24)}!\n<2>\n`, g: "<3>\n" },
  );
});

test("a view that was dropped for age is called that", async () => {
  const t = await open({ f: numbered(3) }, { stateFolder: "/dev/null" });
  const anchors = await t.read("f");
  for (let n = 0; n < 400; n++) await t.edit({ path: "f", from: n ? `mine ${n - 1}` : "line 3", new: `mine ${n}` });
  await t.refused({ path: "f", from: anchors[1], new: "x" }, /too old/);
});

test.each([
  ["a.c", "#ifdef X"],
  ["a.js", "/* old\nfunction x() {\n*/"],
  ["a.rb", "# off"],
])("in %s, %j at the margin opens no block", async (path, aside) => {
  const box = (top) => `class Box {\n  a() {\n${top}    go();\n  }\n  b() {\n    go();\n  }\n}\n`;
  const t = await open({ [path]: box("") }, { settings: { syntaxCheck: false } });
  const anchors = await t.read(path);
  t.write({ [path]: box(`${aside}\n`) });
  await t.applied(
    { path, from: anchors[6], new: "    stop();" },
    { [path]: box(`${aside}\n`).replace(/go(?![\s\S]*go)/, "stop") },
  );
});
