// The variables and type parameters that Rust code declares for itself.
import type { SgNode } from "@ast-grep/napi";
import type { Word } from "../../bindings.ts";
import { enclosing, nodesOf, wordOf } from "../../helper/nodes.ts";
import { kindOf, spanOf } from "../../helper/tree.ts";

/** Nodes with a pattern whose variables hold only inside that node. */
const SELF_CONTAINED = ["for_expression", "match_arm"];
/** Nodes with a pattern whose variables hold to the end of the nearest of `HOLDERS`. */
const OPEN_ENDED = ["parameter", "let_declaration", "let_condition", "closure_parameters"];
const HOLDERS = ["block", "function_item", "closure_expression", "if_expression", "while_expression"];

/** The variables that a pattern binds. A capitalised name is a constant or a variant, and a guard binds nothing. */
function boundBy(pattern: SgNode): Word[] {
  const guard = pattern.field("condition");
  const end = guard ? spanOf(guard).from : spanOf(pattern).to;
  return nodesOf(pattern, "identifier", "shorthand_field_identifier")
    .filter((name) => !kindOf(name.parent() as SgNode).startsWith("scoped"))
    .map(wordOf)
    .filter(({ name, from }) => from < end && /^[a-z_]/.test(name));
}

/** Each variable twice: where the pattern has it, and from the end of its value on. */
function variablesOf(declaration: SgNode): Word[] {
  const pattern = declaration.is("closure_parameters") ? declaration : declaration.field("pattern");
  const holder = SELF_CONTAINED.includes(kindOf(declaration)) ? declaration : enclosing(declaration, HOLDERS);
  if (!pattern || !holder) return [];
  const value = declaration.is("match_arm") ? undefined : declaration.field("value");
  const { to } = spanOf(holder);
  return boundBy(pattern).flatMap((word) => [word, { name: word.name, from: value ? spanOf(value).to : word.to, to }]);
}

/** The parameters in `<…>` other than lifetimes, each with the span of its item. */
function typeParametersOf(list: SgNode): Word[] {
  const item = spanOf(list.parent() as SgNode);
  return list
    .namedChildren()
    .filter((parameter) => !parameter.text().startsWith("'"))
    .flatMap((parameter) => nodesOf(parameter, "type_identifier", "identifier").slice(0, 1))
    .map((name) => ({ name: name.text(), ...item }));
}

/** The locals of a file, each with a span in which it holds. */
export function localsIn(root: SgNode): Word[] {
  const declarations = nodesOf(root, ...SELF_CONTAINED, ...OPEN_ENDED, "type_parameters");
  return declarations.flatMap((node) => (node.is("type_parameters") ? typeParametersOf(node) : variablesOf(node)));
}
