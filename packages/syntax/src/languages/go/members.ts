// The fields and methods that a Go file declares and uses.
import type { SgNode } from "@ast-grep/napi";
import type { Member, MemberUse } from "../../bindings.ts";
import { nodesOf, wordOf } from "../../helper/nodes.ts";
import { kindOf, spanOf } from "../../helper/tree.ts";

/** The name of the type that a method is declared on. */
export const receiverTypeOf = (method: SgNode): string =>
  nodesOf(method.field("receiver") as SgNode, "type_identifier")[0]?.text() ?? "";

/** The type of a literal's braces. Where it is left out, it follows from the list or map around them. */
export function typeOfLiteral(braces: SgNode): SgNode | null | undefined {
  const parent = braces.parent() as SgNode;
  if (parent.is("composite_literal")) return parent.field("type");
  const outerBraces = parent.ancestors().find((outer) => outer.is("literal_value"));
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

/** Those of its types, of types without a name, and its methods. */
export function membersIn(root: SgNode): Member[] {
  const members: Member[] = [];
  for (const node of nodesOf(root, "field_declaration", "method_elem", "method_declaration")) {
    const kind = kindOf(node);
    const holder = node.ancestors().find((outer) => outer.is("type_spec"));
    const owner = kind === "method_declaration" ? receiverTypeOf(node) : (holder?.field("name")?.text() ?? "");
    const named = node.fieldChildren("name");
    // An embedded field has the name of its type.
    const names = named.length > 0 ? named : nodesOf(node, "type_identifier").slice(0, 1);
    const kinds = { field_declaration: "field", method_elem: "required method" } as const;
    for (const name of names)
      members.push({ ...wordOf(name), owner, kind: kinds[kind as keyof typeof kinds] ?? "method" });
  }
  return members;
}

/** Each `.name`, each key of a literal, and each literal that gives its fields by position. */
export function memberUsesIn(root: SgNode): MemberUse[] {
  const uses: MemberUse[] = [];
  for (const top of root.namedChildren()) {
    const receiver = top.is("method_declaration")
      ? nodesOf(top.field("receiver") as SgNode, "identifier")[0]
      : undefined;
    for (const selector of nodesOf(top, "selector_expression")) {
      const isOfReceiver = receiver !== undefined && selector.field("operand")?.text() === receiver.text();
      uses.push({
        ...wordOf(selector.field("field") as SgNode),
        owner: isOfReceiver ? receiverTypeOf(top) : undefined,
      });
    }
  }
  for (const braces of nodesOf(root, "literal_value")) {
    const type = typeOfLiteral(braces);
    if (type && /^(map|slice|(implicit_length_)?array)_type$/.test(kindOf(type))) continue;
    const owner = nameOfType(type);
    const elements = braces.namedChildren();
    if (elements.some((element) => element.is("literal_element")) && (owner || !type))
      uses.push({ name: "*", ...spanOf(braces), owner });
    for (const element of elements) {
      const key = element.is("keyed_element") ? element.child(0)?.child(0) : undefined;
      if (key?.is("identifier")) uses.push({ ...wordOf(key), owner });
    }
  }
  return uses;
}
