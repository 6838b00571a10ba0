// The answers to `symbol` and `outline`.
import { clip, type Declaration, few, fullName } from "@multiedit/text";
import { hasSymbols } from "@multiedit/text/languages";
import type { ReadItem } from "../../tools.ts";
import { type Answer, type Excerpt, isMiss, type Miss, type RowList } from "../answer.ts";
import { excerptOf } from "../lines.ts";
import type { Reading } from "../reading.ts";
import { firstFilesOf, type Scope } from "../scope.ts";
import {
  describeMissing,
  type Found,
  findDeclarations,
  likeliest,
  missingOutline,
  noDeclaration,
  outlineOf,
  type Symbols,
} from "./declarations.ts";
import { outlineOfFile, outlineRows } from "./outline-rows.ts";

/** Of the declarations of one name in many files, so many are shown whole, and so many others by their first line. */
const MAX_WHOLE = 8;
const MAX_OTHERS = 30;
const MAX_OUTLINES = 200;

const doubtOf = ({ hasErrors }: Symbols) => (hasErrors ? "; it has syntax errors, so spans may be wrong" : "");

/** Shows the declarations of some names, or with `outline` what is in them. */
export async function answerSymbol(
  reading: Reading,
  item: ReadItem,
  list: string,
  scope: Scope,
): Promise<Answer | Miss> {
  const found = await findDeclarations(reading, scope, list);
  if (isMiss(found)) return found;
  if (found.length === 0) return noDeclaration(reading, scope, list);

  const showsAll = reading.isSingle || scope.only !== undefined;
  const firstOfEach = [...Map.groupBy(likeliest(found), ({ name }) => name).values()].flatMap((alike) =>
    alike.slice(0, MAX_WHOLE),
  );
  const chosen = new Set(showsAll ? found : firstOfEach);
  const whole = outermost(found.filter((declaration) => chosen.has(declaration)));
  const others = found.filter((declaration) => !chosen.has(declaration));

  const parts = whole.map((declaration) => partFor(reading, item, declaration));
  const labels = reading.rowLabelsOf(item);
  for (const [file, inFile] of Map.groupBy(others.slice(0, MAX_OTHERS), ({ file }) => file)) {
    const symbols = inFile.map(({ symbol }) => symbol);
    parts.push({
      file,
      heading: `[${file.name}: also named so]`,
      labels,
      rows: outlineRows(labels, file.doc, symbols),
    });
  }
  const notes = (await describeMissing(reading, scope, list, found)).map((sentence) => `[${sentence}]`);
  if (others.length > MAX_OTHERS) notes.push(`[${others.length - MAX_OTHERS} more are named so. Narrow \`path\`.]`);
  return { parts, notes: [...notes, ...scope.notes] };
}

/** Without those that lie inside another, and so are shown with it. They come in order. */
function outermost(found: readonly Found[]): Found[] {
  const outer: Found[] = [];
  for (const declaration of found) {
    const last = outer.at(-1);
    if (last?.file !== declaration.file || last.symbol.to < declaration.symbol.to) outer.push(declaration);
  }
  return outer;
}

function partFor(reading: Reading, item: ReadItem, { file, outline, symbol }: Found): Excerpt | RowList {
  const lines = `lines ${symbol.from + 1}-${symbol.to} of ${file.doc.lineCount} total`;
  const heading = `[${file.name} (${lines}; ${symbol.kind} ${clip(fullName(symbol), 100)}${doubtOf(outline)})]`;
  if (item.outline) {
    const isInside = ({ from, to }: Declaration) => symbol.from <= from && to <= symbol.to;
    const labels = reading.rowLabelsOf(item);
    return { file, heading, labels, rows: outlineRows(labels, file.doc, outline.symbols.filter(isInside)) };
  }
  // Only a member's heading has to say whose it is.
  const isMemberByTail = symbol.names.length > 1 && !item.symbol?.includes(fullName(symbol));
  const owner = isMemberByTail ? `; ${clip(fullName(symbol), 100)}` : "";
  const excerpt = excerptOf(reading, item, file, symbol, owner + doubtOf(outline));
  return reading.isSingle ? { ...excerpt, heading: () => heading } : excerpt;
}

/** Shows the names and spans of the symbols in each file. */
export async function answerOutline(reading: Reading, item: ReadItem, scope: Scope): Promise<Answer | Miss> {
  const paths = reading.isSingle ? scope.paths : scope.paths.filter(hasSymbols);
  const files = await firstFilesOf(reading, { ...scope, paths }, MAX_OUTLINES);
  const labels = reading.rowLabelsOf(item);
  const parts: RowList[] = [];
  const unparsed: string[] = [];
  for (const file of files) {
    await reading.budget.yieldIfDue();
    const outline = await outlineOf(reading, file, scope);
    if (outline.status === "found") {
      const { rows, note } = outlineOfFile(labels, file.doc, outline.symbols);
      const heading = `[${file.name} (outline of ${file.doc.lineCount} lines${note}${doubtOf(outline)})]`;
      parts.push({ file, heading, labels, rows });
    } else if (scope.only) return missingOutline(file, outline);
    else unparsed.push(file.name);
  }
  if (unparsed.length > 0) scope.notes.push(`[Symbols are not known for ${few(unparsed, 5)}.]`);
  if (files.length === 0) scope.notes.push("[No file there has symbols.]");
  return { parts, notes: scope.notes };
}
