// Anchors on the statements of real code, after a formatter with other settings. `ALL_FORMATTED=1` takes every file.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { anchorOf, Views, versionOf } from "@multiedit/hashline";
import { memoryFiles, planEdit } from "@multiedit/planner";
import { REPOSITORY, readTree, workspace } from "@multiedit/testkit";
import { Doc } from "@multiedit/text";
import { expect, test } from "vitest";
import { pythonLibrary, pythonStatements, ruffFormatted } from "../../syntax/test/python.ts";
import { scriptStatements, typescriptFiles } from "../../syntax/test/rewrite-cases.ts";
import { open } from "./setup.ts";

const some = (files, step) =>
  files
    .filter(([, text], n) => text.length < 100_000 && (process.env.ALL_FORMATTED || n % step === 0))
    .map(([, text]) => text);

function biomeFormatted(texts, options) {
  const cwd = workspace(Object.fromEntries(texts.map((text, n) => [`${n}.ts`, text])));
  execFileSync(join(REPOSITORY, "node_modules/.bin/biome"), ["format", "--write", ...options.split(" "), "."], {
    cwd,
    stdio: "pipe",
  });
  const tree = readTree(cwd);
  return texts.map((_, n) => tree[`${n}.ts`]);
}

const NARROW =
  "--semicolons=as-needed --javascript-formatter-quote-style=single --trailing-commas=none --arrow-parentheses=as-needed --line-width=60";
const byRuff = (options) => (texts) => texts.map((text) => ruffFormatted(text, options));

test.each([
  ["Biome, narrow", "a.ts", (texts) => biomeFormatted(texts, NARROW)],
  ["Biome, wide", "a.ts", (texts) => biomeFormatted(texts, "--line-width=200 --indent-style=space --indent-width=4")],
  ["Ruff, narrow", "a.py", byRuff({ "line-length": 60, format: { "quote-style": "double" } })],
  ["Ruff, wide", "a.py", byRuff({ "line-length": 140, "indent-width": 2, format: { "quote-style": "single" } })],
])(
  "after %s, anchors on whole statements land on them or are refused",
  async (name, path, format) => {
    const [texts, statementsOf] =
      path === "a.ts" ? [some(typescriptFiles(), 12), scriptStatements] : [some(pythonLibrary(), 40), pythonStatements];
    const counts = { files: 0, statements: 0, landed: 0, wrong: 0 };
    for (const [n, formatted] of format(texts).entries()) {
      const shown = Doc.of(texts[n]);
      const present = Doc.of(formatted);
      const was = statementsOf(shown.text);
      const is = statementsOf(present.text);
      if (was.length !== is.length || shown.text === present.text) continue;
      counts.files++;
      const views = new Views({ get: () => shown });
      views.add({
        kind: "shown",
        path: `/${path}`,
        version: versionOf(shown),
        lines: [{ from: 0, to: shown.lineCount }],
        how: "asked",
      });
      const sight = views.sight(`/${path}`, present);
      const options = { files: memoryFiles({ [path]: formatted }), views: { sight: () => sight } };
      for (const [k, { from, to, isAlone }] of was.entries()) {
        if (!isAlone || !is[k].isAlone) continue;
        const [first, last] = [from, to - 1].map((line) => anchorOf(line, shown.line(line)));
        const plan = await planEdit({ edits: [{ path, from: first, to: last, action: "delete" }] }, options);
        counts.statements++;
        if (!plan.ok) continue;
        const [{ aFrom, aTo }] = plan.files[0].touched;
        counts[aFrom === is[k].from && aTo === is[k].to ? "landed" : "wrong"]++;
      }
    }
    console.log(name, counts, (counts.landed / counts.statements).toFixed(3));
    expect(counts.wrong).toBe(0);
    expect(counts.landed / counts.statements).toBeGreaterThanOrEqual(0.95);
  },
  1_800_000,
);

test.each([
  ["a.py", "x = (a,)", "x = (a)"],
  ["a.py", "x = y[a,]", "x = y[a]"],
  ["a.py", "x = a,", "x = a"],
  ["a.py", "assert (a, b)", "assert a, b"],
  ["a.py", "x = (lambda a, b: c,)", "x = (lambda a, b: c)"],
  ["a.py", "x = r'\\''", 'x = r"\'"'],
  ["a.py", "x = (a + b) * c", "x = a + b * c"],
  ["a.py", "x = a \\\n  + b", "x = a\n+ b"],
  ["a.py", 'x = """\n  a\n"""', 'x = """\n    a\n"""'],
  ["a.js", "x = [a,,];", "x = [a,];"],
  ["a.js", "a;\n(b);", "a\n(b);"],
  ["a.js", "if (a);\nb();", "if (a)\nb();"],
  ["a.js", "function f() { return (\na); }", "function f() { return\na; }"],
  ["a.js", "x = (a, b);", "x = a, b;"],
  ["a.js", "f = () => ({});", "f = () => {};"],
  ["a.js", "x = 'a';", "x = `a`;"],
  ["a.js", "x = a\n++b;", "x = a++\nb;"],
  ["a.jsx", "x = <a> b</a>;", "x = <a>\nb</a>;"],
  ["a.sh", "echo '$a'", 'echo "$a"'],
  ["a.rs", "fn f() { g(); }", "fn f() { g() }"],
])("in %s, %j to %j is a real change", async (path, before, after) => {
  const t = await open({ [path]: `${before}\n` });
  const anchors = Object.values(await t.read(path));
  t.write({ [path]: `${after}\n` });
  await t.refused({ path, from: anchors[0], to: anchors.at(-1), action: "delete" }, /E_STALE/);
});

test("beside lines that were joined, text goes before the first and after the last, and nowhere between", async () => {
  const t = await open({ "a.js": "send(a, {\n  to: 1,\n});\nend();\n" });
  const anchors = await t.read("a.js");
  t.write({ "a.js": "send(a, { to: 1 })\nend()\n" });
  await t.refused({ path: "a.js", from: anchors[1], action: "after", new: "  cc: 2," }, /E_STALE/);
  await t.refused({ path: "a.js", from: anchors[3], action: "after", new: "[1].map(f);" }, /E_STALE/);
  await t.applied(
    { path: "a.js", from: anchors[3], action: "after", new: "log();" },
    { "a.js": "send(a, { to: 1 })\nlog();\nend()\n" },
  );
});
