// The values of Python's strings.
import type { SgNode } from "@ast-grep/napi";
import { kindOf, treeOf } from "../../helper/tree.ts";

const HEX_ESCAPE = /\\(?:x\w{2}|u\w{4}|U\w{8}|N\{[^}]*\})/g;

/** Strings side by side are one, which a formatter may join. It may also lay out a string that is a whole statement. */
export function valuesIn(_path: string, text: string): string[] {
  const literals = treeOf("python", text).findAll({
    rule: { any: [{ kind: "string" }, { kind: "concatenated_string" }] },
  });
  return literals.flatMap((literal) => {
    const holder = kindOf(literal.parent() as SgNode);
    if (holder === "concatenated_string") return [];
    // Its doctests may be formatted too, so nothing of a docstring's text is certain to stay.
    if (holder === "expression_statement") return [];
    const parts = kindOf(literal) === "string" ? [literal] : literal.children();
    return parts.map(contentOf).join("");
  });
}

/** The text of a string outside its replacement fields. */
function contentOf(string: SgNode): string {
  const [start, ...pieces] = string.children();
  const prefix = start?.text() ?? "";
  const spelled = pieces.map((piece) => (kindOf(piece) === "string_content" ? piece.text() : "")).join("");
  const content = /[ft]/i.test(prefix) ? spelled.replace(/([{}])\1/g, "$1") : spelled;
  if (/r/i.test(prefix)) return content;
  return content.replace(/\\+(["'])/g, "$1").replace(HEX_ESCAPE, (escaped) => escaped.toLowerCase());
}
