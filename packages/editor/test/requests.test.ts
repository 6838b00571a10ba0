// Requests are taken at their word, and the advice of a refusal works.
import { execFileSync } from "node:child_process";
import { chmodSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { readTree, workspace } from "@multiedit/testkit";
import { expect, test } from "vitest";
import { Conversation, Editor, localDisk } from "../src/index.ts";
import { numbered, open } from "./setup.ts";

const git = (cwd, ...args) =>
  execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@example.invalid", ...args], { cwd, stdio: "pipe" });
const swap = { old: "k", new: "j", count: "all" };

test.each([
  { dryRun: true, edits: [{ path: "f", ...swap }] },
  { dry_run: "true", path: "f", ...swap },
  { edits: [{ path: "f", ...swap, preview: true }] },
  { edits: JSON.stringify([{ path: "f", ...swap, dryRun: 1 }]) },
])("%j gives the result, and changes no file, view or history", async (request) => {
  const t = await open({ f: "k\n" });
  const { ok, text, details } = await t.editor.edit(request);
  expect([ok, details.written, details.patch, t.tree()]).toEqual([
    true,
    false,
    expect.stringContaining("-k\n+j\n"),
    { f: "k\n" },
  ]);
  expect(text).toMatch(/^Dry run: .*nothing was written.*\nf {2}\+1 -1$/);
  await t.refused({ path: "f", from: "1", new: "x" }, /E_UNSEEN/);
  expect((await t.editor.undo()).ok).toBe(false);
});

test("a dry run meets the gate, and a false one writes", async () => {
  const t = await open({ "a.js": "k;\n" });
  await t.refused({ dryRun: true, edits: [{ path: "a.js", old: "k", new: "(" }] }, /E_SYNTAX/);
  await t.applied({ dryRun: false, edits: [{ path: "a.js", ...swap, preview: "" }] }, { "a.js": "j;\n" });
});

test.each([
  ["vendor/**", "a.test.ts a.ts src/b.test.ts src/vendor/c.ts"],
  ["vendor/", "a.test.ts a.ts src/b.test.ts"],
  ["/vendor", "a.test.ts a.ts src/b.test.ts src/vendor/c.ts"],
  [["*.test.ts", "src/vendor"], "a.ts vendor/d.ts"],
  ['["!**/vendor/**"]', "a.test.ts a.ts src/b.test.ts"],
])("exclude %j leaves %s", async (exclude, expected) => {
  const names = ["a.ts", "a.test.ts", "src/b.test.ts", "src/vendor/c.ts", "vendor/d.ts"];
  const t = await open(Object.fromEntries(names.map((name) => [name, "k"])));
  const { details } = await t.applied({ glob: "**/*.ts", exclude, ...swap }, {});
  expect(details.files.map(({ path }) => path).join(" ")).toBe(expected);
});

test("an exclude that cannot count is refused or named", async () => {
  const t = await open({ f: "k" });
  await t.refused({ path: "f", exclude: "f", ...swap }, /`exclude` needs `glob`/);
  await t.refused({ exclude: "f", edits: [{ glob: "*", ...swap }] }, /inside a step/);
  expect((await t.applied({ glob: "*", exclude: "g", ...swap }, {})).text).toMatch(/left out nothing: g/);
});

test.each([
  { start_line: 2 },
  { endLine: 2 },
  { occurrence: 0 },
  { only: "first" },
  { ignore: ["a"] },
  { line_range: [1, 2] },
  { apply: false },
])("%j is refused, in a step and beside the steps", async (extra) => {
  const t = await open({ f: "k\nk\n" });
  const named = new RegExp(`\`${Object.keys(extra)}\` is not known`);
  await t.refused({ path: "f", ...swap, ...extra }, named);
  await t.refused({ ...extra, edits: [{ path: "f", ...swap }] }, named);
});

test("other unknown keys, and narrowing ones that are off, are ignored and named", async () => {
  const t = await open({ f: "k" });
  const { text } = await t.applied({ path: "f", ...swap, description: "d", only: false, start_line: null }, { f: "j" });
  expect(text).toMatch(/ignored unknown field\(s\): description, only/);
});

test("a model that fills every field appends at once, and overwrites or deletes by repeating the very step", async () => {
  const t = await open({ f: "a\n", g: "unseen\n" });
  const blank = { glob: "", exclude: [], old: "", from: "", to: "", regex: null, ast: "", json: "", count: 0 };
  await t.applied({ ...blank, path: "f", action: "before", new: "top\n" }, { f: "top\na\n" });
  await t.refused({ ...blank, path: "f", action: "delete", new: "" }, /the same step passes/);
  await t.applied({ ...blank, path: "f", action: "delete", new: "" }, {});
  for (const text of ["x\n", "y\n"]) await t.refused({ ...blank, path: "g", new: text }, /the same step passes/);
  await t.applied({ ...blank, path: "g", new: "y\n" }, {});
  expect(t.tree()).toEqual({ g: "y\n" });
});

test.each([
  "// ... existing code ...",
  "# ... rest of the function unchanged",
  "/* ... */",
  "  {/* other props ... */}",
  "<!-- rest of the file remains the same -->",
  "// (previous code unchanged)",
  "-- …",
  "... existing code ...",
  "go(); // ... rest unchanged",
])("%j in place of more lines is refused", async (comment) => {
  const t = await open({ f: numbered(5) });
  const seen = await t.read("f");
  for (const selector of [{}, { from: seen[1], to: seen[4] }, { old: numbered(3) }])
    await t.refused({ path: "f", ...selector, new: `line 1\n${comment}\n` }, /E_PLACEHOLDER/);
  await t.applied({ path: "f", from: seen[5], new: `line 5\n${comment}\n` }, {});
  await t.applied({ literal: true, edits: [{ path: "f", from: seen[1], to: seen[4], new: comment }] }, {});
});

test.each([
  "...",
  "f(...rest)",
  "// Wait for the rest of the file to load",
  "# Existing users keep their role",
  "// and so it goes...",
  "# Other options",
])("%j is no placeholder", async (line) => {
  await (await open({ f: numbered(3) })).applied({ path: "f", old: numbered(3), new: `${line}\n` }, { f: `${line}\n` });
});

test.each([
  ["“a” “b” – c\n", '"a" "b" - c', '"x" "y" - d', "“x” “y” – d\n"],
  ["one\u00a0two\n", "one two", "un deux", "un\u00a0deux\n"],
  ["cafe\u0301 it’s\n", "café it's", "cafés it's", "cafe\u0301s it’s\n"],
  ["f(‘a’, ‘b’)  \ng\n", "f('a', 'b')\ng", "f('a',\n  'b', 'c')\ng", "f(‘a’,\n  ‘b’, 'c')  \ng\n"],
  ["\tif ‘a’:\n\t\tb\n", "if 'a':\n  b", "if 'a' or c:\n  b", "\tif ‘a’ or c:\n\t\tb\n"],
  ["wait… it’s\n", "wait... it's", "wait. it's", "wait. it's\n"],
])("in %j, the loose match %j to %j keeps what it leaves alone", async (text, old, next, expected) => {
  await (await open({ f: text })).applied({ path: "f", old, new: next }, { f: expected });
});

test("a near match forgives a number on any line but the first", async () => {
  const job = (id, wait, retries) =>
    `job(${id}, {\n  queue: "default-long-running",\n  wait: ${wait},\n  retries: ${retries},\n});\n`;
  const t = await open({ "j.js": job(41, 5, 3) });
  await t.refused({ path: "j.js", old: job(42, 5, 3), new: job(42, 5, 0) }, /E_NOT_FOUND/);
  await t.applied({ path: "j.js", old: job(41, 6, 3), new: job(41, 6, 0) }, { "j.js": job(41, 5, 0) });
});

test("a step that changes nothing is named", async () => {
  const t = await open({ f: "a b" });
  const { text } = await t.applied(
    [
      { path: "f", old: "a", new: "c" },
      { path: "f", regex: "b", new: "$&" },
    ],
    {},
  );
  expect(text).toMatch(/step 2: no change/);
});

test("a glob names the submodules and repositories that it could have matched in, and enters one that it starts in", async () => {
  const t = await open(
    { "a.txt": "k", "libs/sub/b.txt": "k", "libs/loose/c.txt": "k", "tools/x/d.txt": "k" },
    { git: true },
  );
  for (const folder of ["libs/sub", "libs/loose", "tools/x"])
    for (const args of [
      ["init", "-q"],
      ["add", "."],
      ["commit", "-qm", "a"],
    ])
      git(t.path(folder), ...args);
  git(t.cwd, "add", "libs/sub");
  await t.refused({ glob: "libs/*/*.txt", ...swap }, /other repositories.*: libs\/loose, libs\/sub\)/);
  expect((await t.edit({ dryRun: true, edits: [{ glob: "*.txt", ...swap }] })).text).not.toMatch(/repositories/);
  expect((await t.applied({ glob: "**/*.txt", exclude: "tools", ...swap }, {})).text).toMatch(
    /: libs\/loose, libs\/sub\n/,
  );
  await t.applied({ glob: "libs/sub/*.txt", ...swap }, { "libs/sub/b.txt": "j" });
});

test.each([
  ["f{9..11}", "f10 f11 f9"],
  ["g{08..10}", "g09"],
  ["f{1..11..9}", "f1 f10"],
  ["\\[id\\]/*", "[id]/p"],
  ["*/\\[x\\].ts", "d/[x].ts"],
  ["[id]/\\*", ""],
])("the glob %s matches %j", async (glob, expected) => {
  const t = await open(
    Object.fromEntries(["f1", "f9", "f10", "f11", "f12", "g09", "g9", "[id]/p", "d/[x].ts"].map((name) => [name, "k"])),
  );
  expect((await t.edit({ glob, ...swap })).details.files.map(({ path }) => path).join(" ")).toBe(expected);
});

test("a glob skips a binary file over the size limit, and refuses an endless range", async () => {
  const t = await open({ f: "k", film: "" });
  truncateSync(t.path("film"), 600 << 20);
  expect((await t.edit({ glob: "*", ...swap })).text).toMatch(/^Applied[\s\S]*not text\): film/);
  expect((await t.edit({ glob: "{1..999999999}", ...swap })).text).toMatch(/E_BAD_REQUEST.*range/);
});

test("refusals give advice that works", async () => {
  const t = await open({ f: "a\n\n\nb", "a.json": '{"a~2": 1}' });
  const { text } = await t.refused({ path: "f", old: "\n\n", new: "\n" }, /fits 2 places. Add text/);
  expect(text).not.toMatch(/count/);
  await t.refused({ path: "f", regex: "^b", new: "c" }, /add "m" to `flags`/);
  await t.refused({ path: "a.json", json: "/a~2", new: 2 }, /written ~0/);
  const edits = [
    { path: "f", old: "a\n\n", new: "a\n" },
    { path: "f", regex: "^b", flags: "m", new: "c" },
    { path: "a.json", json: "/a~02", new: 2 },
  ];
  await t.applied(edits, { f: "a\n\nc", "a.json": '{"a~2": 2}' });
});

test("line 0 and an impossible path are refused, not thrown", async () => {
  const t = await open({ f: "a\n" });
  expect((await t.editor.read({ path: "f", windows: [{ around: "0", radius: 0 }] })).code).toBe("E_BAD_REQUEST");
  await t.refused({ path: "f", from: "0", new: "x" }, /^Nothing was written/);
  for (const path of ["x".repeat(5000), "a\0b"]) expect((await t.editor.undo(path)).text).toMatch(/cannot be opened/);
});

test("below the repository's root, git applies the patch of empty and executable files too", async () => {
  const cwd = join(workspace({ "sub/run": "x\n", "sub/empty": "", "sub/f": "k\n" }, { git: true }), "sub");
  chmodSync(join(cwd, "run"), 0o755);
  const editor = new Editor({
    ...(await localDisk(cwd, { stateFolder: workspace() })),
    conversation: new Conversation(),
  });
  const edits = [
    { path: "bin", source: { path: "run", move: true } },
    { path: "empty", action: "delete" },
    { path: "made", new: "" },
    { path: "f", ...swap },
  ];
  execFileSync("git", ["apply"], { cwd, input: (await editor.edit({ dryRun: true, edits })).details.patch });
  expect(readTree(cwd)).toEqual({ bin: "x\n", made: "", f: "j\n" });
});
