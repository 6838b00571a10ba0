// Parsing with tree-sitter grammars, and the errors that their trees show.

import { parse, registerDynamicLanguage, type SgNode } from "@ast-grep/napi";
import type { Span } from "@multiedit/text";
import { registrations } from "../grammars.ts";
import type { ParseError } from "../types.ts";

/** Leaves that may be empty in valid code. Any other empty leaf is a token that the parser had to make up. */
const MAY_BE_EMPTY =
  /content|text|body|comment|fragment|indent|newline|implicit|terminator|scalar|continuation|prelude/;
/** Trees are freed only by a collection, and the collector cannot see how large they are. */
const COLLECT_AFTER = 1_000_000;

registerDynamicLanguage(registrations(JSON.parse(process.argv[2])));

let last: { language: string; text: string; root: SgNode } | undefined;
let parsedSinceCollection = 0;

/** The root of a text's tree. The latest tree is kept. */
export function treeOf(language: string, text: string): SgNode {
  if (last?.language === language && last.text === text) return last.root;
  last = undefined;
  if (parsedSinceCollection > COLLECT_AFTER) {
    globalThis.gc?.();
    parsedSinceCollection = 0;
  }
  parsedSinceCollection += text.length;
  last = { language, text, root: parse(language, text).root() };
  return last.root;
}

/** Where a node lies in its text. */
export function spanOf(node: SgNode): Span {
  const { start, end } = node.range();
  return { from: start.index, to: end.index };
}

/** A node's kind in its grammar. */
export const kindOf = (node: SgNode): string => String(node.kind());

/** The places that the parser skipped, and the tokens that it had to make up. */
export function treeErrors(root: SgNode): ParseError[] {
  return root.findAll({ rule: { any: [{ kind: "ERROR" }, { regex: "^$" }] } }).flatMap((node) => {
    const kind = kindOf(node);
    if (kind === "ERROR") return { ...spanOf(node), message: "invalid syntax" };
    if (!node.isLeaf() || !node.parent() || MAY_BE_EMPTY.test(kind)) return [];
    return { ...spanOf(node), message: `missing ${kind}` };
  });
}

/** The errors that a grammar finds in a text. */
export const grammarErrors = (language: string, text: string): ParseError[] => treeErrors(treeOf(language, text));

/** What grammars call their strings. A kind that a grammar lacks does no harm. */
export const STRINGS =
  "string template_string template_literal_type string_literal raw_string_literal text_block heredoc_body".split(" ");

/** What grammars call their comments. */
export const COMMENTS = ["comment", "line_comment", "block_comment", "multiline_comment"];

/** The spans of the nodes of any of `kinds`, in order. */
export function spansOfKinds(language: string, root: SgNode, kinds: readonly string[], rule: object = {}): Span[] {
  const any = kinds.filter((kind) => hasKind(language, kind)).map((kind) => ({ kind, ...rule }));
  return any.length > 0 ? root.findAll({ rule: { any } }).map(spanOf) : [];
}

const knownKinds = new Map<string, boolean>();

/** Grammars name their nodes differently, and a search for a kind that one lacks throws. */
function hasKind(language: string, kind: string): boolean {
  const key = `${language} ${kind}`;
  if (!knownKinds.has(key)) {
    try {
      parse(language, "").root().find({ rule: { kind } });
      knownKinds.set(key, true);
    } catch {
      knownKinds.set(key, false);
    }
  }
  return knownKinds.get(key) === true;
}

/** In one pass and in order: the nodes of `kinds`, and those of `matching.kinds` whose text matches its pattern. */
export function nodesOfKinds(
  language: string,
  root: SgNode,
  kinds: readonly string[],
  matching: { kinds: readonly string[]; regex: string },
): SgNode[] {
  const known = (wanted: readonly string[]) => wanted.filter((kind) => hasKind(language, kind));
  const any = [
    ...known(kinds).map((kind) => ({ kind })),
    ...known(matching.kinds).map((kind) => ({ kind, regex: matching.regex })),
  ];
  return root.findAll({ rule: { any } }).filter((node) => node.isNamed());
}
