import { readdirSync, readFileSync, readlinkSync, watch } from "node:fs";
import { join } from "node:path";
import { workspace } from "@multiedit/testkit";
import { expect, test } from "vitest";
import { start } from "./setup.ts";

const ABC = "a\nb\nc\n";
const NAVIGATE = `export default (pi) => {
  pi.registerCommand("goto", { handler: (id, context) => context.navigateTree(id) });
  pi.registerCommand("again", { handler: (_, context) => context.reload() });
};`;
const usable = async (t, path) => (await t.edit({ path, from: "2", action: "after", new: "" })).ok;

test("views follow the active branch, into a fork and over a reload, and end with the conversation", async () => {
  const t = await start({ f: ABC, g: ABC }, { others: [NAVIGATE] });
  await t.read("f");
  await t.read("g");
  await t.command("/again");
  expect([await usable(t, "f"), await usable(t, "g")]).toEqual([true, true]);

  const secondPrompt = async () => (await t.pi.rpc({ type: "get_fork_messages" })).data.messages[1].entryId;
  await t.command(`/goto ${await secondPrompt()}`);
  expect([await usable(t, "f"), await usable(t, "g")]).toEqual([true, false]);
  await t.pi.rpc({ type: "fork", entryId: await secondPrompt() });
  expect([await usable(t, "f"), await usable(t, "g")]).toEqual([true, false]);
  await t.pi.rpc({ type: "new_session" });
  expect(await usable(t, "f")).toBe(false);
});

test("a read in the same message does not count, and a sibling's edit is carried through", async () => {
  const t = await start({ f: ABC, g: ABC });
  await t.read("g");
  const results = await t.pi.calls([
    ["read", { path: "f" }],
    ["edit", { path: "f", from: "2", new: "x" }],
    ["edit", { path: "g", action: "before", new: "top\n" }],
    ["edit", { path: "g", from: "2", new: "x" }],
  ]);
  expect([results.map(({ ok }) => ok), t.tree()]).toEqual([[true, false, true, true], { f: ABC, g: "top\na\nx\nc\n" }]);
});

test("two pi processes editing one file lose no edit", async () => {
  const shared = { cwd: workspace({ log: "" }), env: { PI_MULTIEDIT_STATE_DIR: workspace() } };
  const both = await Promise.all([start({}, shared), start({}, shared)]);
  const lines = (who) => Array.from({ length: 60 }, (_, n) => `${who}-${n}`);
  const results = await Promise.all(
    both.map((t, who) =>
      t.pi.calls(lines(who).map((line) => ["edit", { path: "log", action: "after", new: `${line}\n` }])),
    ),
  );
  expect(results.flat().filter(({ ok }) => !ok)).toEqual([]);
  expect(both[0].tree().log.trim().split("\n").sort()).toEqual([...lines(0), ...lines(1)].sort());
});

test("pi killed in the middle of 400 files is rolled back by the next start, which says so", async () => {
  const files = Object.fromEntries(Array.from({ length: 400 }, (_, n) => [`f${n}`, "old\n"]));
  const t = await start(files);
  const watcher = watch(t.cwd, (_, name) => name === "f0" && t.pi.process.kill("SIGKILL"));
  await expect(t.edit({ glob: "*", old: "old", new: "new", count: 400 })).rejects.toThrow(/pi exited/);
  watcher.close();
  expect(readFileSync(join(t.cwd, "f0"), "utf8")).toBe("new\n");
  await t.restart();
  expect(t.tree()).toEqual(files);
  expect(t.notices()).toEqual([expect.stringMatching(/rolled back an interrupted edit/)]);
});

test("settings come from both layers and the environment; a bad one is named once", async () => {
  const t = await start(
    { ".pi/settings.json": '{\n\t"theme": "dark",\n\t"piEdit": { "lens": "off", "fuzzyThreshold": 7 }\n}\n', f: ABC },
    {
      settings: { edit: { lens: "on", bashView: false, lineLabels: "anchors" } },
      env: { PI_MULTIEDIT_LINE_LABELS: "numbers" },
    },
  );
  expect((await t.pi.call("read", { path: "f" })).text).toBe("1:a\n2:b\n3:c");
  expect(t.notices()).toEqual([expect.stringMatching(/fuzzyThreshold .* not 7; using 0.95/)]);
  const lines = (await t.command("/multiedit")).split("\n");
  expect(lines).toEqual(
    expect.arrayContaining([
      "lens: off (project)",
      "bashView: false (global)",
      "lineLabels: numbers (environment)",
      "fuzzyThreshold: 0.95 (default)",
    ]),
  );

  expect(await t.command("/multiedit bash-view on project")).toMatch(/bashView: true \(project\)/);
  expect(t.tree()[".pi/settings.json"]).toBe(
    '{\n\t"theme": "dark",\n\t"piEdit": { "lens": "off", "fuzzyThreshold": 7, "bashView": true }\n}\n',
  );
  expect(await t.command("/multiedit lens auto global")).toMatch(/the project value wins/);
  expect(await t.command("/multiedit lens sideways")).toMatch(/^Usage/);
  expect(await t.command("/multiedit status")).toMatch(/recovery are on/);
});

test("an untrusted project's settings are not read", async () => {
  const t = await start({ ".pi/settings.json": '{"edit":{"guardProbes":false}}' }, { args: ["--no-approve"] });
  expect(await t.command("/multiedit")).toContain("guardProbes: true (default)");
});

test.runIf(process.platform === "linux")("the store is closed with its conversation", async () => {
  const t = await start({ f: "" });
  const counts = [];
  for (let n = 0; n < 3; n++) {
    await t.edit({ path: "f", action: "after", new: "x" });
    const folder = `/proc/${t.pi.process.pid}/fd`;
    const targets = await Promise.allSettled(readdirSync(folder).map(async (fd) => readlinkSync(join(folder, fd))));
    counts.push(targets.filter(({ value }) => value?.includes("store.db")).length);
    await t.pi.rpc({ type: "new_session" });
  }
  expect(counts).toEqual([3, 3, 3]);
});

test("/multiedit forget removes the history, and editing goes on", async () => {
  const t = await start({ f: "a\n" });
  await t.edit({ path: "f", old: "a", new: "b" });
  expect(await t.command("/multiedit forget")).toMatch(/^Forgot 1 edit/);
  expect((await t.pi.call("undo_last_edit", {})).text).toMatch(/history is gone/);
  await t.edit({ path: "f", old: "b", new: "c" });
  expect([(await t.pi.call("undo_last_edit", {})).ok, t.tree()]).toEqual([true, { f: "b\n" }]);
});

test("text that pi's compaction has dropped is not seen", async () => {
  const t = await start(
    { f: "a line that matters\n".repeat(300) },
    { settings: { compaction: { keepRecentTokens: 200 } } },
  );
  await t.read("f");
  for (let n = 0; n < 3; n++) await t.pi.call("bash", { command: "seq 400" });
  await t.pi.rpc({ type: "compact" });
  expect((await t.edit({ path: "f", new: "from memory\n" })).text).toMatch(/E_UNSEEN/);
});
