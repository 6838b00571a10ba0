// The blocks of a text, found without a parser.

import type { Language } from "../languages/index.ts";
import { indentOf, isBlank } from "../layout/indent.ts";

const HEADING = /^(\[[^\]]*\]+|#+ .*)\s*$/;

/** How the lines of a text nest, by indentation and headings. */
export interface Blocks {
  readonly lines: readonly string[];
  /** For each line, the line that opens the block around it, or -1. */
  readonly parent: Int32Array;
  /** For each line, the line at which the block that it opens ends. */
  readonly end: Int32Array;
}

/** What nesting needs to know of a language. */
export type Nesting = Pick<Language, "layout"> & Partial<Pick<Language, "comment" | "gate" | "name">>;

/** Lines that may stand at any indentation, and open no block: comments, and C's directives. */
const ASIDES: Record<Language["comment"], RegExp> = {
  "//": /^\s*(?:\/[/*]|#\s*(?:if|ifn?def|el(?:if|se)|endif|define|undef|pragma|include|error|(?:end)?region)\b)/,
  "#": /^\s*#/,
  "--": /^\s*--/,
  "<!--": /^\s*<!--/,
};

/** In a file of no known language, either kind of line may be a comment. */
const ANY_ASIDE = /^\s*(?:\/[/*]|<!--|#(?!.*\{\s*$))/;

/** Where a language `nestsByIndent`, only indentation counts, and there are no headings. */
export function blocksOf(
  lines: readonly string[],
  { layout: { nestsByIndent }, comment, gate, name }: Nesting,
): Blocks {
  const asides = gate === "none" && name !== "markdown" ? ANY_ASIDE : comment && ASIDES[comment];
  let isInComment = false;
  const parent = new Int32Array(lines.length).fill(-1);
  const end = new Int32Array(lines.length).fill(lines.length);
  const open: { line: number; depth: number }[] = [];
  lines.forEach((text, line) => {
    const indent = indentOf(text).length;
    const isAside = isInComment || asides?.test(text) === true;
    isInComment = isAside && (isInComment || text.startsWith("/*", indent)) && !text.includes("*/");
    // Code after a comment on its line counts as it would without.
    if (isBlank(text) || (isAside && !/\*\/\s*\S/.test(text))) {
      parent[line] = parent[line - 1] ?? -1;
      return;
    }
    // A closing bracket belongs to the block that it closes, and a list's item to the key above, even at its margin.
    const isDeeper = ")]}".includes(text[indent]) || (nestsByIndent && text.startsWith("- ", indent));
    const isHeading = !nestsByIndent && HEADING.test(text);
    const depth = isHeading ? -1 : indent + (isDeeper ? 0.5 : 0);
    for (let innermost = open.at(-1); innermost && innermost.depth >= depth; innermost = open.at(-1)) {
      end[innermost.line] = line;
      open.pop();
    }
    parent[line] = open.at(-1)?.line ?? -1;
    open.push({ line, depth });
  });
  return { lines, parent, end };
}
