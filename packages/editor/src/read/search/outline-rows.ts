// An outline's rows, made shorter in stages until they are a small part of their file.
import { clip, type Declaration, type Doc, lastWordOf } from "@multiedit/text";
import { labelOf } from "../../report/label.ts";
import type { Row } from "../answer.ts";
import type { Labels } from "../outcome.ts";

const MAX_ROW = 200;
/** An outline of fewer tokens than this is never shortened. */
const SHORT = 250;

/** A label and a span are mostly digits and signs, which take a token for every one or two. */
const estimatedTokens = (rows: readonly Row[]) => rows.reduce((sum, { text }) => sum + 6 + text.length / 4, 0);

/** The line that names each symbol, with its span where that is more than the line. With `isCut`, up to the name. */
export function outlineRows(labels: Labels, doc: Doc, symbols: readonly Declaration[], { isCut = false } = {}): Row[] {
  return symbols
    .filter(({ nameLine }, n) => nameLine !== symbols[n - 1]?.nameLine)
    .map(({ nameLine: line, from, to, names, kind }) => {
      const row = labelOf(labels, doc, line) + doc.line(line);
      const span = to - from > 1 ? ` [${from + 1}-${to}]` : "";
      const word = lastWordOf(names[names.length - 1]);
      const endsAtName = isCut && kind !== "test" && kind !== "section";
      const words = endsAtName ? [...row.matchAll(/[\p{L}\p{N}_]+/gu)] : [];
      const name = words.find((found) => found[0] === word && found.index > row.indexOf(":"));
      const length = name && name.index + word.length < row.length - 4 ? name.index + word.length : MAX_ROW;
      return { text: clip(row, length) + span, line, gives: row.length > length ? "label" : "line" };
    });
}

/** A whole file's outline, without what is local to a function, and a note on what else it leaves out. */
export function outlineOfFile(
  labels: Labels,
  doc: Doc,
  symbols: readonly Declaration[],
): { rows: Row[]; note: string } {
  const all = symbols.filter(({ isLocal, kind }) => !isLocal || kind === "test");
  const main = all.filter(({ kind }) => kind !== "field");
  const fits = (rows: readonly Row[]) => estimatedTokens(rows) <= Math.max(SHORT, doc.text.length / 20);
  const whole = outlineRows(labels, doc, all);
  if (fits(whole)) return { rows: whole, note: "" };
  const rows = outlineRows(labels, doc, main);
  const note = main.length < all.length ? "; add `symbol` for a type's fields" : "";
  if (fits(rows)) return { rows, note };
  const cut = outlineRows(labels, doc, main, { isCut: true });
  const top = main.filter(({ depth }) => depth === 0);
  return fits(cut) || top.length < 2 || top.length === main.length
    ? { rows: cut, note }
    : { rows: outlineRows(labels, doc, top, { isCut: true }), note: "; add `symbol` for what is inside one" };
}
