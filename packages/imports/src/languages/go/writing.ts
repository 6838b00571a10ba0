// Changes a Go file's imports as `goimports` does: in order, with the standard library's in a group of their own.
import type { Import, ImportStatement } from "@multiedit/syntax";
import { isBlank, type Span, type Splice, splicesBetween } from "@multiedit/text";
import type { SourceFile } from "../../project/source-file.ts";
import { insertionBelow, removalsOf, standsAlone } from "../../writing/lines.ts";

/** The first parts of the standard library's paths. A path without a dot may also be a project's own. */
const STANDARD_ROOTS =
  `archive bufio bytes cmp compress container context crypto database debug embed encoding errors expvar flag fmt go
  hash html image index internal io iter log maps math mime net os path plugin reflect regexp runtime slices sort strconv strings
  structs sync syscall testing text time unicode unique unsafe weak`.split(/\s+/);

/** An import to write. */
export interface Wanted {
  readonly module: string;
  readonly alias?: string;
}

/** Changes to the imports of one file. A replaced import keeps the comment on its line. */
export interface ImportChanges {
  readonly added?: readonly Wanted[];
  readonly removed?: readonly Import[];
  readonly replaced?: readonly { readonly item: Import; readonly by: Wanted }[];
}

/** A line between the brackets of an import declaration: an import, a comment or a blank. */
interface Row {
  readonly text: string;
  readonly module?: string;
  /** The import that the file has on it now. */
  readonly item?: Import;
}

const BLANK: Row = { text: "" };

const rootOf = (module: string) => module.split("/")[0];
const isStandard = (module: string) => STANDARD_ROOTS.includes(rootOf(module));
const specOf = ({ module, alias }: Wanted) => (alias ? `${alias} "${module}"` : `"${module}"`);
const isComment = (row: Row | undefined) => row?.text.trimStart().startsWith("//") === true;

/** The rows of a declaration. One that does not have a line for each import is given that form. */
function rowsOf(file: SourceFile, statement: ImportStatement): Row[] {
  const { doc } = file;
  const items = file.importsIn(statement);
  if (!items.every((item) => standsAlone(doc, item)))
    return items.map((item) => ({ text: `\t${file.slice(item)}`, module: item.module, item }));
  const byLine = new Map(items.map((item) => [doc.lineAt(item.from), item]));
  const rows: Row[] = [];
  for (let line = doc.lineAt(statement.from) + 1; line < doc.lineAt(statement.to - 1); line++) {
    const item = byLine.get(line);
    rows.push({ text: doc.line(line), module: item?.module, item });
  }
  return rows;
}

/** Puts an import's row in order among those most like it, or else in a new group. */
function withRow(rows: readonly Row[], row: Row & { module: string }): Row[] {
  const alike = rows.filter(({ module }) => module && isStandard(module) === isStandard(row.module));
  const ofSameRoot = alike.filter(({ module = "" }) => !isStandard(module) && rootOf(module) === rootOf(row.module));
  const peers = ofSameRoot.length > 0 ? ofSameRoot : alike;
  if (peers.length === 0) return isStandard(row.module) ? [row, BLANK, ...rows] : [...rows, BLANK, row];

  const previous = peers.findLast(({ module = "" }) => module < row.module);
  if (previous) return rows.toSpliced(rows.indexOf(previous) + 1, 0, row);
  let first = rows.indexOf(peers[0]);
  while (isComment(rows[first - 1])) first--;
  return rows.toSpliced(first, 0, row);
}

/** The rows without blanks at either end, or two in a row. */
function tidied(rows: readonly Row[]): Row[] {
  const last = rows.findLastIndex(({ text }) => !isBlank(text));
  return rows.slice(0, last + 1).filter(({ text }, n) => !isBlank(text) || !isBlank(rows[n - 1]?.text ?? ""));
}

/** New rows go in before the old ones go out, so that they can take their place in a group. */
function changedRows(file: SourceFile, rows: readonly Row[], changes: Required<ImportChanges>): Row[] {
  let changed = [...rows];
  const leaving = new Set(changes.removed);
  for (const { item, by } of changes.replaced) {
    const old = rows.find((row) => row.item === item);
    if (!old) continue;
    changed = withRow(changed, { text: old.text.replace(file.slice(item), () => specOf(by)), module: by.module });
    leaving.add(item);
  }
  for (const wanted of changes.added)
    changed = withRow(changed, { text: `\t${specOf(wanted)}`, module: wanted.module });
  return tidied(changed.filter(({ item }) => !item || !leaving.has(item)));
}

/** A declaration with some rows. `opening` and `closing` are the first and last line of one that had brackets. */
function declarationOf(rows: readonly Row[], brackets?: { opening: string; closing: string }): string {
  if (!brackets && rows.length === 1) return `import ${rows[0].text.trim()}`;
  const { opening = "import (", closing = ")" } = brackets ?? {};
  return [opening, ...rows.map(({ text }) => text), closing].join("\n");
}

function rewriting(file: SourceFile, statement: ImportStatement, rows: readonly Row[]): Splice[] {
  const text = file.slice(statement);
  const lines = text.split("\n");
  const hasLineForEach = file.importsIn(statement).every((item) => standsAlone(file.doc, item));
  const brackets = hasLineForEach ? { opening: lines[0], closing: lines[lines.length - 1] } : undefined;
  const splices = splicesBetween(text, declarationOf(rows, brackets));
  return splices.map(({ from, to, insert }) => ({ from: statement.from + from, to: statement.from + to, insert }));
}

/** The splices that make some changes to a file's imports. cgo's `import "C"` has to stay on its own. */
export function importSplices(file: SourceFile, { added = [], removed = [], replaced = [] }: ImportChanges): Splice[] {
  const host = file.imports.filter(({ module }) => module !== "C").at(-1)?.statement;
  const touched = [...removed, ...replaced.map(({ item }) => item)].map(({ statement }) => statement);
  if (host && added.length > 0) touched.push(host);

  const splices: Splice[] = [];
  const emptiedLines: Span[] = [];
  for (const statement of new Set(touched)) {
    const changes = { added: statement === host ? added : [], removed, replaced };
    const rows = changedRows(file, rowsOf(file, statement), changes);
    if (rows.some(({ module }) => module !== undefined)) splices.push(...rewriting(file, statement, rows));
    else emptiedLines.push(file.doc.linesAt(statement));
  }
  if (!host && added.length > 0) {
    const declaration = declarationOf(changedRows(file, [], { added, removed, replaced }));
    splices.push(insertionBelow(file.doc, file.bindings.bodyStart, `\n${declaration}`));
  }
  return [...splices, ...removalsOf(file.doc, emptiedLines)];
}
