// Syntax trees as plain objects, and finding nodes in them by position.
import type { SgNode } from "@ast-grep/napi";
import { firstIndex, type Span } from "@multiedit/text";
import { kindOf, spanOf } from "../tree.ts";

/** Kinds in which every character counts, spaces too. */
export const LITERAL = /string|template_(?!sub|type|arg|param)|regex|heredoc|text_block|char/;

/** A node of a syntax tree. Each call into the parser is slow, so what it answers is remembered. */
export class Node implements Span {
  readonly kind: string;
  readonly from: number;
  readonly to: number;
  readonly parent?: Node;
  /** The whole text that was parsed. */
  readonly source: string;
  private readonly parsed?: SgNode;
  private inner?: Node[];
  private named?: boolean;

  private constructor(source: string, parent: Node | undefined, node: SgNode | Span) {
    this.parsed = "range" in node ? node : undefined;
    const span = "range" in node ? spanOf(node) : node;
    this.from = span.from;
    this.to = span.to;
    this.kind = this.parsed ? kindOf(this.parsed) : "text";
    this.parent = parent;
    this.source = source;
  }

  static root(parsed: SgNode, source: string): Node {
    return new Node(source, undefined, parsed);
  }

  get text(): string {
    return this.source.slice(this.from, this.to);
  }

  /** False for keywords and punctuation. */
  get isNamed(): boolean {
    this.named ??= this.parsed?.isNamed() ?? true;
    return this.named;
  }

  /** Comments and line continuations, which may stand anywhere. */
  get isTrivia(): boolean {
    return this.kind.includes("comment") || this.kind === "line_continuation";
  }

  /** Without the tokens that the parser made up. In a literal, the text between children is a child too. */
  get children(): readonly Node[] {
    if (this.inner) return this.inner;
    const parsed = (this.parsed?.children() ?? []).map((child) => new Node(this.source, this, child));
    const real = parsed.filter(({ from, to }) => from < to);
    const between = (from: number, to: number) => (from < to ? [new Node(this.source, this, { from, to })] : []);
    this.inner =
      real.length > 0 && LITERAL.test(this.kind) && this.kind !== "concatenated_string"
        ? [
            ...real.flatMap((child, n) => [...between(real[n - 1]?.to ?? this.from, child.from), child]),
            ...between(real[real.length - 1].to, this.to),
          ]
        : real;
    return this.inner;
  }

  /** Where its last token ends. An indented block takes in the comments after that. */
  get codeEnd(): number {
    const last =
      this.kind === "ERROR" || LITERAL.test(this.kind) ? undefined : this.children.findLast((child) => !child.isTrivia);
    return last ? last.codeEnd : this.to;
  }

  private endsAt(offset: number): boolean {
    return this.to === offset || this.codeEnd === offset;
  }

  /** The index of the first child that ends after `offset`. */
  indexAt(offset: number): number {
    const { children } = this;
    return firstIndex(children.length, (n) => children[n].to > offset);
  }

  /** The sibling this many places on; negative goes back. */
  sibling(distance: number): Node | undefined {
    return this.parent?.children[this.parent.indexAt(this.from) + distance];
  }

  /** The innermost node, from this one down, that holds all of a span that is not empty. */
  covering({ from, to }: Span): Node {
    let node: Node = this;
    for (;;) {
      const child = node.children[node.indexAt(from)] as Node | undefined;
      if (!child || child.from > from || child.to < to) return node;
      node = child;
    }
  }

  /** The nodes that lie exactly on a span, innermost first. The root is never among them. */
  at(span: Span): Node[] {
    const nodes: Node[] = [];
    let node = this.covering(span);
    while (node.parent && node.from === span.from && node.endsAt(span.to)) {
      nodes.push(node);
      node = node.parent;
    }
    return nodes;
  }

  /** The one outermost node, or else the siblings, that fill a span exactly. */
  runAt(span: Span): readonly Node[] | undefined {
    const single = this.at(span).at(-1);
    if (single) return [single];
    const parent = this.covering(span);
    const run = parent.children.slice(parent.indexAt(span.from), parent.indexAt(span.to - 1) + 1);
    return run[0]?.from === span.from && run[run.length - 1].endsAt(span.to) ? run : undefined;
  }
}

/** Whether two spans are equal. */
export const isSame = (a: Span, b: Span): boolean => a.from === b.from && a.to === b.to;
/** Whether `inner` lies within `outer`. */
export const holds = (outer: Span, inner: Span): boolean => outer.from <= inner.from && inner.to <= outer.to;
/** The children of a node, without comments. */
export const significant = (node: Node): Node[] => node.children.filter((child) => !child.isTrivia);

/** A node, its first child, that one's first child, and so on. */
export const leftEdge = (node: Node): Node[] => [node, ...(node.children[0] ? leftEdge(node.children[0]) : [])];
/** The same for last children, without comments. */
export const rightEdge = (node: Node | undefined): Node[] =>
  node ? [node, ...rightEdge(significant(node).at(-1))] : [];
