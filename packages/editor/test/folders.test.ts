import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync } from "node:fs";
import { mixedWorkspace, snapshot } from "@multiedit/testkit";
import { expect, test } from "vitest";
import { open } from "./setup.ts";

const move = (from, path) => ({ path, source: { path: from, move: true } });
const renamed = (tree, to) =>
  Object.fromEntries(Object.entries(tree).map(([name, value]) => [name.replace(/^old/, to), value]));

test("a folder moves with its modes, links and empty folders, past the guards, and comes back", async () => {
  const t = await open(mixedWorkspace());
  const before = snapshot(t.cwd);
  const offered = [];
  await t.edit(move("old/", "new/"), { beforeCommit: async (paths) => void offered.push(...paths) });
  expect(snapshot(t.cwd)).toEqual(renamed(before, "new"));
  expect(offered).toEqual(expect.arrayContaining(["old/run.log", "new/img/p.png", "old/empty", "new/out"].map(t.path)));
  await t.editor.undo();
  expect(snapshot(t.cwd)).toEqual(before);
});

test("git applies the patch of binary files and links", async () => {
  const t = await open(mixedWorkspace());
  const other = mixedWorkspace();
  const { details } = await t.edit([move("old", "new"), move("top.bin", "lib/top.bin")]);
  execFileSync("git", ["apply", "-"], { cwd: other, input: details.patch, stdio: "pipe" });
  const filesOf = (root) =>
    Object.entries(snapshot(root)).flatMap(([name, value]) =>
      value.startsWith("folder") ? [] : `${name} ${value.replace(/^file \d+/, "")}`,
    );
  expect(filesOf(other)).toEqual(filesOf(t.cwd));
});

test("a glob after a move sees the files that it saw before", async () => {
  const t = await open(mixedWorkspace());
  await t.applied([move("old", "new"), { glob: "new/*", old: "a", new: "z" }], {
    "new/a.sh": "z\n",
    "new/run.log": "a\n",
  });
});

test.each([
  [{ path: "old", action: "delete" }, /E_COUNT.*8 file/],
  [{ path: "old", action: "delete", count: 7 }, /E_COUNT.*8 file/],
  [{ path: ".", action: "delete", count: "all" }, /working folder/],
  [{ path: "..", action: "delete", count: "all" }, /working folder/],
  [{ path: ".git/refs", action: "delete", count: "all" }, /`\.git`/],
  [move("old", ".git/old"), /`\.git`/],
  [move("old", "old/img/x"), /into itself/],
  [move("old", "top.bin"), /already there/],
  [move("top.bin", "lib/b.txt"), /already there/],
  [move("lib/b.txt", "top.bin"), /already there/],
  [move("old/out", "x"), /symbolic link/],
  [{ path: "old/out/", action: "delete", count: "all" }, /symbolic link/],
  [{ path: "lib/b.txt", action: "after", source: { path: "top.bin" } }, /E_NOT_TEXT/],
  [{ path: "lib/b.txt", action: "after", source: { path: "old" } }, /takes only `path`/],
  [{ path: "top.bin", new: "text" }, /E_NOT_TEXT/],
  [[move("old", "new"), { path: "new/out/x", new: "x" }], /through a link/],
])("%j is refused", async (steps, pattern) => {
  await (await open(mixedWorkspace())).refused(steps, pattern);
});

test("a folder that holds a repository, or files that changed since they were seen, is not deleted", async () => {
  const t = await open({ "d/a": "a\n", "d/b": "b\n", "r/.git/HEAD": "" });
  await t.refused({ path: "r", action: "delete", count: "all" }, /r\/\.git/);
  for (const name of ["d/a", "d/b"]) await t.read(name);
  t.write({ "d/a": "a2\n", "d/b": "b2\n" });
  await t.refused({ path: "d", action: "delete", count: 2 }, /E_STALE[\s\S]*a2[\s\S]*b2/);
  await t.edit({ path: "d", action: "delete", count: 2 });
  expect(t.tree()).toEqual({ "r/.git/HEAD": "" });
});

test("a folder that takes a freed name keeps its own mode, and undo gives the old one back", async () => {
  const t = await open({ "a/secret": "s\n", "a/in/k": "k\n", "b/x": "x\n", "b/in/y": "y\n" });
  for (const name of ["a", "a/in"]) chmodSync(t.path(name), 0o700);
  const before = snapshot(t.cwd);
  await t.edit([{ path: "b", action: "delete", count: "all" }, move("a", "b")]);
  expect(snapshot(t.cwd)).toEqual({
    b: "folder 700",
    "b/in": "folder 700",
    "b/in/k": "file 644 k\n",
    "b/secret": "file 644 s\n",
  });
  await t.editor.undo();
  expect(snapshot(t.cwd)).toEqual(before);
});

test("undo restores a file that became a folder of empty folders", async () => {
  const t = await open({ a: "keep\n" });
  mkdirSync(t.path("e/inner"), { recursive: true });
  const before = snapshot(t.cwd);
  await t.applied([{ path: "a", action: "delete" }, move("e", "a")], { "a/inner/": "" });
  expect((await t.editor.undo()).text).toMatch(/^Undid/);
  expect(snapshot(t.cwd)).toEqual(before);
});

test("the folders that a patch empties go, and come back by undo", async () => {
  const t = await open({ "d/e/f": "1\n", "k/f": "1\n", "k/g": "2\n" });
  const before = snapshot(t.cwd);
  await t.editor.edit({ patch: "*** Begin Patch\n*** Delete File: d/e/f\n*** Delete File: k/f\n*** End Patch\n" });
  expect(t.tree()).toEqual({ "k/g": "2\n" });
  await t.editor.undo();
  expect(snapshot(t.cwd)).toEqual(before);
});
