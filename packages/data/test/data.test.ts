// Pointers into YAML and TOML. `DATA_FILES` names a list of more files, one path a line, and `FC_EDITS` sets the runs.
import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import * as fc from "fast-check";
import { getStaticTOMLValue, parseTOML } from "toml-eslint-parser";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { edit, plan } from "../../planner/test/run.ts";

test.each([
  ["a: 1 # c\n", { json: "/a", new: { b: [1] } }, "a: # c\n  b:\n    - 1\n"],
  ["a: # c\n    b: 1\nd: 2\n", { json: "/a", new: 1 }, "a: 1 # c\nd: 2\n"],
  ["a:\n- 1\nb: {}\n", { json: "/b", new: [2] }, "a:\n- 1\nb:\n- 2\n"],
  [
    "a: 'x'\nb: \"x\"\n",
    [
      { json: "/a", new: "it's" },
      { json: "/b", new: "y" },
    ],
    "a: 'it''s'\nb: \"y\"\n",
  ],
  ["a: &x 1\nb: *x\n", { json: "/a", new: 2 }, "a: &x 2\nb: *x\n"],
  [
    "a: |\n  x\nb:\n",
    [
      { json: "/a", new: "y\nz\n" },
      { json: "/b", new: 1 },
    ],
    "a: |\n  y\n  z\nb: 1\n",
  ],
  [
    "a: [x]\n",
    ["no", "1_0", "0o7", "a, b", "1.2.3"].map((value) => ({ json: "/a/-", new: value })),
    'a: [x, "no", "1_0", "0o7", "a, b", 1.2.3]\n',
  ],
  ["- a: 1\n  b: 2\n", { json: "/0/a", action: "delete" }, "- b: 2\n"],
  ["a:\n  b: 1\n", { json: "/a/b", action: "delete" }, "a: {}\n"],
  ["- a\n\n# b\n- b\n", { json: "/0", action: "after", new: "c" }, "- a\n\n- c\n\n# b\n- b\n"],
  [
    "k: A\n---\nk: B\nn: 1\n",
    [
      { json: "/n", new: 2 },
      { json: "/[k=A]/m", new: 3 },
    ],
    "k: A\nm: 3\n---\nk: B\nn: 2\n",
  ],
  ["\ufeffa: 1\r\nb: 2", { json: "/c", new: 3 }, "\ufeffa: 1\r\nb: 2\r\nc: 3"],
  ["k: A\n---\nk: B\n", { json: "/k", new: 1 }, "E_BAD_REQUEST"],
  ["a: &x {c: 1}\nb: *x\n", { json: "/a", action: "delete" }, "E_BAD_REQUEST"],
  ["a: &x {c: 1}\nb: *x\n", { json: "/b/c", new: 2 }, "E_NOT_FOUND"],
  ["a: [\n", { json: "/a", new: 1 }, "E_SYNTAX"],
])("YAML %j", async (text, steps, expected) => {
  expect(await edit(text, steps, "a.yml")).toBe(expected);
});

test.each([
  [
    "a = 'x' # c\nb = 1.5\n",
    [
      { json: "/a", new: "y" },
      { json: "/b", new: 2 },
    ],
    "a = 'y' # c\nb = 2.0\n",
  ],
  ["d = 2020-01-01\n", { json: "/d", new: "2021-02-03" }, "d = 2021-02-03\n"],
  ["[a]\nb.c = 1\nd = 2\n", { json: "/a/b/e f", new: 3 }, '[a]\nb.c = 1\nb."e f" = 3\nd = 2\n'],
  ["[t.a]\nx = 1\n\n[z]\n", { json: "/t/b", new: { y: 2 } }, "[t.a]\nx = 1\n\n[t.b]\ny = 2\n\n[z]\n"],
  ["[d]\na = { v = 1 }\n", { json: "/d/b", new: { v: 2 } }, "[d]\na = { v = 1 }\nb = { v = 2 }\n"],
  [
    '[[p]]\nn = "a"\n\n[[p]]\nn = "b"\n',
    [
      { json: "/p/[n=a]", action: "delete" },
      { json: "/p/-", new: { n: "c" } },
    ],
    '[[p]]\nn = "b"\n\n[[p]]\nn = "c"\n',
  ],
  ["[a]\nx = 1 # c\ny = 2\n", { json: "/a", new: { x: 5, z: 3 } }, "[a]\nx = 5 # c\nz = 3\n"],
  ["[a]\r\nx = 1", { json: "/a/y", new: [] }, "[a]\r\nx = 1\r\ny = []"],
  ["a = 1\n", { json: "/a", new: null }, "E_BAD_REQUEST"],
])("TOML %j", async (text, steps, expected) => {
  expect(await edit(text, steps, "a.toml")).toBe(expected);
});

const SAMPLES = {
  yaml: [
    readFileSync(new URL("../../../pnpm-workspace.yaml", import.meta.url), "utf8"),
    "# c\non: [push, 'pull'] # c\njobs:\n    a:\n        steps:\n        - run: |\n            x\n\n        # c\n        - - 1\n          - {a: 1, b: []}\n        -   k:\n            l: >-\n              y\n    b: [\n      1, # c\n      2\n    ]\n",
  ],
  toml: [
    '# c\nt = 1 # c\na.b.c = \'x\'\n\n[x.y]\nl = [\n  1, # c\n  { k = 2, m.n = 3 }\n]\n\n[[p]]\nn = 1.5\n[p.q]\nr = []\n\n[[p]]\n\n[x.z]\ns = """\na"""\n',
  ],
};
const READERS = {
  yaml: (text) => parse(text, { logLevel: "error" }),
  toml: (text) => structuredClone(getStaticTOMLValue(parseTOML(text))),
};

/** Those of `DATA_FILES` that are one document of JSON's values, with no alias. */
function samplesOf(type) {
  const paths = process.env.DATA_FILES ? readFileSync(process.env.DATA_FILES, "utf8").trim().split("\n") : [];
  const texts = paths
    .filter((path) => path.replace(/yml$/, "yaml").endsWith(type))
    .map((path) => readFileSync(path, "utf8"));
  return [...new Set([...SAMPLES[type], ...texts])].filter((text) => {
    try {
      const value = READERS[type](text);
      const isPlain = isDeepStrictEqual(value, JSON.parse(JSON.stringify(value))) && !/[:-] +[*!]\S/.test(text);
      return isPlain && text.length < 20_000 && placesIn(value).length > 0;
    } catch {
      return false;
    }
  });
}

const placesIn = (value, path = []) =>
  typeof value === "object" && value
    ? Object.keys(value).flatMap((key) => [[...path, key], ...placesIn(value[key], [...path, key])])
    : [];
const pointerOf = (path) => path.map((key) => `/${key.replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");
const valueAt = (root, path) => path.reduce((node, key) => node[key], root);

test.each(["yaml", "toml"])(
  "in %s, setting a value to itself changes no byte",
  async (type) => {
    let values = 0;
    const texts = samplesOf(type);
    for (const text of texts) {
      const root = READERS[type](text);
      const edits = placesIn(root).map((path) => ({
        path: `a.${type}`,
        json: pointerOf(path),
        new: valueAt(root, path),
      }));
      const result = await plan({ [`a.${type}`]: text }, edits);
      expect(result.failures ?? result.files, text).toEqual([]);
      values += edits.length;
    }
    console.log(type, { files: texts.length, values });
  },
  600_000,
);

const word = fc.oneof(
  fc.string({ maxLength: 6 }),
  fc.constantFrom("no", "1e3", "~", "a: b", "a #b", "- a", "x\ny\n", "é😀", "\x85", "'", "2020-01-01"),
);
const { value: anyValue } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    word,
    fc.integer(),
    fc.constantFrom(true, 0.5, 1e21),
    fc.array(tie("value"), { maxLength: 3 }),
    fc.dictionary(word, tie("value"), { maxKeys: 3, noNullPrototype: true }),
  ),
}));

test.each(["yaml", "toml"])(
  "in %s, any other edit reads back as the intended value",
  async (type) => {
    const texts = samplesOf(type);
    const counts = { edits: 0, notATable: 0 };
    const wrong = [];
    const actions = fc.constantFrom("replace", "delete", "before", "after");
    const cases = fc.tuple(fc.noBias(fc.nat()), fc.noBias(fc.nat()), actions, anyValue, word);
    for (const [file, place, action, value, newKey] of await fc.sample(cases, {
      numRuns: Number(process.env.FC_EDITS ?? 1000),
    })) {
      const text = texts[file % texts.length];
      const root = READERS[type](text);
      const path = placesIn(root)[place % placesIn(root).length];
      const parent = valueAt(root, path.slice(0, -1));
      const inserts = action === "before" || action === "after";
      // In an object, an insertion is a new key.
      const addsKey = inserts && !Array.isArray(parent);
      const key = addsKey ? `k${newKey}` : path.at(-1);
      if (Array.isArray(parent))
        parent.splice(
          Number(key) + Number(action === "after"),
          inserts ? 0 : 1,
          ...(action === "delete" ? [] : [value]),
        );
      else if (action === "delete") delete parent[key];
      else parent[key] = value;
      const step = {
        path: `a.${type}`,
        json: pointerOf([...path.slice(0, -1), key]),
        action: addsKey ? "replace" : action,
      };
      const result = await plan({ [step.path]: text }, [action === "delete" ? step : { ...step, new: value }]);
      const after = result.files?.[0]?.after.raw ?? text;
      if (/holds only tables/.test(result.failures?.[0].detail)) counts.notATable++;
      else if (result.ok && isDeepStrictEqual(READERS[type](after), root)) counts.edits++;
      else wrong.push({ step, value, text: text.slice(0, 600), why: result.failures?.[0].detail ?? after });
    }
    console.log(type, counts, { wrong: wrong.length });
    expect(wrong.slice(0, 5)).toEqual([]);
  },
  600_000,
);

test.each([
  ["a.yml", "a: &x 1\nb: &x 2\nc: *x\n", { json: "/b", action: "delete" }, "E_BAD_REQUEST"],
  ["a.yml", "a: &x 1\nb:\n  k: &x 2\nc: *x\n", { json: "/b", new: 3 }, "E_BAD_REQUEST"],
  ["a.yml", "a: &x 1\nb:\n  k: &x 2\n  l: *x\n", { json: "/b", action: "delete" }, "a: &x 1\n"],
  [
    "a.yml",
    "a: &x {}\nb:\n  <<: *x\n  <<: *x\n  k: 1\n",
    { json: "/b/k", new: 2 },
    "a: &x {}\nb:\n  <<: *x\n  <<: *x\n  k: 2\n",
  ],
  ["a.yml", "a: 1\nb: 2\na: 3\n", { json: "/b", new: 1 }, "E_SYNTAX"],
  ["a.yml", "- id: 9007199254740993\n", { json: "/[id=9007199254740992]", action: "delete" }, "E_NOT_FOUND"],
  [
    "a.json",
    '[{"id": 9007199254740993}, {"id": 9007199254740992}]',
    { json: "/[id=9007199254740992]", action: "delete" },
    '[{"id": 9007199254740993}]',
  ],
  ["a.json", '{"id": 1}', { json: "/id", new: 2 ** 53 + 2 }, "E_BAD_REQUEST"],
  [
    "a.toml",
    "[t]\n# A.\na = 1\nb = 2\nc = 3\n\n[t.u]\nx = 1\n",
    { json: "/t", new: { a: 2, d: 4, e: 5, v: { y: 1 } } },
    "[t]\n# A.\na = 2\nd = 4\ne = 5\n\n[t.v]\ny = 1\n",
  ],
])("no other value of %s changes: %j", async (path, text, step, expected) => {
  expect(await edit(text, step, path)).toBe(expected);
});
