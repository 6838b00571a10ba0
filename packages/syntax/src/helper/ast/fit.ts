// Whether a filled template fits its place: it parses as the template does, each capture is one subtree of it, and
// the code around it is grouped as before.
import type { Span } from "@multiedit/text";
import { type Landing, nameOfHole, type Site, type Template } from "@multiedit/text/template";
import type { NodeMatch } from "./match.ts";
import { holds, isSame, LITERAL, type Node, rightEdge } from "./node.ts";
import type { Precedence } from "./precedence.ts";
import type { Result } from "./result.ts";
import type { Snippet } from "./snippet.ts";

/** A match with the place that it fills: its node, or the statement that consists of it. */
export interface Slot extends Site {
  readonly match: NodeMatch;
  readonly node: Node;
  readonly covered: Span;
}

/** What the same text means in another place. */
const LOOK_ALIKES: Readonly<Record<string, string>> = {
  object: "statement_block",
  keyword_argument: "assignment",
  assignment: "keyword_argument",
};

const isSeparator = ({ kind }: Node) => kind === "," || kind === ";";

/** The first node above `node` that holds more than it does, or else the root. */
function containerOf(node: Node): Node {
  const parent = node.parent as Node;
  return parent.parent && parent.from === node.from && parent.codeEnd === node.codeEnd ? containerOf(parent) : parent;
}

/** Checks the landings of one template. */
export class Fit {
  /** Whether the template is one node, which must then come out as one. */
  readonly isOneNode: boolean;
  private readonly template: Template;
  private readonly snippet: Snippet;
  private readonly precedence: Precedence;
  /** For each hole, whether it lies in a string, a comment or a longer name, where it is only text. */
  private readonly isText: readonly boolean[];
  private readonly kindsAtEnd: ReadonlySet<string> | undefined;

  constructor(template: Template, snippet: Snippet, precedence: Precedence) {
    this.template = template;
    this.snippet = snippet;
    this.precedence = precedence;
    const { nodes, root, metavariables, errors } = snippet;
    const parses = errors.every(({ from, to }) => from === to);
    const isList = metavariables.some((hole) => hole.dollars === 3 && nodes[0] && holds(hole, nodes[0]));
    this.isOneNode = parses && nodes.length === 1 && !isList;
    this.kindsAtEnd = parses ? new Set(rightEdge(root).map(({ kind }) => kind)) : undefined;
    this.isText = metavariables.map((hole) => {
      const node = root.covering(hole);
      return node.isTrivia || LITERAL.test(node.kind) || (node.children.length === 0 && !isSame(node, hole));
    });
  }

  /** The captured node that fills a hole as code, unless it is a list. */
  nodeIn({ match }: Slot, hole: number): Node | undefined {
    return this.isText[hole] ? undefined : match.nodes[nameOfHole(this.template.holes[hole])];
  }

  fits(landing: Landing<Slot>, result: Result): boolean {
    return (
      landing.holes.every((span, hole) => !span || this.fitsHole(landing, hole, result)) &&
      this.fitsPlace(landing, result)
    );
  }

  private fitsHole({ site, holes }: Landing<Slot>, hole: number, result: Result): boolean {
    const span = result.code(holes[hole] as Span);
    if (!span || this.isText[hole]) return true;
    const captured = this.nodeIn(site, hole);
    if (!captured || captured.kind === "block") return this.isRun(result.root.runAt(span));
    const [node] = result.root.at(span);
    // A statement takes along the semicolon that the template puts after it.
    if (!node) {
      const withSemicolon = result.root.at({ ...span, to: span.to + 1 });
      return result.root.source[span.to] === ";" && withSemicolon.some(({ kind }) => kind === captured.kind);
    }
    return !this.isMisread(result.root.at(span), captured.kind);
  }

  private isMisread(nodes: readonly Node[], kind: string | undefined): boolean {
    const isTakenForOther = kind !== undefined && nodes.some((node) => node.kind === LOOK_ALIKES[kind]);
    return isTakenForOther || nodes.some((node) => this.precedence.needsParentheses(node));
  }

  /** Statements or list elements, as against operands with operators between them. */
  private isRun(run: readonly Node[] | undefined): boolean {
    return run?.every((node) => run.length === 1 || node.isNamed || isSeparator(node)) ?? false;
  }

  /** Whether the filled template is one node, or a run of them, in the node that held the match. */
  private fitsPlace(landing: Landing<Slot>, result: Result): boolean {
    const { site, within } = landing;
    const { root } = result;
    const container = containerOf(site.node);
    const span = result.code(landing);
    // What held the match must not take in its neighbour instead.
    if (!span) return within !== undefined || !container.parent || this.keepsExtent(container, site, result);
    const run = root.runAt(span);
    if (!run || !this.isRun(run)) return false;

    const filled = result.code(landing.filled);
    const [trailing] = site.match.unaccounted.filter(({ from }) => from >= site.covered.to);
    if (trailing) {
      if (!this.keepsHolder(trailing, landing, result)) return false;
    } else if (this.isOneNode && filled) {
      const isWidened =
        site.match.unaccounted.length > 0 ||
        (root.at(filled).length === 0 && root.source.slice(filled.to, span.to).trim() === ";");
      const nodes = root.at(isWidened ? span : filled);
      // A list alone in the template's braces may be statements, so `{ $$$A }` need not be an object.
      const kind = this.snippet.nodes[0].children.some((child) => child.kind === "pair") ? "object" : undefined;
      if (nodes.length === 0 || this.isMisread(nodes, kind)) return false;
    }
    // A match at the top of another's capture has moved with it, and that one's check covers it.
    if (within && (!holds(within, container) || isSame(within, site))) return true;
    const newParent = run[0].parent as Node;
    const isKept = (node: Node) =>
      node.kind === container.kind && (within !== undefined || hasEdges(node, container, site, result));
    return (
      isKept(newParent) ||
      (newParent.from === span.from && newParent.codeEnd === span.to && isKept(containerOf(newParent))) ||
      isKept(run[0])
    );
  }

  /** Whether an `else`, or the rest of a declaration, still belongs to the node that the template ends in. */
  private keepsHolder(trailing: Node, landing: Landing<Slot>, { root }: Result): boolean {
    const at = landing.filled.to + trailing.from - landing.site.covered.to;
    const holder = root.covering({ from: landing.filled.to - 1, to: at + 1 });
    const old = trailing.parent as Node;
    if (!holds(landing, holder) || !(this.kindsAtEnd?.has(holder.kind) ?? holder.kind === old.kind)) return false;
    let outer = holder.parent;
    while (outer && holds(landing, outer) && outer.kind !== holder.kind) outer = outer.parent;
    return old !== landing.site.match.node || !outer || !holds(landing, outer) || holder.kind === "block";
  }

  private keepsExtent(container: Node, site: Slot, result: Result): boolean {
    const { from, to } = result.outerEdgesOf(container);
    const span = from !== undefined && to !== undefined ? result.code({ from, to }) : undefined;
    if (!span) return false;
    const node = result.root.covering(span);
    return (container.kind === "block" || hasEdges(node, container, site, result)) && node.to <= (to as number);
  }
}

/** Whether `node` starts and ends where `container` did. An edge that it shared with the site, or with another, is free. */
function hasEdges(node: Node, container: Node, site: Span, result: Result): boolean {
  if (!container.parent) return !node.parent;
  const { from, to } = result.outerEdgesOf(container);
  const starts = container.from === site.from || from === undefined || node.from === from;
  return starts && (container.codeEnd <= site.to || to === undefined || node.to === to);
}
