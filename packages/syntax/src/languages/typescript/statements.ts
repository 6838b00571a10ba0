// What loading one top-level statement of a script can do. It lists the forms that run nothing; all others may.
import type { Span } from "@multiedit/text";
import type { Binding, Run, Statement } from "../../bindings.ts";
import { childrenOf, type Node, nameOf, spanOf } from "./tree.ts";
import { rootOf, withoutCasts } from "./uses.ts";

/** What these do to the names in them shows in the roles of those uses. */
const QUIET_NODES = new Set(
  `ExportNamedDeclaration ExportDefaultDeclaration VariableDeclarator ExpressionStatement EmptyStatement IfStatement
  BlockStatement Identifier PrivateIdentifier Literal TemplateLiteral TemplateElement MetaProperty ArrayExpression
  ObjectExpression Property SpreadElement ArrayPattern ObjectPattern AssignmentPattern RestElement MemberExpression
  ChainExpression UnaryExpression BinaryExpression LogicalExpression ConditionalExpression SequenceExpression
  AssignmentExpression UpdateExpression ClassDeclaration ClassExpression ClassBody MethodDefinition PropertyDefinition
  AccessorProperty`.split(/\s+/),
);
const FUNCTIONS = new Set(["FunctionDeclaration", "FunctionExpression", "ArrowFunctionExpression"]);
const TYPE_NODES = new Set([
  "TSTypeAnnotation",
  "TSTypeQuery",
  "TSTypeParameterDeclaration",
  "TSTypeParameterInstantiation",
  "TSInterfaceDeclaration",
  "TSTypeAliasDeclaration",
  "TSClassImplements",
  "TSDeclareFunction",
]);
/** The methods that the language calls by itself when it converts a value. */
const CONVERTERS = new Set(["toString", "valueOf"]);

/** Whether only a type checker looks inside a node. */
export const isTypeNode = (node: Node): boolean => TYPE_NODES.has(node.type) || node.declare === true;

/** Whether `child` is evaluated later than its parent: in a call, or when an instance is made. */
export function isDeferred(parent: Node, child: Node): boolean {
  if (FUNCTIONS.has(parent.type)) return true;
  const isField = parent.type === "PropertyDefinition" || parent.type === "AccessorProperty";
  return isField && !parent.static && child === parent.value;
}

/** What a node that is evaluated on loading puts into the value around it. */
function heldBy(node: Node): Binding["holds"] {
  const isMember = node.type === "Property" || node.static === true;
  const isMethod = FUNCTIONS.has(node.value?.type ?? "");
  const isCalledUnasked =
    node.kind === "get" || node.kind === "set" || node.computed || CONVERTERS.has(nameOf(node.key));
  if (isMember && isMethod && isCalledUnasked) return "code";
  if (node.type === "ArrayExpression" || node.type === "ObjectExpression" || node.type === "RestElement") return "data";
  // Such a pattern remembers where it last matched.
  if (node.regex && /[gy]/.test(node.regex.flags)) return "data";
  return node.static && !isMethod ? "data" : "nothing";
}

/** For `Button.displayName = …`, `Button`. TypeScript takes such a statement for a part of the declaration. */
function addedTo({ expression }: Node): string | undefined {
  const target = expression?.type === "AssignmentExpression" ? expression.left : undefined;
  return target?.type === "MemberExpression" && !target.computed ? target.object?.name : undefined;
}

/** A top-level statement with any decorators that stand before its `export`. */
export function extentOf(statement: Node): Span {
  const decorator = statement.declaration?.decorators?.[0];
  return { from: Math.min(statement.start, decorator?.start ?? statement.start), to: statement.end };
}

/** The facts of a top-level statement, and what its literals put into the names that it declares. */
export function factsOf(statement: Node): { statement: Statement; holds: Binding["holds"] } {
  const whole = extentOf(statement);
  const runs: Run[] = [];
  const held = new Set<Binding["holds"]>();
  let runsAsWhole = false;
  let mayStop = false;

  function visit(node: Node, parent: Node): void {
    if (isTypeNode(node) || FUNCTIONS.has(node.type)) return;
    held.add(heldBy(node));
    const callee = node.callee ?? node.tag;
    const isTopDeclaration =
      node.type === "VariableDeclaration" && (node === statement || node === statement.declaration);
    if (callee) runs.push({ ...spanOf(node), calleeAt: rootOf(callee)?.start });
    else if (node.type === "Decorator" && node.expression) {
      const decorator = withoutCasts(node.expression);
      const decorated = { from: Math.min(node.start, parent.start), to: parent.end };
      runs.push({ ...decorated, calleeAt: rootOf(decorator.callee ?? decorator)?.start });
    } else if (node.type === "ThrowStatement") mayStop = true;
    else if (isTopDeclaration) runsAsWhole ||= node.kind?.includes("using") === true;
    else if (!QUIET_NODES.has(node.type) && !node.type.startsWith("TS") && !node.type.startsWith("JSX"))
      runsAsWhole = true;
    for (const child of childrenOf(node)) if (!isDeferred(node, child)) visit(child, node);
  }
  visit(statement, statement);

  const holds = (["code", "data"] as const).find((kind) => held.has(kind)) ?? "nothing";
  return { statement: { ...whole, runs: runsAsWhole ? [whole] : runs, mayStop, addsTo: addedTo(statement) }, holds };
}
