// Renames by the real TypeScript and Pyright servers, and by servers that misbehave.
import { readFileSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { LanguageServers } from "@multiedit/renamer";
import { readTree, workspace } from "@multiedit/testkit";
import { expect, onTestFinished, test, vi } from "vitest";
import { open } from "../../editor/test/setup.ts";

const PYRIGHT = [process.execPath, createRequire(import.meta.url).resolve("pyright/langserver.index.js"), "--stdio"];
const TSCONFIG = '{ "compilerOptions": { "strict": true, "module": "esnext", "moduleResolution": "bundler" } }';

async function start(files, { commands = { python: PYRIGHT }, timeLimitMs, isTrusted = true } = {}) {
  const cwd = workspace({ "tsconfig.json": TSCONFIG, ...files }, { git: true });
  const servers = new LanguageServers(cwd, { timeLimitMs });
  onTestFinished(() => servers.close());
  const serverFor = (path, options) => servers.serverFor(path, { ...options, isTrusted });
  return open(cwd, { serverFor, settings: { languageServers: commands } });
}

const rename = (path, symbol, name) => ({ path, symbol, action: "rename", new: name });

test("a rename goes through re-exports, keeps a shorthand's key, and leaves CRLF and strings alone", async () => {
  const t = await start({
    "a.ts": "\ufeffexport const tank = 1; // tank\r\n",
    "index.ts": 'export { tank } from "./a";\n',
    "outer.ts": 'import { tank } from "./index";\nexport { tank };\n',
    "use.ts": 'import { tank } from "./outer";\nexport const o = { tank, s: "tank" };\n',
  });
  const { text } = await t.applied(rename("a.ts", "tank", "vat"), {
    "a.ts": "\ufeffexport const vat = 1; // tank\r\n",
    "index.ts": 'export { vat } from "./a";\n',
    "outer.ts": 'import { vat } from "./index";\nexport { vat };\n',
    "use.ts": 'import { vat } from "./outer";\nexport const o = { tank: vat, s: "tank" };\n',
  });
  expect(text).toMatch(/W_STILL_MENTIONED\] tank is still in a.ts:1, use.ts:2/);
});

test.each([
  ["is no name", "export const a = 1;\n", rename("a.ts", "a", "b c"), /no identifier/],
  ["is a keyword", "export const a = 1;\n", rename("a.ts", "a", "class"), /E_SYNTAX|does not rename/],
  ["is declared beside it", "export class A {\n  a() {}\n  b() {}\n}\n", rename("a.ts", "A.a", "b"), /in use/],
  [
    "would be captured",
    "const a = 1;\nexport const f = (b: number) => a + b;\n",
    rename("a.ts", "a", "b"),
    /in use: a.ts line 2/,
  ],
  ["would capture", "const a = 1;\nexport const f = () => String(a);\n", rename("a.ts", "a", "String"), /in use/],
  [
    "would override",
    "class B {\n  b = 1;\n}\nexport class A extends B {\n  a() {}\n}\n",
    rename("a.ts", "A.a", "b"),
    /in use/,
  ],
  [
    "is for two things",
    "export const f = (n: 1) => n, g = (n: 2) => n;\n",
    { path: "a.ts", old: "n", action: "rename", new: "m" },
    /E_COUNT/,
  ],
  [
    "is for two declarations that are not one thing",
    "export class A {\n  static a() {}\n  c = 1;\n  a() {}\n}\n",
    rename("a.ts", "A.a", "b"),
    /E_COUNT/,
  ],
  [
    "is for a library's name",
    "export const a = parseInt('1');\n",
    { path: "a.ts", old: "parseInt", action: "rename", new: "m" },
    /does not rename/,
  ],
])("a new name that %s is refused", async (_, text, step, pattern) => {
  await (await start({ "a.ts": text })).refused(step, pattern);
});

test("an interface and a constant of one name are renamed together", async () => {
  const files = (name) => ({
    "a.ts": `export interface ${name} {}\nexport const ${name} = (): ${name} => ({});\n`,
    "b.ts": `import { ${name} } from "./a";\nexport const b: ${name} = ${name}();\n`,
  });
  await (await start(files("Tank"))).applied(rename("a.ts", "Tank", "Vat"), files("Vat"));
});

test("a name that is in use out of the way is no obstacle", async () => {
  const t = await start({ "a.ts": "const a = 1;\nexport const f = (b: number) => b;\nexport default { a };\n" });
  await t.applied(rename("a.ts", "a", "b"), {
    "a.ts": "const b = 1;\nexport const f = (b: number) => b;\nexport default { a: b };\n",
  });
});

test("a folder takes its importers along, and its own imports follow, then a symbol in it is renamed", async () => {
  const t = await start({
    "lib/index.ts": 'export * from "./a";\n',
    "lib/a.ts": 'import { one } from "../one";\nexport const a = one;\n',
    "one.ts": "export const one = 1;\n",
    "use.ts": 'import { a } from "./lib";\na;\n',
  });
  await t.applied([{ path: "lib", action: "rename", new: "src/core" }, rename("src/core/a.ts", "a", "b")], {
    "src/core/a.ts": 'import { one } from "../../one";\nexport const b = one;\n',
    "use.ts": 'import { b } from "./src/core";\nb;\n',
  });
});

test("Python is renamed by its server, and a file still moves where importers cannot follow", async () => {
  const use = (name) => `from tank import Tank\n\nprint(Tank().${name}(), log.level)\n`;
  const t = await start(
    {
      "tank.py": "class Tank:\n    def level(self):\n        return 1\n",
      "use.py": use("level"),
      "a.rs": "fn a() {}\n",
    },
    { commands: { python: PYRIGHT, rust: ["absent"] } },
  );
  await t.applied(rename("tank.py", "Tank.level", "depth"), { "use.py": use("depth") });
  await t.refused(rename("tank.py", "Tank", "print"), /in use/);
  const { details } = await t.applied({ path: "a.rs", action: "rename", new: "b.rs" }, { "b.rs": "fn a() {}\n" });
  expect(details.warnings).toMatchObject([{ code: "W_NOT_UPDATED" }]);
});

/** A server that writes its process id to a file, and on a rename runs `onRename` with `reply` and `uri` at hand. */
function misbehaving(onRename) {
  const pidFile = join(workspace(), "pid");
  const program = `
    require("fs").writeFileSync(${JSON.stringify(pidFile)}, String(process.pid));
    process.stdin.on("data", (data) => {
      for (const [body] of String(data).matchAll(/\\{"jsonrpc.*?(?=Content-Length|$)/gs)) {
        const { id, method, params } = JSON.parse(body);
        const reply = (result, text = JSON.stringify({ jsonrpc: "2.0", id, result })) => process.stdout.write("Content-Length: " + text.length + "\\r\\n\\r\\n" + text);
        const edit = (uri, from, to, newText) => reply({ changes: { [uri]: [{ range: { start: { line: 0, character: from }, end: { line: 0, character: to } }, newText }] } });
        const uri = params?.textDocument?.uri;
        if (method === "initialize") reply({ capabilities: {} });
        if (method === "textDocument/rename") { ${onRename} }
      }
    });`;
  return { command: [process.execPath, "-e", program], pid: () => Number(readFileSync(pidFile, "utf8")) };
}

test.each([
  ["hangs", "", /E_NO_SERVER.*no answer within/, true],
  ["crashes", 'console.error("boom"); process.exit(3)', /E_NO_SERVER.*status 3/, true],
  ["speaks nonsense", 'reply(null, "{oops")', /E_NO_SERVER.*protocol/, true],
  ["gives a stale place", 'edit(uri, 1, 4, "new")', /E_NO_SERVER.*does not fit/],
  ["writes other code", 'edit(uri, 0, 3, "evil(); new")', /E_NO_SERVER.*does not fit/],
  ["reaches outside", 'edit("file:///elsewhere/a.py", 0, 3, "new")', /not one of the project's files/],
])("a server that %s gets a refusal", async (_, behaviour, pattern, isEnded) => {
  const { command, pid } = misbehaving(behaviour);
  const t = await start({ "a.py": "old = 1\n" }, { commands: { python: command }, timeLimitMs: 3000 });
  await t.refused(rename("a.py", "old", "new"), pattern);
  if (isEnded) await vi.waitFor(() => expect(() => process.kill(pid(), 0)).toThrow());
});

test("the regex step that a missing server's refusal shows works", async () => {
  const t = await start({ "a.go": "package a\n\nfunc F() { F(); FF() }\n" }, { commands: { go: ["absent"] } });
  const { text } = await t.refused(rename("a.go", "F", "G"), /E_NO_SERVER/);
  await t.applied(JSON.parse(text.slice(text.indexOf('{"path'))), { "a.go": "package a\n\nfunc G() { G(); FF() }\n" });
});

test.each([false, true])("a server that lies in the project runs only if that is trusted: %s", async (isTrusted) => {
  const t = await start(
    { "a.py": "old = 1\n", "bin/.keep": "" },
    { commands: { python: ["own", PYRIGHT[1], "--stdio"] }, isTrusted },
  );
  symlinkSync(process.execPath, t.path("bin/own"));
  vi.stubEnv("PATH", `${t.path("bin")}:${process.env.PATH}`);
  onTestFinished(() => vi.unstubAllEnvs());
  await t.edit(rename("a.py", "old", "fresh"));
  expect(readTree(t.cwd)["a.py"]).toBe(isTrusted ? "fresh = 1\n" : "old = 1\n");
});

test("uses that the server passes over are renamed where its own checker shows them broken", async () => {
  const files = (name, key) => ({
    "a.ts": `export function ${name}() {}\n`,
    "b.ts": `import * as a from "./a";\nexport const { ${name} } = a;\nconst pick = <K extends keyof typeof a>(key: K) => a[key];\nexport const f: () => void = pick("${name}");\n// one\n`,
    "c.ts": `import("./b").then(({ ${key} }) => one());\n`,
  });
  await (await start(files("one", "one"))).applied(rename("a.ts", "one", "two"), files("two", "two: one"));
});

test("a string changes only if it means the declaration, whatever shares its line", async () => {
  const code = (name) =>
    `export interface Tank {\n  ${name}: number;\n}\ndeclare const pick: <K extends keyof Tank>(key: K) => number;\nconsole.log("level", pick("${name}"), "level");\n`;
  await (await start({ "t.ts": code("level") })).applied(rename("t.ts", "Tank.level", "depth"), {
    "t.ts": code("depth"),
  });
});

test("a rename obeys `count`, and tells a static member from an instance's", async () => {
  const text = "export class Url {\n  static of() {}\n  of() {}\n}\nUrl.of();\nnew Url().of();\n";
  const t = await start({ "u.ts": text });
  await t.refused(rename("u.ts", "Url.of", "from"), /E_COUNT.*Url\.static of, Url\.instance of/);
  await t.refused({ ...rename("u.ts", "Url.static of", "from"), count: 1 }, /E_COUNT.*found 2/);
  await t.refused({ path: "u.ts", action: "rename", new: "v.ts", count: 2 }, /takes no `count`/);
  const after = text.replace("static of", "static from").replace("Url.of", "Url.from");
  await t.applied({ ...rename("u.ts", "Url.static of", "from"), count: 2 }, { "u.ts": after });
});

test("each method and each file of code that a rename leaves is named, before prose", async () => {
  const many = (count, entry) => Object.fromEntries(Array.from({ length: count }, (_, n) => entry(n)));
  const t = await start({
    "a.py":
      "class Base:\n    def drain(self): ...\n\n\nclass Tank(Base):\n    def drain(self): ...\n\n\nclass Duck:\n    def drain(self): ...\n",
    ...many(12, (n) => [`docs/${n}.md`, "Call drain.\n"]),
    ...many(12, (n) => [`z/use${n}.py`, "def use(it):\n    it.drain()\n"]),
  });
  const { text } = await t.edit(rename("a.py", "Tank.drain", "empty"));
  const left = Array.from(t.tree()["a.py"].matchAll(/class (\w+).*\n +def drain/g), ([, name]) => `(${name}.drain)`);
  expect(left).toContain("(Duck.drain)");
  for (const place of [...left, ...Array.from({ length: 12 }, (_, n) => `z/use${n}.py:2`)])
    expect(text).toContain(place);
  expect(text).toMatch(/use9\.py:2 and 12 more/);
});
