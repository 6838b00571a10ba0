// Patterns and templates as syntax trees. A metavariable is parsed as a plain name of the same length.
import { parse } from "@ast-grep/napi";
import type { Span } from "@multiedit/text";
import { languageOfGrammar } from "@multiedit/text/languages";
import { treeErrors } from "../tree.ts";
import { Node, significant } from "./node.ts";

const METAVARIABLE = /\$\$\$(?:[A-Z_][A-Z0-9_]*)?|\$\$?[A-Z_][A-Z0-9_]*/g;

/** A `$NAME` in a pattern or a template, and where it lies in the parsed text. */
export interface Metavariable extends Span {
  /** Without `$`. One that is empty or starts with `_` captures nothing. */
  readonly name: string;
  /** `$A` is one named node, `$$A` any one node, and `$$$A` a list. */
  readonly dollars: number;
}

/** A pattern or a template, parsed. */
export interface Snippet {
  /** Its outermost nodes, less the wrappers that hold nothing else. */
  readonly nodes: readonly Node[];
  readonly root: Node;
  readonly metavariables: readonly Metavariable[];
  readonly errors: readonly Span[];
}

/** Parses a pattern or a template. With `metavariables: false`, a `$` is plain text. */
export function parseSnippet(language: string, text: string, { metavariables = true } = {}): Snippet {
  const found = metavariables ? [...text.matchAll(METAVARIABLE)] : [];
  const code = metavariables ? text.replace(METAVARIABLE, (name) => "x".repeat(name.length)) : text;
  const parseIn = (before: string, after: string) => {
    const parsed = parse(language, before + code + after).root();
    const spelled = found.map(({ 0: spelling, index }) => {
      const name = spelling.replace(/^\$+/, "");
      const from = before.length + index;
      return { name, dollars: spelling.length - name.length, from, to: from + spelling.length };
    });
    return { root: Node.root(parsed, before + code + after), metavariables: spelled, errors: treeErrors(parsed) };
  };
  const [before, after] = languageOfGrammar(language).grammar?.body ?? ["", ""];
  if (before !== "" && code !== "") {
    const inBody = parseIn(before, after);
    const [node] = inBody.root.at({ from: before.length, to: before.length + code.length });
    if (node?.kind.endsWith("_expression")) return { ...inBody, nodes: [node] };
  }
  const alone = parseIn("", "");
  const tops = significant(alone.root).length > 0 ? significant(alone.root) : alone.root.children;
  return { ...alone, nodes: tops.map(unwrapped) };
}

/** The innermost named node that is all of `node`. A keyword alone, such as `break`, stays a statement. */
function unwrapped(node: Node): Node {
  const [only, second] = node.children;
  return only && !second && only.isNamed ? unwrapped(only) : node;
}
