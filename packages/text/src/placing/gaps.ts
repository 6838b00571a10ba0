// The blank lines around a symbol: which go when it leaves, and how many a new neighbour gets.
import type { Span, Splice } from "../changes/change.ts";
import { countNewlines, type Doc } from "../documents/doc.ts";
import { languageOf } from "../languages/index.ts";
import { indentOf, isBlank } from "../layout/indent.ts";

/** The blank lines on one side of some lines, and whether their block ends there. */
interface Gap {
  readonly size: number;
  readonly isEdge: boolean;
}

function gapAt(doc: Doc, start: number, step: 1 | -1, margin: string): Gap {
  const isInFile = (line: number) => line >= 0 && line < doc.lineCount;
  let line = start;
  while (isInFile(line) && isBlank(doc.line(line))) line += step;
  const size = Math.abs(line - start);
  if (!isInFile(line)) return { size, isEdge: true };
  // Above, a deeper line is the end of a sibling's body. A namespace's members may stand at its own margin.
  const text = doc.line(line);
  // A script's tags and a cell's header are brackets too.
  const isBracket = step > 0 ? /^\s*[)}]|^<\/script|^# %%/.test(text) : /[({]\s*$|^<script.*>$|^# %%/.test(text);
  return { size, isEdge: indentOf(text).length < margin.length || isBracket };
}

function gapsOf(doc: Doc, { from, to }: Span): { above: Gap; below: Gap } {
  const margin = indentOf(doc.line(from));
  return { above: gapAt(doc, from - 1, -1, margin), below: gapAt(doc, to, 1, margin) };
}

/** `lines` with the gap that goes with them: the inner one at a block's edge, and otherwise the smaller. */
export function withGap(doc: Doc, lines: Span): Span {
  const { above, below } = gapsOf(doc, lines);
  const takesAbove = below.isEdge || (!above.isEdge && above.size < below.size);
  return takesAbove ? { from: lines.from - above.size, to: lines.to } : { from: lines.from, to: lines.to + below.size };
}

/** The gap between symbols at `margin` where the neighbours do not say. */
export const usualGap = (path: string, margin: string): number => (margin === "" ? languageOf(path).gap : 1);

/** The blank lines between `neighbour` and a symbol of `height` lines that arrives on one side of it. */
export function gapBeside(path: string, doc: Doc, neighbour: Span, side: "before" | "after", height: number): number {
  const { above, below } = gapsOf(doc, neighbour);
  const gap = (side === "before" ? [above, below] : [below, above]).find(({ isEdge }) => !isEdge);
  // Fields and constants stand in a row, which says nothing of a function.
  const isRow = gap?.size === 0 && neighbour.to - neighbour.from === 1 && height > 1;
  return gap && !isRow ? gap.size : usualGap(path, indentOf(doc.line(neighbour.from)));
}

/** A splice that puts a symbol between lines, with a gap on each side that has none and is not its block's edge. */
export function withGaps(path: string, doc: Doc, splice: Splice): Splice {
  const { from, to, insert } = splice;
  const margin = indentOf(insert);
  const isRow = countNewlines(insert) === 1;
  const above = gapAt(doc, doc.lineAt(from) - 1, -1, margin);
  const below = gapAt(doc, doc.lineAt(to), 1, margin);
  function linesToAdd(gap: Gap, opposite: Gap): number {
    if (gap.isEdge || gap.size > 0) return 0;
    // A symbol that is put into a gap has it on one side, and gets as much on the other.
    if (opposite.size > 0 && from === to) return opposite.size;
    return isRow ? 0 : usualGap(path, margin);
  }
  return { from, to, insert: "\n".repeat(linesToAdd(above, below)) + insert + "\n".repeat(linesToAdd(below, above)) };
}

/** The splice that puts a symbol above a file's epilogue and its comment, if the file has one. */
export function aboveEpilogue(path: string, doc: Doc, text: string): Splice | undefined {
  const { epilogue, comment } = languageOf(path);
  const start = epilogue?.exec(doc.text)?.index;
  if (start === undefined) return undefined;
  let line = doc.lineAt(start);
  while (line > 1 && doc.line(line - 1).startsWith(comment)) line--;
  const at = doc.startOf(line);
  return withGaps(path, doc, { from: at, to: at, insert: text.replace(/^\n+/, "") });
}
