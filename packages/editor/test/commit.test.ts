import { appendFileSync, linkSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { workspace } from "@multiedit/testkit";
import { Doc } from "@multiedit/text";
import { expect, test } from "vitest";
import { Editor, editBetween, openWorkspace } from "../src/index.ts";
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
    [{ step: 1, path: "secret", code: "E_BLOCKED", cause: "guard", message: "protected", rows: [] }],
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

test("a preview from inside a hook does not wait for the call that runs it", async () => {
  const t = await open({ f: "a\n" });
  const step = { path: "f", old: "a", new: "b" };
  const patches = [];
  await t.edit(step, { beforeCommit: async () => void patches.push((await t.editor.preview(step)).patch()) });
  expect([patches, t.tree()]).toEqual([[expect.stringContaining("-a\n+b\n")], { f: "b\n" }]);
});

test("a change that was worked out elsewhere meets the gate too", async () => {
  const t = await open({ "a.js": "a();\n" });
  const files = [editBetween(t.cwd, { path: t.path("a.js"), before: Doc.of("a();\n"), after: Doc.of("a(;\n") })];
  const apply = (more) => t.editor.apply(async () => ({ ok: true, files, lead: "Applied to", ...more }));
  expect([(await apply()).details.failures[0].code, t.tree()]).toEqual(["E_SYNTAX", { "a.js": "a();\n" }]);
  const failures = [{ step: 0, path: "", code: "E_BLOCKED", message: "not now" }];
  expect((await t.editor.apply(async () => ({ ok: false, summary: "no.", failures }))).text).toMatch(
    /no\.\s+\[E_BLOCKED\] not now/,
  );
  expect([(await apply({ allowSyntaxErrors: true })).ok, t.tree()]).toEqual([true, { "a.js": "a(;\n" }]);
});

test("warnings are data, with their step and path", async () => {
  const t = await open({ f: "it’s\u00a0a\n", g: "x\n" });
  const edits = [
    { path: "g", old: "x", new: "x", why: "?" },
    { path: "f", old: "it's a", new: "it's" },
  ];
  const { warnings } = (await t.applied(edits, {})).details;
  expect(warnings.map(({ code, step, path }) => [code, step, path])).toEqual([
    ["W_NO_CHANGE", 1, "g"],
    ["W_LOOSE_MATCH", 2, "f"],
    ["W_IGNORED_FIELD", 0, ""],
    ["W_INVISIBLE_REMOVED", 2, "f"],
  ]);
});

test("a workspace opens with one call, takes its settings from the environment, and continues a named conversation", async () => {
  const cwd = workspace({ "a.js": "a();\n" });
  const stateFolder = workspace();
  const notices = [];
  const env = { PI_MULTIEDIT_LINE_LABELS: "numbers", PI_MULTIEDIT_UNSEEN: "maybe" };
  const options = { stateFolder, env, conversation: { name: "c" }, onNotice: (text) => notices.push(text) };
  const first = await openWorkspace(cwd, options);
  expect([(await first.editor.read({ path: "a.js" })).text, notices]).toEqual([
    "1:a();",
    [expect.stringMatching(/unseen .* not "maybe"/)],
  ]);
  const second = await openWorkspace(cwd, options);
  await first.close();
  expect((await second.editor.edit({ path: "a.js", from: "1", new: "b();" })).text).toMatch(/^Applied.*syntax: ok/);
  expect((await second.editor.undo()).ok).toBe(true);
  await second.close();
});
