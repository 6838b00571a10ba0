// Folder steps against the system's own cp, mv and rm, made directly and through a draft.
import { execFileSync } from "node:child_process";
import { lstatSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Conversation, Editor, localDisk } from "@multiedit/editor";
import { mixedWorkspace, snapshot, workspace, writeTree } from "@multiedit/testkit";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { Draft } from "../src/index.ts";

const stateFolder = workspace();
vi.stubEnv("PI_MULTIEDIT_STATE_DIR", stateFolder);

const path = fc.constantFrom("old", "old/img", "old/empty", "lib", "top.bin", "new", "new/img", "x/y", "lib/b.txt");
const step = fc.oneof(
  { weight: 3, arbitrary: fc.record({ path, source: fc.record({ path, move: fc.boolean() }) }) },
  fc.record({ path, action: fc.constant("delete"), count: fc.constant("all") }),
  fc.record({ path: fc.constantFrom("new/n.txt", "old", "old/n.txt"), new: fc.constant("n\n") }),
);

function runInShell(root, { path, source, action, new: text }) {
  const target = join(root, path);
  if (action) return rmSync(target, { recursive: true });
  mkdirSync(dirname(target), { recursive: true });
  if (!source) return writeFileSync(target, text);
  const from = join(root, source.path);
  if (from === target) return;
  const merged = lstatSync(target, { throwIfNoEntry: false })?.isDirectory();
  execFileSync("cp", merged ? ["-R", "--preserve=mode", `${from}/.`, target] : ["-a", from, target]);
  if (source.move) rmSync(from, { recursive: true });
}

/** Where two folders merge, cp gives the target the source's mode, and we leave it its own. */
const withoutFolderModes = (tree) =>
  Object.fromEntries(Object.entries(tree).map(([name, value]) => [name, value.replace(/^folder \d+/, "folder")]));

test("steps on folders do what cp, mv and rm do, in a draft too, and undo takes them back", async () => {
  let applied = 0;
  const property = async (edits) => {
    const cwd = mixedWorkspace();
    const model = mixedWorkspace();
    const drafted = mixedWorkspace();
    const before = snapshot(cwd);
    const disk = await localDisk(cwd, { stateFolder });
    const editor = new Editor({ ...disk, conversation: new Conversation(), settings: () => ({ unseen: "allow" }) });
    const outcome = await editor.edit({ edits });
    const after = snapshot(cwd);
    if (outcome.details.written) expect((await editor.undo()).text).toMatch(/^Undid/);
    expect(snapshot(cwd)).toEqual(before);
    disk.store.close();
    if (!outcome.ok) return;
    applied++;
    for (const edit of edits) runInShell(model, edit);
    // A folder that the call only passed through is never made.
    const passedThrough = (name) => !(name in before) && !(name in after) && /^(x|x\/y|new|old|top\.bin)$/.test(name);
    const expected = Object.entries(withoutFolderModes(snapshot(model))).filter(([name]) => !passedThrough(name));
    expect(withoutFolderModes(after)).toEqual(Object.fromEntries(expected));

    const draft = await Draft.open(drafted);
    for (const edit of edits) expect((await draft.edit({ edits: [edit] })).text).not.toMatch(/^Nothing/);
    const copy = mixedWorkspace();
    await draft.materialize(copy);
    expect((await draft.apply()).text).not.toMatch(/^Nothing/);
    expect([snapshot(drafted), snapshot(copy)].map(withoutFolderModes)).toEqual([after, after].map(withoutFolderModes));
  };
  const numRuns = Number(process.env.FC_FOLDERS ?? 100);
  await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 1, maxLength: 3 }), property), { numRuns });
  expect(applied).toBeGreaterThan(numRuns / 10);
}, 600_000);

test("a file that joins a folder after a draft moved it moves too", async () => {
  const cwd = workspace({ "a/x": "x" });
  const draft = await Draft.open(cwd);
  await draft.edit({ edits: [{ path: "b", source: { path: "a", move: true } }] });
  writeTree(cwd, { "a/y": "y" });
  await draft.apply();
  expect(Object.keys(snapshot(cwd))).toEqual(["b", "b/x", "b/y"]);
});
