// The errors of a CSS text.
import type { ParseError } from "../../types.ts";

const TOKEN =
  /\\.|\/\*.*?(\*\/|$)|url\((?!\s*["'])(?:\\.|[^)\\\n])*\)|(["'])(?:\\.|(?!\2)[^\\\n])*(\2?)|[{}]|(?<=^|\n)(?:<{7}|>{7})/gis;

/** Unbalanced braces, strings and comments, and conflict markers. The grammar flags too much valid CSS to be asked for more. */
export function errorsIn(text: string): ParseError[] {
  const errors: ParseError[] = [];
  const open: number[] = [];
  const report = (from: number, message: string) => errors.push({ from, to: from + 1, message });
  for (const { 0: token, 1: commentEnd, 3: closingQuote, index } of text.matchAll(TOKEN)) {
    if (commentEnd === "") report(index, "unclosed comment");
    else if (closingQuote === "") report(index, "unclosed string");
    else if (/^[<>]/.test(token)) report(index, "conflict marker");
    else if (token === "{") open.push(index);
    else if (token === "}" && open.pop() === undefined) report(index, "unexpected }");
  }
  for (const index of open) report(index, "unclosed {");
  return errors;
}
