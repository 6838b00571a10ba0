import { expect, test } from "vitest";
import { numbered, open } from "./setup.ts";

const retry = (...edits) => ({ retry: true, edits });
const miss = { path: "f", old: "absent", new: "x" };

test("a retry replaces, drops and adds steps, and can itself be retried", async () => {
  const t = await open({ f: "a\nb\n" });
  const big = { path: "big", new: numbered(80) };
  await t.refused([big, miss, miss], /The call is kept/);
  await t.refused(retry({ step: 2, old: "a", new: "A" }), /^step 3 /m);
  await t.applied(retry({ step: 3, path: "", old: "", new: null }, { path: "f", old: "b", new: "B" }), {
    big: big.new,
    f: "A\nB\n",
  });
});

test("a short call's refusal does not mention retry", async () => {
  expect((await (await open({ f: "a\n" })).edit(miss)).text).not.toContain("retry");
});

test("a retry with nothing kept, or with a step that is not there, is refused by name and loses nothing", async () => {
  const t = await open({ f: "a\n" });
  await t.refused(retry(), /`retry` has no call/);
  await t.refused(miss, /E_NOT_FOUND/);
  await t.refused(retry({ step: 2 }), /`step` 2 is not in the kept call, which has 1/);
  await t.refused(retry({ step: 1 }, { step: 1 }), /twice/);
  await t.applied(retry({ step: 1, old: "a", new: "b" }), { f: "b\n" });
  await t.refused(retry(), /`retry` has no call/);
  await t.refused(miss, /E_NOT_FOUND/);
  await t.editor.undo();
  await t.refused(retry(), /`retry` has no call/);
});

test("a kept step means the line that it meant, though a later read shows another under its number", async () => {
  const t = await open({ f: "a\nb\nc\n" });
  await t.read("f");
  await t.refused([{ path: "f", from: "2", new: "B" }, miss], /step 2/);
  t.write({ f: "top\na\nb\nc\n" });
  await t.read("f");
  await t.applied(retry({ step: 2 }, { path: "f", from: "2", new: "A" }), { f: "top\nA\nB\nc\n" });
});

test("a kept step is checked afresh", async () => {
  const t = await open({ f: "a\nb\n" });
  const anchors = await t.read("f");
  await t.edit({ edits: [{ path: "f", from: anchors[2], new: "B" }], dryRun: true });
  t.write({ f: "a\ntheirs\n" });
  await t.refused(retry(), /E_STALE/);
});

test("a bare retry answers a refusal of unseen text, and keeps the call's switches", async () => {
  const t = await open({ "a.js": "old();\n" });
  await t.refused({ edits: [{ path: "a.js", new: "(" }], allowSyntaxErrors: true }, /E_UNSEEN/);
  await t.applied({ retry: true, edits: [] }, { "a.js": "(" });
});

test("a script's call is not the model's to retry", async () => {
  const t = await open({ f: "a\n" });
  await t.edit({ edits: [{ path: "f", old: "a", new: "b" }], dryRun: true }, { script: "s" });
  await t.refused(retry(), /`retry` has no call/);
});

test("a step that lacks only what a failed one makes says so, and one that is wrong does not", async () => {
  const t = await open({ f: "a\n" });
  const { details } = await t.edit([
    { path: "f", old: "absent", new: "made" },
    { path: "./f", old: "made", new: "x" },
    { path: "f", old: "other", new: "x" },
    { path: "g", old: "made", new: "x" },
  ]);
  expect(details.failures.map(({ message }) => message.startsWith("needs what step 1"))).toEqual([
    false,
    true,
    false,
    false,
  ]);
});
