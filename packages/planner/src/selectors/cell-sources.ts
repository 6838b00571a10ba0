// In a notebook, a search for text looks in the cells' sources, and leaves their `# %%` lines alone.
import { firstIndex, markerLinesOf, type Span, type Splice } from "@multiedit/text";
import { cellsOf } from "../workspace/notebooks.ts";
import type { WorkingFile } from "../workspace/working-file.ts";
import type { Selection } from "./selection.ts";

/** The parts of a file that a pattern is matched in, each on its own. Undefined for a file that is no notebook. */
export function cellSources(file: WorkingFile, within?: Span): Span[] | undefined {
  const text = cellsOf(file)?.text;
  if (text === undefined) return undefined;
  const { from: start, to: end } = within ?? { from: 0, to: text.length };
  const sources: Span[] = [];
  let from = 0;
  for (const marker of [...markerLinesOf(text), { from: text.length, to: text.length }]) {
    sources.push({ from: Math.max(from, start), to: Math.min(marker.from, end) });
    from = marker.to;
  }
  return sources.filter((source) => source.from < source.to);
}

/** Gives the test of whether `old` may match at a span: it touches no `# %%` line, or it quotes a whole one. */
export function respectsCells(file: WorkingFile, text: () => string): (match: Span) => boolean {
  if (!cellsOf(file)) return () => true;
  const markers = markerLinesOf(text());
  return (match) => {
    const first = firstIndex(markers.length, (index) => markers[index].to > match.from);
    const touched = markers.slice(first, first + 2).filter((marker) => marker.from < match.to);
    return touched.length === 0 || touched.some((marker) => match.from <= marker.from && marker.to - 1 <= match.to);
  };
}

/** The selection with the last newline of each cell restored, without which the next `# %%` line would join its source. */
export function keepingCellsApart(selection: Selection): Selection {
  const text = cellsOf(selection.file)?.text;
  if (text === undefined) return selection;
  const markerStarts = new Set(markerLinesOf(text).map(({ from }) => from));
  const splices: Splice[] = [];
  let isAtLineStart = true;
  for (const [index, splice] of selection.splices.entries()) {
    const followsSplice = selection.splices[index - 1]?.to === splice.from;
    if (!followsSplice) isAtLineStart = splice.from === 0 || text[splice.from - 1] === "\n";
    if (splice.insert !== "") isAtLineStart = splice.insert.endsWith("\n");
    const endsCell = markerStarts.has(splice.to) && selection.splices[index + 1]?.from !== splice.to;
    const needsNewline = endsCell && !isAtLineStart;
    splices.push(needsNewline ? { ...splice, insert: `${splice.insert}\n` } : splice);
  }
  return { ...selection, splices };
}
