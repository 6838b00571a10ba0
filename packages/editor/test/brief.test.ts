import { expect, test } from "vitest";
import { numbered, open } from "./setup.ts";

const body = ({ text }) => text.replace(/#[A-Z]{2}/g, "").replace(/^.*\n/, "");
const typed = numbered(9, (n) => `new ${n}`);

test("steps whose effect was typed are only listed", async () => {
  const t = await open({ "a.ts": "function f() {}\nlet a = 1;\n", "b.json": '{"a": 1}\n', gone: "x\n", c: "x\n" });
  const result = await t.edit([
    { path: "a.ts", old: "a = 1", new: "a = 2" },
    { path: "a.ts", symbol: "f", action: "delete" },
    { path: "b.json", json: "/a", new: 2 },
    { path: "gone", action: "delete" },
    { path: "made", new: typed },
    { path: "c", indent: 1 },
  ]);
  expect(body(result)).toBe("a.ts  +1 -2\nb.json  +1 -1\nc  +1 -1\ngone  deleted, +0 -1\nmade  created, +9 -0");
  await t.refused({ path: "b.json", new: "{}" }, /E_UNSEEN/);
});

test("a range is its ends, and the removed lines that were not seen", async () => {
  const t = await open({ seen: numbered(20), unseen: numbered(20) });
  const anchors = await t.read("seen");
  const result = await t.edit([
    { path: "seen", from: anchors[2], to: anchors[19], new: typed },
    { path: "unseen", from: "line 3", to: "line 19", action: "delete" },
    { path: "seen", action: "before", new: "top\n" },
  ]);
  expect(body(result).split("\n")).toEqual([
    ...["seen  +10 -18", "+3:new 1", "[7 more]", "+11:new 9"],
    ...["unseen  +0 -17", "-line 3", "-line 4", "-line 5", "-line 6", "[12 more]", "-line 19"],
  ]);
  expect(result.details.files[0].diff).toContain("new 5");
});

test("a move is one line, whose numbers can be used though their lines are not seen", async () => {
  const t = await open({ a: numbered(30), b: "top\n" });
  const source = { path: "a", from: "line 5", to: "line 20", move: true };
  const result = await t.edit({ path: "b", action: "after", source });
  expect(body(result)).toBe("step 1: moved 16 line(s) of a to b:2-17\na  +0 -16\nb  +16 -0");
  await t.refused({ path: "b", from: "2", to: "17", action: "delete" }, /E_UNSEEN.*line 12/s);
  await t.applied({ path: "b", from: "17", action: "after", new: "end" }, {});
  expect(t.tree().b).toMatch(/line 20\nend\n$/);
});

test("a symbol that lands in a block names it", async () => {
  const t = await open({ "a.py": "class A:\n    def f(self):\n        pass\n\n\ndef g(self):\n    pass\n" });
  const result = await t.edit({ path: "a.py", symbol: "A.f", action: "after", source: { symbol: "g", move: true } });
  expect(body(result)).toMatch(/^step 1: moved 2 line\(s\) of a.py to a.py:5-6, in class A\n/);
});

test("a file that is moved and changed keeps its sample, and a folder is one line", async () => {
  const t = await open({ a: numbered(30), "d/x": "", "d/y": "", "e/z": "" });
  const result = await t.edit([
    { path: "a", regex: "line 7", new: "row 7" },
    { path: "b", source: { path: "a", move: true } },
    { path: "lib", source: { path: "d" } },
    { path: "e", action: "delete", count: 1 },
  ]);
  expect(body(result).split("\n")).toEqual([
    ...["step 2: moved a to b", "step 3: copied d to lib (2 file(s))", "step 4: deleted e (1 file(s))"],
    ...["b  +1 -1", "~7:[-line-]{+row+} 7"],
  ]);
});

test("of many matches, one in code, one in a string and one in a comment are shown, and like files counted", async () => {
  const files = Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`s/m${n}.js`, `find(${n});\n`.repeat(9)]));
  const t = await open({ ...files, "s/x.js": 'find(1);\nsay("find");\n// find\n', "z.md": "find(1)\n" });
  expect(body(await t.edit({ glob: "**/*", old: "find", new: "get", count: "all" })).split("\n")).toEqual([
    ...["step 1: 274 matches in 32 file(s)", "s/m0.js  +9 -9", "~1:[-find-]{+get+}(0);"],
    ...["s/x.js  +3 -3", '~2:say("[-find-]{+get+}");', "~3:// [-find-]{+get+}"],
    ...["29 more files in s  +261 -261", "z.md  +1 -1"],
  ]);
});

test("a loose match gets a row; no row comes twice, or for indentation alone", async () => {
  const t = await open({ f: "it’s a\n", g: "a b\n  c\n" });
  const result = await t.edit([
    { path: "f", old: "it's a", new: "it's b" },
    { path: "g", regex: "a", new: "x" },
    { path: "g", regex: "b", new: "y" },
    { path: "g", from: "c", new: "    c" },
  ]);
  expect(body(result).match(/^[~+-].*/gm)).toEqual([
    expect.stringContaining("{+b+}"),
    expect.stringMatching(/^~1:.*y/),
  ]);
});

test("every one of forty ranges gets a row, however long the first one's are", async () => {
  const long = numbered(4, (n) => `${n}${"x ".repeat(190)}`);
  const t = await open(Object.fromEntries(Array.from({ length: 40 }, (_, n) => [`f${n}`, "k\n"])));
  const { text } = await t.edit(Array.from({ length: 40 }, (_, n) => ({ path: `f${n}`, from: "k", new: long })));
  expect([text.match(/^f\d+ .*\n[-~+]/gm).length, text.length < 8000]).toEqual([40, true]);
});

test("advice is given once", async () => {
  const t = await open({ f: "k\n" });
  const steps = [
    { path: "big", new: numbered(100) },
    { path: "f", old: "absent", new: "" },
  ];
  expect([await t.edit(steps), await t.edit(steps)].map(({ text }) => text.includes("retry"))).toEqual([true, false]);
});

test.each([
  ["cat t", "ash\nelm\n", undefined],
  ["f=t; grep -n elm $f", "2:elm\n", "2"],
  ["for f in t*; do grep -n elm $f; done", "2:elm\n", "2"],
  ["git -C . grep -n elm", "t:2:elm\n", "2"],
  [`awk '{print NR": "$0}' t`, "1: ash\n2: elm\n", "2"],
])("the output of %s stays as it is, and makes a view", async (command, output, from) => {
  const t = await open({ t: "ash\nelm\n" });
  expect((await t.editor.observeShell({ command, output, complete: true })).text).toBeUndefined();
  await t.applied({ path: "t", from, new: "fir\n" }, { t: from ? "ash\nfir\n" : "fir\n" });
});

test("unnumbered output gives no numbers, and a row that the file lacks is not seen", async () => {
  const t = await open({ t: "ash\nelm\n", u: "ash\nelm\n" });
  await t.editor.observeShell({ command: "cat t", output: "ash\nelm\n", complete: true });
  await t.editor.observeShell({ command: "./show u", output: "2:oak\n", complete: true });
  for (const path of ["t", "u"]) await t.refused({ path, from: "2", new: "fir" }, /E_UNSEEN/);
});

test.each([
  ["v = 1.4.2", "v = 1.5.2", "v = [-1.4.2-]{+1.5.2+}"],
  ['"^2.0.0-rc.1",', '"^2.0.0-rc.2",', '"^[-2.0.0-rc.1-]{+2.0.0-rc.2+}",'],
  ["f(0.25, a.b)", "f(1.25, a.c)", "f([-0.25-]{+1.25+}, a.[-b-]{+c+})"],
  ["v1.2 x", "v1.2.3 x", "[-v1.2-]{+v1.2.3+} x"],
])("the word diff of %s keeps its number whole", async (old, text, row) => {
  const t = await open({ f: `${old}\n` });
  expect(body(await t.edit({ path: "f", from: old, new: text }))).toContain(`~1:${row}`);
});

test("a long block still names an invisible character that it lost", async () => {
  const t = await open({ f: numbered(9).replace("line 5", "line\u00a05") }, { settings: { unseen: "allow" } });
  const { details } = await t.edit({ path: "f", new: typed });
  expect(details.warnings).toMatchObject([{ code: "W_INVISIBLE_REMOVED" }]);
});

test("shell output keeps its order, marks its gaps, and claims only what it shows", async () => {
  const t = await open({ a: numbered(9), b: "x\n" }, { settings: { bashView: true } });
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
