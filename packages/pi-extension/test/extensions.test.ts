import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { start } from "./setup.ts";

const CHANNEL = "multiedit:draft";
const DRAFT_API = join(import.meta.dirname, "../src/draft.ts");

test.each([
  [true, "b\n"],
  [false, "a\n"],
])("the review example, when the user says %s", async (confirmed, expected) => {
  const t = await start({ f: "a\n" }, { others: [join(import.meta.dirname, "../examples/review-draft.ts")] });
  const result = t.pi.call("propose_edit", { edits: [{ path: "f", old: "a", new: "b" }] });
  const question = await vi.waitUntil(() => t.pi.records.find((record) => record.method === "confirm"), 60_000);
  expect([question.title, question.message, t.tree().f]).toEqual(["Apply +1 -1?", "f\n-1 a\n+1 b", "a\n"]);
  t.pi.process.stdin.write(`${JSON.stringify({ type: "extension_ui_response", id: question.id, confirmed })}\n`);
  expect([(await result).ok, t.tree().f]).toEqual([confirmed, expected]);
});

test("imports and events share one registry, and a draft's operations keep their order", async () => {
  const importer = `import { getDraft, openDraft } from ${JSON.stringify(DRAFT_API)};
    export default (pi) => {
      let ready;
      pi.events.on("multiedit:draft-ready", (event) => (ready = event));
      pi.registerCommand("open", { handler: async (_, context) => context.ui.notify(await openDraft(context.cwd)) });
      pi.registerCommand("get", { handler: async (id, context) => context.ui.notify(JSON.stringify([ready, ...getDraft(id).changes.values()])) });
    };`;
  const t = await start({ f: "a\n" }, { others: [importer] });
  const draftId = await t.command("/open");
  const edit = (id, old, text) => [CHANNEL, { op: "edit", draftId: id, params: { path: "f", old, new: text } }];
  const replies = await t.emit(
    edit(draftId, "a", "b"),
    edit(draftId, "b", "c"),
    [CHANNEL, { op: "summary", draftId }],
    [CHANNEL, { op: "discard", draftId }],
  );
  expect(replies.slice(2)).toEqual([
    { files: [{ path: "f", status: "modified", diff: "-1 a\n+1 c" }], insertions: 1, deletions: 1 },
    { ok: true },
  ]);

  const [opened] = await t.emit([CHANNEL, { op: "open", cwd: t.cwd }]);
  await t.emit(edit(opened.draftId, "a", "z"));
  expect(JSON.parse(await t.command(`/get ${opened.draftId}`))).toEqual([
    { version: 1 },
    { abs: join(t.cwd, "f"), before: "a\n", after: "z\n" },
  ]);
  expect((await t.emit([CHANNEL, { op: "apply", draftId: opened.draftId }]))[0]).toMatchObject({
    ok: true,
    details: { written: true },
  });
  await t.pi.call("undo_last_edit", {});
  expect(t.tree()).toEqual({ f: "a\n" });
});

test("a malformed event gets one reply if it can, and never throws", async () => {
  const t = await start({});
  const [{ draftId }] = await t.emit([CHANNEL, { op: "open", cwd: t.cwd }]);
  const bad = [
    { op: 5 },
    { op: "open" },
    { op: "open", cwd: "/no/such/folder" },
    { op: "edit", draftId },
    { op: "edit", draftId, params: 5 },
    { op: "read", draftId, path: 5 },
    { op: "materialize", draftId, dir: "here" },
  ];
  const unanswerable = [null, 5, { reply: 5 }].flatMap((payload) => [
    [CHANNEL, payload],
    ["anchored-view", payload],
  ]);
  const replies = await t.emit(
    ...unanswerable,
    ["anchored-view", { path: "/a\0b", text: "" }],
    ...bad.map((request) => [CHANNEL, request]),
  );
  expect(replies.map(({ error }) => typeof error)).toEqual(bad.map(() => "string"));
  expect(t.pi.stderr).toBe("");
});

test("pi-lens hears of a mutation before its rows, and its failure fails nothing", async () => {
  const lens = `export default (pi) => {
    const heard = [];
    globalThis[Symbol.for("pi-lens:io-bridge")] = { version: 2, record(entry) { heard.push(entry.mutate ?? entry.read); throw new Error("broken"); } };
    pi.registerCommand("heard", { handler: async (_, context) => context.ui.notify(JSON.stringify(heard)) });
  };`;
  const t = await start({ f: "a\nb\n", g: "" }, { others: [lens] });
  expect(
    (await t.edit({ path: "f", from: "b", new: "c" }, { path: "g", action: "delete" }, { path: "h", new: "" })).ok,
  ).toBe(true);
  expect(JSON.parse(await t.command("/heard"))).toEqual([
    { kind: "edit", ranges: [[2, 2]] },
    { ranges: [[2, 2]], evidence: "disk" },
    { kind: "delete" },
    { kind: "write" },
  ]);
});
