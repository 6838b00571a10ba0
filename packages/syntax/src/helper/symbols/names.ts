// What a declaration is called. Grammars keep a name in one of a few fields.
import type { SgNode } from "@ast-grep/napi";
import { kindOf, spanOf } from "../tree.ts";

/** A declaration's own name, after any that it is qualified by, and the node that spells it. */
export interface Named {
  readonly names: readonly string[];
  readonly node: SgNode;
  /** What its members are filed under, where that is not `names`. */
  readonly prefix?: readonly string[];
}

const NAME = /identifier$|name$|^(constant|string|number|computed_property_name|scope_resolution|primitive_type)$/;
const TITLE = /^(template_)?string$|^constant$/;

const unquoted = (text: string) => text.replace(/^(["'`])(.*)\1$/s, "$2");
/** `*Stack[T]` and `a::Tank<T>` as `Stack` and `Tank`. */
const bareType = (type: SgNode) => /(\w+)\s*(?:[<[]|$)/.exec(type.text())?.[1] ?? type.text();

/** C wraps a name in what it is a pointer to, a reference to, an array of, or a function of. */
const innerDeclarator = (node: SgNode): SgNode | null =>
  node.field("declarator") ?? (kindOf(node) === "reference_declarator" ? node.child(1) : null);

/** The title of a call such as `it("adds", …)` or `test.each(cases)("adds", …)`. */
export function testName(call: SgNode, callees: readonly string[]): Named | undefined {
  const [title, body] = call.field("arguments")?.namedChildren() ?? [];
  if (!title || !(body ?? call.field("block")) || !TITLE.test(kindOf(title))) return undefined;
  const callee = /^\w+/.exec((call.field("function") ?? call.field("method"))?.text() ?? "")?.[0] ?? "";
  return callees.includes(callee) ? { names: [unquoted(title.text())], node: title } : undefined;
}

/** A Rust `impl` goes by its whole header, so that the bare name means the type. */
export function implName(impl: SgNode): Named | undefined {
  const type = impl.field("type");
  const trait = impl.field("trait");
  if (!type) return undefined;
  return {
    names: [`impl ${trait ? `${trait.text()} for ` : ""}${bareType(type)}`],
    node: type,
    prefix: [bareType(type)],
  };
}

/** The name of any other declaration. One that unpacks a value into several names has none. */
export function declaredName(declaration: SgNode): Named | undefined {
  let node = declaration.field("name") ?? declaration.field("left") ?? declaration.field("property");
  for (let inner = node ? null : declaration.field("declarator"); inner; inner = innerDeclarator(inner)) node = inner;
  node ??= /_element$|_declarator$/.test(kindOf(declaration)) ? declaration.child(0) : null;
  if (node && kindOf(node) === "type") node = node.find({ rule: { kind: "identifier" } });
  if (!node || !NAME.test(kindOf(node))) return undefined;
  const receiver = declaration.field("receiver")?.namedChildren()[0]?.field("type");
  const names = kindOf(node) === "string" ? [unquoted(node.text())] : node.text().split("::");
  return { names: receiver ? [bareType(receiver), ...names] : names, node };
}

/** The types that a function takes, as in `(String, int)`, and C++'s `const` after them. */
export function parametersOf(declaration: SgNode): string | undefined {
  let holder: SgNode | null = declaration;
  while (holder && !holder.field("parameters")) holder = innerDeclarator(holder);
  const list = holder?.field("parameters");
  if (!holder || !list || kindOf(declaration) === "record_declaration") return undefined;
  const types = list
    .namedChildren()
    .filter((parameter) => !kindOf(parameter).includes("comment"))
    .map(typeOfParameter);
  const qualifiers = holder.children().filter((child) => /^(type|ref)_qualifier$/.test(kindOf(child)));
  const after = holder === declaration ? [] : qualifiers.map((qualifier) => qualifier.text());
  return [`(${types.join(", ")})`, ...after].join(" ");
}

/** A parameter without its name, its default and its annotations. */
function typeOfParameter(parameter: SgNode): string {
  const declarator = parameter.children().find((child) => kindOf(child) === "variable_declarator");
  let name = (declarator ?? parameter).field("name") ?? parameter.field("declarator");
  while (name && kindOf(name) !== "identifier") name = innerDeclarator(name);
  const { from } = spanOf(parameter);
  const text = parameter.text();
  const unnamed = name ? text.slice(0, spanOf(name).from - from) + text.slice(spanOf(name).to - from) : text;
  return unnamed
    .replace(/@[\w.]+(\([^()]*\))?|^\[[^\]]+\]|\bfinal\b|=.*/gs, "")
    .replace(/\s+/g, " ")
    .replace(/ (?=[[*&.])/g, "")
    .trim();
}
