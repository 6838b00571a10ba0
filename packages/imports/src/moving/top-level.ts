// Whole top-level statements with their comments, to be taken from one place and put in another.
import { isBlank, type Span } from "@multiedit/text";
import type { Project } from "../project/project.ts";
import type { SourceFile } from "../project/source-file.ts";
import { standsAlone, startOfComment } from "../writing/lines.ts";

/** Gives the lines of a top-level statement with its comment, or undefined if it shares a line with other code. */
export type LinesOf = (statement: Span) => Span | undefined;

/** Finds statements' lines in one file. Those of a symbol are the ones that a step on it would take. */
export async function topLevelLines(project: Project, { path, doc }: SourceFile): Promise<LinesOf> {
  const outline = await project.syntax.outline(path, doc.text);
  const symbols = outline.status === "found" ? outline.symbols.filter(({ depth }) => depth === 0) : [];
  const symbolAtLine = new Map<number, (typeof symbols)[number]>();
  for (const symbol of symbols) for (let line = symbol.from; line < symbol.to; line++) symbolAtLine.set(line, symbol);
  return (statement) => {
    const lines = doc.linesAt(statement);
    const symbol = symbolAtLine.get(lines.from);
    if (symbol && symbol.to >= lines.to) return symbol.flaw ? undefined : { from: symbol.from, to: symbol.to };
    return standsAlone(doc, statement) ? { from: startOfComment(doc, lines.from), to: lines.to } : undefined;
  };
}

/** The lines of a span, without the blank ones at its ends. */
export function filledLinesOf({ doc }: SourceFile, span: Span): Span {
  let { from, to } = doc.linesAt(span);
  while (from < to - 1 && isBlank(doc.line(from))) from++;
  while (from < to - 1 && isBlank(doc.line(to - 1))) to--;
  return { from, to };
}
