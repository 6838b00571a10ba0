// Finds a pattern's matches in a text.
import type { NapiConfig } from "@ast-grep/napi";
import type { PatternSearch, Span } from "@multiedit/text";
import { languageOfGrammar } from "@multiedit/text/languages";
import { COMMENTS, kindOf, STRINGS, spanOf, spansOfKinds, treeOf } from "../tree.ts";
import { Matcher, type NodeMatch } from "./match.ts";
import { Node } from "./node.ts";
import { parseSnippet, type Snippet } from "./snippet.ts";

/** A pattern's matches in one text, as nodes. */
export interface Matched {
  readonly status: "found";
  readonly root: Node;
  readonly matches: readonly NodeMatch[];
  readonly comments: readonly Span[];
  readonly strings: readonly Span[];
}

type NotSearched = Exclude<PatternSearch, { status: "found" }>;

/** A rewrite asks for the matches that the search before it found. */
let last: { language: string; text: string; pattern: string; result: Matched | NotSearched } | undefined;

/** The matches as plain data, for the other process. */
export function search(language: string, text: string, pattern: string, { wantsBreaks = false } = {}): PatternSearch {
  const result = matchesIn(language, text, pattern);
  if (result.status !== "found") return result;
  const plain = ({ from, to }: Span) => ({ from, to });
  const matches = result.matches.map(({ node, captures }) => ({
    ...plain(node),
    captures: Object.fromEntries(Object.entries(captures).map(([name, span]) => [name, plain(span)])),
  }));
  const breaks = wantsBreaks && breaksIn(language, text);
  return { status: "found", matches, ...(breaks && { breaks }) };
}

/** The lines that start with a top-level statement, in a text without errors whose language needs no preamble. */
function breaksIn(language: string, text: string): number[] | undefined {
  const root = treeOf(language, text);
  if (!languageOfGrammar(language).grammar?.parsesInParts || root.find({ rule: { kind: "ERROR" } })) return undefined;
  return root
    .namedChildren()
    .map((node) => spanOf(node).from)
    .filter((from) => text[from - 1] === "\n");
}

/** The matches as nodes. The latest answer is kept. */
export function matchesIn(language: string, text: string, pattern: string): Matched | NotSearched {
  if (last?.language !== language || last.pattern !== pattern || last.text !== text)
    last = { language, text, pattern, result: find(language, text, pattern) };
  return last.result;
}

function find(language: string, text: string, pattern: string): Matched | NotSearched {
  const snippet = parseSnippet(language, pattern);
  const matcher = new Matcher(snippet);
  const flaw = flawOf(pattern, snippet, matcher);
  if (flaw) return { status: "bad-pattern", detail: flaw };

  const [goal] = snippet.nodes;
  const words = wordsOf(goal, matcher);
  // Most files of a glob lack some word of the pattern, and need no parse.
  const parsed = treeOf(language, words.every((word) => text.includes(word)) ? text : "");
  const root = Node.root(parsed, text);
  const matches = parsed.findAll(candidatesOf(goal, words, matcher)).flatMap((candidate) => {
    const node = root.at(spanOf(candidate)).findLast(({ kind }) => kind === kindOf(candidate));
    return (node && matcher.match(node)) ?? [];
  });
  if (matches.length === 0) {
    const isMalformed = snippet.errors.some(({ from, to }) => to > from) && !pattern.includes("$$$");
    return isMalformed
      ? { status: "bad-pattern", detail: `it does not parse as ${language}` }
      : { status: "found", root, matches, comments: [], strings: [] };
  }

  const comments = spansOfKinds(language, parsed, COMMENTS);
  const strings = spansOfKinds(language, parsed, STRINGS, { regex: "\\n" });
  return { status: "found", root, matches, comments, strings };
}

function flawOf(pattern: string, { nodes, errors }: Snippet, matcher: Matcher): string | undefined {
  // The parser closes an open bracket by itself, and the pattern would then match less than was meant.
  const code = errors.length > 0 ? pattern.replace(/(["'`])(?:\\.|(?!\1).)*\1/g, "") : "";
  const open = ["()", "[]", "{}"].find(([opener, closer]) => code.split(opener).length !== code.split(closer).length);
  if (open) return `its ${open} are not balanced`;
  if (nodes.length !== 1) return `it parses as ${nodes.length} nodes, not one`;
  return matcher.variableOf(nodes[0])?.dollars === 3 ? "a list cannot stand alone" : undefined;
}

/** The names and keywords that every match holds. */
function wordsOf(goal: Node, matcher: Matcher): string[] {
  if (matcher.variableOf(goal)) return [];
  return goal.children.length > 0
    ? goal.children.flatMap((child) => wordsOf(child, matcher))
    : (goal.text.match(/\w+/g) ?? []);
}

/** A rule that the parser checks quickly, and that every match passes. */
function candidatesOf(goal: Node, words: readonly string[], matcher: Matcher): NapiConfig {
  const longest = words.toSorted((a, b) => b.length - a.length).slice(0, 3);
  const kind =
    matcher.variableOf(goal) || goal.kind === "ERROR" || !goal.isNamed ? { pattern: "$$A" } : { kind: goal.kind };
  return { rule: { all: [kind, ...longest.map((regex) => ({ regex }))] } };
}
