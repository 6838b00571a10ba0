// Proves, by the trees before and after, that new lines around old ones leave each old statement as it was.
// The old lines only shift, so a fault shows at one of four places: on either side of their start and of their end.
import { Change, type Splice, type Wrapping } from "@multiedit/text";
import { languageOf } from "@multiedit/text/languages";
import { type Measured, measure } from "../symbols/outline.ts";
import type { TreeNode } from "../symbols/parsed.ts";
import { spanAt } from "../symbols/side-effects.ts";
import { codeAfter, codeBefore } from "./code-edges.ts";

/** Nodes that are only a run of statements or of text, with no sign of their own at their edges. */
const RUNS = new Set(
  "module program source_file translation_unit compilation_unit stylesheet statement_list statements body_statement JSXText".split(
    " ",
  ),
);

/** The nodes around a character, each without the comments and the semicolon at its end. */
function nodesAt(measured: Measured, offset: number): TreeNode[] {
  if (offset < 0 || offset >= measured.text.length) return [];
  const isRun = ({ kind, from }: TreeNode) => RUNS.has(kind) || (kind === "block" && measured.text[from] !== "{");
  const nodes = measured.nodesAt(offset).filter((node) => !isRun(node));
  return nodes.map((node) => ({ ...node, to: codeBefore(measured, node.to) }));
}

/** The offset in `text` of a statement that the splices would join with another, cut, or take out of its body. */
export async function findRegrouped(
  path: string,
  text: string,
  splices: readonly Splice[],
  wrappings: readonly Wrapping[],
): Promise<number | undefined> {
  const change = new Change(text.length, splices);
  const before = await measure(path, text);
  const after = await measure(path, change.apply(text));
  // The syntax gate speaks of a new error, unless the grammar also finds errors in code that the gate takes.
  const isLeftToGate = after.errors.length > before.errors.length && !languageOf(path).grammar?.flagsValidCode;
  if (after.parser !== before.parser || isLeftToGate) return undefined;
  for (const wrapping of wrappings) {
    const offset = findInWrapping(before, after, change, wrapping);
    if (offset !== undefined) return offset;
  }
  return undefined;
}

function findInWrapping(before: Measured, after: Measured, change: Change, { wrapped, whole }: Wrapping) {
  const startNow = (offset: number) => change.map(offset, "right") ?? -1;
  const endNow = (offset: number) => change.map(offset, "left") ?? -1;
  const code = { from: codeAfter(before, wrapped.from), to: codeBefore(before, wrapped.to) };
  const hasCode = code.from < code.to;
  const isCommentedOut = hasCode && spanAt(after.comments, startNow(code.from)) !== undefined;
  const endOfNewLines = codeBefore(after, whole.to);

  /** A node that held the wrapped code and ended with it, as an `if` without braces does, has to hold the new lines. */
  function allowedEnds({ from, to }: TreeNode): number[] {
    if (to !== code.to || from >= code.from) return [endNow(to)];
    return hasCode ? [endOfNewLines] : [endNow(to), endOfNewLines];
  }

  const neighbours = [codeBefore(before, wrapped.from) - 1, codeAfter(before, wrapped.to)];
  const edges = hasCode && !isCommentedOut ? [code.from, code.to - 1] : [];
  for (const offset of [...edges, ...neighbours]) {
    const nodesNow = nodesAt(after, startNow(offset));
    const isAsBefore = (node: TreeNode) =>
      nodesNow.some(
        ({ kind, from, to }) => kind === node.kind && from === startNow(node.from) && allowedEnds(node).includes(to),
      );
    if (!nodesAt(before, offset).every(isAsBefore)) return offset;
  }

  if (edges.length === 0) return undefined;
  const opened = nodesAt(after, startNow(code.from)).filter(
    ({ from }) => whole.from <= from && from < startNow(code.from),
  );
  // An `if (a)` without braces would take only the first statement, and a call would take a bracket that ends further down.
  const endsElsewhere = opened.some(({ to }) => to < endNow(code.to) || to > whole.to);
  // A new `if` would take an `else` away from the old one that it belongs to.
  const lastWrapped = nodesAt(before, code.to - 1).find(({ from }) => from >= code.from);
  const takesClause = opened.length > 0 && lastWrapped?.kind.endsWith("_clause") === true;
  return endsElsewhere || takesClause ? code.from : undefined;
}
