// A Go constant, variable or type that a source brings into a group, or out of one.
//
//     const (            const (
//         a = 1      →       a = 1
//         b = 2          )
//     )                  const b = 2
import { type Declaration, type Doc, fullName, indentOf, type Splice } from "@multiedit/text";
import { fitted, linesOf, terminated } from "@multiedit/text/placing";
import type { StepContext } from "../context.ts";
import { isFailure, type StepFailure } from "../failures/failure.ts";
import type { Selection } from "../selectors/selection.ts";
import { type Located, symbolsOf } from "./find.ts";

/** The selection, with the source's keyword wherever it lands outside a group, and without it inside one. */
export async function regrouped(
  selection: Selection,
  symbol: Declaration,
  taken: Doc,
  context: StepContext,
): Promise<Selection | StepFailure> {
  const { file, whole, splices } = selection;
  const { keyword, group: oldGroup, dependsOnOrder } = symbol.spec as NonNullable<Declaration["spec"]>;
  const refusal = (why: "depends-on-order" | "other-kind"): StepFailure => ({
    reason: "go-group",
    why,
    name: fullName(symbol),
  });
  if (dependsOnOrder && oldGroup) return refusal("depends-on-order");
  const all = whole ? [] : await symbolsOf(file, context);
  const groups = isFailure(all)
    ? []
    : all.flatMap(({ symbol: { spec } }) => (spec?.group ? { ...spec, ...spec.group } : []));
  const first = taken.line(symbol.codeLine - symbol.from).trim();

  const fit = ({ from, insert }: Pick<Splice, "from" | "insert">): string | StepFailure => {
    const line = file.content.doc.lineAt(from);
    const group = groups.findLast((around) => around.from <= line && line <= around.to);
    if (group && (dependsOnOrder || group.keyword !== keyword))
      return refusal(dependsOnOrder ? "depends-on-order" : "other-kind");
    if (Boolean(group) === Boolean(oldGroup)) return insert;
    const lines = linesOf(insert);
    const at = lines.findIndex((text) => text.trim() === first);
    if (at < 0) return insert;
    const code = group ? first.slice(keyword.length).trimStart() : `${keyword} ${first}`;
    const margin = group ? `${indentOf(file.content.doc.line(group.from - 1))}\t` : indentOf(lines[at]);
    return terminated(fitted(file, lines.with(at, indentOf(lines[at]) + code), margin));
  };
  if (whole?.doc) {
    const text = fit({ from: 0, insert: whole.doc.text });
    return isFailure(text) ? text : { ...selection, whole: { doc: whole.doc.withText(text) } };
  }
  const inserts = splices.map(fit);
  return (
    inserts.find(isFailure) ?? {
      ...selection,
      splices: splices.map((splice, n) => ({ ...splice, insert: inserts[n] as string })),
    }
  );
}

/** For a member of a Go group, the whole group with its comment: a function can stand only beside that. */
export function withGroup(member: Located): Located {
  const { file, symbol } = member;
  const { doc } = file.content;
  if (!symbol.spec?.group) return member;
  const codeLine = symbol.spec.group.from - 1;
  const to = symbol.spec.group.to + 1;
  let from = codeLine;
  while (from > 0 && /^\s*\/\//.test(doc.line(from - 1))) from--;
  return { file, symbol: { ...symbol, from, to, codeLine }, from: doc.startOf(from), to: doc.startOf(to) };
}
