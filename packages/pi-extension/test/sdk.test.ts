import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { initTheme } from "@earendil-works/pi-coding-agent";
import { visibleWidth } from "@earendil-works/pi-tui";
import { anchorsIn, readTree, workspace } from "@multiedit/testkit";
import { expect, test, vi } from "vitest";
import { createEditTool, createEditToolDefinition, createReadTool, createReadToolDefinition } from "../src/index.ts";
import { withPiQueue } from "../src/queue.ts";

vi.stubEnv("PI_MULTIEDIT_STATE_DIR", workspace());
const textOf = (result) => result.content[0].text;

/** A machine that is only a Map. */
function remote(files) {
  const disk = new Map(Object.entries(files));
  const operations = {
    readFile: async (path) => Buffer.from(disk.get(path)),
    writeFile: async (path, content) =>
      path.endsWith("locked") ? Promise.reject(new Error("denied")) : void disk.set(path, content),
    access: async (path) => (disk.has(path) ? undefined : Promise.reject(new Error("exit 1"))),
  };
  return {
    disk,
    operations,
    full: { ...operations, remove: async (path) => void disk.delete(path), list: async () => [...disk.keys()] },
  };
}

test("read and edit share their views over a file system that is not the disk", async () => {
  const { disk, full: operations } = remote({ "/far/a.ts": "\ufeffa();\r\nb();\r\n", "/far/b.ts": "b();\n" });
  const seen = anchorsIn(textOf(await createReadTool("/far", { operations }).execute("1", { path: "a.ts" })));
  disk.set("/far/a.ts", "\ufeffz();\r\na();\r\nb();\r\n");
  const edits = [
    { path: "a.ts", from: seen[1], new: "x();" },
    { path: "d/c.ts", source: { path: "b.ts", move: true } },
    { glob: "**/*.ts", ast: "b()", new: "y()", count: 2 },
  ];
  expect(textOf(await createEditTool("/far", { operations }).execute("2", { edits }))).toMatch(/^Applied 3 step/);
  expect(Object.fromEntries(disk)).toEqual({ "/far/a.ts": "\ufeffz();\r\nx();\r\ny();\r\n", "/far/d/c.ts": "y();\n" });
});

test.each([
  [{ path: "locked", old: "k", new: "j" }, /E_WRITE.*denied/],
  [{ path: "locked", action: "delete" }, /no `remove`/],
  [{ glob: "*", old: "k", new: "j" }, /no `list`/],
  [{ path: "locked", old: "k ", new: "j" }, /E_NOT_FOUND/],
])("with the three basic operations, %j fails whole", async (step, pattern) => {
  const files = { "/far/a": "k", "/far/locked": "k" };
  const { disk, operations } = remote(files);
  const tool = createEditTool("/far", { operations, matching: { allowFuzzy: false } });
  const result = await tool.execute("1", {
    edits: [{ path: "new", new: "x" }, { path: "a", old: "k", new: "j" }, step],
  });
  expect([result.isError, textOf(result), Object.fromEntries(disk)]).toEqual([
    true,
    expect.stringMatching(pattern),
    files,
  ]);
});

initTheme("dark");
const theme = { fg: (_, text) => text, bold: (text) => text, inverse: (text) => `«${text}»` };
const contextOf = (cwd, more) => ({ cwd, state: {}, expanded: true, isPartial: false, invalidate: vi.fn(), ...more });
const draw = (tool, result, context, width = 80) =>
  tool.renderResult(result, context, theme, context).render(width).join("\n");

test("a call is previewed without being run, and its result is drawn from details", async () => {
  const cwd = workspace({ f: "one two three\nfour\n" });
  const tool = createEditToolDefinition(cwd);
  const args = { edits: [{ path: "f", regex: "one|three", new: "$&s", count: 2 }] };
  const context = contextOf(cwd, { argsComplete: true, isPartial: true });
  tool.renderCall(args, theme, context);
  await vi.waitUntil(() => context.invalidate.mock.calls.length > 0, 60_000);
  const diff = "f +1 -1\n-1 «one» two «three»\n+1 «ones» two «threes»\n 2 four";
  expect([tool.renderCall(args, theme, context).render(80).join("\n"), readTree(cwd).f]).toEqual([
    `edit f\nPreview; not written yet.\n\n${diff}`,
    "one two three\nfour\n",
  ]);
  const stored = JSON.parse(JSON.stringify(await tool.execute("1", args)));
  expect(draw(tool, stored, contextOf(cwd))).toContain(diff);
});

test("each item of a read has a line, and found rows are drawn beside their numbers", async () => {
  const cwd = workspace({ "a.txt": "one\ntwo\n", "b.py": "def total():\n    return 2\n" });
  const tool = createReadToolDefinition(cwd);
  const args = { items: [{ path: "*.txt", find: "tw." }, { symbol: "total" }, { path: "a.txt", lines: "1" }] };
  const context = contextOf(cwd, { args });
  expect(stripVTControlCharacters(tool.renderCall(args, theme, context).render(80).join("\n"))).toBe(
    "read *.txt /tw./\n     total\n     a.txt lines 1",
  );
  const stored = JSON.parse(JSON.stringify(await tool.execute("1", args)));
  expect(stripVTControlCharacters(draw(tool, stored, context))).toBe(
    "\n[a.txt]\n2 two\n[b.py 1-2 of 2]\ndef total():\n    return 2\n[a.txt 1 of 2]\none",
  );
});

test("nothing drawn holds a file's control codes, or is wider than the terminal", async () => {
  const nasty = `\x1b]0;title\x07 \x9b2J ${"語\t".repeat(60)}`;
  const path = "f\x1b[2J.ts";
  const cwd = workspace({ [path]: `// ${nasty} k\n`.repeat(30) });
  const edit = createEditToolDefinition(cwd);
  const read = createReadToolDefinition(cwd);
  const results = [
    [read, await read.execute("1", { path })],
    [read, await read.execute("1", { items: [{ find: "title" }] })],
    [edit, await edit.execute("2", { path, old: "k", new: "j" })],
    [edit, await edit.execute("3", { path, old: "k", new: "j", count: 30 })],
  ];
  for (const [tool, result] of results) {
    for (const expanded of [false, true]) {
      const lines = draw(tool, result, contextOf(cwd, { expanded, args: { path }, isError: result.isError }), 40).split(
        "\n",
      );
      expect(Math.max(...lines.map(visibleWidth))).toBeLessThanOrEqual(40);
      expect(lines.length <= 17).toBe(!expanded);
      expect(lines.map((line) => line.replace(/\p{Cc}\[[\d;]*m/gu, "")).join(" ")).not.toMatch(/\p{Cc}|#[A-Z]{2}:/u);
    }
  }
});

test("two spellings of one file take pi's queue once", async () => {
  const cwd = workspace({ a: "1" });
  symlinkSync("a", join(cwd, "b"));
  expect(await withPiQueue([join(cwd, "a"), join(cwd, "b")], async () => "ran")).toBe("ran");
});
