import { describe, expect, test } from "vitest";
import { LIMITS, memoryFiles, planEdit } from "../src/index.ts";
import { edit, plan, run } from "./run.ts";

const table = (cases) =>
  test.each(cases)("%s", async (_, text, steps, expected, path) =>
    expect(await edit(text, steps, path)).toBe(expected),
  );

describe("whole file", () =>
  table([
    ["after ends the last line", "a", { action: "after", new: "b\n" }, "a\nb\n"],
    ["unless new starts with a newline", "a", { action: "after", new: "\nb" }, "a\nb"],
    [
      "after twice",
      "a",
      [
        { action: "after", new: "b" },
        { action: "after", new: "c" },
      ],
      "a\nb\nc",
    ],
    ["after on an empty file", "", { action: "after", new: "a" }, "a"],
    [
      "after a step that ended the line",
      "a",
      [
        { old: "a", new: "a\n" },
        { action: "after", new: "b" },
      ],
      "a\nb",
    ],
    [
      "after keeps the last line's anchor",
      "a",
      [
        { action: "after", new: "b\n" },
        { from: 1, new: "c" },
      ],
      "c\nb\n",
    ],
    ["after in CRLF", "a\r\nb", { action: "after", new: "c\n" }, "a\r\nb\r\nc\r\n"],
    ["overwriting keeps BOM and CRLF", "\ufeffa\r\n", { new: "b\nc" }, "\ufeffb\r\nc"],
    ["overwriting doubles neither", "\ufeffa\r\n", { new: "\ufeffb\r\n" }, "\ufeffb\r\n"],
    ["overwriting keeps mixed endings", "a\r\nb\nc\r\n", { new: "a\nb\nx\n" }, "a\r\nb\nx\r\n"],
    ["overwriting can bring CRLF", "a\n", { new: "a\r\n" }, "a\r\n"],
    ["an anchor does not outlive an overwrite", "a\n", [{ new: "a\nb\n" }, { from: 1, new: "c" }], "E_OVERLAP"],
  ]));

describe("old", () =>
  table([
    [
      "before and after",
      "a b\n",
      [
        { old: "b", action: "before", new: "<" },
        { old: "b", action: "after", new: ">" },
      ],
      "a <b>\n",
    ],
    ["overlapping matches are two", "}\n}\n}\n", { old: "}\n}", new: "x" }, "E_COUNT"],
    ["but all takes them in turn", "aaaa", { old: "aa", new: "b", count: "all" }, "bb"],
    ["CRLF in old and new", "a\r\nb\r\n", { old: "a\r\nb", new: "c\r\nd" }, "c\r\nd\r\n"],
    ["the final newline can go", "a\n", { old: "a\n", new: "a" }, "a"],
    ["untouched lines keep their endings", "a\r\nb\nc\r\n", { old: "a\nb\nc", new: "b\nc" }, "b\nc\r\n"],
    [
      "and their anchors",
      "a\nb\n",
      [
        { old: "a", new: "a\nx" },
        { from: 1, new: "y" },
      ],
      "y\nx\nb\n",
    ],
    ["trailing whitespace stays, on a changed line too", "a  \nb\t\n", { old: "a\nb\n", new: "a\nc\n" }, "a  \nc\t\n"],
    ["a trailing space in old is not dropped inside a line", "foobar\n", { old: "foo ", new: "x" }, "E_NOT_FOUND"],
    ["half of a ligature is no match", "\ufb01x\n", { old: "ix", new: "y" }, "E_NOT_FOUND"],
    ["composed and decomposed accents", "cafe\u0301 x\n", { old: "café", new: "tea" }, "tea x\n"],
    ["an accent is not shed", "\u2019café\n", { old: "'cafe", new: "y" }, "E_NOT_FOUND"],
    ["a loose match must be unique", "a\u2019 a\u2018\n", { old: "a'", new: "b" }, "E_COUNT"],
    ["or counted", "a\u2019 a\u2018\n", { old: "a'", new: "b", count: 2 }, "b b\n"],
    ["an exact match wins", "a\u2019 a'\n", { old: "a'", new: "b" }, "a\u2019 b\n"],
    ["a shift", "{\n    a\n    b\n}\n", { old: "a\nb\n", new: "a\nif\n    b\n" }, "{\n    a\n    if\n        b\n}\n"],
    [
      "tabs for spaces",
      "{\n  a\n    b\n}\n",
      { old: "\ta\n\t\tb", new: "\ta\n\t\tc\n\t\t\td" },
      "{\n  a\n    c\n      d\n}\n",
    ],
    ["no one change of indentation", "  a\n    b\n", { old: "a\nb", new: "c" }, "E_NOT_FOUND"],
  ]));

const RETRY =
  "function retry(request, options) {\n  // Back off between the attempts.\n  const limit = 150;\n  return schedule(request, 'fast', limit);\n}\n";
const near = (was, remembered, from = "schedule", to = "enqueue") => {
  const old = RETRY.replace(was, remembered);
  return { old, new: old.replace(from, to) };
};

describe("a near match", () =>
  table([
    ["keeps the file's comment", RETRY, near("the attempts", "attempts"), RETRY.replace("schedule", "enqueue"), "a.js"],
    ["keeps the file's punctuation", RETRY, near("150;", "150"), RETRY.replace("schedule", "enqueue"), "a.js"],
    ["never differs in a name", RETRY, near("limit =", "limits ="), "E_NOT_FOUND", "a.js"],
    ["nor in a string", RETRY, near("fast", "last", "retry", "again"), "E_NOT_FOUND", "a.js"],
    ["nor on a line that is rewritten", RETRY, near("150", "100", "const", "let"), "E_NOT_FOUND", "a.js"],
    ["has no rival", RETRY + RETRY.replace("150", "160"), near("150", "100"), "E_NOT_FOUND", "a.js"],
    ["is near", RETRY, near("Back off between the attempts", "Something else entirely"), "E_NOT_FOUND", "a.js"],
  ]));

describe("from and to", () =>
  table([
    ["the unterminated last line stays so", "a\nb", { from: 2, new: "c\n" }, "a\nc"],
    [
      "also when it goes",
      "a\nb",
      [
        { from: 2, action: "delete" },
        { from: 1, new: "c" },
      ],
      "c",
    ],
    ["all lines can go", "a\nb", { from: 1, to: 2, new: "" }, ""],
    ["a blank line is one newline", "a\nb\n", { from: 1, new: "\n" }, "\nb\n"],
    ["a reversed range", "a\nb\n", { from: 2, to: 1, new: "" }, "E_BAD_REQUEST"],
    ["a reversed range of text", "a\nb\n", { from: "b", to: "a", new: "" }, "E_BAD_REQUEST"],
    ["a wrong hash", "a\n", { from: "1#ZZ", new: "" }, "E_STALE"],
    ["a number with no view", "a\n", { from: "1", new: "" }, "E_UNSEEN"],
    [
      "neighbouring steps",
      "a\nb\nc\n",
      [
        { from: 2, new: "y" },
        { from: 1, new: "x" },
        { from: 3, new: "z" },
      ],
      "x\ny\nz\n",
    ],
    [
      "an insertion beside a rewritten line",
      "a\nb\n",
      [
        { from: 1, new: "x" },
        { from: 1, action: "after", new: "y" },
      ],
      "x\ny\nb\n",
    ],
    [
      "but not beside a deleted one",
      "a\nb\nc\n",
      [
        { from: 2, new: "" },
        { from: 2, action: "after", new: "y" },
      ],
      "E_OVERLAP",
    ],
    [
      "a range over an earlier insertion",
      "a\nb\n",
      [
        { from: 1, action: "after", new: "x" },
        { from: 1, to: 2, new: "" },
      ],
      "E_OVERLAP",
    ],
    [
      "a line that got a prefix",
      "a\nb\n",
      [
        { old: "b", action: "before", new: "x" },
        { from: 2, new: "" },
      ],
      "E_OVERLAP",
    ],
    [
      "a line joined to the one above",
      "a\nb\n",
      [
        { old: "a\n", new: "a" },
        { from: 2, new: "" },
      ],
      "E_OVERLAP",
    ],
    ["an anchor and a text end", "a {\n  b {\n  }\n}\n", { from: 2, to: "}", new: "  c" }, "a {\n  c\n}\n"],
    ["a one-line block is not overshot", "a { }\nb {\n}\n", { from: "a {", to: "}", new: "" }, "E_COUNT"],
    ["text from must be unique", "a\na\n", { from: "a", new: "" }, "E_COUNT"],
    [
      "text ends work on earlier steps' text",
      "a\n",
      [
        { from: 1, new: "b\nc\nd" },
        { from: "b", to: "c", new: "" },
      ],
      "d\n",
    ],
    ["after takes its line's ending", "a\r\nb\n", { from: 1, action: "after", new: "x" }, "a\r\nx\r\nb\n"],
    ["before takes its line's ending", "a\r\nb\n", { from: 2, action: "before", new: "x" }, "a\r\nx\nb\n"],
  ]));

describe("regex", () =>
  table([
    ["$10 with one group", "v1\n", { regex: "(v)1", new: "$10" }, "v0\n"],
    ["an unmatched group is empty", "a\n", { regex: "a(b)?", new: "[$1$&]" }, "[a]\n"],
    ["an unknown name", "a\n", { regex: "(?<x>a)", new: "$<y>" }, "E_BAD_REQUEST"],
    ["$0", "a\n", { regex: "a", new: "$0" }, "E_BAD_REQUEST"],
    ["other dollars are text", "a\n", { regex: "a", new: "$' $x $" }, "$' $x $\n"],
    ["no flag by default", "a\nb\n", { regex: "^b", new: "" }, "E_NOT_FOUND"],
    ["the end of a CRLF line", "a\r\nb", { regex: "$", flags: "m", new: ";", count: 2 }, "a;\r\nb;"],
    ["bad syntax", "a\n", { regex: "(", new: "" }, "E_BAD_REQUEST"],
    ["half an emoji", "😀", { regex: "^.", new: "" }, "E_BAD_REQUEST"],
    ["a runaway", `${"a".repeat(50)}!`, { regex: "^(a+)+$", new: "" }, "E_LIMIT"],
    [
      "a result past the size limit",
      "a".repeat(70_000),
      { regex: "a", new: "b".repeat(1000), count: "all" },
      "E_LIMIT",
    ],
  ]));

describe("source", () => {
  table([
    ["moves down", "a\nb\nc\n", { from: 3, action: "after", source: { from: 1, move: true } }, "b\nc\na\n"],
    [
      "moves up from an unterminated end",
      "a\nb\nc",
      { from: 1, action: "before", source: { from: 3, move: true } },
      "c\na\nb",
    ],
    ["moves over its neighbour", "a\nb\nc\n", { from: 1, source: { from: 2, to: 3, move: true } }, "b\nc\n"],
    ["moves to the end of its file", "a\nb\n", { action: "after", source: { from: 1, move: true } }, "b\na\n"],
    ["is no template", "$1\nx\n", { regex: "x\\n", source: { from: 1 } }, "$1\n$1\n"],
    ["not onto its own file", "a\n", { action: "replace", source: { move: true } }, "E_OVERLAP"],
    ["must exist", "a\n", { source: { path: "none" } }, "E_NO_FILE"],
  ]);

  test("a moved file keeps its bytes, and later steps find it", async () => {
    const steps = [
      { path: "b", source: { path: "a", move: true } },
      { glob: "*", old: "y", new: "z" },
    ];
    expect(await run({ a: "\ufeffx\r\ny\n" }, steps)).toEqual({ b: "\ufeffx\r\nz\n" });
  });
});

test("a repeated neighbour is remarked on, a kept one is not", async () => {
  const remarks = async (from, text) =>
    (await plan({ f: "a\nb\n}\n}\n" }, [{ path: "f", from, to: from === "b" ? undefined : "b", new: text }])).steps[0]
      .remarks;
  expect([await remarks("b", "x\n}"), await remarks("b", "a\nx"), await remarks("a", "a\nx")]).toEqual([
    ["repeated-line"],
    ["repeated-line"],
    [],
  ]);
});

test("limits refuse before any file is read", async () => {
  const names = (count) => Array.from({ length: count }, (_, n) => `/f${n}`);
  const huge = (count, size) => ({
    ...memoryFiles(),
    list: async () => names(count),
    stat: async () => ({ kind: "file", size, mode: 0o644 }),
    read: () => expect.unreachable(),
  });
  const limit = async (files, edits) => (await planEdit({ edits }, { files })).failures[0].limit;
  const step = { glob: "*", old: "a", new: "b" };
  expect(await limit(huge(1, LIMITS.fileBytes + 1), [step])).toBe("fileBytes");
  expect(await limit(huge(9, LIMITS.fileBytes), [step])).toBe("callBytes");
  expect(await limit(huge(1, 1), Array(LIMITS.steps + 1).fill(step))).toBe("steps");
});

test("the limit on files counts those that change", async () => {
  const tree = Object.fromEntries(Array.from({ length: LIMITS.files + 1 }, (_, n) => [`f${n}`, `a${n};`]));
  const files = memoryFiles(tree);
  const plan = (old) => planEdit({ glob: "*", old, new: "b", count: "all" }, { files });
  expect([(await plan("a7;")).files.length, (await plan("a")).failures[0].limit]).toEqual([1, "files"]);
});
