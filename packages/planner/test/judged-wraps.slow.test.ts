// Wraps and indents random lines and bodies of real code. The language's own tree, with the new statements taken out
// again, has to be the tree from before. `FC_WRAPS` sets the number of steps for each language.
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { anchorOf } from "@multiedit/hashline";
import { REPOSITORY, workspace } from "@multiedit/testkit";
import * as fc from "fast-check";
import { parseSync } from "oxc-parser";
import { loadPyodide } from "pyodide";
import { expect, test } from "vitest";
import { editParsed, syntax } from "./parsers.ts";

const STEPS = Number(process.env.FC_WRAPS ?? 150);
const MAX_SIZE = 30_000;
const SCRIPT = join(workspace(), "a.sh");

function filesUnder(folder, isWanted) {
  const entries = readdirSync(realpathSync.native(folder), { recursive: true, withFileTypes: true });
  const paths = entries.filter((entry) => entry.isFile()).map(({ parentPath, name }) => join(parentPath, name));
  return paths
    .sort()
    .filter(isWanted)
    .map((path) => readFileSync(path, "utf8"));
}

const pyodide = await loadPyodide();
pyodide.runPython(`
import ast, inspect, json, re, sys, warnings, zipfile
warnings.simplefilter("ignore")

def library():
    archive = zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip")))
    return json.dumps([archive.read(name).decode() for name in sorted(archive.namelist()) if name.endswith(".py")])

class Unwrap(ast.NodeTransformer):
    def visit_Expr(self, node):
        return None if ast.unparse(node) == "MARK()" else self.generic_visit(node)
    def visit_Call(self, node):
        return None if ast.unparse(node) == "MARK()" else self.generic_visit(node)
    def visit_If(self, node):
        self.generic_visit(node)
        return node.body if ast.unparse(node.test) == "MARK" and not node.orelse else node

def tree(text, only_strings):
    module = ast.parse(text)
    for node in ast.walk(module):
        if only_strings and isinstance(node, ast.Expr) and isinstance(getattr(node.value, "value", None), str):
            node.value.value = inspect.cleandoc(node.value.value).strip()
        elif not only_strings and isinstance(node, (ast.Module, ast.ClassDef, ast.FunctionDef, ast.AsyncFunctionDef)) and ast.get_docstring(node):
            node.body[0].value.value = "docstring " + ast.get_docstring(node).strip()
    if only_strings:
        values = [node.value for node in ast.walk(module) if isinstance(node, ast.Constant)]
        # The line that opens the block may have been put into a string.
        return repr(sorted(repr(value) for value in values)) if "if MARK:" not in repr(values) else tree(re.sub(" *if MARK:\\\\n", "", text), True)
    return ast.dump(Unwrap().visit(module))
`);

function scriptTree(text) {
  const isMark = (node) => node && /^MARK\(\);?$/.test(text.slice(node.start, node.end).replace(/\s/g, ""));
  const unwrapped = (node) => (node?.finalizer?.body.some(isMark) ? node.block.body.flatMap(unwrapped) : [node]);
  return JSON.stringify(parseSync("a.js", text).program, (key, value) => {
    if (key === "start" || key === "end") return undefined;
    if (Array.isArray(value))
      return value.flatMap(unwrapped).filter((node) => !isMark(node) && node?.type !== "EmptyStatement");
    if (typeof value === "bigint") return String(value);
    return unwrapped(value).length === 1 ? unwrapped(value)[0] : value;
  });
}

/** A script as bash prints its tree. Strings and here-documents are printed as they are. */
function printedByBash(text) {
  writeFileSync(SCRIPT, text);
  return spawnSync("bash", ["--pretty-print", "-O", "extglob", SCRIPT], { encoding: "utf8" }).stdout;
}

const LANGUAGES = {
  JavaScript: {
    path: "a.js",
    // The first two have no semicolons, and the third has directives.
    sources: () =>
      ["markdown-it/../linkify-it", "markdown-it/../mdurl/lib", "yaml/dist"].flatMap((folder) =>
        filesUnder(`${REPOSITORY}/packages/syntax/node_modules/${folder}`, (path) => /\.m?js$/.test(path)),
      ),
    templates: ["MARK()\n$$$", "$$$\nMARK();", "try {\n  $$$\n} finally {\n  MARK();\n}"],
    isRight: ({ before, after }) => scriptTree(after) === scriptTree(before),
  },
  Python: {
    path: "a.py",
    sources: () => JSON.parse(pyodide.globals.get("library")()),
    templates: ["MARK()\n$$$", "$$$\nMARK()", "if MARK:\n    $$$"],
    // `indent` is meant to change the blocks, and needs a line to open its own.
    beforeIndent: (line) => `${/^\s*/.exec(line)[0]}if MARK:`,
    isRight({ before, after, template }) {
      const tree = pyodide.globals.get("tree");
      return tree(after, !template) === tree(before, !template);
    },
  },
  shell: {
    path: "a.sh",
    sources: () =>
      filesUnder(
        process.env.SHELL_SRC ?? execFileSync("git", ["--exec-path"], { encoding: "utf8" }).trim(),
        () => true,
      ).filter((text) => /^(#!.*\b(ba)?sh\b|# This shell)/.test(text)),
    templates: ["MARK\n$$$", "$$$\nMARK", "if MARK; then\n  $$$\nfi"],
    isRight({ before, after, template }) {
      const withoutMark = (text) => printedByBash(text).replace(/MARK|;|\s/g, "");
      const isJoined = /(\||&&|!) *MARK|MARK *(\||&&)/.test(printedByBash(after)) || /^[^#\n]*\\\n\s*MARK/m.test(after);
      if (template && !template.startsWith("if")) return !isJoined && withoutMark(after) === withoutMark(before);
      // The same lines with their old indentation must mean the same.
      const oldLines = before.split("\n");
      const unshifted = after
        .split("\n")
        .map((line) => (line.trim() === oldLines[0]?.trim() ? oldLines.shift() : line));
      return printedByBash(after) !== "" && printedByBash(after) === printedByBash(unshifted.join("\n"));
    },
  },
};

test.each(Object.keys(LANGUAGES))(
  "%s: every statement and string is as it was, or the step is refused",
  async (name) => {
    const { path, sources, templates, beforeIndent, isRight } = LANGUAGES[name];
    const texts = sources().filter((text) => text.length > 500 && text.length < MAX_SIZE && !text.includes("\r"));
    const numbers = (await fc.sample(fc.noBias(fc.nat()), { numRuns: 6 * STEPS })).values();
    const pick = (items) => items[numbers.next().value % items.length];
    const counts = { bodies: 0, bodiesLanded: 0, ranges: 0, rangesLanded: 0 };
    const wrong = [];

    for (let step = 0; step < STEPS; step++) {
      const before = pick(texts);
      const lines = before.trimEnd().split("\n");
      const template = pick([...templates, undefined]);
      const { symbols = [] } = await syntax.outline(path, before);
      const functions = symbols.filter(({ kind, body }) => body && /function|method/.test(kind));
      const symbol = template && step % 2 === 0 ? pick(functions)?.names.join(".") : undefined;
      const first = pick([...lines.keys()].filter((line) => lines[line].trim()));
      const last = Math.min(lines.length - 1, first + pick([0, 0, 1, 2, 3, 5, 8, 13]));
      const range = { from: anchorOf(first, lines[first]), to: anchorOf(last, lines[last]) };
      const opener = beforeIndent ? [{ from: range.from, action: "before", new: beforeIndent(lines[first]) }] : [];
      const steps = template
        ? [{ ...(symbol ? { symbol } : range), action: "wrap", new: template }]
        : [{ ...range, indent: 1 }, ...opener];

      const after = await editParsed(path, before, steps);
      const kind = symbol ? "bodies" : "ranges";
      counts[kind]++;
      if (after.refused) continue;
      counts[`${kind}Landed`]++;
      if (!isRight({ before, after, template }))
        wrong.push({ steps, lines: symbol ?? lines.slice(Math.max(0, first - 1), last + 2) });
    }
    console.log(name, counts);
    expect(wrong.map((step) => JSON.stringify(step)).join("\n")).toBe("");
    expect(counts.bodiesLanded).toBeGreaterThanOrEqual(0.9 * counts.bodies);
    expect(counts.rangesLanded).toBeGreaterThan(0.25 * counts.ranges);
  },
  3_600_000,
);
