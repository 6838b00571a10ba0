// `W_TYPE` by the embedded server, and by servers that misbehave. `tools/` has the other real ones.
import { readTree } from "@multiedit/testkit";
import { expect, test } from "vitest";
import { trusted } from "./trusted.ts";

const PROJECT = {
  "tsconfig.json": '{"compilerOptions": {"strict": true, "module": "preserve", "types": []}, "exclude": ["loose"]}',
  "tank.ts": 'export const was: number = "old";\n\nexport function fill(litres: number) {\n  return litres;\n}\n',
  "mid.ts": 'import { fill as pour } from "./tank";\n\nexport default pour(1);\n',
  "far.ts": 'import level from "./mid";\n\nlevel.toFixed();\n',
  "loose/a.ts": "export const a = 1;\n",
};

test("only new errors are named, also where a type has come by way of other files; `from` takes the place", async () => {
  const t = await trusted(PROJECT);
  const steps = [
    { path: "tank.ts", action: "before", new: "// top\n" },
    { path: "tank.ts", old: "return litres", new: "return String(litres)" },
  ];
  await t.tried(steps, /W_TYPE/);
  const { text, details } = await t.applied(steps);
  expect(details.warnings).toEqual([
    {
      code: "W_TYPE",
      step: 0,
      path: "far.ts",
      message: expect.stringMatching(/^far\.ts:3 `level\.toFixed\(\);`: Property/),
    },
  ]);
  expect(text).not.toContain("types: ok");
  await t.tried({ path: "far.ts", from: "3", new: "level.trim();" }, /types: ok/);
});

test("an old error that moves with its text is not new, and a new file is checked", async () => {
  const t = await trusted(PROJECT);
  await t.tried({ path: "b.ts", source: { path: "tank.ts", symbol: "was", move: true } }, /types: ok/);
  await t.tried({ path: "c.ts", new: "export const c: string = 1;\n" }, /W_TYPE\] c\.ts:1/);
  await t.tried({ path: "mid.ts", action: "delete" }, /W_TYPE\] far\.ts:1/);
});

test("an old error stays old when a name in its words changes", async () => {
  const t = await trusted({ ...PROJECT, "a.ts": "export function f(first) {}\n" });
  await t.tried({ path: "a.ts", old: "first", new: "second" }, /types: ok/);
});

test("one message stands once with all of its places, and none repeats W_UNDEFINED", async () => {
  const far = `import level from "./mid";\n${"level.toFixed();\n".repeat(8)}`;
  const t = await trusted({ ...PROJECT, "far.ts": far, "near.ts": far });
  await t.tried(
    { path: "mid.ts", old: "pour(1)", new: "[pour]" },
    /types: 16 new errors.*\n\[W_TYPE\] far\.ts:2 .* Also far\.ts:3,4,5,6 near\.ts:2,3,4,5 \+7 \(16 in all\)\n(?!\[W_)/,
  );
  const { text } = await t.applied({ path: "mid.ts", old: "pour(1)", new: "pour(nobody)" });
  expect(text).toMatch(/types: 1 new error\.\n.*W_UNDEFINED/);
  expect(text).not.toContain("W_TYPE");
});

test("a change that its file's declarations do not show is still found: in a private member, and for a missing library", async () => {
  const t = await trusted({
    "tsconfig.json": '{"compilerOptions": {"strict": true, "lib": ["es5"], "target": "es2022", "types": []}}',
    "a.ts": "const make = () => 1;\n\nexport class A {\n  private size = make();\n}\n",
    "use.ts": 'import { A } from "./a";\n\nnew A()["size"].toFixed();\n',
  });
  await t.tried({ path: "a.ts", old: "=> 1", new: "=> true" }, /types: 1 new error\.\n\[W_TYPE\] use\.ts:3/);
  await t.tried(
    { path: "a.ts", action: "after", new: "function* g() {}\n" },
    /Cannot find global type 'IterableIterator'/,
  );
});

const SIZE = "export const size = 1;\n";
const needsNumber = (head, value) => `${head}\nexport const n: number = ${value};\n`;

test.each([
  ["a default export", "a.ts", "export default 1;\n", needsNumber('import x from "./a";', "x")],
  ["a second name of one const", "a.ts", "export const p = 0, q = 1;\n", needsNumber('import { q } from "./a";', "q")],
  ["a global", "a.ts", "const size = 1;\n", needsNumber("", "size")],
  ["a declaration file", "a.d.ts", "declare const size: 1;\n", needsNumber("", "size")],
  ["a JSON module", "a.json", '{"size": 1}\n', needsNumber('import a from "./a.json";', "a.size")],
  ["an import type", "a.ts", SIZE, needsNumber('declare const x: typeof import("./a");', "x.size")],
  ["a dynamic import", "a.ts", SIZE, needsNumber("", '(await import("./a")).size')],
  ["an augmentation", "a.ts", "export {};\ndeclare global { var size: 1 }\n", needsNumber("", "size")],
])("an error that comes by way of %s is found", async (_, path, text, user) => {
  const t = await trusted({ "tsconfig.json": PROJECT["tsconfig.json"], [path]: text, "use.ts": user });
  await t.tried({ path, old: "1", new: '"one"' }, /types: 1 new error\.\n\[W_TYPE\] use\.ts:2/);
  await t.tried({ path, old: "1", new: "2" }, /types: ok/);
});

test("a project that refers to the changed one is checked, and so is a changed config", async () => {
  const t = await trusted({
    "lib/tsconfig.json": '{"compilerOptions": {"composite": true, "outDir": "dist", "types": []}}',
    "lib/a.ts": SIZE,
    "app/tsconfig.json": '{"compilerOptions": {"strict": false, "types": []}, "references": [{"path": "../lib"}]}',
    "app/use.ts": `${needsNumber('import { size } from "../lib/a";', "size")}export const f = (x) => x;\n`,
  });
  await t.tried({ path: "lib/a.ts", old: "1", new: '"one"' }, /W_TYPE\] app\/use\.ts:2/);
  await t.tried({ path: "app/tsconfig.json", old: "false", new: "true" }, /W_TYPE\] app\/use\.ts:3/);
});

test("a change that was made in the shell, and an undo, are seen by the next check", async () => {
  const t = await trusted({ ...PROJECT, "a.ts": SIZE });
  await t.applied({ path: "a.ts", old: "1", new: "2" });
  t.write({ "use.ts": needsNumber('import { size } from "./a";', "size") });
  expect((await t.applied({ path: "a.ts", old: "2", new: '"two"' })).text).toMatch(/W_TYPE\] use\.ts:2/);
  await t.editor.undo();
  await t.tried({ path: "a.ts", old: "2", new: "null" }, /W_TYPE\] use\.ts:2/);
});

test.each([
  ["a file outside the project", {}, { path: "loose/a.ts", old: "1", new: "2" }, "loose/a.ts is in no project"],
  [
    "a file with a pragma",
    { "a.ts": `// @ts-nocheck\n${SIZE}` },
    { path: "a.ts", old: "1", new: "2" },
    "a.ts is ignored by the checker",
  ],
  [
    "a project with components",
    { "A.vue": "<script></script>\n" },
    { path: "mid.ts", old: "1", new: "2" },
    "components are not read",
  ],
])("%s is not called ok, and the result says why", async (_, files, step, reason) => {
  const t = await trusted({ ...PROJECT, ...files });
  expect((await t.applied(step)).text).toContain(`types: not checked (${reason})`);
});

test("nothing is said of a file with no checker, or with `typeCheck: false`", async () => {
  const t = await trusted({ ...PROJECT, "a.md": "1\n", "data.json": "1\n" });
  for (const path of ["a.md", "data.json"])
    expect((await t.applied({ path, old: "1", new: "2" })).text).not.toContain("types");
  const off = await trusted(PROJECT, { typeCheck: false });
  expect((await off.applied({ path: "far.ts", old: "toFixed", new: "none" })).text).not.toMatch(/types:|W_TYPE/);
});

test("a missing trust is the reason each time, and its remedy is given once", async () => {
  const t = await trusted(
    { "a.py": "a = 1\n" },
    { runProjectCode: "ask", languageServers: { python: ["sleep", "9"] } },
  );
  const step = { path: "a.py", old: "a =", new: "a = b =" };
  expect((await t.applied(step)).text).toMatch(/types: not checked \(no trust\).*multiedit trust/s);
  const { text } = await t.applied(step);
  expect(text).toContain("types: not checked (no trust)");
  expect(text).not.toContain("multiedit trust");
});

test.each([
  ["is missing", ["no-such-server"], "no language server"],
  ["crashes", [process.execPath, "-e", "process.abort()"], "the checker crashed"],
  [
    "prints rubbish",
    [process.execPath, "-e", "setInterval(() => console.log('x\\r\\n\\r'), 9)"],
    "the checker crashed",
  ],
])("a server that %s costs only its verdict, and leaves no process", async (_, command, reason) => {
  const t = await trusted({ "a.py": "a = 1\n" }, { languageServers: { python: command } });
  const { text } = await t.applied({ path: "a.py", old: "1", new: "2" }, { "a.py": "a = 2\n" });
  expect(text).toContain(`types: not checked (${reason})`);
  await t.close();
  await expect.poll(() => t.run("ps", "-o", "args=", "--ppid", `${process.pid}`)).not.toContain(command.at(-1));
});

test("a server that hangs is waited for once, and leaves no process", async () => {
  const t = await trusted({ "a.py": "a = 1\n" }, { checkSeconds: 1, languageServers: { python: ["sleep", "987"] } });
  expect((await t.applied({ path: "a.py", old: "1", new: "2" })).text).toContain("not checked (timed out)");
  expect((await t.applied({ path: "a.py", old: "2", new: "3" })).text).toContain("(the checker is still busy)");
  await t.close();
  await expect.poll(() => t.run("ps", "-o", "args=", "--ppid", `${process.pid}`)).not.toContain("987");
});

test("a call that is cancelled during the check keeps its edit, which can be undone", async () => {
  const t = await trusted({ "a.py": "a = 1\n" }, { languageServers: { python: ["sleep", "987"] } });
  const controller = new AbortController();
  const onProgress = (text) => text === "checking types" && controller.abort();
  const { text } = await t.edit({ path: "a.py", old: "1", new: "2" }, { signal: controller.signal, onProgress });
  expect(text).toMatch(/^Applied.*types: not checked \(cancelled\)/);
  expect(readTree(t.cwd)["a.py"]).toBe("a = 2\n");
  await t.editor.undo();
  expect(readTree(t.cwd)["a.py"]).toBe("a = 1\n");
});

test("a compiler that has been killed is started again", async () => {
  const t = await trusted(PROJECT);
  await t.tried({ path: "mid.ts", old: "1", new: "2" }, /types: ok/);
  const compilers = () => t.run("pgrep", "-f", "--", `--api --async --cwd ${t.cwd}$`).split("\n").filter(Boolean);
  for (const pid of compilers()) process.kill(Number(pid), "SIGKILL");
  await expect.poll(compilers).toEqual([]);
  const attempt = async () => (await t.edit({ edits: [{ path: "mid.ts", old: "1", new: "[]" }], dryRun: true })).text;
  await expect.poll(attempt, { timeout: 60_000 }).toContain("types: 1 new error.");
});

test.each([
  [{ baseUrl: ".", paths: { "@/*": ["src/*"] }, moduleResolution: "node" }, "@/a"],
  [{ baseUrl: "." }, "src/a"],
  [{ baseUrl: "src", paths: { "@/*": ["*"] } }, "@/a"],
])("under %j, errors and renames come by way of %s", async (compilerOptions, module) => {
  const t = await trusted({
    "base.json": JSON.stringify({ compilerOptions }),
    "src/tsconfig.json": '\ufeff{"extends": "../base.json", /* all */ "files": ["a.ts", "b.ts"],}',
    "src/a.ts": "export const size = 1;\n",
    "src/b.ts": `import { size } from "${module}";\nexport const b: number = size;\n`,
  });
  await t.tried({ path: "src/a.ts", old: "1", new: '"one"' }, /W_TYPE\] src\/b.ts:2/);
  await t.tried({ path: "src/a.ts", old: "1", new: "2" }, /types: ok/);
  await t.applied(
    { path: "src/a.ts", symbol: "size", action: "rename", new: "area" },
    { "src/b.ts": `import { area } from "${module}";\nexport const b: number = area;\n` },
  );
  await t.applied({ path: "src/b.ts", action: "rename", new: "src/c.ts" });
  expect(readTree(t.cwd)["src/tsconfig.json"]).toMatch(
    /^\ufeff\{"extends": "..\/base.json", \/\* all \*\/ "files": \["a.ts", "c.ts"\],\}$/,
  );
});

test("a project on TypeScript 5 is checked with that version's defaults, until its config says otherwise", async () => {
  const t = await trusted(
    {
      "tsconfig.json": "{}",
      "a.ts": "export const a = 1;\n",
      ".gitignore": "node_modules\n",
      "node_modules/typescript/package.json": '{"version": "5.9.2"}',
      "node_modules/@types/host/index.d.ts": "declare const host: number;\n",
    },
    { nameChecks: false },
  );
  const step = { path: "a.ts", action: "before", new: 'import "./a.css";\nexport const f = (n) => n + host;\n' };
  await t.tried(step, /types: ok/);
  t.write({ "tsconfig.json": '{"compilerOptions": {"strict": true}}' });
  await t.tried(step, /^[^[]*\[W_TYPE\] a.ts:2 .*implicitly[^[]*$/);
});
