// Two errors of Python's that Ruff lets pass. Both show in a statement's first line, once brackets and strings are masked.
import type { ParseError } from "../../types.ts";

const STRING = /("""|'''|"|')[^"'\\]*(?:(?:\\[\s\S]|(?!\1)["'])[^"'\\]*)*\1?/.source;
const TOKEN = new RegExp(`${STRING}|#.*|\\\\\\n|[()[\\]{}\\n]`, "g");
/** A starred value that is all of a statement, or all that is assigned. */
const LONE_STAR = /^\s*(?:(?!lambda\b|def\b)[^:]*?(?:[^=!<>:]=|\breturn\b))?\s*\*(?!\*)[^,=]*$/;

/** Each statement's text outside brackets, strings and comments, and where it starts. */
function* logicalLines(text: string): Generator<{ from: number; outline: string }> {
  let from = 0;
  let copied = 0;
  let depth = 0;
  let outline = "";
  for (const { 0: token, 1: quote, index } of `${text}\n`.matchAll(TOKEN)) {
    if (depth === 0) outline += text.slice(copied, index);
    copied = index + token.length;
    if (depth === 0 && (quote || "([{".includes(token))) outline += "x";
    if ("([{".includes(token)) depth++;
    else if (")]}".includes(token)) depth--;
    else if (token === "\n" && depth === 0) {
      if (outline.trim() !== "") yield { from, outline };
      from = copied;
      outline = "";
    }
  }
}

const widthOf = (indent: string, tab: number) =>
  [...indent].reduce((width, char) => (char === "\t" ? width + tab - (width % tab) : width + 1), 0);

/** For a text that Ruff has parsed without error. */
export function lineErrors(text: string): ParseError[] {
  const errors: ParseError[] = [];
  // Python measures each indentation with tabs of eight and of one, and the two must order the lines alike.
  const open = [{ wide: 0, narrow: 0 }];
  for (const { from, outline } of logicalLines(text)) {
    const [, indent] = /^(?:[ \t]*\f)*([ \t]*)/.exec(outline) as RegExpExecArray;
    const width = { wide: widthOf(indent, 8), narrow: widthOf(indent, 1) };
    while (width.wide < open[open.length - 1].wide) open.pop();
    const outer = open[open.length - 1];
    if (Math.sign(width.wide - outer.wide) !== Math.sign(width.narrow - outer.narrow))
      errors.push({ from, to: from + indent.length, message: "inconsistent use of tabs and spaces in indentation" });
    if (width.wide > outer.wide) open.push(width);
    if (outline.includes("*") && LONE_STAR.test(outline))
      errors.push({ from, to: from + indent.length, message: "a starred expression cannot stand alone" });
  }
  return errors;
}
