import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { start } from "./setup.ts";

const GO = { "a.go": "package a\n\nfunc F() {}\n" };
const RENAME = { path: "a.go", symbol: "F", action: "rename", new: "G" };
const MARKER = { languageServers: { go: ["sh", "-c", 'touch "$HOME/ran"'] } };

test("the user is asked once in a call, a yes is kept, and /multiedit shows and changes it", async () => {
  const t = await start(GO, { settings: { edit: MARKER } });
  const questions = () => t.pi.records.filter(({ method }) => method === "confirm").map(({ message }) => message);
  t.pi.answer = () => ({ cancelled: true });
  expect((await t.edit(RENAME, RENAME)).text).toMatch(/E_UNTRUSTED.*\/multiedit trust/);
  expect(questions()).toEqual([expect.stringMatching(new RegExp(`^Let ".*/sh" start, .*"${t.cwd}".*\\?$`))]);
  expect(await t.command("/multiedit status")).toContain("You have not said whether");
  expect(existsSync(join(t.home, "ran"))).toBe(false);

  t.pi.answer = () => ({ confirmed: true });
  expect((await t.edit(RENAME)).text).toContain("E_NO_SERVER");
  await t.restart();
  expect(await t.command("/multiedit status")).toContain(`The code of ${t.cwd} may run.`);
  expect(await t.command("/multiedit trust revoke")).toContain("may not run");
  expect((await t.edit(RENAME)).text).toContain("E_UNTRUSTED");
  await t.command("/multiedit trust");
  expect([(await t.edit(RENAME)).text, questions()]).toEqual([expect.stringContaining("E_NO_SERVER"), []]);
});

test("a project's settings count as they were at the start, but for what /multiedit changes", async () => {
  const t = await start({ ".pi/settings.json": '{"edit": {"lineLabels": "numbers", "runProjectCode": "always"}}' });
  t.write({ ".pi/settings.json": '{"edit": {"guardProbes": false, "bashView": true}}' });
  await t.command("/multiedit bash-view off project");
  await t.pi.rpc({ type: "new_session" });
  const status = await t.command("/multiedit status");
  for (const line of ["lineLabels: numbers (project)", "bashView: false (project)", "guardProbes: true (default)"])
    expect(status).toContain(line);
  expect([status, t.notices()[0]]).toEqual([
    expect.stringContaining("runProjectCode: ask (default)"),
    expect.stringContaining("only your own settings"),
  ]);
});

test("a file that a guard keeps from `read` is not shown by a search, a glob, a refusal, a dry run or a copy", async () => {
  const guard = `export default (pi) => pi.on("tool_call", ({ toolName, input }) =>
    toolName === "read" && input.path.includes("vault/") ? { block: true, reason: "private" } : undefined);`;
  const files = { "vault/k.py": "KEY = 'made-up'\nKEYS = 2\n", "a.py": "KEY = 1\nB = 2\n" };
  const t = await start(files, { others: [guard] });
  const { text } = await t.pi.call("read", { glob: "**/*.py", symbol: "KEY" });
  expect(text).toMatch(/^\[a\.py .*\n.*KEY = 1\n\n\[A guard blocks vault\/k.py: private\]$/);
  expect((await t.pi.call("read", { glob: "**/*.py", symbol: "KEYZ" })).text).not.toContain("KEYS");
  for (const item of [{ find: "KEY" }, { symbol: "KEY" }, { symbol: "KEY", uses: true }]) {
    const found = await t.pi.call("read", { items: [item] });
    expect(found.text).toContain("a.py");
    expect(found.text).not.toMatch(/vault|made-up/);
  }
  for (const request of [
    { edits: [{ glob: "**/k.py", old: "KEY = 'other'", new: "" }] },
    { edits: [{ glob: "**/k.py", old: "KEY =", new: "K =" }], dryRun: true },
    { edits: [{ path: "copy.py", source: { path: "vault/k.py" } }] },
    { edits: [{ path: "copy.py", source: { path: "vault/k.py", symbol: "KEY" } }] },
  ]) {
    const refusal = await t.pi.call("edit", request);
    expect(refusal.text).toContain("E_BLOCKED");
    expect(JSON.stringify(refusal)).not.toContain("made-up");
  }
  // Being offered to a guard shows nothing.
  expect((await t.edit({ path: "a.py", new: "" })).text).toContain("E_UNSEEN");
  expect(t.tree()).toEqual(files);
});
