// Reads an edited text of cells back: which cell each was, and what it keeps of that.
import { firstIndex } from "../binary-search.ts";
import type { Change, Span } from "../changes/change.ts";
import { type Attachments, attach, imageNamed, referencesIn } from "./attachments.ts";
import { type Cell, cellsOfText, labelsOf, sourceOf, summaryOf, type WrittenCell } from "./cells.ts";

/** What has come into a notebook's text from elsewhere, and is not in its JSON yet. */
export interface Arrivals {
  /** Whole cells, by the labels that their headers have. */
  readonly cells: ReadonlyMap<string, Cell>;
  /** The images of lines that came without their header. No cell of the notebook has another image of such a name. */
  readonly attachments: Attachments;
}

/** The cells of a notebook's JSON, and what has become of their text. */
export interface EditedCells {
  readonly cells: readonly Cell[];
  readonly originalText: string;
  /** From `originalText` to `text`. */
  readonly change: Change;
  readonly text: string;
  readonly arrivals: Arrivals;
}

/** A cell as it is to be written. */
export interface ResolvedCell extends Pick<WrittenCell, "type" | "label" | "source"> {
  /** The cell that it was, in this notebook or another. */
  readonly origin?: Cell;
  readonly attachments?: Attachments;
}

/** A cell's source without the blank lines that part it from the next cell. */
export const withoutGap = (source: string): string => source.replace(/(?<!\s)(\s*)$/, (end) => end.split("\n")[0]);

/** The cells of the edited text. */
export function readBack(edited: EditedCells): ResolvedCell[] {
  const written = writtenCells(edited);
  const origins = originsOf(written, edited);
  const findImage = imageFinder(edited);
  const resolved = written.map((cell, index): ResolvedCell => {
    const origin = origins[index];
    if (cell.type === "code") return { ...cell, origin };
    const references = referencesIn(edited.text.slice(cell.from, cell.to));
    const images = references.map(({ name, from, to }) =>
      findImage(name, { from: cell.from + from, to: cell.from + to }, origin),
    );
    const { source, attachments } = attach(cell.source, images, origin?.attachments ?? {});
    const hasAttachments = origin?.attachments || Object.keys(attachments).length > 0;
    return { ...cell, origin, source, attachments: hasAttachments ? attachments : undefined };
  });
  return withoutDepartedImages(resolved);
}

/** A line that only looks like a summary of outputs is source, so that nothing that a step wrote vanishes. */
function writtenCells({ cells, arrivals, change, text, originalText }: EditedCells): WrittenCell[] {
  const summaries = new Set([...cells, ...arrivals.cells.values()].map(summaryOf));
  return cellsOfText(text, (line, isLast) => {
    const lineText = text.slice(line.from, line.to);
    const origin = change.origin(line);
    const isFromBefore = originalText.slice(origin.from, origin.to).includes(lineText);
    return summaries.has(lineText) && (isLast || isFromBefore);
  });
}

/** For each written cell, the cell that it was: by its label and its text, else by its label, else by its text. */
function originsOf(written: readonly WrittenCell[], { cells, arrivals }: EditedCells): (Cell | undefined)[] {
  const textOf = (type: string, source: string) => `${type} ${withoutGap(source)}`;
  const labels = [...labelsOf(cells), ...arrivals.cells.keys()];
  const candidates = [...cells, ...arrivals.cells.values()].map((cell, index) => ({
    cell,
    label: labels[index],
    text: textOf(cell.cell_type, sourceOf(cell)),
  }));
  const unmatched = new Set(candidates);
  const origins: (Cell | undefined)[] = written.map(() => undefined);
  const keys: ((label: string | undefined, text: string) => string | undefined)[] = [
    (label, text) => `${label} ${text}`,
    (label) => label,
    (_label, text) => text,
  ];
  for (const keyOf of keys) {
    const byKey = Map.groupBy(unmatched, ({ label, text }) => keyOf(label, text));
    for (const [index, { label, type, source }] of written.entries()) {
      if (origins[index]) continue;
      const match = byKey.get(keyOf(label, textOf(type, source)))?.shift();
      if (!match) continue;
      origins[index] = match.cell;
      unmatched.delete(match);
    }
  }
  return origins;
}

/** Gives the function that finds the image for a reference at a span of the edited text, in a cell that was `origin`. */
function imageFinder({ cells, arrivals, change, originalText }: EditedCells) {
  const spans = cellsOfText(originalText);
  const holders = cells.filter((cell) => cell.attachments);
  return (name: string, reference: Span, origin: Cell | undefined): unknown => {
    const before = change.origin(reference);
    const standsAsBefore = originalText.slice(before.from, before.to) === `attachment:${name}`;
    const cellBefore = cells[firstIndex(spans.length, (index) => spans[index].to > before.from)];
    const likeliestFirst = [
      standsAsBefore ? cellBefore?.attachments : undefined,
      origin?.attachments,
      arrivals.attachments,
      cellBefore?.attachments,
      ...holders.map((cell) => cell.attachments),
    ];
    return likeliestFirst.map((attachments) => imageNamed(name, attachments)).find((image) => image !== undefined);
  };
}

/** Takes out of each cell the images that it no longer shows and that another cell now does. */
function withoutDepartedImages(cells: readonly ResolvedCell[]): ResolvedCell[] {
  const imagesShownBy = ({ source, attachments }: ResolvedCell) =>
    attachments ? referencesIn(source).map(({ name }) => imageNamed(name, attachments)) : [];
  const shownAnywhere = new Set(cells.flatMap(imagesShownBy));
  return cells.map((cell) => {
    if (!cell.attachments) return cell;
    const shownHere = new Set(imagesShownBy(cell));
    const all = Object.entries(cell.attachments);
    const staying = all.filter(([, image]) => shownHere.has(image) || !shownAnywhere.has(image));
    if (staying.length === all.length) return cell;
    return { ...cell, attachments: staying.length > 0 ? Object.fromEntries(staying) : undefined };
  });
}
