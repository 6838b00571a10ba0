import * as fc from "fast-check";
import { parse } from "jsonc-parser";
import { expect, test } from "vitest";
import { edit } from "../../planner/test/run.ts";

test.each([
  ["append inline", "[1, 2]", { json: "/-", new: 3 }, "[1, 2, 3]"],
  ["append compact", '{"a":[1]}', { json: "/a/-", new: { b: [2, 3] } }, '{"a":[1,{"b":[2,3]}]}'],
  ["insert first", "[ 1, 2 ]", { json: "/0", action: "before", new: 0 }, "[ 0, 1, 2 ]"],
  ["insert between", "[1, 2]", { json: "/0", action: "after", new: 9 }, "[1, 9, 2]"],
  ["a comment stays on its line", "[\n  1 // one\n]", { json: "/-", new: 2 }, "[\n  1, // one\n  2\n]"],
  [
    "and above its element",
    "[\n  // one\n  1\n]",
    { json: "/0", action: "before", new: 0 },
    "[\n  0,\n  // one\n  1\n]",
  ],
  ["a trailing comma is followed", "[\n  1,\n]", { json: "/-", new: 2 }, "[\n  1,\n  2,\n]"],
  [
    "an expanded sibling",
    '[\n\t{\n\t\t"a": 1\n\t}\n]',
    { json: "/-", new: { a: 2 } },
    '[\n\t{\n\t\t"a": 1\n\t},\n\t{\n\t\t"a": 2\n\t}\n]',
  ],
  ["an inline list", '{\n  "a": [1]\n}', { json: "/b", new: [2, 3] }, '{\n  "a": [1],\n  "b": [2, 3]\n}'],
  ["an empty object", '{\r\n  "a": {}\r\n}', { json: "/a/b", new: 1 }, '{\r\n  "a": {\r\n    "b": 1\r\n  }\r\n}'],
  ["an empty object with a comment", "{\n  // none\n}", { json: "/a", new: 1 }, '{\n  // none\n  "a": 1\n}'],
  ["delete the first", "[1, 2, 3]", { json: "/0", action: "delete" }, "[2, 3]"],
  ["delete the last", '{ "a": 1, "b": 2 }', { json: "/b", action: "delete" }, '{ "a": 1 }'],
  ["delete the last line", "[\n  1, // one\n  2\n]", { json: "/1", action: "delete" }, "[\n  1 // one\n]"],
  ["delete under a comment", "[\n  1, // one\n  2\n]", { json: "/0", action: "delete" }, "[\n  // one\n  2\n]"],
  ["delete the only one", '{\n  "a": [\n    1\n  ]\n}', { json: "/a/0", action: "delete" }, '{\n  "a": []\n}'],
  [
    "__proto__ is a key",
    "{}",
    [
      { json: "/__proto__", new: {} },
      { json: "/__proto__/constructor", new: 1 },
    ],
    '{"__proto__": {"constructor": 1}}',
  ],
  ["a filter on a number", '[{"id":1.0,"v":0}]', { json: "/[id=1]/v", new: 1 }, '[{"id":1.0,"v":1}]'],
  ["a filter with brackets", '[{"p":"a/[id]/b"}]', { json: "/[p=a/[id]/b]", action: "delete" }, "[]"],
  ["a filter that fits two", '[{"a":1},{"a":1}]', { json: "/[a=1]", action: "delete" }, "E_COUNT"],
  ["a duplicated key", '{"a":1,"a":2}', { json: "/a", new: 3 }, "E_COUNT"],
  ["an index past the end", "[1]", { json: "/1", new: 3 }, "E_NOT_FOUND"],
  ["an index with a leading zero", "[1,2]", { json: "/01", new: 3 }, "E_NOT_FOUND"],
  ["deleting what is missing", "{}", { json: "/a", action: "delete" }, "E_NOT_FOUND"],
  ["a key under a number", '{"a":1}', { json: "/a/b", new: 1 }, "E_NOT_FOUND"],
  ["beside a key", '{"a":1}', { json: "/a", action: "after", new: 1 }, "E_BAD_REQUEST"],
  ["a broken file", '{"a":', { json: "/a", new: 1 }, "E_SYNTAX"],
  ["an empty file", "", { json: "/a", new: 1 }, "E_SYNTAX"],
  ["endless nesting", "[".repeat(100_000), { json: "/0", new: 1 }, "E_LIMIT"],
])("%s", async (_, text, steps, expected) => {
  expect(await edit(text, steps, "f.json")).toBe(expected);
});

test("in any layout, a splice re-parses to the intended value and keeps every comment outside it", async () => {
  const key = fc.constantFrom("a", "b/c", "~", "", "é");
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, true, 1.5, "x,]", "//"),
      fc.array(tie("value"), { maxLength: 3 }),
      fc.dictionary(key, tie("value"), { noNullPrototype: true }),
    ),
  }));
  const gaps = fc.array(fc.constantFrom("", "", " ", "\n  ", "/*,*/", " // ],\n"), { minLength: 1 });
  const action = fc.constantFrom("replace", "before", "after", "delete", "add");
  await fc.assert(
    fc.asyncProperty(
      fc.array(value, { minLength: 1, maxLength: 3 }),
      gaps,
      fc.array(fc.nat(), { minLength: 1 }),
      action,
      value,
      fc.boolean(),
      async (original, spaces, picks, chosen, fresh, trailing) => {
        let n = 0;
        const gap = () => spaces[n++ % spaces.length];
        const print = (node) => {
          if (typeof node !== "object" || !node) return JSON.stringify(node);
          const items = Object.entries(node).map(
            ([name, item]) => gap() + (Array.isArray(node) ? "" : `${JSON.stringify(name)}:`) + print(item) + gap(),
          );
          const body = items.join(",") + (trailing && items.length ? "," : "") + gap();
          return Array.isArray(node) ? `[${body}]` : `{${body}}`;
        };
        const text = print(original);
        const expected = JSON.parse(JSON.stringify(original));
        let [parent, name, pointer] = [undefined, undefined, ""];
        for (const pick of picks) {
          const node = parent ? parent[name] : expected;
          if (typeof node !== "object" || !node || Object.keys(node).length === 0) break;
          if (parent) pointer += `/${name.replaceAll("~", "~0").replaceAll("/", "~1")}`;
          [parent, name] = [node, Object.keys(node)[pick % Object.keys(node).length]];
        }
        const inArray = Array.isArray(parent);
        const act = chosen === "add" || (!inArray && chosen !== "delete") ? "replace" : chosen;
        if (chosen === "add") name = inArray ? "-" : "new";
        const isLeaf = typeof parent[name] !== "object" || !parent[name];
        if (name === "-") parent.push(fresh);
        else if (act === "replace") parent[name] = fresh;
        else if (!inArray) delete parent[name];
        else if (act === "delete") parent.splice(name, 1);
        else parent.splice(Number(name) + Number(act === "after"), 0, fresh);

        const json = `${pointer}/${name.replaceAll("~", "~0").replaceAll("/", "~1")}`;
        const result = await edit(text, { json, action: act, new: act === "delete" ? undefined : fresh }, "f.json");
        const errors = [];
        expect(JSON.stringify(parse(result, errors, { allowTrailingComma: trailing }))).toBe(JSON.stringify(expected));
        expect(errors).toEqual([]);
        const comments = (source) => source.match(/\/\*,\*\/|\/\/ \],/g)?.length;
        if (isLeaf) expect(comments(result)).toBe(comments(text));
      },
    ),
    { numRuns: 3000 },
  );
});
