// Matches a pattern against a node by ast-grep's rules, and also says what ast-grep does not: which of the node's
// tokens the pattern leaves unaccounted for. Unlike ast-grep, it tries every length for a list, the empty one too.
import type { Span } from "@multiedit/text";
import type { Capture } from "@multiedit/text/template";
import { isSame, type Node, significant } from "./node.ts";
import type { Metavariable, Snippet } from "./snippet.ts";

/** What a pattern found in one node. */
export interface NodeMatch {
  readonly node: Node;
  /** From the first token that the pattern accounts for to the last. */
  readonly covered: Span;
  /** The nodes that it does not account for, in order. Comments, and separators that mean nothing, are left out. */
  readonly unaccounted: readonly Node[];
  readonly captures: Readonly<Record<string, Capture>>;
  /** The node of each capture that is not a list. */
  readonly nodes: Readonly<Record<string, Node>>;
}

/** A match in the making. It is never changed, so going back costs nothing. */
type Trail = { readonly previous: Trail; readonly step: Step } | { readonly previous?: undefined };
type Step =
  | { readonly kind: "matched" | "skipped"; readonly node: Node }
  | {
      readonly kind: "bound";
      readonly variable: Metavariable;
      readonly nodes: readonly Node[];
      readonly holder?: Node;
    };

const OPENERS = new Set(["(", "[", "{"]);
const CLOSERS = new Set([")", "]", "}", ">"]);

function* stepsOf(trail: Trail): Generator<Step> {
  for (let link = trail; link.previous; link = link.previous) yield link.step;
}

const tokensOf = (node: Node): string[] =>
  node.children.length > 0 ? significant(node).flatMap(tokensOf) : [node.text];
const spelling = (nodes: readonly Node[]) => elementsOf(nodes).flatMap(tokensOf).join("\0");

/** Matches one pattern against nodes. */
export class Matcher {
  private readonly pattern: Snippet;

  constructor(pattern: Snippet) {
    this.pattern = pattern;
  }

  match(node: Node): NodeMatch | undefined {
    const trail = this.matchNode(this.pattern.nodes[0], node, {});
    return trail && matchOf(node, [...stepsOf(trail)].reverse());
  }

  /** The metavariable that a node of the pattern consists of. */
  variableOf(goal: Node): Metavariable | undefined {
    const variable = this.pattern.metavariables.find((candidate) => isSame(candidate, goal));
    // A list that is a whole indented block stands for its statements, and not for the `else` after it too.
    return variable?.dollars === 3 && goal.kind === "block" ? undefined : variable;
  }

  private matchNode(goal: Node, node: Node, trail: Trail): Trail | undefined {
    const variable = this.variableOf(goal);
    if (variable) {
      const fits = variable.dollars > 1 || (node.isNamed && !node.isTrivia);
      return fits ? this.bind(variable, [node], trail) : undefined;
    }
    if (goal.kind !== node.kind && goal.kind !== "ERROR") return undefined;
    if (goal.children.length > 0) return this.matchChildren(goal.children, 0, node, 0, trail);
    return goal.text === node.text ? { previous: trail, step: { kind: "matched", node } } : undefined;
  }

  /** Matches the goals from `g` on against the children of `parent` from `c` on. */
  private matchChildren(goals: readonly Node[], g: number, parent: Node, c: number, trail: Trail): Trail | undefined {
    const { children } = parent;
    const skip = (previous: Trail, node: Node): Trail => ({ previous, step: { kind: "skipped", node } });
    if (g === goals.length) return children.slice(c).reduce(skip, trail);
    const listAt = (index: number) => {
      const variable = goals[index] && this.variableOf(goals[index]);
      return variable?.dollars === 3 ? variable : undefined;
    };
    const rest = (goal: number, child: number, from: Trail | undefined) =>
      from && this.matchChildren(goals, goal, parent, child, from);

    const list = listAt(g);
    if (list) {
      const isLast = g === goals.length - 1;
      for (let end = isLast ? children.length : c; end <= children.length; end++) {
        const isEmpty = end === c;
        // Only where the next goal matches at once, so that the list takes every token before it.
        const isNext = isLast || listAt(g + 1) || (children[end] && this.matchNode(goals[g + 1], children[end], trail));
        const bound = () => this.bind(list, children.slice(c, end), trail, parent);
        const found = isNext && rest(g + 1, end, bound());
        if (found) return found;
        // An empty list takes the comma after it along.
        const withoutComma = isEmpty && goals[g + 1]?.text === "," && rest(g + 2, c, bound());
        if (withoutComma) return withoutComma;
      }
      return undefined;
    }
    let skipped = trail;
    for (let at = c; at < children.length; at++) {
      const found = rest(g + 1, at + 1, this.matchNode(goals[g], children[at], skipped));
      if (found) return found;
      // Only punctuation and comments may be passed over.
      if (children[at].isNamed && !children[at].isTrivia) break;
      skipped = skip(skipped, children[at]);
    }
    const empty = goals[g].text === "," ? listAt(g + 1) : undefined;
    return empty && rest(g + 2, c, this.bind(empty, [], trail, parent));
  }

  /** A name that is used twice must match the same tokens twice. */
  private bind(variable: Metavariable, nodes: readonly Node[], trail: Trail, holder?: Node): Trail | undefined {
    if (isCapturing(variable)) {
      for (const step of stepsOf(trail)) {
        if (step.kind === "bound" && step.variable.name === variable.name && spelling(step.nodes) !== spelling(nodes))
          return undefined;
      }
    }
    return { previous: trail, step: { kind: "bound", variable, nodes, holder } };
  }
}

const isCapturing = ({ name }: Metavariable) => /^[A-Z]/.test(name);
const isLineComment = (node: Node) => node.isTrivia && !node.text.endsWith("*/");

/** A list less its trailing comma, which belongs to its old layout, and less a comment that would hide a new one. */
function elementsOf(nodes: readonly Node[]): readonly Node[] {
  const last = nodes.findLastIndex((node) => !node.isTrivia);
  return nodes[last]?.kind === "," ? nodes.slice(0, last) : nodes;
}

/** Whether dropping a token that the pattern skipped leaves the meaning as it is. */
function isMeaningless(node: Node): boolean {
  if (node.isTrivia || node.kind === ";") return true;
  if (node.kind !== ",") return false;
  let next = node.sibling(1);
  while (next?.isTrivia) next = next.sibling(1);
  const parent = node.parent as Node;
  // In Python, `a[b,]` takes a tuple.
  const makesTuple = parent.kind === "subscript" && parent.children.filter(({ kind }) => kind === ",").length === 1;
  return next !== undefined && CLOSERS.has(next.kind) && node.sibling(-1)?.kind !== "," && !makesTuple;
}

function nodesAccountedBy(step: Step): readonly Node[] {
  if (step.kind === "bound") return step.nodes;
  return step.kind === "matched" ? [step.node] : [];
}

function matchOf(node: Node, steps: readonly Step[]): NodeMatch {
  const accounted = steps.flatMap(nodesAccountedBy);
  const captures: Record<string, Capture> = {};
  const nodes: Record<string, Node> = {};
  for (const step of steps) {
    if (step.kind !== "bound" || !isCapturing(step.variable) || step.variable.name in captures) continue;
    const { name, dollars } = step.variable;
    captures[name] = captureOf(node, step.nodes, step.holder);
    if (dollars < 3) nodes[name] = step.nodes[0];
  }
  return {
    node,
    covered: { from: accounted[0]?.from ?? node.from, to: accounted.at(-1)?.to ?? node.to },
    unaccounted: steps.flatMap((step) => (step.kind === "skipped" && !isMeaningless(step.node) ? step.node : [])),
    captures,
    nodes,
  };
}

/** `holder` is the parent of a list. */
function captureOf(match: Node, bound: readonly Node[], holder: Node | undefined): Capture {
  const nodes = holder ? elementsOf(bound) : bound;
  const last = nodes.at(-1);
  const span = last ? { from: nodes[0].from, to: last.to } : { from: match.from, to: match.from };
  const capture = { ...span, ...(last && isLineComment(last) && { endsInLineComment: true }) };
  const block = holder ?? last;
  if (block?.kind === "block" && isSame(block, span)) return ofIndentedBlock(block, capture);
  if (!holder) return capture;
  const isNamed = (node?: Node) => node?.isNamed === true;
  const start =
    bound.length > 0 ? holder.indexAt(bound[0].from) : holder.children.findIndex(({ kind }) => OPENERS.has(kind)) + 1;
  const opener = holder.children[start - 1];
  const closer = holder.children[start + bound.length];
  if (!OPENERS.has(opener?.kind) || !CLOSERS.has(closer?.kind) || isNamed(opener)) return capture;
  const startsLine = /\n[ \t]*$/.test(holder.source.slice(last?.to ?? opener.to, closer.from));
  return { ...capture, inside: { from: opener.to, to: closer.from, margin: startsLine ? closer.from : opener.from } };
}

/** The comments above a block's first statement are its siblings in the tree, and belong to it all the same. */
function ofIndentedBlock(block: Node, capture: Capture): Capture {
  let first = block;
  let opener = block.sibling(-1);
  for (; opener?.isTrivia; opener = opener.sibling(-1)) {
    if (block.source.slice(opener.sibling(-1)?.to, opener.from).includes("\n")) first = opener;
  }
  if (opener?.kind !== ":") return capture;
  return {
    ...capture,
    from: first.from,
    inside: { from: opener.to, to: block.to, margin: (block.parent as Node).from },
  };
}
