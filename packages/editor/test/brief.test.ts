import { anchorsIn } from "@multiedit/testkit";
import { expect, test } from "vitest";
import { numbered, open } from "./setup.ts";

const body = ({ text }) => text.replace(/#[A-Z]{2}/g, "").replace(/^.*\n\n/, "");
const typed = numbered(9, (n) => `new ${n}`);

test("a typed block is its ends; removed lines are a count if they were seen, and rows if not", async () => {
  const t = await open({ seen: numbered(20), unseen: numbered(20) });
  const anchors = await t.read("seen");
  const result = await t.edit([
    { path: "seen", from: anchors[2], to: anchors[19], new: typed },
    { path: "unseen", from: "line 3", to: "line 19", action: "delete" },
  ]);
  expect(body(result).split("\n")).toEqual([
    ...["seen  +9 -18", "-[18 line(s)]", "+2:new 1", "[7 more]", "+10:new 9", ""],
    ...["unseen  +0 -17", "@@ 3", "-line 3", "-line 4", "-line 5", "-line 6", "[12 more]", "-line 19"],
  ]);
  expect(result.details.files[0].diff).toContain("new 5");
});

test("a move is one line and its seams, and what lies between them is not seen", async () => {
  const t = await open({ a: numbered(30), b: "top\n" });
  const result = await t.edit({
    path: "b",
    action: "after",
    source: { path: "a", from: "line 5", to: "line 20", move: true },
  });
  expect(body(result).split("\n")).toEqual([
    ...["step 1: moved 16 line(s) of a to b", "", "a  +0 -16", "5:line 21", ""],
    ...["b  +16 -0", "+2:line 5", "[14 more]", "+17:line 20"],
  ]);
  const anchors = anchorsIn(result.text);
  await t.refused({ path: "b", from: anchors[2], to: anchors[17], action: "delete" }, /line 12/);
});

test("a file that is moved and then changed shows the change, and a folder is one line", async () => {
  const t = await open({ a: numbered(30), "d/x": "", "d/y": "", "e/z": "" });
  const result = await t.edit([
    { path: "b", source: { path: "a", move: true } },
    { path: "b", old: "line 7", new: "row 7" },
    { path: "lib", source: { path: "d" } },
    { path: "e", action: "delete", count: 1 },
  ]);
  expect(body(result).split("\n")).toEqual([
    ...["step 1: moved a to b", "step 3: copied d to lib (2 file(s))", "step 4: deleted e (1 file(s))", ""],
    ...["b  +1 -1", "@@ 7", "~7:[-line-]{+row+} 7"],
  ]);
});

test("of many matches, those in a string, a comment and another language are the ones shown", async () => {
  const files = Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`s/m${n}.js`, `find(${n});\n`.repeat(9)]));
  const t = await open({ ...files, "s/x.js": 'find(1); // find\nsay("find");\n// find\n', "z.py": "find(1)\n" });
  const { text } = await t.edit({ glob: "**/*", old: "find", new: "get", count: "all" });
  expect(text.match(/^~.*/gm).map((row) => row.replace(/^.*?:|\[-find-\]\{\+|\+\}/g, ""))).toEqual([
    "get(0);",
    'say("get");',
    "// get",
    "get(1)",
  ]);
  expect(text).toMatch(/275 matches in 32 file\(s\): 4 in s\/x.js; 1 in z.py; 9 each in s\/\{m0,m1,m10,/);
  expect(text).toMatch(/\[Not shown: 270 more of step 1\]$/);
});

test("every one of forty steps gets a row, however long the first one's are", async () => {
  const long = numbered(4, (n) => `${n}${"x ".repeat(190)}`);
  const t = await open(Object.fromEntries(Array.from({ length: 40 }, (_, n) => [`f${n}`, "k\n"])));
  const { text } = await t.edit(Array.from({ length: 40 }, (_, n) => ({ path: `f${n}`, old: "k\n", new: long })));
  expect([text.match(/^f\d+ .*\n(@@ 1\n)?[-~+]/gm).length, text.length < 8000]).toEqual([40, true]);
});

test.each([
  ["v = 1.4.2", "v = 1.5.2", "v = [-1.4.2-]{+1.5.2+}"],
  ['"^2.0.0-rc.1",', '"^2.0.0-rc.2",', '"^[-2.0.0-rc.1-]{+2.0.0-rc.2+}",'],
  ["f(0.25, a.b)", "f(1.25, a.c)", "f([-0.25-]{+1.25+}, a.[-b-]{+c+})"],
  ["v1.2 x", "v1.2.3 x", "[-v1.2-]{+v1.2.3+} x"],
])("the word diff of %s keeps its number whole", async (old, text, row) => {
  const t = await open({ f: `${old}\n` });
  expect(body(await t.edit({ path: "f", old, new: text }))).toContain(`~1:${row}`);
});

test("a long block still names an invisible character that it lost", async () => {
  const t = await open({ f: numbered(9).replace("line 5", "line\u00a05") }, { settings: { unseen: "allow" } });
  const { details } = await t.edit({ path: "f", new: typed });
  expect(details.warnings).toMatchObject([{ code: "W_INVISIBLE_REMOVED" }]);
});

test("shell output keeps its order, marks its gaps, and claims only what it shows", async () => {
  const t = await open({ a: numbered(9), b: "x\n" });
  const shown = async (command, output) =>
    (await t.editor.observeShell({ command, output, complete: true })).text?.replace(/#[A-Z]{2}/g, "");
  expect(await shown("sed -n '2p;8p' a; cat b; head -1 a", "line 2\nline 8\nx\nline 1\n")).toBe(
    "[a (lines 2, 8 of 9 total)]\n2:line 2\n…\n8:line 8\n\n[b (lines 1 of 1 total)]\n1:x\n\n[a (lines 1 of 9 total)]\n1:line 1",
  );
  expect(await shown("grep -n '[28x]' b a", "b:1:x\na:2:line 2\na:8:line 8\n")).toBe("b\n1:x\na\n2:line 2\n8:line 8");
  expect([await shown("cat -A b", "y$\n"), await shown("od -c b", "0000000   y   y  \\n\n0000003\n")]).toEqual([
    undefined,
    undefined,
  ]);
});
