// Takes imports out of a file, as a person would: with their commas, their empty statements and one of two gaps.
import type { Import } from "@multiedit/syntax";
import type { Doc, Span, Splice } from "@multiedit/text";
import { type SourceFile, startsIn } from "../project/source-file.ts";
import { deletion, offsetsOf, removalsOf, standsAlone } from "./lines.ts";
import { byStatement } from "./style.ts";

/** The splices that take some names out of a list which keeps at least one. */
function removalsInList(doc: Doc, list: readonly Import[], isRemoved: (item: Import) => boolean): Splice[] {
  const splices: Splice[] = [];
  for (let start = 0; start < list.length; start++) {
    if (!isRemoved(list[start])) continue;
    let end = start + 1;
    while (end < list.length && isRemoved(list[end])) end++;
    const run = { from: list[start].from, to: list[end - 1].to };
    const previous = start > 0 ? list[start - 1] : undefined;
    const next = list.at(end);
    const endsLine = !next || doc.lineAt(next.from) > doc.lineAt(run.to);
    const followsOnLine = previous && doc.lineAt(previous.to) === doc.lineAt(run.from);
    if (list[0].statement.brackets && standsAlone(doc, run)) splices.push(deletion(offsetsOf(doc, doc.linesAt(run))));
    else if (previous && (!next || (endsLine && followsOnLine)))
      splices.push(deletion({ from: previous.to, to: run.to }));
    else if (next) splices.push(deletion({ from: run.from, to: next.from }));
    start = end;
  }
  return splices;
}

/** The splices for a statement that keeps some names. A default import stands before the brackets. */
function removalsInStatement(doc: Doc, items: readonly Import[], isRemoved: (item: Import) => boolean): Splice[] {
  const [first, ...rest] = items;
  const { brackets } = first.statement;
  if (!brackets || startsIn(first, brackets)) return removalsInList(doc, items, isRemoved);
  if (rest.every(isRemoved)) return [deletion({ from: first.to, to: brackets.to })];
  const ofDefault = isRemoved(first) ? [deletion({ from: first.from, to: brackets.from })] : [];
  return [...ofDefault, ...removalsInList(doc, rest, isRemoved)];
}

/** A statement that shares its line, with the separator after it. */
function withSeparator({ text }: Doc, { from, to }: Span): Span {
  let end = text[to] === ";" ? to + 1 : to;
  while (text[end] === " ") end++;
  return { from, to: end };
}

/** The splices that remove the imports which start at `offsets`. */
export function removalsOfImports({ doc, imports }: SourceFile, offsets: ReadonlySet<number>): Splice[] {
  const isRemoved = ({ from }: Import) => offsets.has(from);
  const concerned = byStatement(imports).filter((items) => items.some(isRemoved));
  const emptied = concerned.filter((items) => items.every(isRemoved)).map(([{ statement }]) => statement);
  const thinned = concerned.filter((items) => !items.every(isRemoved));

  const splices = thinned.flatMap((items) => removalsInStatement(doc, items, isRemoved));
  const lines: Span[] = [];
  for (const statement of emptied) {
    const { guard } = statement;
    const emptiesGuard = guard && emptied.filter((other) => other.guard?.from === guard.from).length === guard.size;
    if (emptiesGuard) lines.push(doc.linesAt(guard));
    else if (standsAlone(doc, statement)) lines.push(doc.linesAt(statement));
    else splices.push(deletion(withSeparator(doc, statement)));
  }
  return [...splices, ...removalsOf(doc, lines)];
}
