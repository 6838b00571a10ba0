// `read {items}`: finding and showing many things in one call.
import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { LanguageServers } from "@multiedit/renamer";
import { workspace } from "@multiedit/testkit";
import { expect, onTestFinished, test } from "vitest";
import { numbered, open } from "./setup.ts";

const TANK = "export class Tank {\n  level = 0;\n\n  fill(litres: number) {\n    this.level += litres;\n  }\n}\n";
const USE =
  'import { Tank } from "./tank";\n\nexport function topUp(tank: Tank) {\n  tank.fill(5);\n  tank.fill(6);\n}\n\n[1].fill(0);\n';
const FILES = { "tsconfig.json": "{}", "src/tank.ts": TANK, "src/use.ts": USE, "notes.md": "# Notes\n\none\ntwo\n" };

const read = async (t, ...items) => (await t.editor.read({ items })).text;

test.each([
  [{ symbol: "Tank.fill" }, "[src/tank.ts 4-6 of 7]\n  fill(litres: number) {\n    this.level += litres;\n  }"],
  [{ path: "notes.md", lines: "1,-1" }, "[notes.md 1 of 4]\n# Notes\n[notes.md 4 of 4]\ntwo"],
  [{ path: "notes.md", lines: "3-" }, "[notes.md 3-4 of 4]\none\ntwo"],
  [{ path: "src/*.ts", lines: "1" }, /^\[src\/tank.ts 1 of 7\]\n.*\n\[src\/use.ts 1 of 8\]\n.*$/],
  [{ path: "src" }, "src/tank.ts [7 lines]\nsrc/use.ts [8 lines]"],
  [{ path: "*.md" }, "[notes.md 1-4 of 4]\n# Notes\n\none\ntwo"],
  [{ path: "src/[st]ank.ts", lines: "1" }, "[src/tank.ts 1 of 7]\nexport class Tank {"],
  [
    { path: "src/use.ts", outline: true },
    "[src/use.ts (outline of 8 lines)]\n3:export function topUp(tank: Tank) { [3-6]",
  ],
  [{ find: "\\.fill\\(" }, "[src/use.ts]\n4:tank.fill(5); [in topUp 3-6]\n5:tank.fill(6);\n8:[1].fill(0);"],
  [{ find: "^\\s*fill" }, "[src/tank.ts]\n4:fill(litres: number) { [in Tank.fill 4-6]"],
  [{ find: "(?i)NOTES$" }, "[notes.md]\n1:# Notes [in Notes 1-4]"],
  [{ find: "one(?!\\s)" }, "[notes.md]\n3:one [in Notes 1-4]"],
  [{ find: "one\\ntwo" }, "[notes.md]\n3:one [in Notes 1-4]"],
  [{ find: "one\\s+two" }, "[No line in . matches one\\s+two]"],
  [{ find: "level", symbol: "fill" }, "[src/tank.ts]\n5:this.level += litres; [in Tank.fill 4-6]"],
  [{ find: "\\+= litres", whole: true }, /^\[src\/tank.ts 4-6 of 7; in Tank 1-7\]\n {2}fill/],
  [{ symbol: "Tank.fil" }, /^\[E_NOT_FOUND\].*Nearest: Tank.fill/],
  [{ path: "tanks.ts" }, "[E_NO_FILE] tanks.ts: no such file. Nearest: src/tank.ts."],
  [{ find: "a)(b" }, /E_BAD_REQUEST.*no valid pattern/],
  [{ pattern: "fill" }, /`pattern` is not known/],
  [{ uses: true }, /`uses` needs `symbol`/],
  [{ path: "notes.md", lines: "3-1" }, /ends before it starts/],
  [{ symbol: "Tank", lines: "1" }, /`lines` would be ignored beside `symbol`/],
  [{ path: "..", find: "x" }, /outside the working folder/],
])("%j", async (item, expected) => {
  const text = await read(await open(FILES), item);
  if (typeof expected === "string") expect(text).toBe(expected);
  else expect(text).toMatch(expected);
});

test("a failed item leaves the others, and an unknown argument is named", async () => {
  const t = await open(FILES);
  expect(await read(t, { path: "gone" }, { path: "notes.md", lines: "3" })).toBe(
    "item 1: [E_NO_FILE] gone: no such file.\n[notes.md 3 of 4]\none",
  );
  expect((await t.editor.read({ path: "notes.md", references: true })).text).toMatch(/ignored: references/);
});

test("no line is shown twice, and a search leaves no hole in a declaration", async () => {
  const text = await read(await open(FILES), { find: "litres" }, { symbol: "fill" }, { path: "src/tank.ts" });
  expect(text.match(/this\.level \+= litres/g)).toHaveLength(1);
  expect(text).toContain("[src/tank.ts]\n[4-5: see above or below]");
  expect(text).toContain("  fill(litres: number) {\n    this.level += litres;\n  }");
});

test("items share the page fairly, and only what is shown counts as seen", async () => {
  const t = await open({ a: numbered(900), b: numbered(900), c: "small\n" }, { pageBytes: 2000 });
  const text = await read(t, { path: "a" }, { path: "b" }, { path: "c" });
  const [ofA, ofB] = [...text.matchAll(/^\[[ab] 1-(\d+) of/gm)].map((match) => Number(match[1]));
  expect(Math.abs(ofA - ofB)).toBeLessThan(15);
  expect(Buffer.byteLength(text)).toBeLessThan(2200);
  await t.applied({ path: "c", new: "x\n" }, { c: "x\n" });
  await t.refused({ path: "a", new: "x\n" }, /E_UNSEEN/);
});

test("a row is edited by its number, unless it was cut short", async () => {
  const t = await open({ a: `\tneedle\r\n${"x".repeat(500)} needle ${"y".repeat(500)}\r\n` });
  expect(await read(t, { find: "needle" })).toMatch(/^\[a\]\n1:needle\n2:…x+ needle y+…$/);
  await t.refused({ path: "a", from: "2", new: "b" }, /E_UNSEEN/);
  expect((await t.edit({ path: "a", from: "1", new: "\tb" })).ok).toBe(true);
});

test("a flood shows code before tests, and counts the rest", async () => {
  const t = await open({ "a.test.py": "x = 1\n".repeat(50), "b.py": "x = 1\n".repeat(70) });
  const text = await read(t, { find: "x" });
  expect(text.match(/^\d+:/gm)).toHaveLength(60);
  expect(text).toMatch(/^\[b.py\][\s\S]*\[120 lines in 2 files. Not shown: a.test.py 50, b.py 10\]$/);
});

test("ignored, binary, outside and guarded files are never shown, named or counted", async () => {
  const secret = "def key():\n    pass\n";
  const files = {
    ".gitignore": "ignored.py\n",
    "ignored.py": secret,
    "binary.py": `${secret}\0`,
    "guarded.py": secret,
  };
  const t = await open({ ...files, "open.py": "key()\n" }, { git: true });
  symlinkSync(`${workspace({ "outside.py": secret })}/outside.py`, t.path("out.py"));
  symlinkSync("ignored.py", t.path("in.py"));
  const beforeRead = async (paths) =>
    paths.filter((path) => /guarded/.test(path)).map((path) => ({ path, reason: "no" }));
  const items = [{ find: "key" }, { symbol: "key" }, { symbol: "kex" }, { symbol: "key", uses: true }, { path: "." }];
  const { text } = await t.editor.read({ items }, { beforeRead });
  expect(text).toContain("1:key()");
  expect(text).not.toMatch(/def key|Nearest|(ignored|binary|guarded|out|in)\.py/);
  expect((await t.editor.read({ items: [{ path: "guarded.py" }] }, { beforeRead })).code).toBe("E_BLOCKED");
  expect((await t.editor.read({ items: [{ path: "*.py", lines: "1" }] }, { beforeRead })).text).not.toMatch(/def key/);
});

test.each([true, false])("ruling files out loses no match (in a repository: %s)", async (git) => {
  const filler = Array.from({ length: 250 }, (_, n) => [`filler/${n}.txt`, "nothing\n"]);
  const cells = [{ cell_type: "markdown", id: "a", metadata: {}, source: ['say "getName"'] }];
  const files = {
    ...Object.fromEntries(filler),
    ".gitattributes": "*.min -diff\n",
    ".gitignore": "forced.txt\n",
    "forced.txt": "getName(\n",
    "a.min": "setNam(\n",
    "wide.txt": Buffer.from("\ufeffgetName(\r\n", "utf16le"),
    "crlf.txt": "GETNAME(\r\n",
    "a.ipynb": JSON.stringify({ cells, metadata: {}, nbformat: 4, nbformat_minor: 5 }),
  };
  const t = await open(files, { git });
  if (git) execFileSync("git", ["add", "--force", "forced.txt", "crlf.txt"], { cwd: t.cwd });
  for (const find of ["\\b(get|set)Name?\\(", "(?i)getname\\($", '"getName"', "xyz|Nam", "(xyz)?Nam", "(?!xyz)Nam"]) {
    // An alternative that never matches has no plain text, so every file is read.
    const unnarrowed = await read(t, { find: `${find}|[]` });
    expect(unnarrowed).toMatch(/^\d+:/m);
    expect(await read(t, { find })).toBe(unnarrowed);
    expect(await read(t, { path: "**/*", find })).toBe(unnarrowed);
  }
});

test("a notebook is searched by its cells' source", async () => {
  const outputs = [{ name: "stdout", output_type: "stream", text: ["total\n"] }];
  const cells = [{ cell_type: "code", execution_count: 1, id: "total", metadata: {}, source: ["total = 1"], outputs }];
  const t = await open({ "a.ipynb": JSON.stringify({ cells, metadata: {}, nbformat: 4, nbformat_minor: 5 }) });
  expect(await read(t, { find: "total" })).toBe("[a.ipynb]\n2:total = 1");
});

test("a pattern that runs away costs only its own item", async () => {
  const t = await open({ a: `${"a".repeat(60)}!\n` });
  expect(await read(t, { find: "(a+)+$" }, { path: "a" })).toMatch(/^item 1: \[E_LIMIT\].*\n\[a 1 of 1\]/);
});

test("uses goes by meaning with a server, and by the word without", async () => {
  const cwd = workspace(FILES);
  const servers = new LanguageServers(cwd);
  onTestFinished(() => servers.close());
  const item = { symbol: "Tank.fill", uses: true };
  const rows = "[src/use.ts]\n4:tank.fill(5); [in topUp 3-6]\n5:tank.fill(6);";
  const t = await open(cwd, { serverFor: servers.serverFor.bind(servers) });
  expect(await read(t, item)).toBe(`[Uses of Tank.fill (src/tank.ts 4)]\n${rows}`);
  expect(await read(t, { ...item, path: "src/use.ts" })).toContain(rows);
  expect(await read(await open(cwd), item)).toMatch(
    /by the word, since there is no language server\][\s\S]*\[1\]\.fill/,
  );
});

test("a function is shown whole, and the test of its name by its first line", async () => {
  const t = await open({ "a.test.ts": 'test("go", () => {\n  go();\n});\n', "b.ts": "function go() {}\n" });
  expect(await read(t, { symbol: "go" })).toBe(
    '[b.ts 1 of 1]\nfunction go() {}\n[a.test.ts: also named so]\n1:test("go", () => { [1-3]',
  );
});

test.each([
  ["default", "export default class {\n  a() {}\n}\n"],
  ["default", "export default defineConfig({\n  a: 1,\n});\n"],
  ["default", "export default () => {};\n"],
  ["b", "const { a, x: [b = c], ...rest } = load();\n"],
  ["rest", "export const { a, ...rest } = load();\n"],
  ["one", 'describe("one", () => {\n  it("one", () => {});\n});\n'],
])("%s selects %j", async (symbol, code) => {
  const t = await open({ "a.ts": `const c = 1;\n\n${code}` });
  await t.applied({ path: "a.ts", symbol, action: "delete" }, { "a.ts": "const c = 1;\n" });
});

test("brackets in a glob are a set only where no file has them", async () => {
  const t = await open({ "app/[id]/a.ts": "x\n", "app/i/a.css": "x\n", v1: "x\n", v3: "x\n" });
  await t.refused({ glob: "app/[id]/*.css", old: "x", new: "y" }, /E_NO_FILE/);
  await t.applied({ glob: "v[1-2]", old: "x", new: "y" }, { v1: "y\n", v3: "x\n" });
});

test("a retry step with no selector or text changes only its own fields", async () => {
  const t = await open({ a: "x x\n", b: "x\n" });
  await t.refused({ path: "a", old: "x", new: "y" }, /E_COUNT/);
  await t.applied({ retry: true, edits: [{ step: 1, count: 2 }] }, { a: "y y\n" });
  await t.refused({ path: "c", old: "x", new: "y" }, /E_NO_FILE/);
  await t.applied({ retry: true, edits: [{ step: 1, path: "b", action: "delete" }] }, { b: "\n" });
});

test("a blank line that cat -n showed counts as seen, also where two files have it", async () => {
  const t = await open({ a: "one\n\n", b: "two\n\n" });
  const output = "     1\tone\n     2\t\n     1\ttwo\n     2";
  await t.editor.observeShell({ command: "cat -n a; true && cat -n b; date", output });
  await t.applied(
    [
      { path: "a", new: "x\n" },
      { path: "b", new: "y\n" },
    ],
    { a: "x\n", b: "y\n" },
  );
});
