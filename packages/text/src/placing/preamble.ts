// The comment and the decorators that stand above a declaration, in lines that are not yet parsed.
import { languageOf } from "../languages/index.ts";

/** The start of a decorator, an annotation or an attribute. */
export const DECORATOR = /^\s*(export\s+(default\s+)?)?(@(?!interface\b)|#\[|\[[A-Z])/;

/** How many of `lines` are the comment that they start with. */
export function commentHeight(path: string, lines: readonly string[]): number {
  const { comment } = languageOf(path);
  let height = 0;
  let isOpen = false;
  for (const line of lines.map((text) => text.trim())) {
    const isBlock: boolean = isOpen || (comment === "//" && line.startsWith("/*"));
    const isLine = comment !== "<!--" && comment !== undefined && line.startsWith(comment) && !DECORATOR.test(line);
    if (!isBlock && !isLine) break;
    isOpen = isBlock && !line.includes("*/");
    if (isBlock && !isOpen && !line.endsWith("*/")) break;
    height++;
  }
  return height;
}

/** Whether `lines` hold only a comment and decorators. */
export const onlyDecorates = (path: string, lines: readonly string[]): boolean =>
  lines.slice(commentHeight(path, lines)).every((line) => /^\s*(@[\w.]+(\(.*\))?|#?\[.*\])\s*$/.test(line));
