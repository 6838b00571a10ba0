import { rmSync } from "node:fs";
import { anchorOf } from "@multiedit/hashline";
import { anchorsIn } from "@multiedit/testkit";
import { expect, test } from "vitest";
import { numbered, open } from "./setup.ts";

const path = "f";
const ABC = "a\nb\nc\nd\n";

test("a number follows someone else's insertion, and an anchor both kinds of change", async () => {
  const t = await open({ f: ABC });
  const seen = await t.read(path);
  t.write({ f: `x\n${ABC}` });
  await t.applied({ path, from: "2", new: "B\nB2" }, { f: "x\na\nB\nB2\nc\nd\n" });
  t.write({ f: "y\nx\na\nB\nB2\nc\nd\n" });
  await t.applied({ path, from: seen[4], new: "D" }, { f: "y\nx\na\nB\nB2\nc\nD\n" });
});

test("a number can be used again for the line that replaced its own", async () => {
  const t = await open({ f: ABC });
  const seen = await t.read(path);
  await t.applied({ path, from: "2", new: "x" }, {});
  await t.applied({ path, from: "2", new: "y" }, { f: "a\ny\nc\nd\n" });
  await t.refused({ path, from: seen[2], new: "z" }, /E_STALE.*earlier call[\s\S]*2#..:y/);
});

test("an anchor that two views give to different lines is refused once", async () => {
  const t = await open({ f: ABC });
  const seen = await t.read(path);
  await t.applied({ path, from: seen[2], action: "before", new: "b\nx" }, { f: "a\nb\nx\nb\nc\nd\n" });
  await t.refused({ path, from: seen[2], new: "y" }, /E_STALE.*two different lines[\s\S]*2#..:b[\s\S]*4#..:b/);
  await t.applied({ path, from: seen[2], new: "y" }, { f: "a\ny\nx\nb\nc\nd\n" });
});

test("one reference's refusal does not settle another", async () => {
  const t = await open({ f: ABC });
  await t.read(path);
  await t.applied({ path, action: "before", new: "x\n" }, {});
  await t.refused({ path, from: "2", new: "" }, /E_STALE/);
  await t.refused({ path, from: "3", new: "" }, /E_STALE/);
  await t.applied({ path, from: "3", new: "" }, { f: "x\na\nc\nd\n" });
});

test.each([
  ["added", "a\nb\nx\nc\nd\n"],
  ["removed", "a\nc\nd\n"],
  ["changed", "a\nx\nc\nd\n"],
])("a line %s inside a range makes it stale, with anchors or with text ends", async (_, theirs) => {
  for (const byText of [false, true]) {
    const t = await open({ f: ABC }, { settings: { unseen: "allow" } });
    const seen = await t.read(path);
    t.write({ f: theirs });
    const step = { path, from: byText ? "a" : seen[1], to: byText ? "d" : seen[4], new: "z" };
    await t.refused(step, /E_STALE/);
    await t.applied(step, { f: "z\n" });
  }
});

test("a change to unseen lines between two anchors is stale even where unseen text is allowed", async () => {
  const t = await open({ f: ABC }, { settings: { unseen: "allow" } });
  const seen = await t.read(path, { windows: [{ offset: 1, limit: 1 }, { offset: 4 }] });
  t.write({ f: "a\nc\nd\n" });
  await t.refused({ path, from: seen[1], to: seen[4], new: "" }, /E_STALE/);
});

test("a range over lines that an earlier call rewrote out of sight is stale", async () => {
  const t = await open({ f: numbered(100) });
  const seen = await t.read(path);
  await t.applied({ path, regex: "line (?=[1-8]\\d)", new: "row ", count: "all" }, {});
  await t.refused({ path, from: seen[9], to: seen[90], new: "" }, /E_STALE.*earlier call of yours/);
});

test("typed lines count as seen, but have no numbers", async () => {
  const t = await open({ g: "a\nb\nc\n" });
  await t.applied({ path, new: numbered(100) }, {});
  await t.applied({ path, new: "x\ny\n" }, { f: "x\ny\n" });
  await t.applied({ path: "h", new: "x\ny\n" }, {});
  await t.refused({ path: "h", from: "2", new: "" }, /E_UNSEEN/);
  await t.applied({ path: "g", old: "a\nb\nc", new: "a\nB\nc" }, {});
  await t.applied({ path: "g", new: "z" }, { g: "z" });
});

test("raw text counts as seen, but has no numbers", async () => {
  const t = await open({ f: ABC, g: ABC });
  for (const name of ["f", "g"]) await t.read(name, { raw: true });
  await t.refused({ path, from: "2", new: "" }, /E_UNSEEN/);
  await t.applied({ path: "g", new: "x" }, { g: "x" });
});

test("a capped refusal says how much is left out, and waives only its own step", async () => {
  const t = await open({ f: numbered(5000) });
  await t.refused({ path, new: "x" }, /E_UNSEEN[\s\S]*\[4\d{3} more line\(s\) not shown\]/);
  await t.refused({ path, from: anchorOf(4000, "line 4001"), new: "x" }, /E_UNSEEN/);
  t.write({ f: numbered(5001) });
  await t.refused({ path, new: "x" }, /E_STALE[\s\S]*line 5001/);
  await t.applied({ path, new: "x" }, { f: "x" });
});

test("a long range that was never shown passes when it is repeated, if its anchors match", async () => {
  const t = await open({ f: numbered(5000) });
  const step = { path, from: anchorOf(1, "line 2"), to: anchorOf(4998, "line 4999"), new: "" };
  await t.refused(step, /E_UNSEEN/);
  await t.refused({ ...step, to: "4999#ZZ" }, /E_UNSEEN/);
  await t.applied(step, { f: "line 1\nline 5000\n" });
});

test("a clipped line is not shown", async () => {
  const t = await open({ f: `a\n${"x".repeat(60_000)}\nb\n`, g: `${"x ".repeat(2000)}old\n` });
  const seen = await t.read(path);
  expect(Object.keys(seen)).toEqual(["1", "2", "3"]);
  await t.refused({ path, from: seen[1], to: seen[3], new: "" }, /E_UNSEEN/);
  const { text } = await t.applied({ path: "g", regex: "old", new: "new" }, {});
  expect(text).toMatch(/~1#..:….{40}\[-old-\]\{\+new\+\}$/);
  await t.refused({ path: "g", from: anchorsIn(text)[1], new: "" }, /E_UNSEEN/);
});

test.each([
  ["a removed line", "a\nc\nd\n", /E_STALE[\s\S]*-b/],
  ["a removed last line", "a\nb\nc\n", /E_STALE[\s\S]*-d/],
  ["new layout", "a\n  b\nc\nd\n", /E_STALE[\s\S]*: {2}b/],
  ["an emptied file", "", /E_STALE/],
])("deleting or overwriting does not bury %s", async (_, theirs, pattern) => {
  for (const step of [
    { path, action: "delete" },
    { path, new: "x" },
  ]) {
    const t = await open({ f: ABC });
    await t.read(path);
    t.write({ f: theirs });
    await t.refused(step, pattern);
    await t.applied(step, {});
  }
});

test("an overwrite does not bury a revert of the model's edit", async () => {
  const t = await open({ f: ABC });
  await t.read(path);
  await t.applied({ path, old: "b", new: "x" }, {});
  t.write({ f: ABC });
  await t.refused({ path, new: "y" }, /E_STALE/);
});

test("a file that someone deleted can be made anew", async () => {
  const t = await open({ f: ABC });
  await t.read(path);
  rmSync(t.path(path));
  await t.applied({ path, new: "x\n" }, {});
  await t.applied({ path, new: "y\n" }, { f: "y\n" });
});

test("new follows a formatter by level, also under a target at the margin", async () => {
  const t = await open({ f: "top\nif a:\n\tb\n\tc\n" });
  const seen = await t.read(path);
  t.write({ f: "top\nif a:\n    b\n    c\n" });
  const steps = [
    { path, from: seen[1], new: "if t:\n\tu" },
    { path, from: seen[3], new: "\tif x:\n\t\tb" },
  ];
  const { text } = await t.applied(steps, { f: "if t:\n    u\nif a:\n    if x:\n        b\n    c\n" });
  expect(text).toMatch(/step 1, 2: .*re-indented/);
});

test("a range with no consistent new indentation is refused", async () => {
  const t = await open({ f: "if a:\n  b\n  c\n" });
  const seen = await t.read(path);
  t.write({ f: "if a:\n  b\nc\n" });
  const { text } = await t.refused({ path, from: seen[2], to: seen[3], new: "  x" }, /E_STALE.*re-indented/);
  await t.applied({ path, from: anchorsIn(text)[2], to: anchorsIn(text)[3], new: "  x" }, { f: "if a:\n  x\n" });
});

test("undo revives the earlier anchors and numbers", async () => {
  const t = await open({ f: ABC });
  const seen = await t.read(path);
  await t.applied({ path, from: seen[2], to: seen[3], new: "" }, {});
  await t.editor.undo();
  await t.applied(
    [
      { path, from: seen[2], to: seen[3], new: "x" },
      { path, from: "4", new: "y" },
    ],
    { f: "a\nx\ny\n" },
  );
});

test("a sibling's rows do not count, and its changes are carried through", async () => {
  const branch = { ids: [] };
  const t = await open(
    { f: ABC, g: ABC },
    { conversation: { branch: () => branch, onNote: (id) => branch.ids.push(id) } },
  );
  const seen = await t.read(path);
  branch.noticed = 1;
  await t.read("g");
  await t.refused({ path: "g", from: "1", new: "" }, /E_UNSEEN/);
  await t.applied(
    [
      { path, action: "before", new: "x\n" },
      { path, old: "b", new: "B" },
    ],
    {},
  );
  await t.read(path);
  await t.applied({ path, from: "4", new: "D" }, { f: "x\na\nB\nc\nD\n" });
  await t.refused({ path, from: seen[1], to: seen[3], new: "" }, /E_STALE/);
});

test("what a script read is seen by that script alone", async () => {
  const t = await open({ f: numbered(3000), g: ABC });
  expect((await t.editor.read({ path }, { script: "s" })).plain).toBe(numbered(3000));
  await t.editor.read({ path: "g" }, { script: "s" });
  expect((await t.edit({ path, new: "x" }, { script: "s" })).ok).toBe(true);
  await t.refused({ path: "g", new: "x" }, /E_UNSEEN/);
});

test("pasted rows and paging notes are refused; text that only looks like them is not", async () => {
  const t = await open({ f: numbered(10) }, { settings: { lineLabels: "numbers" } });
  const { text } = await t.editor.read({ path, limit: 2 });
  for (const row of text.split("\n").filter(Boolean))
    await t.refused({ path, old: "line 5", new: row }, /E_PASTED_ANCHORS/);
  await t.applied({ path, old: "line 5", new: "1#ZZ:x\n2:30 lunch" }, {});
});

test("rows of a syntax error are not on disk, and never become a view", async () => {
  const t = await open({ "a.js": "a();\n" });
  const { text } = await t.refused({ path: "a.js", action: "before", new: "let = ;\n" }, /E_SYNTAX.*not on disk/);
  expect(anchorsIn(text)).toEqual({});
  await t.refused({ path: "a.js", from: "1", new: "" }, /E_UNSEEN/);
});

test.each(["// note", "# note", "#note"])(
  "in a file of no known language, %j at the margin voids no anchor",
  async (note) => {
    for (const path of ["a.zig", "a.txt", "Justfile"]) {
      const block = (name) => `${name} {\n  first\n  second\n}\n`;
      const t = await open({ [path]: block("a") + block("b") });
      const rows = await t.read(path);
      const theirs = block("a").replace("  second", `${note}\n  second`) + block("b");
      t.write({ [path]: theirs });
      await t.applied({ path, from: rows[3], new: "  third" }, { [path]: theirs.replace("second", "third") });
    }
  },
);

test("after compaction anchors hold, but an overwrite and a symbol's replacement need a new look", async () => {
  const branch = { ids: [] };
  const t = await open(
    { "a.py": "def f():\n    pass\n", g: "a\nb\n" },
    { conversation: { branch: () => branch, onNote: (id) => branch.ids.push(id) } },
  );
  const [rows] = [await t.read("g"), await t.read("a.py")];
  await t.applied({ path: "g", from: rows[1], new: "c" }, { g: "c\nb\n" });
  branch.compacted = branch.ids.length;
  await t.applied({ path: "g", from: rows[2], action: "after", new: "d" }, { g: "c\nb\nd\n" });
  const steps = [
    { path: "g", new: "e\n" },
    { path: "a.py", symbol: "f", new: "def f(): 1" },
  ];
  await t.refused(steps, /step 1.*E_UNSEEN[\s\S]*step 2.*E_UNSEEN/);
  await t.applied(steps, { g: "e\n", "a.py": "def f(): 1\n" });
});

test.each([
  [{ path: "a.py", from: "1", to: "return 149", new: "" }],
  [{ path: "a.py", symbol: "f", new: "def f(): pass" }],
  [{ glob: "*.py", symbol: "g", new: "def g(): 1", count: 2 }],
  [{ path: "b.py", from: "1", to: "2", source: { path: "a.py", from: "152", to: "153", move: true } }],
])("the first E_UNSEEN shows all that %j lacks", async (step) => {
  const g = "def g():\n    pass\n";
  const t = await open({
    "a.py": `def f():\n${Array.from({ length: 150 }, (_, n) => `    return ${n}\n`).join("")}${g}`,
    "b.py": g,
  });
  const { text } = await t.refused(step, /E_UNSEEN/);
  expect(text).not.toMatch(/not shown/);
  expect((await t.edit(step)).text).toMatch(/^Applied/);
});
