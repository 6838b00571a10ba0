import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { numbered, open } from "./setup.ts";

const APP = "class App:\n    def run(self):\n        a = 1\n        return a\n\nx = 1\n";
const textOf = async (files, request, settings) =>
  (await (await open(files, { settings })).editor.read(request)).text.replace(/#[A-Z]{2}:/g, "#:");

test.each([
  ["a whole file", { f: "\ufeffa\r\nb" }, {}, "1#:a\n2#:b"],
  ["an empty file", { f: "" }, {}, "[The file is empty.]"],
  [
    "a page",
    { f: numbered(3) },
    { offset: 2, limit: 1 },
    "[f (lines 2-2 of 3 total)]\n2#:line 2\n\n[Use offset=3 to continue.]",
  ],
  [
    "windows that overlap",
    { f: numbered(9) },
    { windows: [{ offset: 9 }, { offset: 2, limit: 2 }, { offset: 1, limit: 2 }], raw: true },
    "[f (lines 1-3 of 9 total)]\nline 1\nline 2\nline 3\n\n[f (lines 9-9 of 9 total)]\nline 9",
  ],
  [
    "past the end",
    { f: "a\n" },
    { offset: 2 },
    "[E_BAD_REQUEST] Line 2 is beyond the end of the file (1 lines total).",
  ],
  ["a missing file", {}, {}, "[E_NO_FILE] f: no such file."],
  ["a folder", { "f/a": "" }, {}, "[E_NO_FILE] f: not a regular file."],
  [
    "UTF-16",
    { f: Buffer.from("a", "utf16le") },
    {},
    "[E_NOT_TEXT] f is binary: 2 bytes. It can be moved, copied or deleted.",
  ],
])("%s", async (_, files, request, expected) => {
  expect(await textOf(files, { path: "f", ...request })).toBe(expected);
});

test("pages of 50 KB cover the file", async () => {
  const t = await open({ f: numbered(1500, (n) => `${n} ${"é".repeat(50)}`) });
  let rows = 0;
  for (let offset = 1; offset; ) {
    const { text } = await t.editor.read({ path: "f", offset });
    expect(Buffer.byteLength(text)).toBeLessThan(51_400);
    rows += text.match(/^\d+#/gm).length;
    offset = Number(/offset=(\d+)/.exec(text)?.[1]);
  }
  expect(rows).toBe(1500);
  await t.applied({ path: "f", new: "" }, { f: "" });
});

test.each([
  [{ offset: 3, limit: 2 }, {}, "[a.py (lines 3-4 of 6 total; in class App > method run (span 2-4))]"],
  [{ offset: 3, limit: 4 }, {}, "[a.py (lines 3-6 of 6 total; starts in class App > method run (span 2-4))]"],
  [{ offset: 6 }, {}, "[a.py (lines 6-6 of 6 total)]"],
  [{ offset: 3, limit: 2 }, { selectionRange: false }, "[a.py (lines 3-4 of 6 total)]"],
])("the note for %j with %j", async (request, settings, note) => {
  expect((await textOf({ "a.py": APP }, { path: "a.py", ...request }, settings)).split("\n")[0]).toBe(note);
});

test("a window follows its anchor", async () => {
  const t = await open({ f: numbered(9) });
  const seen = await t.read("f");
  t.write({ f: `x\ny\n${numbered(9)}` });
  expect(Object.keys(await t.read("f", { windows: [{ around: seen[5], radius: 0 }] }))).toEqual(["7"]);
});

test("a pipe is refused, not waited on", async () => {
  const t = await open({});
  execFileSync("mkfifo", [t.path("f")]);
  expect((await t.editor.read({ path: "f" })).code).toBe("E_NO_FILE");
  expect((await t.edit({ path: "f", new: "x" })).text).toMatch(/not a regular file/);
});

test.each([
  [{ symbol: "f", windows: [{ offset: 1 }] }, /`windows` would be ignored beside `symbol`/],
  [{ outline: true, offset: 2, raw: true }, /`offset`, `raw` would be ignored beside `outline`/],
  [{ windows: [{ around: "1#AB", limit: 3 }] }, /`limit` would be ignored/],
  [{ windows: [{ offset: 1, radius: 3 }] }, /`radius` would be ignored/],
  [{ start_line: 2 }, /`start_line` is not known/],
  [{ symbol: "f", offset: 0, limit: null, windows: [], raw: false, glob: "" }, /1#\w\w:def f/],
])("read of %j answers %s", async (request, pattern) => {
  const t = await open({ "a.py": "def f():\n    pass\n" });
  expect((await t.editor.read({ path: "a.py", ...request })).text).toMatch(pattern);
});
