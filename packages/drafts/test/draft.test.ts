import { chmodSync, linkSync, rmSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { Conversation, Editor, localDisk } from "@multiedit/editor";
import { anchorOf } from "@multiedit/hashline";
import { anchorsIn, readTree, workspace, writeTree } from "@multiedit/testkit";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { Draft } from "../src/index.ts";

const stateFolder = workspace();
vi.stubEnv("PI_MULTIEDIT_STATE_DIR", stateFolder);
const ABC = "a\nb\nc\n";

async function drafted(files, ...calls) {
  const cwd = workspace(files);
  const draft = await Draft.open(cwd);
  for (const call of calls)
    expect((await (call.read ? draft.read({ path: call.read }) : draft.edit(call))).ok).toBe(true);
  return { cwd, draft };
}

test("calls drafted and then applied give the same tree as the same calls made directly", async () => {
  const path = fc.constantFrom("a", "b", "d/c");
  const word = fc.constantFrom("x", "y", "z");
  const line = fc.constantFrom("1", "2", "3", anchorOf(0, "x"), anchorOf(1, "y"), "z");
  const step = fc.oneof(
    fc.record({ path, new: word.map((text) => `${text}\ny\n`), action: fc.constantFrom("replace", "before", "after") }),
    fc.record({ path, action: fc.constant("delete") }),
    fc.record({ glob: fc.constant("**/*"), old: word, new: word, count: fc.constant("all") }),
    fc.record({ path, from: line, new: word, action: fc.constantFrom("replace", "after") }),
    fc.record({ path, source: fc.record({ path, move: fc.boolean() }) }),
  );
  const call = fc.oneof(fc.record({ path }), fc.record({ edits: fc.array(step, { minLength: 1, maxLength: 2 }) }));
  await fc.assert(
    fc.asyncProperty(fc.array(call, { maxLength: 10 }), async (calls) => {
      const files = { a: "x\ny\nz\n", b: "\ufeffx\r\ny", "d/keep": "" };
      const disk = await localDisk(workspace(files), { stateFolder });
      const direct = new Editor({ ...disk, conversation: new Conversation(), settings: () => ({ unseen: "allow" }) });
      const { cwd, draft } = await drafted(files);
      for (const request of calls) {
        const [ours, theirs] = await Promise.all(
          [draft, direct].map((tool) => (request.edits ? tool.edit(request) : tool.read(request))),
        );
        expect(ours.ok).toBe(theirs.ok);
      }
      expect(readTree(cwd)).toEqual(files);
      expect((await draft.apply(direct)).ok).toBe(true);
      expect(readTree(cwd)).toEqual(readTree(disk.cwd));
      disk.store.close();
    }),
    { numRuns: 150 },
  );
});

test("a replay pins numbers, hash-only anchors and the draft's own lines", async () => {
  const { cwd, draft } = await drafted(
    { f: ABC, g: "k\nk\n" },
    { read: "f" },
    { path: "f", from: "1", action: "after", new: "x\ny" },
    { read: "f" },
    { path: "f", from: "3", to: "4", new: "z" },
    { path: "g", from: anchorOf(1, "k"), new: "j" },
  );
  writeTree(cwd, { f: `new\n${ABC}`, g: "new\nk\nk\n" });
  expect((await draft.apply()).text).toMatch(/replayed/);
  expect(readTree(cwd)).toEqual({ f: "new\na\nx\nz\nc\n", g: "new\nk\nj\n" });
  await expect(draft.read({ path: "f" })).rejects.toThrow(/applied or discarded/);
});

test.each([
  ["a created file that now exists", {}, { path: "f", new: "mine" }, "theirs"],
  ["an overwritten file that is gone", { f: ABC }, { path: "f", new: "mine" }, undefined],
  ["an overwritten file that was reformatted", { f: ABC }, { path: "f", new: "mine" }, ` ${ABC}`],
  ["a deleted file that changed", { f: ABC }, { path: "f", action: "delete" }, `${ABC}d\n`],
  ["a range with text ends that changed inside", { f: ABC }, { path: "f", from: "a", to: "c", new: "" }, "a\nx\nc\n"],
  ["text that is now there twice", { f: ABC }, { path: "f", old: "a", new: "" }, ABC + ABC],
])("apply refuses %s, and keeps the draft", async (_, files, call, theirs) => {
  const { cwd, draft } = await drafted(files, { path: "other", new: "x" }, call);
  if (theirs) writeTree(cwd, { f: theirs });
  else rmSync(join(cwd, "f"));
  expect((await draft.apply()).text).toMatch(/^Nothing was written:[\s\S]*f: \[E_CONFLICT\]/);
  expect([readTree(cwd), draft.summary().files.length]).toEqual([theirs ? { f: theirs } : {}, 2]);
});

test("a conversation's anchor is carried through outside and drafted changes", async () => {
  const cwd = workspace({ f: ABC });
  const conversation = new Conversation();
  const seen = anchorsIn((await new Editor({ ...(await localDisk(cwd)), conversation }).read({ path: "f" })).text);
  writeTree(cwd, { f: `x\n${ABC}` });
  const draft = await Draft.open(cwd, { fallback: (path) => conversation.history(path) });
  // Not awaited: operations keep the order of their calls.
  draft.edit({ path: "f", action: "before", new: "y\n" });
  await draft.edit({ path: "f", from: seen[2], new: "B" });
  expect([...draft.changes.values()]).toEqual([{ abs: join(cwd, "f"), before: `x\n${ABC}`, after: "y\nx\na\nB\nc\n" }]);
});

test("a moved file keeps its mode through a draft", async () => {
  const { cwd, draft } = await drafted({ f: ABC });
  chmodSync(join(cwd, "f"), 0o751);
  await draft.edit({ path: "g", source: { path: "f", move: true } });
  await draft.edit({ path: "g", old: "a", new: "x" });
  await draft.apply();
  expect([readTree(cwd), statSync(join(cwd, "g")).mode & 0o777]).toEqual([{ g: "x\nb\nc\n" }, 0o751]);
});

test("materializing never writes through a link into the workspace", async () => {
  const { cwd, draft } = await drafted({ "d/f": ABC }, { path: "d/f", new: "x" });
  const hard = workspace({ "d/keep": "" });
  const soft = workspace();
  linkSync(join(cwd, "d/f"), join(hard, "d/f"));
  symlinkSync(join(cwd, "d"), join(soft, "d"));
  await draft.materialize(hard);
  await expect(draft.materialize(soft)).rejects.toThrow(/through a link/);
  expect([readTree(cwd), readTree(hard)["d/f"]]).toEqual([{ "d/f": ABC }, "x"]);
});

test("a dry run is not kept, and so not replayed", async () => {
  const draft = await Draft.open(workspace({ f: "a\n" }));
  await draft.edit({ dryRun: true, edits: [{ path: "f", old: "a", new: "b" }] });
  expect([draft.requests, draft.changes.size]).toEqual([[], 0]);
});

test("applying meets the gate, which knows of moves and of errors that a call allowed", async () => {
  const cwd = workspace({ "old.js": "broken(;\n" });
  const apply = async (...requests) => {
    const draft = await Draft.open(cwd);
    for (const request of requests) await draft.edit(request);
    return (await draft.apply()).text;
  };
  const move = (from, path) => ({ path, source: { path: from, move: true } });
  expect(await apply({ path: "a.js", new: "a(;" })).toMatch(/E_SYNTAX/);
  expect(await apply({ allowSyntaxErrors: true, edits: [{ path: "a.js", new: "a(;" }] })).toMatch(/^Applied/);
  expect(await apply(move("old.js", "mid.js"), move("mid.js", "new.js"))).toMatch(/^Applied.*no new errors in new.js/);
});

test("a retry in a draft is replayed as the whole call that it stood for", async () => {
  const { cwd, draft } = await drafted({ f: ABC });
  await draft.edit({
    edits: [
      { path: "f", old: "a", new: "A" },
      { path: "f", old: "absent", new: "" },
    ],
  });
  await draft.edit({ retry: true, edits: [{ step: 2 }] });
  writeTree(cwd, { f: `${ABC}theirs\n` });
  await draft.apply();
  expect(readTree(cwd)).toEqual({ f: "A\nb\nc\ntheirs\n" });
});
