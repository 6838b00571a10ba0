// The names that a Rust `use` declaration brings, each with its whole path.
import type { SgNode } from "@ast-grep/napi";
import type { Access, Import } from "../../bindings.ts";
import { kindOf, spanOf } from "../../helper/tree.ts";

/** `pub`, `pub(crate)` and the like, or the empty place before a declaration. */
export function accessOf(declaration: SgNode): Access {
  const modifier = declaration.children().find((child) => child.is("visibility_modifier"));
  const { from } = spanOf(declaration);
  return modifier ? { text: modifier.text(), ...spanOf(modifier) } : { text: "", from, to: from };
}

const segmentsOf = (path: SgNode | null | undefined) => path?.text().replace(/\s/g, "").split("::") ?? [];

/** `module` is the whole path with `::`, without a final star. The span is that of the name in its list. */
export function importsOf(declaration: SgNode): Import[] {
  const statement = { ...spanOf(declaration), kind: "import", isType: false, runs: "top" } as const;
  const access = accessOf(declaration);

  function within(node: SgNode, prefix: readonly string[]): Import[] {
    const kind = kindOf(node);
    if (kind.endsWith("comment")) return [];
    if (kind === "use_list") return node.namedChildren().flatMap((child) => within(child, prefix));
    if (kind === "scoped_use_list")
      return within(node.field("list") as SgNode, [...prefix, ...segmentsOf(node.field("path"))]);
    const isStar = kind === "use_wildcard";
    const spelled = isStar ? node.namedChildren().at(0) : (kind === "use_as_clause" && node.field("path")) || node;
    const segments = [...prefix, ...segmentsOf(spelled)];
    if (segments.length > 1 && segments.at(-1) === "self") segments.pop();
    const imported = isStar ? "*" : segments[segments.length - 1];
    const alias = kind === "use_as_clause" ? node.field("alias")?.text() : undefined;
    const span = spanOf(node);
    const item = { ...span, specifier: span, statement, access, module: segments.join("::"), imported, isType: false };
    return [{ ...item, local: alias ?? imported, hasAlias: alias !== undefined, isPassedOn: access.text !== "" }];
  }
  return within(declaration.field("argument") as SgNode, []);
}
