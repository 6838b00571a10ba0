import * as fc from "fast-check";
import { expect, test } from "vitest";
import { repairEdit, repairRead } from "../../planner/src/arguments.ts";
import { plan, run } from "../../planner/test/run.ts";

const path = "f";
const tree = { f: "a b\n" };

test.each([
  [
    "a JSON string with raw newlines and tabs",
    { edits: '[\n{"path":"f","old":"a","new":"x\n\t\\"y"}]' },
    'x\n\t"y b\n',
  ],
  [
    "a default scope",
    {
      file: path,
      edits: [
        { old: "a", new: "x" },
        { old: "x", new: "y" },
      ],
    },
    "y b\n",
  ],
  ["one edit beside a list", { path, edits: [{ oldText: "a", newText: "x" }], oldText: "b", newText: "y" }, "x y\n"],
  [
    "a batch matches the original",
    {
      path,
      edits: [
        { oldString: "a", newString: "b" },
        { oldString: "b", newString: "a" },
      ],
    },
    "b a\n",
  ],
  [
    "and not what it wrote",
    {
      path,
      edits: [
        { old_str: "a", new_str: "x" },
        { old_str: "x", new_str: "y" },
      ],
    },
    "E_NOT_FOUND",
  ],
  [
    "and may not overlap",
    {
      path,
      edits: [
        { oldText: "a b\n", newText: "a b\nc\n" },
        { oldText: "b", newText: "y" },
      ],
    },
    "E_OVERLAP",
  ],
  ["a count as text", { path, old: "a", new: "", count: "1" }, " b\n"],
  ["null in fields that select nothing", { path, source: null, count: null, new: "x" }, "x"],
  [
    "null in every unused field",
    { path, old: null, from: null, to: null, symbol: null, regex: null, ast: null, json: null, new: "x" },
    "x",
  ],
  ["a null old on an overwrite", { path, old: null, new: "x" }, "E_BAD_REQUEST"],
  ["a null symbol on a deletion", { path, symbol: null, action: "delete" }, "E_BAD_REQUEST"],
  ["a null symbol on a rename", { path, symbol: null, action: "rename", new: "g" }, "E_BAD_REQUEST"],
  ["a null symbol in a source", { path: "g", source: { path, symbol: null, move: true } }, "E_BAD_REQUEST"],
  ["an empty source", { path, old: "a", new: "x", source: { path: "", from: "", move: false } }, "x b\n"],
  ["an empty old of another tool", { path, old_string: "", new_string: "x" }, "E_BAD_REQUEST"],
  ["an empty from in a source", { path: "g", source: { path, from: "", move: true } }, "E_BAD_REQUEST"],
  ["a misspelled end of a source", { path: "g", source: { path, form: "a", move: true } }, "E_BAD_REQUEST"],
  ["a selector outside its step", { edits: [{ path, new: "x" }], from: "a" }, "E_BAD_REQUEST"],
  ["two names that disagree", { path, old: "a", oldText: "b", new: "x" }, "E_BAD_REQUEST"],
  ["two selectors", { path, old: "a", regex: "b", new: "x" }, "E_BAD_REQUEST"],
  ["to without from", { path, to: "a", new: "x" }, "E_BAD_REQUEST"],
  ["text with no anchor", { path, text: "x" }, "E_BAD_REQUEST"],
  ["a number as new", { path, old: "a", new: 1 }, "E_BAD_REQUEST"],
  ["half a surrogate pair", { path, old: "a", new: "\ud83d" }, "E_BAD_REQUEST"],
  ["no steps", { edits: [] }, "E_BAD_REQUEST"],
  ["a bad step among others", { edits: [5, { path, old: "z", new: "" }] }, "E_BAD_REQUEST,E_NOT_FOUND"],
  [
    "a scope is not borrowed from another step",
    repairEdit({ edits: [{ path, old: "a", new: "x" }, { new: "y" }] }),
    "E_BAD_REQUEST",
  ],
])("%s", async (_, request, expected) => {
  const result = await run(tree, request);
  expect(result.f ?? result).toBe(expected);
});

test("stray keys are named", async () => {
  expect((await plan(tree, { why: "x", edits: [{ path, old: "a", new: "x", note: "y" }] })).ignored).toEqual([
    "why",
    "note",
  ]);
});

const keys = [
  "old",
  "oldText",
  "from",
  "anchor_from",
  "to",
  "regex",
  "flags",
  "ast",
  "json",
  "find",
  "line",
  "new",
  "text",
  "action",
  "count",
  "source",
  "glob",
];
const messy = fc.dictionary(fc.constantFrom(...keys), fc.constantFrom(null, "", "", "zz", "delete", 0, false, [], {}), {
  noNullPrototype: true,
});

test("no step with an empty or unknown selector overwrites or deletes a file", async () => {
  await fc.assert(
    fc.asyncProperty(messy, fc.constantFrom({ new: "x" }, { action: "delete" }), async (extra, base) => {
      fc.pre(Object.entries(extra).some(([key, value]) => !["new", "action", "count"].includes(key) && value !== null));
      expect(await run(tree, [{ path, ...base, ...extra }])).toMatch(/^E_/);
    }),
    { numRuns: 3000 },
  );
});

test("repair never throws, and a second one changes nothing", async () => {
  const request = fc.oneof(
    fc.jsonValue(),
    messy.map((step) => ({ path, ...step })),
    fc.record({
      edits: fc.array(
        fc.oneof(
          messy.map((step) => ({ path, ...step })),
          fc.jsonValue(),
        ),
      ),
    }),
  );
  await fc.assert(
    fc.property(request, (sent) => void expect(repairEdit(repairEdit(sent))).toEqual(repairEdit(sent))),
    { numRuns: 2000 },
  );
});

test("read takes other tools' names", () => {
  expect(
    repairRead({ file: "a", offset: null, mode: "verbatim", windows: [{ around_anchor: "1#ZZ", radius: 0 }] }),
  ).toEqual({ path: "a", raw: true, windows: [{ around: "1#ZZ", radius: 0 }] });
  expect(repairRead({ path: "a", windows: Array(17).fill({}) })).toMatch(/at most 16/);
});
