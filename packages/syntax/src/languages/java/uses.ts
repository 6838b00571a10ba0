// The names that Java code uses. A variable cannot be told from a type or a package, so it counts as a use too.
import type { SgNode } from "@ast-grep/napi";
import type { Span } from "@multiedit/text";
import type { MemberUse, Role, Use, Word } from "../../bindings.ts";
import { isField, nodesOf, wordOf } from "../../helper/nodes.ts";
import { kindOf } from "../../helper/tree.ts";

const DOTTED = ["scoped_identifier", "scoped_type_identifier", "field_access"];
/** The role of a type's name after `new`, `extends` or `implements`, by the node that holds it. */
const ROLES: Readonly<Record<string, Role>> = {
  object_creation_expression: "calls",
  superclass: "extends",
  type_list: "extends",
};

const isFirstIn = (parent: SgNode, node: SgNode) => parent.child(0)?.id() === node.id();

/** The names after the first in `a.b.C.d`, up to and including a method that is called. */
function membersAfter(node: SgNode): Word[] {
  const parent = node.parent();
  if (!parent || !isFirstIn(parent, node)) return [];
  if (parent.is("method_invocation")) {
    const method = parent.field("name") as SgNode;
    return method.id() === node.id() ? [] : [wordOf(method)];
  }
  if (!DOTTED.includes(kindOf(parent))) return [];
  return [wordOf(parent.children().at(-1) as SgNode), ...membersAfter(parent)];
}

/** Whether a name is that of a called method, or follows a dot or `::`. */
function isMember(node: SgNode, parent: SgNode): boolean {
  const kind = kindOf(parent);
  if (kind === "method_invocation") return isField(parent, "name", node);
  return (DOTTED.includes(kind) || kind === "method_reference") && !isFirstIn(parent, node);
}

function roleIn(parent: SgNode): Role {
  const holder = parent.is("generic_type") ? (parent.parent() as SgNode) : parent;
  return ROLES[kindOf(holder)] ?? "opens";
}

/** The uses of names and of members, outside the `head` that holds the package's name and the imports. */
export function usesIn(root: SgNode, head: Span): { uses: Use[]; memberUses: MemberUse[] } {
  const uses: Use[] = [];
  const memberUses: MemberUse[] = [];
  for (const node of nodesOf(root, "identifier", "type_identifier")) {
    const word = wordOf(node);
    if (head.from <= word.from && word.from < head.to) continue;
    const parent = node.parent() as SgNode;
    if (isMember(node, parent)) {
      memberUses.push({ ...word, owner: isFirstIn(parent, node) ? undefined : parent.child(0)?.text() });
      continue;
    }
    const isDeclaredHere = isField(parent, "name", node) && !kindOf(parent).endsWith("annotation");
    if (!isDeclaredHere) uses.push({ ...word, members: membersAfter(node), role: roleIn(parent) });
  }
  return { uses, memberUses };
}
