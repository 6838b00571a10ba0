// No step writes inside `.git`.
import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { snapshot, workspace } from "@multiedit/testkit";
import { expect, onTestFinished, test } from "vitest";
import { openWorkspace } from "../src/index.ts";

async function editorIn(cwd) {
  const { editor, close } = await openWorkspace(cwd, { stateFolder: workspace() });
  onTestFinished(close);
  return editor;
}

test.each([
  { path: ".git/config", new: "x" },
  { path: ".git/config", old: "no such text", new: "x" },
  { path: ".git/HEAD", action: "delete" },
  { path: ".git", action: "delete", count: "all" },
  { path: "sub/../.GIT/hooks/pre-commit", new: "x" },
  { path: "sub/.git", new: "gitdir: ../bare" },
  { path: "link/pre-commit", new: "x" },
  { path: "bare/hooks/pre-commit", new: "x" },
  { path: ".git/hooks/f", source: { path: "sub/f", move: true } },
  { path: ".git/hooks", source: { path: "sub" } },
  { path: "f", source: { path: ".git/config", move: true } },
  { path: "sub/f", action: "rename", new: ".git/hooks/f" },
  { glob: "**/config", old: "true", new: "false", count: "all" },
  { patch: "--- /dev/null\n+++ b/.git/hooks/pre-commit\n@@ -0,0 +1 @@\n+x\n" },
  { patch: "*** Begin Patch\n*** Update File: sub/f\n*** Move to: .git/f\n@@\n-f\n+g\n*** End Patch" },
])("%j is blocked", async (request) => {
  const cwd = workspace({ "sub/f": "f\n" }, { git: true });
  execFileSync("git", ["init", "-q", "--bare", "bare"], { cwd });
  symlinkSync(".git/hooks", join(cwd, "link"));
  const all = () => [snapshot(cwd), snapshot(join(cwd, ".git"))];
  const before = all();
  expect((await (await editorIn(cwd)).edit(request)).text).toContain("E_BLOCKED");
  expect(all()).toEqual(before);
});

test("files beside it, copies out of it, and a work tree that is kept in it can be written", async () => {
  const cwd = workspace({}, { git: true });
  const edits = [".gitignore", ".github/a", "a.git/b"].map((path) => ({ path, source: { path: ".git/HEAD" } }));
  expect((await (await editorIn(cwd)).edit({ edits })).ok).toBe(true);
  execFileSync("git", ["init", "-q", ".git/trees/one"], { cwd });
  const results = [".git/trees/one", ".git/hooks"].map(async (folder) => {
    const editor = await editorIn(join(cwd, folder));
    return (await editor.edit({ path: "a", new: "a" })).ok;
  });
  expect(await Promise.all(results)).toEqual([true, false]);
});
