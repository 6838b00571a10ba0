// The calls of one message, in real pi.
import { expect, test } from "vitest";
import { start } from "./setup.ts";

const SLOW_FORMATTER = {
  edit: { runProjectCode: "always", applyPatch: true, formatters: { ini: ["sh", "-c", "sleep 0.3; cat"] } },
};
const edit = (old, text) => ["edit", { edits: [{ path: "a.ini", old, new: text }] }];
const CAT = ["bash", { command: "cat a.ini" }];
const UNDO = ["undo_last_edit", {}];
const textsOf = (results) => results.map(({ text }) => text.trim());

test("a command sees the edit, the patch and the undo before it", async () => {
  const t = await start({ "a.ini": "ash\n" }, { settings: SLOW_FORMATTER });
  const patch = ["apply_patch", { input: "*** Begin Patch\n*** Update File: a.ini\n@@\n-ash\n+oak\n*** End Patch" }];
  const seen = [];
  for (const call of [edit("ash", "elm"), UNDO, patch]) seen.push(textsOf(await t.pi.calls([call, CAT]))[1]);
  expect(seen).toEqual(["elm", "ash", "oak"]);
});

test("after a refused edit, commands and undos of that message are skipped, and reads and edits run", async () => {
  const t = await start({ "a.ini": "ash\n" });
  const calls = [CAT, edit("oak", "elm"), CAT, ["read", { path: "a.ini" }], edit("ash", "fir"), UNDO];
  const results = await t.pi.calls(calls);
  expect(results.map(({ ok }) => ok)).toEqual([true, false, false, true, true, false]);
  expect(results[2].text).toBe("Not run: the edit before it in this message was refused.");
  expect(textsOf(await t.pi.calls([CAT]))).toEqual(["fir"]);
  expect(JSON.stringify((await t.pi.request()).messages[0])).toContain("send an edit and its tests together");
});

test("an edit that a guard blocks counts as refused, and so does an undo with an unknown argument", async () => {
  const guard =
    'export default (pi) => pi.on("tool_call", ({ input }) => input.path === "b" ? { block: true, reason: "no" } : undefined);';
  const t = await start({ "a.ini": "ash\n" }, { others: [guard] });
  await t.pi.calls([edit("ash", "elm")]);
  for (const call of [
    ["edit", { edits: [{ path: "b", new: "" }] }],
    ["undo_last_edit", { steps: 2 }],
  ])
    expect((await t.pi.calls([call, CAT]))[1].text).toMatch(/^Not run/);
  expect(t.tree()).toEqual({ "a.ini": "elm\n" });
});
