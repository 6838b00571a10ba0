// Python's docstrings. Their indentation is layout only as far as `inspect.cleandoc` takes it out.
import type { Span } from "../../changes/change.ts";
import { countNewlines } from "../../documents/doc.ts";
import { indentOf } from "../../layout/indent.ts";
import { quotedBy, tripled } from "../../layout/layout.ts";

const TOKEN = new RegExp(
  [tripled('"'), tripled("'"), quotedBy('"'), quotedBy("'"), "#.*", String.raw`\\\n|[^\s"'#]|\n`].join("|"),
  "g",
);
const ESCAPES: Readonly<Record<string, string>> = { "\n": "", n: "\n", t: "\t", "\\": "\\" };

/** The lines of each string that is a whole statement, and follows a block's header or an assignment. */
export function docstringsOfPython(lines: readonly string[]): Span[] {
  const found: Span[] = [];
  let line = 0;
  let first = 0;
  let depth = 0;
  let mayFollow = false;
  let tokens: string[] = [];
  for (const [token] of `${lines.join("\n")}\n`.matchAll(TOKEN)) {
    if (tokens.length === 0) first = line;
    if ("([{".includes(token)) depth++;
    else if (")]}".includes(token)) depth = Math.max(0, depth - 1);
    if (token === "\n" && depth === 0 && tokens.length > 0) {
      const isString = /^[ru]?$/i.test(tokens.slice(0, -1).join("")) && /^("""|''')/.test(tokens[tokens.length - 1]);
      if (isString && mayFollow && line > first) found.push({ from: first, to: line + 1 });
      mayFollow = tokens.includes(":") || tokens.includes("=");
      tokens = [];
    } else if (token !== "\n" && token[0] !== "#") tokens.push(token);
    line += countNewlines(token);
  }
  return found;
}

const withoutTabs = (line: string) =>
  line.split("\t").reduce((done, part) => done + " ".repeat(8 - (done.length % 8)) + part);

/** What `inspect.cleandoc` gives for the docstring on `lines`, with empty lines at its ends left in. */
function cleaned(lines: readonly string[]): string {
  const [, prefix = "", , body = ""] = /^\s*(\w?)("""|''')(.*)\2/s.exec(lines.join("\n")) ?? [];
  const value = /r/i.test(prefix) ? body : body.replace(/\\([\n\\nt])/g, (_, char) => ESCAPES[char]);
  const [first, ...rest] = value.split("\n").map(withoutTabs);
  const indents = rest.map((line) => line.search(/\S/)).filter((indent) => indent >= 0);
  const margin = indents.length > 0 ? indents.reduce((a, b) => Math.min(a, b)) : 0;
  return [first.trimStart(), ...rest.map((line) => line.slice(margin))].join("\n");
}

/** `shifted`, in which each of the `docstrings` of `lines` has followed its first line, unless that changes its value. */
export function withDocstrings(
  lines: readonly string[],
  shifted: readonly string[],
  docstrings: readonly Span[],
): string[] {
  const result = [...shifted];
  for (const { from, to } of docstrings) {
    const oldIndent = indentOf(lines[from]);
    const newIndent = indentOf(shifted[from]);
    const docstring = lines.slice(from, to);
    const moved = docstring.map((line) =>
      line !== "" && line.startsWith(oldIndent) ? newIndent + line.slice(oldIndent.length) : line,
    );
    if (cleaned(moved) === cleaned(docstring)) for (const [n, line] of moved.entries()) result[from + n] = line;
  }
  return result;
}
