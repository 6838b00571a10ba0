import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { readTree, workspace } from "@multiedit/testkit";
import { expect, test } from "vitest";
import { open } from "./setup.ts";

const bytes = (text) => Buffer.from(text, "latin1");
const wide = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
const ALL_HIGH = String.fromCharCode(...Array.from({ length: 128 }, (_, n) => 128 + n));

test.each([
  ["windows-1252", undefined, bytes(`${ALL_HIGH}\r\nk\r\n`), "€", bytes(`${ALL_HIGH}\r\n\x80\r\n`)],
  ["utf-16le", undefined, wide("é\r\nk"), "😀", wide("é\r\n😀")],
  ["utf-16be", undefined, wide("é\nk\n").swap16(), "二", wide("é\n二\n").swap16()],
  ["shift_jis", "sjis", bytes("\x95\x5c\nk\n"), "表", bytes("\x95\x5c\n\x95\x5c\n")],
  ["windows-1251", "cp1251", bytes("\xe4\xe0\nk\n"), "я", bytes("\xe4\xe0\n\xff\n")],
])(
  "a %s file is named as such, edited by an old anchor, patched by git and undone",
  async (name, encoding, before, text, after) => {
    const t = await open({ f: before }, { settings: encoding && { encoding }, conversation: { capacity: 0 } });
    expect((await t.editor.read({ path: "f" })).text).toContain(name);
    const anchors = await t.read("f");
    await t.edit([
      { path: "x", new: "x" },
      { path: "y", new: "y" },
    ]);
    const { text: result, details } = await t.edit({ path: "f", from: anchors[2], new: text });
    expect([readFileSync(t.path("f")), result.includes(name)]).toEqual([after, true]);
    const copy = workspace({ f: before });
    execFileSync("git", ["apply"], { cwd: copy, input: details.patch });
    expect(readTree(copy, "latin1").f).toBe(after.toString("latin1"));
    await t.editor.undo();
    expect(readFileSync(t.path("f"))).toEqual(before);
  },
);

test("an overwrite keeps the encoding, a move too, and text that is copied out is converted", async () => {
  const t = await open(
    { a: bytes("\xe9\n"), b: bytes("\xe8\n"), u: "ü\n" },
    { settings: { unseen: "allow", encoding: "windows-1252" } },
  );
  await t.edit([
    { path: "u", action: "after", source: { path: "a" } },
    { path: "a", new: "à\n" },
    { path: "c", source: { path: "b", move: true } },
  ]);
  expect(readTree(t.cwd, "latin1")).toEqual({ a: "\xe0\n", c: "\xe8\n", u: Buffer.from("ü\né\n").toString("latin1") });
});

test.each([
  ["a character that it lacks", bytes("\xe9k"), "windows-1252", /cannot hold U\+1F600/],
  ["one that would be read back as another", bytes("\x95\x5ck"), "shift_jis", /U\+00A5/, "¥"],
  ["bytes that it would write otherwise", bytes("\xed\x40k"), "shift_jis", /E_NOT_TEXT/],
  ["half a character", Buffer.concat([wide("k"), bytes("x")]), "windows-1252", /E_NOT_TEXT/],
  ["a NUL", bytes("\xe9k\0"), "windows-1252", /E_NOT_TEXT/],
  ["no other encoding allowed", bytes("\xe9k"), "utf-8", /E_NOT_TEXT/],
])("a file is refused for %s", async (_, content, encoding, pattern, text = "😀") => {
  await (await open({ f: content }, { settings: { encoding } })).refused({ path: "f", old: "k", new: text }, pattern);
});

test("eol converts whole files, and anchors hold", async () => {
  const t = await open({ a: "1\r\n2\n3", b: "1\n" });
  const anchors = await t.read("a");
  await t.applied(
    [
      { glob: "*", eol: "CRLF", count: "all" },
      { path: "a", from: anchors[2], new: "two" },
    ],
    { a: "1\r\ntwo\r\n3", b: "1\r\n" },
  );
  for (const step of [{ old: "\r\n", new: "\n" }, { new: "1\n" }, { regex: "\\r$", flags: "m", new: "" }]) {
    await t.read("b");
    expect((await t.edit({ path: "b", ...step })).text).toContain("eol");
  }
  await t.refused({ path: "a", eol: "lf", old: "1", new: "2" }, /a step of its own/);
});

test("a read leaves out a notebook's images, in one line or many, and does not count them as seen", async () => {
  const data = { "image/png": "QUJD".repeat(500), "image/jpeg": Array(50).fill(`${"QUJD".repeat(19)}\n`) };
  const t = await open({ "n.ipynb": JSON.stringify({ data, source: ["plot()"] }, null, 1) });
  const { text } = await t.editor.read({ path: "n.ipynb" });
  expect([text.includes("QUJD"), text.includes("plot()")]).toEqual([false, true]);
  await t.refused({ path: "n.ipynb", new: "{}" }, /E_UNSEEN/);
});

test.each([
  ["keeps a change beside the edit's lines", "a\nB\nc\n", "top\nA\nB\nC\n", "top\nA\nb\nC\n"],
  ["puts removed lines back", "a\nc\n", "a\nc\nd\n", "a\nb\nc\nd\n"],
  ["is refused if they changed the edit's line", "a\nB\nc\n", "a\nB2\nc\n"],
  ["is refused if they wrote where lines were removed", "a\nc\n", "a\nx\nc\n"],
  ["is refused if the edit's line has a twin now", "a\nB\nc\n", "a\nB\nB\nc\n"],
])("undo %s", async (_, written, theirs, expected) => {
  const t = await open({ f: "a\nb\nc\n" }, { settings: { unseen: "allow" } });
  await t.edit({ path: "f", new: written });
  t.write({ f: theirs });
  const { text } = await t.editor.undo();
  expect([t.tree().f, text]).toEqual([
    expected ?? theirs,
    expect.stringMatching(expected ? /Kept later changes in f/ : /E_UNDO_STALE/),
  ]);
});

test("undo is refused if the two changes together would not parse", async () => {
  const t = await open({ "a.js": "let a;\nuse();\n" });
  await t.edit({ path: "a.js", old: "let a", new: "let b" });
  t.write({ "a.js": "let b;\nuse();\nlet a;\n" });
  expect((await t.editor.undo()).text).toContain("E_UNDO_STALE");
});

const LATIN = "# coding: latin-1\nt = 'x'\n";

test.each([
  ["a.py", "#!/bin/python\n# -*- coding: shift_jis -*-\nt = 'x'\n", "春", "\x8f\x74"],
  ["a.py", LATIN, "é", "\xe9"],
  ["a.py", "# coding=cp1251\n# \xd0\xb0\nt = 'x'\n", "я", "\xff"],
  ["a.py", "t = 'x'\n# coding: latin-1\n", "é", "\xc3\xa9"],
  ["a.txt", LATIN, "é", "\xc3\xa9"],
  ["a.xml", "<?xml version='1.0' encoding='windows-1252'?>\n<a b='x'/>\n", "€", "\x80"],
  ["a.xml", "<?xml version='1.0' encoding='utf-16'?>\n<a b='x'/>\n", "é", "\xc3\xa9"],
  ["a.txt", "caf\xe9 'x'\n", "é", "\xe9"],
])("%s with %j takes %s in its own encoding", async (path, before, char, written) => {
  const t = await open({ [path]: bytes(before) });
  await t.edit({ path, old: "'x'", new: `'${char}'` });
  expect(readFileSync(t.path(path), "latin1")).toBe(before.replace("'x'", `'${written}'`));
  await t.editor.undo();
  expect(readFileSync(t.path(path), "latin1")).toBe(before);
});

test.each([
  [LATIN, "€", /iso-8859-1, which cannot hold U\+20AC/],
  ["# coding: ascii\nt = 'x'\n", "é", /ascii, which cannot hold/],
  ["# coding: cp437\nt = 'x'\n", "é", /cp437, which cannot hold/],
  ["# coding: shift_jis\nt = 'x'\n", "①", /shift_jis, which cannot hold/],
  ["# coding: gb2312\nt = 'x'\n", "國", /gb2312, which cannot hold/],
  ["# \xb4\xba\nt = 'x'\n", "ë", /only assumed.*setting `encoding`/],
])("%j does not take %s", async (before, char, pattern) => {
  const t = await open({ "a.py": bytes(before), b: "b\n" });
  const steps = [
    { path: "a.py", old: "'x'", new: `'${char}'` },
    { path: "a.py", old: "t =", new: "u =" },
  ];
  await t.refused(steps, new RegExp(`step 1 .*${pattern.source}`));
});

test("a declaration binds a new file and a changed one, and bytes that stay must suit it", async () => {
  const t = await open({ "a.py": LATIN, "b.py": bytes(LATIN.replace("x", "\xe9")), "c.py": LATIN.replace("x", "é") });
  await t.edit([
    { path: "n.py", new: LATIN.replace("x", "é") },
    { path: "a.py", old: "latin-1\nt = 'x'", new: "utf-8\nt = '€'" },
  ]);
  expect([readFileSync(t.path("n.py"), "latin1"), t.tree()["a.py"]]).toEqual([
    LATIN.replace("x", "\xe9"),
    "# coding: utf-8\nt = '€'\n",
  ]);
  await t.refused({ path: "b.py", old: "latin-1", new: "utf-8" }, /bytes are not in/);
  await t.refused({ path: "b.py", old: "# coding: latin-1\n", new: "" }, /bytes are not in/);
  await t.applied({ path: "c.py", old: "latin-1", new: "utf-8" }, { "c.py": "# coding: utf-8\nt = 'é'\n" });
  await t.read("b.py");
  await t.applied({ path: "b.py", new: "t = 'é'\n" }, { "b.py": "t = 'é'\n" });
});

test("text of an assumed encoding does not move into a file of another", async () => {
  const t = await open({ g: bytes("t=\xb4\xba\n"), u: "u\n" });
  await t.refused({ path: "u", source: { path: "g", from: "t=", move: true } }, /only assumed/);
});
