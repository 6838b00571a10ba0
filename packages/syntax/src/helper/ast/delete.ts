// Deletes matches: a statement with all that belongs to it, or a list's element with its separator.
import { mergeSpans, type Rewritten, type Span } from "@multiedit/text";
import { holds, type Node, significant } from "./node.ts";
import { Result } from "./result.ts";
import type { Matched } from "./search.ts";

/** Nodes that are nothing without the one that they wrap. */
const WRAPPER = /^(expression_statement|export_statement|decorated_definition|ambient_declaration)$/;
const DECORATION = /^(decorator|attribute_item)$/;

/** Nodes that hold any number of statements or elements. */
const LIST =
  /block|body|program|module|source_file|unit|stylesheet|document|list$|statements|arguments|parameters|imports|element|tag$|^(array|object|dictionary|set|tuple)(_|$)/;
/** Nodes that are no operand of anything, so that their parent may do without them. */
const OPTIONAL =
  /(statement|declaration|definition|clause|item|annotation|modifier|specifier|declarator)$|comment|decorator/;

/** An operand, a condition or a returned value cannot simply go, though what is left may well parse. */
function isRemovable(node: Node): boolean {
  const { kind, children } = node.parent as Node;
  const isInList = children.some((child) => child.kind === ",") && !/^(assert|raise)_/.test(kind);
  return isInList || LIST.test(kind) || OPTIONAL.test(node.kind);
}

function statementOf(node: Node): Node {
  const { parent } = node;
  if (!parent || !WRAPPER.test(parent.kind) || DECORATION.test(node.kind)) return node;
  const isAll = significant(parent).every((child) => child === node || !child.isNamed || DECORATION.test(child.kind));
  return isAll ? statementOf(parent) : node;
}

/** The splices that delete every match, and the matches that cannot go. */
export function deleteMatches(language: string, { root, matches }: Matched): Rewritten {
  const targets: Node[] = [];
  for (const { node } of matches) {
    const target = statementOf(node);
    while (targets.length > 0 && holds(target, targets[targets.length - 1])) targets.pop();
    if (targets.length === 0 || !holds(targets[targets.length - 1], target)) targets.push(target);
  }
  const spans: Span[] = [];
  const families = [];
  for (const [parent, children] of Map.groupBy(targets, (target) => target.parent as Node)) {
    const gone = withBelongings(parent, new Set(children));
    families.push({ parent, children, gone });
    for (const span of spansOf(parent, gone)) spans.push(span);
  }
  const splices = mergeSpans(spans).map((span) => ({ ...span, insert: "" }));
  const result = new Result(language, root.source, splices);
  const misfits = families.flatMap(({ parent, children, gone }) =>
    keepsShape(parent, gone, result) ? children.filter((node) => !isRemovable(node)) : children,
  );
  return { splices, misfits: misfits.map(({ from, to }) => ({ from, to, why: "leaves-hole" })) };
}

/** The children of `parent` that go: the targets with their decorators, terminators and commas. */
function withBelongings(parent: Node, targets: ReadonlySet<Node>): Set<Node> {
  const children = significant(parent);
  const gone = new Set(targets);
  const lastKept = children.findLastIndex((child) => child.isNamed && !targets.has(child));
  const endsInComma = children[children.findLastIndex((child) => child.isNamed) + 1]?.kind === ",";
  children.forEach((child, n) => {
    if (!targets.has(child)) return;
    let first = n;
    while (!DECORATION.test(child.kind) && DECORATION.test(children[first - 1]?.kind)) {
      first--;
      gone.add(children[first]);
    }
    const before = children[first - 1];
    const after = children[n + 1];
    const takesNext =
      n < lastKept ||
      endsInComma ||
      lastKept < 0 ||
      (children[lastKept].to < (before?.from ?? 0) && before?.kind !== ",");
    // In `a; b`, the semicolon goes with `b`.
    const followsOnLine = before?.kind === ";" && parent.source[before.to] === " " && child.from - before.to < 3;
    if (after?.kind === "," && takesNext) gone.add(after);
    else if (before?.kind === ",") gone.add(before);
    else if (after?.kind === ";" && !parent.kind.endsWith("statement")) gone.add(after);
    else if (followsOnLine && !child.text.endsWith(";")) gone.add(before);
  });
  return gone;
}

/** The text of each run of children that go, with its line if it stood alone, or else with the space on one side. */
function spansOf(parent: Node, gone: ReadonlySet<Node>): Span[] {
  const { source, children } = parent;
  const runs: { from: number; to: number }[] = [];
  children.forEach((child, n) => {
    if (!gone.has(child)) return;
    const last = runs.at(-1);
    const joins =
      last &&
      gone.has(children[n - 1]) &&
      (children[n - 1].kind === "," || child.kind === "," || !source.slice(last.to, child.from).includes("\n"));
    if (joins) last.to = child.to;
    else runs.push({ from: child.from, to: child.to });
  });
  return runs.map(({ from, to }) => {
    let start = from;
    let end = to;
    while (source[start - 1] === " " || source[start - 1] === "\t") start--;
    while (source[end] === " " || source[end] === "\t") end++;
    const startsLine = start === 0 || source[start - 1] === "\n";
    const endsLine = end === source.length || source[end] === "\n";
    if (startsLine && endsLine) return { from: start, to: Math.min(end + 1, source.length) };
    if (source[from] === "," || source[from] === ";") return { from, to };
    if (endsLine) return { from: source[to - 1] === "," ? start : from, to };
    return { from: end === to && !startsLine && source[to - 1] !== "," ? start : from, to: end };
  });
}

/** The node that a child which stays has become. It is found by its start, since it may end in a deletion itself. */
function nodeAfterwards(child: Node, result: Result): Node | undefined {
  const { from, to } = result.edgesOf(child);
  if (from === undefined) return undefined;
  const hasLargerTwin = ({ parent }: Node) =>
    parent?.kind === child.kind && parent.from === from && parent.to <= (to ?? 0);
  let node: Node | undefined = result.root.covering({ from, to: from + 1 });
  while (node?.from === from && (node.kind !== child.kind || hasLargerTwin(node))) node = node.parent;
  const isIntact = node?.from === from && (to === undefined || node.to <= to);
  return isIntact ? node : undefined;
}

/** Whether what is left of `parent` is still such a node, with the same children. */
function keepsShape(parent: Node, gone: ReadonlySet<Node>, result: Result): boolean {
  const kept = significant(parent).filter((child) => !gone.has(child));
  if (kept.length === 0) return !parent.parent;
  const nodes = kept.map((child) => nodeAfterwards(child, result));
  const newParent = nodes[0]?.parent;
  if (!newParent || newParent.kind !== parent.kind || nodes.some((node) => node?.parent !== newParent)) return false;
  return (
    significant(newParent).length === kept.length && result.errorsIn({ from: newParent.to, to: newParent.to }) === 0
  );
}
