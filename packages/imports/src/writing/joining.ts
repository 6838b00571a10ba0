// Adds names to an import statement that a file has already.
import type { Import } from "@multiedit/syntax";
import { type Doc, indentOf, type Splice } from "@multiedit/text";
import { startsIn } from "../project/source-file.ts";
import { insertion, standsAlone } from "./lines.ts";
import { compareKeys, isSorted, type Style } from "./style.ts";

/** A name to add, and how it is written in the list. */
export interface Joiner {
  readonly name: string;
  readonly text: string;
}

/** The splice that adds names before `next`, or else after `last`: on lines of their own if the others are. */
function insertionInList(doc: Doc, texts: readonly string[], next: Import | undefined, last: Import): Splice {
  const neighbour = next ?? last;
  if (!neighbour.statement.brackets || !standsAlone(doc, neighbour))
    return next ? insertion(next.from, `${texts.join(", ")}, `) : insertion(last.to, `, ${texts.join(", ")}`);
  const line = doc.lineAt(neighbour.from);
  const rows = texts.map((text) => indentOf(doc.line(line)) + text).join(",\n");
  if (next) return insertion(doc.startOf(line), `${rows},\n`);
  const hasTrailingComma = doc.text[last.to] === ",";
  return hasTrailingComma ? insertion(doc.startOf(line + 1), `${rows},\n`) : insertion(last.to, `,\n${rows}`);
}

/** The splices that add names to the statement of `items`: in their order if they have one, and else at the end. */
export function joinings(doc: Doc, style: Style, items: readonly Import[], joiners: readonly Joiner[]): Splice[] {
  const { brackets } = items[0].statement;
  const listed = items.filter((item) => (brackets ? startsIn(item, brackets) : item.imported !== "default"));
  const last = listed.at(-1);
  if (!last) return [insertion(items[0].to, `, { ${joiners.map(({ text }) => text).join(", ")} }`)];

  const keyOf = style.nameOrders.find((order) => isSorted(listed.map(({ imported }) => order(imported))));
  const ordered = keyOf ? joiners.toSorted((a, b) => compareKeys(keyOf(a.name), keyOf(b.name))) : joiners;
  const byNext = Map.groupBy(
    ordered,
    ({ name }) => keyOf && listed.find(({ imported }) => keyOf(imported) > keyOf(name)),
  );
  return Array.from(byNext, ([next, group]) =>
    insertionInList(
      doc,
      group.map(({ text }) => text),
      next,
      last,
    ),
  );
}
