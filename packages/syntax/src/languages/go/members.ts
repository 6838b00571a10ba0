// The fields and methods that a Go file declares and uses.
import type { SgNode } from "@ast-grep/napi";
import type { Member, MemberUse } from "../../bindings.ts";
import { enclosing, nodesOf, wordOf } from "../../helper/nodes.ts";
import { kindOf, spanOf } from "../../helper/tree.ts";

const KINDS: Readonly<Record<string, Member["kind"]>> = {
  field_declaration: "field",
  method_elem: "required method",
  method_declaration: "method",
};

/** Whether a type is written as a map, a slice or an array. */
export const isCollection = (type: SgNode | null | undefined): boolean =>
  /^(map|slice|(implicit_length_)?array)_type$/.test(type ? kindOf(type) : "");

/** The name of the type that a method is declared on. */
export const receiverTypeOf = (method: SgNode): string =>
  nodesOf(method.field("receiver") as SgNode, "type_identifier")[0]?.text() ?? "";

/** The type of a literal's braces. Where it is left out, it follows from the list or map around them. */
export function typeOfLiteral(braces: SgNode): SgNode | null | undefined {
  const parent = braces.parent() as SgNode;
  if (parent.is("composite_literal")) return parent.field("type");
  const outerBraces = enclosing(parent, ["literal_value"]);
  const outerType = outerBraces && typeOfLiteral(outerBraces);
  const isKey = parent.next()?.is(":") === true;
  const type = isKey ? outerType?.field("key") : (outerType?.field("element") ?? outerType?.field("value"));
  return type?.is("pointer_type") ? type.namedChildren()[0] : type;
}

/** The name of a type of the file's own package, without its type arguments. */
export function nameOfType(type: SgNode | null | undefined): string | undefined {
  if (type?.is("generic_type")) return nameOfType(type.field("type"));
  return type?.is("type_identifier") ? type.text() : undefined;
}

/** The members of a file's types, named or not, and its uses of members. */
export function membersIn(root: SgNode): { members: Member[]; memberUses: MemberUse[] } {
  const members: Member[] = [];
  const memberUses: MemberUse[] = [];
  // Methods are not nested, so the latest one is the only one that a node can be in.
  let method: Method | undefined;
  for (const node of nodesOf(root, ...Object.keys(KINDS), "selector_expression", "literal_value")) {
    const kind = kindOf(node);
    if (kind === "method_declaration") method = methodOf(node);
    if (kind === "selector_expression") memberUses.push(useBySelector(node, method));
    else if (kind === "literal_value") memberUses.push(...usesByLiteral(node));
    else members.push(...declaredBy(node));
  }
  return { members, memberUses };
}

/** A method's receiver, its type, and where the method ends. */
interface Method {
  readonly receiver?: string;
  readonly type: string;
  readonly end: number;
}

function methodOf(declaration: SgNode): Method {
  const receiver = declaration.field("receiver")?.namedChildren().at(0)?.field("name")?.text();
  return { receiver, type: receiverTypeOf(declaration), end: spanOf(declaration).to };
}

function declaredBy(declaration: SgNode): Member[] {
  const kind = KINDS[kindOf(declaration)];
  const typeName = enclosing(declaration, ["type_spec"])?.field("name")?.text() ?? "";
  const owner = kind === "method" ? receiverTypeOf(declaration) : typeName;
  const named = declaration.fieldChildren("name");
  // An embedded field has the name of its type.
  const names = named.length > 0 ? named : nodesOf(declaration, "type_identifier").slice(0, 1);
  return names.map((name) => ({ ...wordOf(name), owner, kind }));
}

/** The `b` of `a.b`. Its owner is known only if `a` is the receiver. */
function useBySelector(selector: SgNode, method: Method | undefined): MemberUse {
  const word = wordOf(selector.field("field") as SgNode);
  const isOfReceiver = method && word.from < method.end && selector.field("operand")?.text() === method.receiver;
  return { ...word, owner: isOfReceiver ? method.type : undefined };
}

/** The keys of a literal, or `*` if it gives its fields by position. */
function usesByLiteral(braces: SgNode): MemberUse[] {
  const type = typeOfLiteral(braces);
  if (isCollection(type)) return [];
  const owner = nameOfType(type);
  const elements = braces.namedChildren();
  const keys = elements.flatMap((element) => (element.is("keyed_element") && element.child(0)?.child(0)) || []);
  const uses: MemberUse[] = keys.filter((key) => key.is("identifier")).map((key) => ({ ...wordOf(key), owner }));
  const mayBeOfThisPackage = owner !== undefined || !type;
  if (mayBeOfThisPackage && elements.some((element) => element.is("literal_element")))
    uses.push({ name: "*", ...spanOf(braces), owner });
  return uses;
}
