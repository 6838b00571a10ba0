// The project's formatter runs inside the commit. `tools/` has the formatters that npm cannot install.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { installFormatters } from "@multiedit/testkit";
import { expect, test } from "vitest";
import { trusted } from "../../editor/test/trusted.ts";

const RUFF = { "pyproject.toml": '[tool.ruff]\nline-length = 40\nextend-exclude = ["gen"]\n' };
const create = (path, text) => ({ path, new: text });
const untidy = (path) => ({ path, old: "b = 2", new: "b=3" });

test("a formatted file and a new one are formatted; others, a literal call and a patch are left as sent", async () => {
  const b = "b = 2\n";
  const t = await trusted(
    { ...RUFF, "a.py": b, "old.py": `a=1\n${b}`, "lit.py": b, "p.py": b },
    { runProjectCode: "never" },
  );
  const { text } = await t.applied(
    [untidy("a.py"), untidy("old.py"), create("n.py", "c=1"), create("gen/n.py", "c=1")],
    {
      ...{ "a.py": "b = 3\n", "old.py": "a=1\nb=3\n", "n.py": "c = 1\n", "gen/n.py": "c=1" },
    },
  );
  expect(text).toContain("formatted by ruff: a.py, n.py");
  await t.applied({ literal: true, edits: [untidy("lit.py")] }, { "lit.py": "b=3\n" });
  await t.editor.edit({ patch: "--- a/p.py\n+++ b/p.py\n@@ -1 +1 @@\n-b = 2\n+b=3\n" });
  expect(readFileSync(join(t.cwd, "p.py"), "utf8")).toBe("b=3\n");
  await t.editor.edit({ patch: "*** Begin Patch\n*** Add File: q.py\n+q=1\n*** End Patch" });
  expect(readFileSync(join(t.cwd, "q.py"), "utf8")).toBe("q=1\n");
  expect((await t.edit({ path: "a.py", old: "b = 3", new: "b=3" })).text).toMatch(/^No change/);
});

test("CRLF stays, black's settings count, and `format: false` turns it off", async () => {
  const files = {
    "pyproject.toml": "[tool.black]\nskip-string-normalization = true\n",
    "a.py": "a = 'x'\r\nb = 2\r\n",
  };
  await (await trusted(files)).applied(untidy("a.py"), { "a.py": "a = 'x'\r\nb = 3\r\n" });
  await (await trusted(files, { format: false })).applied(untidy("a.py"), { "a.py": "a = 'x'\r\nb=3\r\n" });
});

test.each([
  ["Prettier", ".prettierrc", '{"semi": false}', { ".prettierignore": "gen\n" }],
  ["oxfmt", ".oxfmtrc.json", '{"semi": false, "ignorePatterns": ["gen"]}', {}],
  [
    "Biome",
    "biome.json",
    '{"files": {"includes": ["**", "!gen"]}, "javascript": {"formatter": {"semicolons": "asNeeded"}}}',
    {},
  ],
])("%s goes by its configuration as that changes, and by what it ignores", async (name, file, config, more) => {
  const t = await trusted({ [file]: config, ...more });
  installFormatters(t.cwd);
  await t.tried(create("src/a.ts", "f( 'é' );"), `formatted by ${name}`);
  await t.applied([create("src/a.ts", "f( 'é' );"), create("gen/a.ts", "f( 1 );")], {
    "src/a.ts": 'f("é")\n',
    "gen/a.ts": "f( 1 );",
  });
  t.write({ [file]: "{}" });
  await t.tried(create("b.ts", "f( 1 )"), `formatted by ${name}`);
  await t.applied(create("b.ts", "f( 1 )"), { "b.ts": "f(1);\n" });
});

test("a template is left as sent, and so are the files of a formatter whose settings the call changes", async () => {
  const t = await trusted({
    "package.json": '{\n  "name": "a"\n}\n',
    ".prettierrc.cjs": 'module.exports = require("./base.json");\n',
    "base.json": "{}\n",
  });
  installFormatters(t.cwd);
  const templates = { "chart.yaml": "a:   {{ .Values.a }}\n", "page.html": "<p   >{% if a %}</p>" };
  await t.applied(
    Object.entries(templates).map(([path, text]) => create(path, text)),
    templates,
  );
  for (const [index, step] of [
    { path: "base.json", json: "/semi", new: false },
    create("src/.prettierignore", "gen\n"),
  ].entries()) {
    const path = `src/${index}.js`;
    const { text } = await t.applied([step, create(path, "f( 1 )")], { [path]: "f( 1 )" });
    expect(text).toContain("(Prettier has new settings)");
  }
  await t.applied([{ path: "package.json", json: "/name", new: "b" }, create("b.js", "f( 1 )")], { "b.js": "f(1)\n" });
});

test.each([
  ["a.py", "a = f'''q{b}''' \"c\"\n"],
  ["a.js", "a(`q${b}`);\n"],
  ["a.go", "package a\n\nvar a = `q`\n"],
  ["a.json", '{"a": "q"}\n'],
  ["a.yaml", "a: q\n"],
  ["a.toml", 'a = "q"\n'],
])("a formatter's text is rejected if a string of %s has another value in it", async (path, text) => {
  const t = await trusted({}, { typeCheck: false, formatters: { [path.slice(2)]: ["tr", "q", "Q"] } });
  expect((await t.applied(create(path, text), { [path]: text })).text).toContain("tr would change a string");
});

test("without trust no configuration is run, and the person is told once", async () => {
  const config = 'require("node:fs").writeFileSync(__dirname + "/ran", "");\n';
  const t = await trusted({ "prettier.config.cjs": config }, { runProjectCode: "ask" });
  installFormatters(t.cwd);
  for (const path of ["a.js", "b.js"]) await t.applied(create(path, "f( 1 )"), { [path]: "f( 1 )" });
  expect([existsSync(join(t.cwd, "ran")), t.notices]).toEqual([false, [expect.stringContaining("prettier")]]);
});

const script = (code) => [process.execPath, "-e", code];
const TEXT = "export const total = sum( first,second,'q' );\n";

test.each([
  ["is missing", ["no-such-formatter"]],
  ["crashes", script("process.abort()")],
  ["prints nothing", script("")],
  ["prints rubbish", script("console.log('Usage: fmt [options]')")],
  ["never settles", script("process.stdout.write(fs.readFileSync(0) + '\\n')")],
  ["breaks the syntax", ["tr", "-d", ")"]],
  ["changes a string", ["tr", "q", "Q"]],
  ["hangs", script("fs.writeFileSync('pid', '' + child_process.spawn('sleep', ['99']).pid)")],
])("a formatter that %s costs no edit, and leaves no process", async (_, command) => {
  const t = await trusted({}, { formatters: { ts: command }, checkSeconds: 3 });
  expect((await t.applied(create("a.ts", TEXT), { "a.ts": TEXT })).text).toMatch(/format: not checked \(.+\)/);
  const pid = join(t.cwd, "pid");
  if (existsSync(pid))
    await expect.poll(() => t.run("ps", "-o", "args=", readFileSync(pid, "utf8"))).not.toContain("sleep 99");
});

test("a file's name reaches a command as text", async () => {
  const t = await trusted(
    {},
    { formatters: { txt: [...script("fs.writeFileSync('got', process.argv[1])"), "$FILE"] } },
  );
  await t.applied(create("$& `a`.txt", "ash\n"), { got: join(t.cwd, "$& `a`.txt") });
});
