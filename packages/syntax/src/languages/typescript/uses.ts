// What a script does with a name at one place.
import type { Role, Use } from "../../bindings.ts";
import { type Node, nameOf } from "./tree.ts";

/** Nodes that give their operand's value as it is. */
const TRANSPARENT = new Set([
  "TSAsExpression",
  "TSSatisfiesExpression",
  "TSNonNullExpression",
  "TSTypeAssertion",
  "TSInstantiationExpression",
  "ChainExpression",
]);
const TESTING_OPERATORS = new Set(["===", "!==", "instanceof", "typeof", "!"]);
const HOLDERS = new Set(["ArrayExpression", "ExportDefaultDeclaration", "JSXExpressionContainer", "TSEnumMember"]);

/** The expression under any casts. */
export function withoutCasts(node: Node): Node {
  return TRANSPARENT.has(node.type) && node.expression ? withoutCasts(node.expression) : node;
}

/** The identifier that starts `a.b.c`, if the expression is no more than that. */
export function rootOf(expression: Node): Node | undefined {
  const node = withoutCasts(expression);
  if (node.type === "Identifier") return node;
  return node.type === "MemberExpression" && !node.computed && node.object ? rootOf(node.object) : undefined;
}

function isWritten(node: Node, parent: Node, grandparent: Node | undefined): boolean {
  if (parent.type === "UpdateExpression" || parent.operator === "delete") return true;
  if (parent.type === "ArrayPattern" || parent.type === "RestElement") return true;
  if (parent.type === "Property") return grandparent?.type === "ObjectPattern" && parent.value === node;
  const assigns = ["AssignmentExpression", "AssignmentPattern", "ForInStatement", "ForOfStatement"];
  return assigns.includes(parent.type) && parent.left === node;
}

function roleIn(node: Node, parent: Node): Role {
  if (parent.callee === node || parent.tag === node || parent.type === "Decorator") return "calls";
  if (parent.type === "ExportSpecifier") return "names";
  if (TESTING_OPERATORS.has(parent.operator ?? "")) return "tests";
  const isJsxTag = parent.type.startsWith("JSXOpening") || parent.type === "JSXClosingElement";
  const isUnpacked = parent.left?.type === "ArrayPattern" || parent.left?.type === "ObjectPattern";
  const isAssigned = parent.operator === "=" && !isUnpacked;
  const isInitialValue = parent.value === node || (parent.init === node && parent.id?.type === "Identifier");
  const isHeld = HOLDERS.has(parent.type) || parent.superClass === node || isJsxTag || isAssigned || isInitialValue;
  return isHeld ? "holds" : "opens";
}

/** The use that starts at `node`, whose `ancestors` are outermost first. */
export function useAt(node: Node, name: string, ancestors: readonly Node[]): Use {
  const members: Use["members"][number][] = [];
  let isIndexed = false;
  let chain = node;
  let depth = ancestors.length - 1;
  // Climbs to the end of `a.b[c].d`.
  for (; depth > 0; depth--) {
    const parent = ancestors[depth];
    const isQualified = parent.type === "TSQualifiedName" && parent.left === chain;
    const member = isQualified ? parent.right : parent.property;
    if (isQualified || parent.object === chain) {
      isIndexed ||= parent.computed === true;
      if (member && !isIndexed) members.push({ name: nameOf(member), to: member.end });
    } else if (!TRANSPARENT.has(parent.type) || parent.expression !== chain) break;
    chain = parent;
  }

  const parent = ancestors[depth];
  let role = isIndexed ? "opens" : roleIn(chain, parent);
  if (isWritten(chain, parent, ancestors[depth - 1])) role = isIndexed || members.length > 0 ? "sets" : "assigns";
  const use: Use = { name, from: node.start, to: node.start + name.length, members, role };
  const nextArgument = parent.arguments?.[0] === chain ? parent.arguments[1] : undefined;
  if (nextArgument?.type === "Literal") return { ...use, quotedMember: nameOf(nextArgument) };
  return parent.type === "ExportSpecifier" ? { ...use, isListing: true } : use;
}
