// The names that a Go function or type declares for itself.
import type { SgNode } from "@ast-grep/napi";
import type { Word } from "../../bindings.ts";
import { nodesOf } from "../../helper/nodes.ts";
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
];
const BLOCK =
  /^(block|(if|for|expression_switch|type_switch|select)_statement|\w+_case|func_literal|function_type|method_elem|(function|method)_declaration)$/;

/** The offset from which the names of a declaration hold in their block. */
function startOfScope(declaration: SgNode, block: SgNode): number {
  const kind = kindOf(declaration);
  if (kind === "type_switch_statement") return spanOf(declaration.field("value") ?? declaration).to;
  if (kind.startsWith("type_")) return spanOf(declaration).from;
  if (!kind.includes("parameter")) return spanOf(declaration).to;
  const body = block.field("body");
  return body ? spanOf(body).from : spanOf(block).to;
}

/** The locals of a file, each with the span in which it holds; and the offsets at which they are declared. */
export function localsIn(root: SgNode): { locals: Word[]; declaredAt: Set<number> } {
  const locals: Word[] = [];
  const declaredAt = new Set<number>();
  const add = (name: SgNode, from: number, to: number) => {
    locals.push({ name: name.text(), from, to });
    declaredAt.add(spanOf(name).from);
  };
  for (const node of nodesOf(root, ...DECLARES)) {
    const kind = kindOf(node);
    const block = kind === "type_switch_statement" ? node : node.ancestors().find((outer) => BLOCK.test(kindOf(outer)));
    const onlyAssigns = /^(range|receive)/.test(kind) && !node.children().some((child) => child.is(":="));
    if (!block || onlyAssigns) continue;
    const list = node.field("left") ?? node.field("alias");
    for (const name of list?.namedChildren() ?? node.fieldChildren("name"))
      add(name, startOfScope(node, block), spanOf(block).to);
  }
  for (const parameter of nodesOf(root, "type_parameter_declaration")) {
    const { from, to } = spanOf(parameter.parent()?.parent() as SgNode);
    for (const name of parameter.fieldChildren("name")) add(name, from, to);
  }
  // In `func (s Set[T]) Add(…)`, the receiver declares `T`.
  for (const method of nodesOf(root, "method_declaration")) {
    const [, ...parameters] = nodesOf(method.field("receiver") as SgNode, "type_identifier");
    for (const name of parameters) add(name, spanOf(method).from, spanOf(method).to);
  }
  return { locals, declaredAt };
}
