// The tree of a rewritten text.
import { parse } from "@ast-grep/napi";
import { Change, firstIndex, type Span, type Splice } from "@multiedit/text";
import { treeErrors } from "../tree.ts";
import { Node } from "./node.ts";

/** The text after a rewrite, parsed, and held against the tree before it. */
export class Result {
  readonly root: Node;
  private readonly change: Change;
  private readonly errors: readonly Span[];

  constructor(language: string, before: string, splices: readonly Splice[]) {
    this.change = new Change(before.length, splices);
    const text = this.change.apply(before);
    const parsed = parse(language, text).root();
    this.root = Node.root(parsed, text);
    this.errors = treeErrors(parsed);
  }

  /** How many syntax errors start in a span, its ends included. */
  errorsIn(span: Span): number {
    return countIn(this.errors, span);
  }

  /** Where an old node's start and end are now; undefined for one that lay inside replaced text. */
  edgesOf({ from, to }: Span): Partial<Span> {
    return { from: this.change.map(from, "right"), to: this.change.map(to, "left") };
  }

  /** The same, with the text that was inserted at either edge counted in. */
  outerEdgesOf({ from, to }: Span): Partial<Span> {
    return { from: this.change.map(from, "left"), to: this.change.map(to, "right") };
  }

  /** A span without the whitespace and comments at its ends. Undefined if nothing else is in it. */
  code(span: Span): Span | undefined {
    const { source } = this.root;
    const commentAt = (at: number) => {
      const leaf = this.root.covering({ from: at, to: at + 1 });
      return [leaf, leaf.parent].findLast((node) => node?.isTrivia && node.from >= span.from && node.to <= span.to);
    };
    let { from, to } = span;
    for (let next: number | undefined = from; next !== undefined && next < to; ) {
      from = next;
      next = /\s/.test(source[from]) ? from + 1 : commentAt(from)?.to;
      if (next !== undefined && next >= to) return undefined;
    }
    for (let next: number | undefined = to; next !== undefined && next > from; ) {
      to = next;
      next = /\s/.test(source[to - 1]) ? to - 1 : commentAt(to - 1)?.from;
    }
    return from < to ? { from, to } : undefined;
  }
}

/** How many of the sorted `errors` start in a span, its ends included. */
export const countIn = (errors: readonly Span[], { from, to }: Span): number =>
  firstIndex(errors.length, (n) => errors[n].from > to) - firstIndex(errors.length, (n) => errors[n].from >= from);
