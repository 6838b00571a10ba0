// The names that a Go function or type declares for itself.
import type { SgNode } from "@ast-grep/napi";
import type { Span } from "@multiedit/text";
import type { Word } from "../../bindings.ts";
import { enclosing, nodesOf } from "../../helper/nodes.ts";
import { kindOf, spanOf } from "../../helper/tree.ts";

const DECLARES = [
  "short_var_declaration",
  "var_spec",
  "const_spec",
  "type_spec",
  "type_alias",
  "parameter_declaration",
  "variadic_parameter_declaration",
  "range_clause",
  "receive_statement",
  "type_switch_statement",
  "type_parameter_declaration",
  "method_declaration",
];
const BLOCKS = [
  "block",
  "if_statement",
  "for_statement",
  "expression_switch_statement",
  "type_switch_statement",
  "select_statement",
  "expression_case",
  "type_case",
  "default_case",
  "communication_case",
  "func_literal",
  "function_type",
  "method_elem",
  "function_declaration",
  "method_declaration",
];

/** Some names that are declared together, and the span in which they hold. */
interface Scope extends Span {
  readonly names: readonly SgNode[];
}

/** The offset from which the names of a declaration hold in their block. */
function startOfScope(declaration: SgNode, block: SgNode): number {
  const kind = kindOf(declaration);
  if (kind === "type_switch_statement") return spanOf(declaration.field("value") ?? declaration).to;
  if (kind.startsWith("type_")) return spanOf(declaration).from;
  if (!kind.includes("parameter")) return spanOf(declaration).to;
  const body = block.field("body");
  return body ? spanOf(body).from : spanOf(block).to;
}

/** Undefined for a declaration at the top level, and for a `range` or a `case` that only assigns. */
function scopeOf(declaration: SgNode): Scope | undefined {
  const kind = kindOf(declaration);
  if (kind === "type_parameter_declaration") {
    const generic = declaration.parent()?.parent() as SgNode;
    return { names: declaration.fieldChildren("name"), ...spanOf(generic) };
  }
  if (kind === "method_declaration") {
    // In `func (s Set[T]) Add(…)`, the receiver declares `T`.
    const [, ...parameters] = nodesOf(declaration.field("receiver") as SgNode, "type_identifier");
    return { names: parameters, ...spanOf(declaration) };
  }
  const mayOnlyAssign = kind === "range_clause" || kind === "receive_statement";
  if (mayOnlyAssign && !declaration.children().some((child) => child.is(":="))) return undefined;
  const block = kind === "type_switch_statement" ? declaration : enclosing(declaration, BLOCKS);
  if (!block) return undefined;
  const list = declaration.field("left") ?? declaration.field("alias");
  const names = list?.namedChildren() ?? declaration.fieldChildren("name");
  return { names, from: startOfScope(declaration, block), to: spanOf(block).to };
}

/** The locals of a file, each with the span in which it holds; and the offsets at which they are declared. */
export function localsIn(root: SgNode): { locals: Word[]; declaredAt: Set<number> } {
  const locals: Word[] = [];
  const declaredAt = new Set<number>();
  const scopes = nodesOf(root, ...DECLARES).flatMap((declaration) => scopeOf(declaration) ?? []);
  for (const { names, from, to } of scopes) {
    for (const name of names) {
      locals.push({ name: name.text(), from, to });
      declaredAt.add(spanOf(name).from);
    }
  }
  return { locals, declaredAt };
}
