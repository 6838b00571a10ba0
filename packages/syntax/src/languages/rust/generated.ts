// The names that a Rust file's macros may declare. A macro is not expanded, so this goes by its tokens.
import type { SgNode } from "@ast-grep/napi";
import type { Word } from "../../bindings.ts";
import { wordOf } from "../../helper/nodes.ts";

const DECLARING_WORDS = ["fn", "struct", "enum", "union", "trait", "type", "const", "static", "ref", "mut", "mod"];
const SEPARATORS = [",", ";", ")", "]", "}", "=>", "=", ":"];

/** The names directly in some brackets that follow a word such as `fn`, and with `orAlone` those that stand alone. */
function namesIn(brackets: SgNode | null | undefined, { orAlone = false } = {}): Word[] {
  const names = brackets?.children().filter((token) => token.is("identifier")) ?? [];
  const isDeclared = (name: SgNode) => DECLARING_WORDS.includes(name.prev()?.text() ?? "");
  const isAlone = (name: SgNode) => name.prev()?.text() !== "::" && SEPARATORS.includes(name.next()?.text() ?? "");
  return names.filter((name) => isDeclared(name) || (orAlone && isAlone(name))).map(wordOf);
}

/** From a macro's definition, or from its call in the place of an item or of a type's own method. */
export function generatedBy(item: SgNode): Word[] {
  if (item.is("macro_definition")) return item.namedChildren().flatMap((rule) => namesIn(rule.field("right")));
  if (item.is("macro_invocation")) return namesIn(item.namedChildren().at(-1), { orAlone: true });
  const isOwnImpl = item.is("impl_item") && !item.field("trait");
  const holder = isOwnImpl ? item.field("body") : item;
  return isOwnImpl || item.is("expression_statement") ? (holder?.namedChildren().flatMap(generatedBy) ?? []) : [];
}
