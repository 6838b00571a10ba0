import { appendFileSync, linkSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { workspace } from "@multiedit/testkit";
import { expect, test } from "vitest";
import { Editor } from "../src/index.ts";
import { open } from "./setup.ts";

/** An editor before each of whose first commits `disturb` runs. */
function disturbed({ editor }, times, disturb) {
  let left = times;
  const commit = (work) =>
    editor.options.commit((real) =>
      work((changes, options) => {
        if (left-- > 0) disturb();
        return real(changes, options);
      }),
    );
  return new Editor({ ...editor.options, commit });
}

test.each([
  [3, /planned again \(3 time/, "b\nx\nx\nx\n"],
  [4, /E_CONFLICT/, "a\nx\nx\nx\nx\n"],
])("after %i conflicts", async (times, pattern, expected) => {
  const t = await open({ f: "a\n" });
  const editor = disturbed(t, times, () => appendFileSync(t.path("f"), "x\n"));
  expect((await editor.edit({ path: "f", old: "a", new: "b" })).text).toMatch(pattern);
  expect(t.tree()).toEqual({ f: expected });
});

test("a file that a new plan brings in is offered to the guards too", async () => {
  const t = await open({ a: "k\n" });
  const editor = disturbed(t, 1, () => t.write({ a: "k k\n", secret: "k\n" }));
  const beforeCommit = async (paths) =>
    paths.includes(t.path("secret")) ? { path: t.path("secret"), reason: "protected" } : undefined;
  const { text, details } = await editor.edit({ glob: "*", old: "k", new: "j", count: "all" }, { beforeCommit });
  expect([text, details.failures]).toEqual([
    expect.stringMatching(/E_BLOCKED\] protected/),
    [{ step: 1, path: "secret", code: "E_BLOCKED" }],
  ]);
  expect(t.tree()).toEqual({ a: "k k\n", secret: "k\n" });
});

test("an abort in the middle of a large commit restores every file", async () => {
  const files = Object.fromEntries(Array.from({ length: 200 }, (_, n) => [`f${n}`, "k\n"]));
  const t = await open(files);
  const control = new AbortController();
  const onProgress = () => Object.values(t.tree()).includes("j\n") && t.tree().f0 === "j\n" && control.abort();
  const { text } = await t.edit(
    { glob: "*", old: "k", new: "j", count: "all" },
    { signal: control.signal, onProgress },
  );
  expect([text, t.tree()]).toEqual(["Nothing was written: the call was aborted.", files]);
});

test("a glob counts a file once, and names the links that it skips", async () => {
  const t = await open({ a: "k\n" }, { git: true });
  symlinkSync("a", t.path("soft"));
  symlinkSync("loop", t.path("loop"));
  linkSync(t.path("a"), t.path("hard"));
  symlinkSync(join(workspace({ x: "k\n" }), "x"), t.path("out"));
  const { text } = await t.applied({ glob: "*", old: "k", new: "j" }, { a: "j\n", hard: "j\n" });
  expect(text).toContain("skipped (links out of the workspace): out");
  await t.refused({ glob: "../*", old: "k", new: "j" }, /E_BAD_REQUEST/);
});

test("without a state folder edits work, and say what is off", async () => {
  const t = await open({ f: "a\n" }, { stateFolder: "/dev/null/state" });
  const seen = await t.read("f");
  expect((await t.applied({ path: "f", from: seen[1], new: "b" }, { f: "b\n" })).text).toMatch(
    /Undo and crash recovery are off/,
  );
  expect((await t.editor.undo()).text).toMatch(/^Nothing was written:[\s\S]*are off/);
});

test("undo by path reverts that whole call, and leaves later ones", async () => {
  const t = await open({ a: "1", b: "1", c: "1" });
  await t.applied({ glob: "{a,b}", old: "1", new: "2", count: 2 }, {});
  await t.applied({ path: "c", old: "1", new: "2" }, {});
  expect((await t.editor.undo("b")).text).toMatch(/^Undid the edit to 2 file/);
  expect(t.tree()).toEqual({ a: "1", b: "1", c: "2" });
  expect((await t.editor.undo("b")).ok).toBe(false);
});

test("a preview writes nothing and shows nothing", async () => {
  const t = await open({ f: "a\n" });
  expect((await t.editor.preview({ path: "f", old: "a", new: "b" })).patch()).toContain("-a\n+b\n");
  expect((await t.editor.preview({ path: "f", new: "b" })).text).toMatch(/E_UNSEEN/);
  await t.refused({ path: "f", new: "b" }, /E_UNSEEN/);
});

test("a syntax error found while staging leaves no file, folder or undo entry", async () => {
  const t = await open({ "a.ts": "a();\n" });
  await t.refused(
    [
      { path: "a.ts", old: "a()", new: "b()" },
      { path: "new/deep/b.ts", new: "b(\n" },
    ],
    /step 2 \(new\/deep\/b.ts\): \[E_SYNTAX\]/,
  );
  expect((await t.editor.undo()).text).toMatch(/nothing to undo/);
});
