// What is particular to Python's declarations: docstrings, properties and overloads.
import type { SgNode } from "@ast-grep/napi";
import type { Node } from "../ast/node.ts";
import { kindOf } from "../tree.ts";
import type { Declared } from "./parsed.ts";

const STRING = /^(concatenated_)?string$/;

/** The statement after an assignment, if that is a string. */
export function docstringBelow(statement: SgNode): SgNode | undefined {
  let next = statement.next();
  while (next && kindOf(next) === "comment") next = next.next();
  const [only, ...others] = next && kindOf(next) === "expression_statement" ? next.children() : [];
  return next && only && others.length === 0 && STRING.test(kindOf(only)) ? next : undefined;
}

/** For a statement that is a string: what it documents, which goes by what stands before it. */
export function roleOfString(statement: Node): string | undefined {
  const { kind, children, parent } = statement;
  if (kind !== "expression_statement" || children.length !== 1 || !STRING.test(children[0].kind) || !parent)
    return undefined;
  const previous = parent.children.slice(0, parent.indexAt(statement.from)).findLast(({ isTrivia }) => !isTrivia);
  return !previous ? "docstring" : previous.children[0]?.kind === "assignment" ? "docstring_below" : undefined;
}

/** What a function's decorators say of it. */
export function pythonTraits(decorators: string): Partial<Declared> {
  const has = (name: string) => new RegExp(`^\\s*@[\\w.]*${name}\\b`, "m").test(decorators);
  if (decorators === "") return {};
  return {
    isSignature: has("\\boverload"),
    isStatic: has("(static|class)method"),
    accessor: has("\\.setter") ? "set" : has("\\.deleter") ? "delete" : has("(property|\\.getter)") ? "get" : undefined,
  };
}
