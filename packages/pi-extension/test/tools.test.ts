import { cpSync, realpathSync } from "node:fs";
import { join } from "node:path";
import {
  anchorsIn,
  hasProgram,
  PI_PACKAGE,
  REPOSITORY,
  readTree,
  runMainJob,
  sampleProject,
  workspace,
} from "@multiedit/testkit";
import { expect, test } from "vitest";
import { start } from "./setup.ts";

test("the main job lands, and undo takes it back", async () => {
  const t = await start({}, { cwd: sampleProject() });
  const before = t.tree();
  const { result } = await runMainJob(t.pi);
  expect(result.text).toMatch(
    /^Applied 4 step\(s\) to 4 file\(s\); re-read from disk: identical; syntax: ok \(4 file\(s\)\); types: ok/,
  );
  expect(t.tree()).toEqual({
    ...before,
    "src/users.ts":
      'import { repo } from "./repo.ts";\n\nexport function fetchUser(id: string) {\n  return repo.get("users", id);\n}\n',
    "src/orders.ts": before["src/orders.ts"].replace("find", "get"),
    "src/carts.ts":
      'import { repo } from "./repo.ts";\n\nexport const fetchCart = (id: string) => repo.get("carts", id);\n',
    "modules.json": before["modules.json"].replace(
      'orders.ts" }',
      'orders.ts" },\n    { "name": "carts", "path": "src/carts.ts" }',
    ),
  });
  expect(await t.command("/multiedit undo")).toMatch(/^Undid/);
  expect(t.tree()).toEqual(before);
  expect(JSON.stringify((await t.pi.request()).messages)).toContain("The user undid your last edit");
});

test("the description names every field, and its example runs", async () => {
  const t = await start({ "a.ts": "export const parse = () => find(1);\n" });
  const { tools } = await t.pi.request();
  const fields = (schema) =>
    Object.entries((schema.items ?? schema).properties ?? {}).flatMap(([name, inner]) => [name, ...fields(inner)]);
  for (const { name, description, parameters } of tools
    .map((tool) => tool.function)
    .filter((tool) => tool.name !== "bash")) {
    for (const field of fields(parameters)) expect(description, name).toMatch(new RegExp(`\\b${field}\\b`));
  }
  const { description } = tools.find((tool) => tool.function.name === "edit").function;
  await t.pi.call("edit", JSON.parse(description.split("Example: ")[1]));
  expect(t.tree()).toEqual({ "a.ts": "", "b.ts": "export const parse = () => get(1);\n" });
});

test("pi passes JSON values on as they are, and never gets to refuse a call itself", async () => {
  const t = await start({ "a.json": "[]" });
  const values = ["1", 1, 1.5, "true", false, null, "null", "", [], [null], { a: null }];
  await t.edit(...values.map((value) => ({ path: "a.json", json: "/-", new: value })));
  expect(JSON.parse(t.tree()["a.json"])).toEqual(values);
  const { ok, text, details } = await t.edit(
    { path: "a.json", old: "x", new: "y", action: "smash" },
    { path: ["a"], new: "" },
    { path: "a.json", old: "zz", new: "" },
  );
  expect([ok, details.failures.map(({ code }) => code)]).toEqual([
    false,
    ["E_BAD_REQUEST", "E_BAD_REQUEST", "E_NOT_FOUND"],
  ]);
  expect(text).toMatch(/^Nothing was written: 3 of 3/);
});

test("write is sent to edit, unless it is kept or edit is off", async () => {
  const t = await start({});
  expect((await t.pi.call("write", { path: "a", content: "x" })).text).toMatch(/Call `edit`/);
  expect([t.tree(), await t.tools()]).toEqual([{}, ["read", "bash", "edit", "undo_last_edit"]]);
  t.write({ ".pi/settings.json": '{"edit":{"withdrawWrite":false}}' });
  await t.restart();
  expect(await t.tools()).toContain("write");
  const readOnly = await start({}, { args: ["--tools", "read,write,undo_last_edit"] });
  expect(await readOnly.tools()).toEqual(["read", "write"]);
  expect((await readOnly.pi.call("undo_last_edit", {})).text).toMatch(/unavailable/);
});

test("text that is not UTF-8 is read in its encoding, and a binary file is described in one line", async () => {
  const t = await start({ "a.txt": Buffer.from("café\n", "latin1"), "a.bin": Buffer.alloc(30_000) });
  expect((await t.pi.call("read", { path: "a.txt" })).text).toBe("[Encoding windows-1252: a.txt]\n1#JP:café");
  expect((await t.pi.call("read", { path: "a.bin" })).text).toMatch(/^.*binary.*$/);
});

test("a grammar that the user installed checks its language", async () => {
  const home = workspace();
  const scope = join(home, ".pi/agent/npm/node_modules/@ast-grep");
  const t = await start({ "a.rb": "def f\n  g(1)\nend\n" }, { home });
  expect((await t.edit({ path: "a.rb", old: "1", new: "2" })).text).toMatch(/syntax: not checked/);
  const installed = join(
    realpathSync(join(REPOSITORY, "packages/pi-extension/node_modules/@ast-grep/lang-ruby")),
    "..",
  );
  for (const name of ["lang-ruby", "setup-lang"])
    cpSync(join(installed, name), join(scope, name), { recursive: true, dereference: true });
  expect((await t.edit({ path: "a.rb", old: "end\n", new: "" })).text).toMatch(/E_SYNTAX/);
  expect((await t.edit({ path: "a.rb", ast: "g($A)", new: "h($A)" })).text).toMatch(/syntax: ok[\s\S]*\{\+h\+\}/);
});

test("pi's protected-paths example sees every file, on undo too", async () => {
  const guard = join(PI_PACKAGE, "examples/extensions/protected-paths.ts");
  const t = await start({ "a.txt": "k\n", ".env": "k\n" });
  await t.edit({ glob: "*", old: "k", new: "j", count: 2 });
  await t.restart(["-c", "-e", guard]);
  const after = t.tree();
  for (const call of [
    ["undo_last_edit", {}],
    ["edit", { glob: "*", old: "j", new: "i", count: 2 }],
    ["edit", { path: "b", source: { path: ".env", move: true } }],
  ]) {
    expect((await t.pi.call(...call)).text).toMatch(/E_BLOCKED.*\.env" is protected/);
  }
  expect(t.tree()).toEqual(after);
});

test("a codemode script reads plain text, and can write it back", async () => {
  const text = `\ufeff${"line\r\n".repeat(3000)}`;
  const t = await start({ "a.txt": text, "b.txt": "b\n" }, { args: ["--tools", "read,edit,bash,codemode"] });
  const code = `const a = await tools.read({ path: "a.txt" });
    const b = (await tools.bash({ command: "cat b.txt" })).output;
    return tools.edit({ edits: [{ path: "a.txt", new: a + b }] });`;
  expect((await t.pi.call("codemode", { code })).text).toMatch(/Applied/);
  expect(readTree(t.cwd)["a.txt"]).toBe(`${text}b\r\n`);
});

test("with bashView, the shell gives anchors", async () => {
  const t = await start({ "b.txt": "oak\nyew\n" }, { settings: { edit: { bashView: true } } });
  const { text } = await t.pi.call("bash", { command: "grep -r yew --include=*.txt" });
  expect(text).toMatch(/^b.txt\n2#[A-Z]{2}:yew$/);
  await t.edit({ path: "b.txt", from: anchorsIn(text)[2], new: "" });
  expect(t.tree()).toEqual({ "b.txt": "oak\n" });
});

test.runIf(hasProgram("rg"))("pi's grep tool, which needs ripgrep, makes views", async () => {
  const t = await start({ "d/a.txt": "ash\nelm\n" }, { args: ["--tools", "edit,grep"] });
  await t.pi.call("grep", { pattern: "elm", path: "d" });
  await t.edit({ path: "d/a.txt", from: "2", new: "" });
  expect(t.tree()).toEqual({ "d/a.txt": "ash\n" });
});

test.each([
  [{ defaultTools: ["read", "grep"] }, [], ["read", "grep"]],
  [{}, ["--tools", "-edit,-write"], ["read", "bash"]],
  [{ defaultTools: ["bash"] }, [], ["bash"]],
])("pi set up with %j %j gets no tool from us that it would lack", async (settings, args, expected) => {
  const t = await start({ a: "1" }, { settings, args });
  expect(await t.tools()).toEqual(expected);
  const results = [await t.edit({ path: "a", old: "1", new: "2" }), await t.pi.call("undo_last_edit", {})];
  expect([results.map(({ ok }) => ok), t.tree()]).toEqual([[false, false], { a: "1" }]);
  expect(await t.command("/multiedit undo")).toMatch(/unavailable/);
});

test("a summary of a branch lists the files that were edited on it", async () => {
  const leave = `export default (pi) => pi.registerCommand("leave", { handler: async (id, context) => {
    await context.navigateTree(id, { summarize: true });
    context.ui.notify(JSON.stringify(context.sessionManager.getEntries().filter(({ type }) => type === "branch_summary")));
  } });`;
  const t = await start({ "src/a.txt": "k\n" }, { others: [leave] });
  await t.read("src/a.txt");
  await t.edit({ glob: "**/*.txt", old: "k", new: "j" });
  const [first] = (await t.pi.rpc({ type: "get_fork_messages" })).data.messages;
  const summaries = JSON.parse(await t.command(`/leave ${first.entryId}`));
  expect(summaries.map(({ details }) => details)).toEqual([{ readFiles: [], modifiedFiles: ["src/a.txt"] }]);
});

test("compaction lists the files that a glob edited", async () => {
  const t = await start({ "src/a.txt": "k\n" }, { settings: { compaction: { keepRecentTokens: 1 } } });
  await t.edit({ glob: "**/*.txt", old: "k", new: "j" });
  await t.pi.request();
  expect((await t.pi.rpc({ type: "compact" })).data.details.modifiedFiles).toEqual(["src/a.txt"]);
});
