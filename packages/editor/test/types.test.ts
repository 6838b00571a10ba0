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

test("five errors are shown and the rest counted, and none repeats W_UNDEFINED", async () => {
  const t = await trusted({ ...PROJECT, "far.ts": `import level from "./mid";\n${"level.toFixed();\n".repeat(8)}` });
  await t.tried({ path: "mid.ts", old: "pour(1)", new: "[pour]" }, /(\[W_TYPE\] far.*\n){5}\[W_TYPE\] 3 more/);
  const { text } = await t.applied({ path: "mid.ts", old: "pour(1)", new: "pour(nobody)" });
  expect([text.includes("W_UNDEFINED"), /W_TYPE|types: ok/.test(text)]).toEqual([true, false]);
});

test("nothing is said of a file outside the project, or with `typeCheck: false`", async () => {
  const t = await trusted(PROJECT);
  await t.tried({ path: "far.ts", action: "after", new: "\n" }, /types: ok/);
  expect((await t.applied({ path: "loose/a.ts", old: "a =", new: "a: string =" })).text).not.toMatch(/types:|W_TYPE/);
  const off = await trusted(PROJECT, { typeCheck: false });
  expect((await off.applied({ path: "far.ts", old: "toFixed", new: "none" })).text).not.toMatch(/types:|W_TYPE/);
});

test("`types: ok` is not said where the embedded compiler cannot see all, as in a component", async () => {
  const t = await trusted({
    ...PROJECT,
    "A.vue": '<script>\nimport { fill } from "./tank";\n</script>\n',
  });
  await t.tried({ path: "far.ts", action: "before", new: 'import "./A.vue";\n' }, /types: ok/);
  const { text } = await t.applied({ path: "tank.ts", old: "litres: number", new: "litres: number, _?: 1" });
  expect(text).not.toMatch(/types:|W_TYPE/);
});

test.each([
  ["is missing", ["no-such-server"]],
  ["crashes", [process.execPath, "-e", "process.abort()"]],
  ["hangs", ["sleep", "987"]],
  ["prints rubbish", [process.execPath, "-e", "setInterval(() => console.log('x\\r\\n\\r'), 9)"]],
])("a server that %s costs no edit, and leaves no process", async (_, command) => {
  const t = await trusted({ "a.py": "a = 1\n" }, { languageServers: { python: command } });
  expect((await t.applied({ path: "a.py", old: "1", new: "2" }, { "a.py": "a = 2\n" })).text).not.toContain("types:");
  await t.close();
  await expect.poll(() => t.run("ps", "-o", "args=", "--ppid", `${process.pid}`)).not.toContain(command.at(-1));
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
