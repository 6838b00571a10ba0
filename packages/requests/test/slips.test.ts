// A step that a model has sent by mistake never acts on a whole file.
import { expect, test } from "vitest";
import { PARSERS } from "../../planner/test/parsers.ts";
import { plan, run } from "../../planner/test/run.ts";

const TREE = { "a.ts": "a\n", "b.ts": "b\n", "types/x.d.ts": "x\n", "notes.txt": "n\n" };
const move = (from, path, more) => ({ path, source: { path: from, move: true }, ...more });
const rename = (path, name) => ({ path, action: "rename", new: name });
const create = (path, text) => ({ path, new: text });

test.each([
  ["a move onto a file", [move("a.ts", "b.ts")], "needs-replace"],
  ["a copy onto a file", [{ path: "b.ts", source: { path: "a.ts" } }], "needs-replace"],
  ["a move onto a file of this call", [create("c.ts", "c\n"), move("a.ts", "c.ts")], "needs-replace"],
  ["a rename that has lost its symbol", [rename("a.ts", "fetchUser")], "loses-extension"],
  ["two texts for one file", [create("c.ts", "1\n"), create("./c.ts", "2\n")], "written-twice"],
  ["the same step twice", [create("a.ts", "1\n"), create("a.ts", "1\n")], "written-twice"],
  ["a text over a copy", [{ path: "c.ts", source: { path: "a.ts" } }, create("c.ts", "1\n")], "written-twice"],
])("%s is refused", async (_, steps, reason) => {
  expect((await plan(TREE, steps)).failures.map((failure) => failure.reason)).toEqual([reason]);
});

test.each([
  ["a move that says replace", [move("a.ts", "b.ts", { action: "replace" })], { "b.ts": "a\n" }],
  ["a move onto a deleted file", [{ path: "b.ts", action: "delete" }, move("a.ts", "b.ts")], { "b.ts": "a\n" }],
  [
    "a name that is written, moved and written",
    [create("c", "1"), move("c", "d"), create("c", "2")],
    { c: "2", d: "1" },
  ],
  ["plain text without its extension", [rename("notes.txt", "NOTES")], { NOTES: "n\n" }],
  [
    "a new name with an @, beside the same one without",
    [create("@types/x.d.ts", "1\n"), { path: "@types/x.d.ts", old: "1", new: "2" }],
    { "@types/x.d.ts": "2\n", "types/x.d.ts": "x\n" },
  ],
  [
    "a move to a name with an @",
    [move("a.ts", "@types/a.ts"), rename("b.ts", "@b.ts")],
    { "@types/a.ts": "a\n", "@b.ts": "b\n" },
  ],
  ["a mention of a file that exists", [{ path: "@a.ts", old: "a", new: "c" }], { "a.ts": "c\n" }],
])("%s lands", async (_, steps, expected) => {
  expect(await run(TREE, steps)).toMatchObject(expected);
});

test("with no server, the step that is suggested for a shared name renames it in every file", async () => {
  const tree = {
    "a.py": "def flag():\n    n = 1\n",
    "use/{m}.py": "from a import flag\nflag()\n",
    "z.py": "def z():\n    n = 2\n",
  };
  async function suggested(step) {
    const [{ message }] = (await plan(tree, [{ ...step, action: "rename", new: "on" }], PARSERS)).failures;
    return { message, after: await run(tree, [JSON.parse(/look-alikes: (.*)/.exec(message)[1])]) };
  }
  for (const step of [
    { path: "a.py", symbol: "flag" },
    { path: "use/{m}.py", old: "flag" },
  ]) {
    const { message, after } = await suggested(step);
    expect(message).toContain("a.py (1), use/{m}.py (2)");
    expect(after).toEqual({ ...tree, "a.py": "def on():\n    n = 1\n", "use/{m}.py": "from a import on\non()\n" });
  }
  expect((await suggested({ path: "a.py", old: "n" })).after).toEqual({ ...tree, "a.py": "def flag():\n    on = 1\n" });
});
