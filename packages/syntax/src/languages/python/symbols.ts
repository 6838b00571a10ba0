// What is particular to Python's declarations: docstrings, properties and overloads.
import type { SgNode } from "@ast-grep/napi";
import type { Node } from "../../helper/ast/node.ts";
import { parseByGrammar } from "../../helper/symbols/grammar.ts";
import type { Declared, Parse } from "../../helper/symbols/parsed.ts";
import { kindOf, spanOf } from "../../helper/tree.ts";

const STRING = /^(concatenated_)?string$/;

/** The string under a constant or a field is part of it. */
export const parse: Parse = (_, text, rules) =>
  parseByGrammar("python", text, rules, {
    declared: ({ code: { from }, head, body }, node, statement) => ({
      body: body && { ...body, from: docstringEnd(node) ?? body.from },
      code: { from, to: spanOf((kindOf(node) === "assignment" && docstringBelow(statement)) || statement).to },
      ...traitsOf(text.slice(from, head)),
    }),
    kindOf: roleOfString,
    openings: (root) => docstringsUnder(root).map(spanOf),
  });

/** The docstrings of a module and of its functions and classes, in order. */
export function docstringsUnder(module: SgNode): SgNode[] {
  const definitions = module.findAll({
    rule: { any: [{ kind: "function_definition" }, { kind: "class_definition" }] },
  });
  const bodies = [module, ...definitions.map((definition) => definition.field("body"))];
  return bodies.flatMap((body) => docstringIn(body) ?? []);
}

function docstringIn(body: SgNode | null): SgNode | undefined {
  let first = body?.child(0);
  while (first && kindOf(first) === "comment") first = first.next();
  if (!first || kindOf(first) !== "expression_statement") return undefined;
  return STRING.test(kindOf(first.child(0) ?? first)) ? first : undefined;
}

/** Where the docstring of a function or a class ends, if it has one. */
function docstringEnd(definition: SgNode): number | undefined {
  const docstring = docstringIn(definition.field("body"));
  return docstring && spanOf(docstring).to;
}

/** The statement after an assignment, if that is a string. */
function docstringBelow(statement: SgNode): SgNode | undefined {
  let next = statement.next();
  while (next && kindOf(next) === "comment") next = next.next();
  const [only, ...others] = next && kindOf(next) === "expression_statement" ? next.children() : [];
  return next && only && others.length === 0 && STRING.test(kindOf(only)) ? next : undefined;
}

/** For a statement that is a string: what it documents, which goes by what stands before it. */
function roleOfString(statement: Node): string | undefined {
  const { kind, children, parent } = statement;
  if (kind !== "expression_statement" || children.length !== 1 || !STRING.test(children[0].kind) || !parent)
    return undefined;
  const previous = parent.children.slice(0, parent.indexAt(statement.from)).findLast(({ isTrivia }) => !isTrivia);
  if (previous) return previous.children[0]?.kind === "assignment" ? "docstring_below" : undefined;
  return /^(module|function_definition|class_definition)$/.test((parent.parent ?? parent).kind)
    ? "docstring"
    : undefined;
}

/** What a function's decorators say of it. */
function traitsOf(decorators: string): Partial<Declared> {
  const has = (name: string) => new RegExp(`^\\s*@[\\w.]*${name}\\b`, "m").test(decorators);
  if (decorators === "") return {};
  let accessor: Declared["accessor"];
  if (has("\\.setter")) accessor = "set";
  else if (has("\\.deleter")) accessor = "delete";
  else if (has("(property|\\.getter)")) accessor = "get";
  return { isSignature: has("\\boverload"), isStatic: has("(static|class)method"), accessor };
}
