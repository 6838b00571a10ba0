// Small questions about tree-sitter's nodes, for the languages whose bindings are read from a grammar.
import type { SgNode } from "@ast-grep/napi";
import type { Word } from "../bindings.ts";
import { kindOf, spanOf } from "./tree.ts";

/** A node's text, with its place. */
export const wordOf = (node: SgNode): Word => ({ name: node.text(), ...spanOf(node) });

/** The nodes of some kinds in a tree, in order. */
export const nodesOf = (root: SgNode, ...kinds: string[]): SgNode[] =>
  root.findAll({ rule: { any: kinds.map((kind) => ({ kind })) } });

/** The nearest node above one that has any of some kinds. */
export function enclosing(node: SgNode, kinds: readonly string[]): SgNode | undefined {
  let outer = node.parent();
  while (outer && !kinds.includes(kindOf(outer))) outer = outer.parent();
  return outer ?? undefined;
}

/** Whether a node is what its parent has in some field. */
export const isField = (parent: SgNode, field: string, node: SgNode): boolean =>
  parent.fieldChildren(field).some((child) => child.id() === node.id());
