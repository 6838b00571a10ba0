import { type NapiConfig, parse, type SgNode } from "@ast-grep/napi";
import type { Span } from "@multiedit/text";
import type { Match, Search } from "../types.ts";
import { kindOf, spanOf, treeFaults, treeOf } from "./tree.ts";

const METAVARIABLE = /(\$\$\$|\$)([A-Z_][A-Z0-9_]*)|\$\$\$/g;
const C_BODY = ["void f() {\n", ";\n}"] as const;
/** Alone, a call reads as a declaration or a cast in these languages. It needs a body around it. */
const CONTEXTS: Readonly<Record<string, readonly [string, string]>> = {
  go: ["func f() {\n", "\n}"],
  c: C_BODY,
  cpp: C_BODY,
};

/** The pattern with plain names of the same length in place of its metavariables. */
const asCode = (pattern: string) => pattern.replace(METAVARIABLE, (name) => "x".repeat(name.length));

/** The parser closes an open bracket by itself, and the pattern would then match less than was meant. */
function unclosedBracket(language: string, pattern: string): string | undefined {
  const root = parse(language, asCode(pattern)).root();
  if (treeFaults(root).length === 0) return undefined;
  const code = pattern.replace(/(["'`])(?:\\.|(?!\1).)*\1/g, "");
  return ["()", "[]", "{}"].find(([open, close]) => code.split(open).length !== code.split(close).length);
}

function inContext(language: string, pattern: string): NapiConfig | undefined {
  const [before, after] = CONTEXTS[language] ?? [];
  if (before === undefined) return undefined;
  const root = parse(language, before + asCode(pattern) + after).root();
  const call = root.find({ rule: { kind: "call_expression" } });
  if (call?.text() !== asCode(pattern)) return undefined;
  return { rule: { pattern: { context: before + pattern + after, selector: "call_expression" } } };
}

function matchOf(node: SgNode, pattern: string): Match {
  const captures: Record<string, Span> = {};
  const span = spanOf(node);
  for (const [, sigil, name] of pattern.matchAll(METAVARIABLE)) {
    if (!name || name.startsWith("_")) continue;
    const nodes = sigil === "$" ? [node.getMatch(name) ?? []].flat() : node.getMultipleMatches(name);
    // A list's trailing comma belongs to its old layout, and would be doubled by a template's own.
    if (
      nodes.length > 1 &&
      nodes[nodes.length - 1].text() === "," &&
      /arg|param/.test(kindOf(nodes[0].parent() ?? node))
    )
      nodes.pop();
    captures[name] = nodes.length
      ? { from: spanOf(nodes[0]).from, to: spanOf(nodes[nodes.length - 1]).to }
      : { from: span.from, to: span.from };
  }
  return { ...span, captures };
}

/** The nodes of any of `kinds`. Grammars name them differently, and a kind that one lacks throws. */
function spansOfKinds(root: SgNode, kinds: readonly string[], rule: object = {}): Span[] {
  const spans = kinds.flatMap((kind) => {
    try {
      return root.findAll({ rule: { kind, ...rule } }).map(spanOf);
    } catch {
      return [];
    }
  });
  return spans.sort((a, b) => a.from - b.from);
}

export function search(language: string, text: string, pattern: string): Search {
  const brackets = unclosedBracket(language, pattern);
  if (brackets) return { status: "bad-pattern", detail: `its ${brackets} are not balanced` };
  // Most files of a glob lack some name in the pattern, and need no parse.
  const names = pattern.replace(METAVARIABLE, " ").match(/\w+/g) ?? [];
  const root = treeOf(language, names.every((name) => text.includes(name)) ? text : "");
  let nodes: SgNode[];
  try {
    nodes = root.findAll(inContext(language, pattern) ?? pattern);
  } catch (error) {
    return { status: "bad-pattern", detail: (error as Error).message };
  }
  if (nodes.length === 0) {
    const malformed = treeFaults(parse(language, asCode(pattern)).root()).some(({ from, to }) => to > from);
    if (malformed && !CONTEXTS[language] && !pattern.includes("$$$"))
      return { status: "bad-pattern", detail: `it does not parse as ${language}` };
    return { status: "found", matches: [], comments: [], strings: [] };
  }
  const strings = ["string", "template_string", "raw_string_literal", "string_literal", "text_block", "heredoc_body"];
  return {
    status: "found",
    matches: nodes.map((node) => matchOf(node, pattern)),
    comments: spansOfKinds(root, ["comment", "line_comment", "block_comment", "multiline_comment"]),
    strings: spansOfKinds(root, strings, { regex: "\\n" }),
  };
}
