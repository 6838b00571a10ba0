// The top-level declarations of a Python file, and the uses that Python's rules of scope lead to the top level.
import type { SgNode } from "@ast-grep/napi";
import type { Span } from "@multiedit/text";
import type { Binding, Bindings, Use } from "../../bindings.ts";
import { kindOf, spanOf, treeErrors, treeOf } from "../../helper/tree.ts";
import { importsIn, isGuard } from "./imports.ts";

/** A function, a class or a comprehension. `names` has the offset from which each is bound. */
interface Scope {
  readonly kind: "function" | "class" | "comprehension";
  readonly names: Map<string, number>;
  readonly globals: Set<string>;
  readonly parent?: Scope;
}

/** Where a node stands. Without a `scope`, that is the top level. */
type Place = Pick<Use, "isEager" | "isType" | "functionStart"> & {
  readonly scope?: Scope;
  readonly hasQuotedTypes?: boolean;
};

const TARGETS =
  /^(pattern_list|(tuple|list|list_splat|dictionary_splat|splat)_pattern|tuple|list|list_splat|expression_list|parenthesized_expression|as_pattern_target|type|generic_type)$/;
/** What takes types in quotes, outside an annotation. */
const TAKES_TYPES = /^(\w+\.)?(cast|TypeVar|list|dict|tuple|set|type|[A-Z][a-z]\w*)$/;

const isDocstring = (node?: SgNode) =>
  node !== undefined && kindOf(node) === "expression_statement" && /string$/.test(kindOf(node.child(0) ?? node));

const within = (place: Place, kind: Scope["kind"]): Place & { scope: Scope } => ({
  ...place,
  scope: { kind, names: new Map(), globals: new Set(), parent: place.scope },
  isEager: place.isEager && kind !== "function",
});

/** Whether a name that is used at an offset in `scope` is the top level's. A class's names are not seen from within its methods. */
function isGlobal(name: string, at: number, scope: Scope | undefined): boolean {
  for (let own = scope; own && !own.globals.has(name); own = own.parent) {
    const from = own.names.get(name);
    if (from !== undefined && (own.kind !== "class" || (own === scope && from <= at))) return false;
  }
  return true;
}

class Reader {
  readonly declared: Binding[] = [];
  readonly found: { readonly use: Use; readonly scope?: Scope }[] = [];
  /** The top-level statement that is being read, and the one in it that may declare a name alone. */
  private statement: Span & { own?: number } = { from: 0, to: 0 };
  private readonly evaluatesTypes: boolean;

  constructor(evaluatesTypes: boolean) {
    this.evaluatesTypes = evaluatesTypes;
  }

  read(statement: SgNode): void {
    const own =
      statement.field("definition") ?? (kindOf(statement) === "expression_statement" ? statement.child(0) : statement);
    const name = own?.field(/^(assignment|type_alias_statement)$/.test(kindOf(own)) ? "left" : "name");
    const isChained = own && kindOf(own.field("right") ?? statement) === "assignment";
    this.statement = {
      ...spanOf(statement),
      own: name && !isChained && !/pattern/.test(kindOf(name)) ? spanOf(name).from : undefined,
    };
    const isMain = /^__name__ *==/.test(statement.field("condition")?.text() ?? "");
    if (!/^__all__\b/.test(name?.text() ?? statement.child(0)?.text().slice(0, 8) ?? ""))
      this.visit(statement, { isEager: !isMain });
    else {
      for (const node of statement.findAll({ rule: { kind: "string_content" } }))
        this.use(node, {}, { isListing: true });
      this.visit(statement, { isEager: true });
    }
  }

  private use(node: SgNode, { scope, isEager, isType, functionStart }: Place, traits: Partial<Use> = {}): void {
    const name = node.text();
    // A function that declares a name `global` may not import it first.
    const start = scope?.globals.has(name) ? undefined : functionStart;
    this.found.push({
      scope,
      use: { name, ...spanOf(node), members: [], isEager, isType, functionStart: start, ...traits },
    });
  }

  private bind(node: SgNode | null, place: Place, { kind = "value" as Binding["kind"], from = 0 } = {}): void {
    if (!node) return;
    if (TARGETS.test(kindOf(node))) for (const part of node.namedChildren()) this.bind(part, place, { kind, from });
    else if (kindOf(node) !== "identifier") this.visit(node, place);
    else if (place.scope?.globals.has(node.text())) this.use(node, place, { isWrite: true });
    else if (place.scope) place.scope.names.set(node.text(), place.scope.names.get(node.text()) ?? from);
    else {
      const { own, ...span } = this.statement;
      this.declared.push({ ...span, name: node.text(), head: span.from, kind, isAlone: own === spanOf(node).from });
    }
  }

  private visit(node: SgNode | null, place: Place): void {
    if (!node) return;
    const kind = kindOf(node);
    const rest = (own: Place, ...others: (SgNode | null)[]) => {
      const skipped = others.map((other) => other?.id());
      for (const child of node.namedChildren()) if (!skipped.includes(child.id())) this.visit(child, own);
    };
    if (kind === "identifier" || kind === "attribute" || kind === "dotted_name") this.reference(node, place);
    else if (kind === "keyword_argument") this.visit(node.field("value"), place);
    else if (kind === "keyword_pattern") rest(place, node.child(0));
    else if (/^(function_definition|lambda|class_definition)$/.test(kind)) this.definition(node, place);
    else if (/_comprehension$|^generator_expression$/.test(kind)) {
      const first = node.children().find((child) => kindOf(child) === "for_in_clause");
      const inner = within(place, "comprehension");
      this.bind(first?.field("left") ?? null, inner);
      this.visit(first?.field("right") ?? null, place);
      rest(inner, first ?? null);
    } else if (/^(assignment|for_statement|for_in_clause|type_alias_statement)$/.test(kind)) {
      this.bind(node.field("left"), place, { from: kind === "assignment" ? spanOf(node).to : 0 });
      const isAlias = kind === "type_alias_statement" || /TypeAlias$/.test(node.field("type")?.text() ?? "");
      rest({ ...place, hasQuotedTypes: isAlias }, node.field("left"));
    } else if (kind === "augmented_assignment" || kind === "delete_statement") {
      const target = kind === "delete_statement" ? node.child(1) : node.field("left");
      for (const own of target && kindOf(target) === "expression_list" ? target.namedChildren() : [target])
        if (own && kindOf(own) === "identifier") this.use(own, place, { isWrite: true });
      rest(place);
    } else if (kind === "named_expression") {
      let { scope } = place;
      while (scope?.kind === "comprehension") scope = scope.parent;
      this.bind(node.field("name"), { ...place, scope });
      this.visit(node.field("value"), place);
    } else if (kind === "as_pattern_target" || kind === "splat_pattern") this.bind(node, place);
    else if (kind === "global_statement")
      for (const name of node.namedChildren()) place.scope?.globals.add(name.text());
    else if (/^(future_)?import_/.test(kind))
      for (const item of place.scope ? node.fieldChildren("name") : [])
        this.bind(item.field("alias") ?? item.child(0), place);
    else if (kind === "type") {
      const isEvaluated = this.evaluatesTypes && place.isEager;
      rest({
        ...place,
        isEager: isEvaluated,
        isType: !this.evaluatesTypes || place.scope?.kind === "function",
        hasQuotedTypes: true,
      });
    } else if (kind === "string_content") this.quoted(node, place);
    else if (/^(call|subscript|generic_type)$/.test(kind)) {
      const name = node.child(0)?.text().slice(0, 60) ?? "";
      const takesTypes =
        kind === "call" ? /(^|\.)(cast|TypeVar)$/.test(name) : place.hasQuotedTypes || TAKES_TYPES.test(name);
      rest({ ...place, hasQuotedTypes: takesTypes && !/Literal$/.test(name) });
    } else if (kind !== "nonlocal_statement") rest(isGuard(node) ? { ...place, isEager: false } : place);
  }

  /** A name with the members that follow it. */
  private reference(node: SgNode, place: Place): void {
    const parent = kindOf(node.parent() ?? node);
    const parts = kindOf(node) === "dotted_name" ? node.namedChildren() : [node];
    while (kindOf(parts[0]) === "attribute")
      parts.splice(0, 1, parts[0].field("object") as SgNode, parts[0].field("attribute") as SgNode);
    const [root, ...others] = parts;
    const members = others.map((member) => ({ name: member.text(), to: spanOf(member).to }));
    // In a `case`, a name alone takes the value.
    if (/^(case|keyword)_pattern$/.test(parent) && others.length === 0) this.bind(root, place);
    else if (kindOf(root) === "identifier")
      this.use(root, place, { members, isCall: parent === "call" || parent === "decorator" });
    else this.visit(root, place);
  }

  /** The names in a type that is written as a string. */
  private quoted(node: SgNode, { scope, hasQuotedTypes }: Place): void {
    // A string inside it is a `Literal`'s value.
    const text = hasQuotedTypes ? node.text().replace(/(["']).*?\1/g, (value) => " ".repeat(value.length)) : "";
    const start = spanOf(node).from;
    if (!/^[\w.,|\s[\]]+$/.test(text) || /\w\s+\w/.test(text)) return;
    for (const { 0: path, index } of text.matchAll(/[A-Za-z_][\w.]*/g)) {
      const [[name, ...others], from] = [path.split("."), start + index];
      const members = others.map((own, n) => ({
        name: own,
        to: from + [name, ...others.slice(0, n + 1)].join(".").length,
      }));
      this.found.push({ scope, use: { name, from, to: from + name.length, members, isType: true } });
    }
  }

  private definition(node: SgNode, outer: Place): void {
    const isClass = kindOf(node) === "class_definition";
    this.bind(node.field("name"), outer, { kind: isClass ? "value" : "function", from: spanOf(node).to });
    const generics = node.field("type_parameters");
    const place = generics ? within(outer, "comprehension") : outer;
    for (const own of generics?.namedChildren() ?? []) this.bind(own.find({ rule: { kind: "identifier" } }), place);
    const inner = { ...within(place, isClass ? "class" : "function"), hasQuotedTypes: false };
    for (const parameter of node.field("parameters")?.namedChildren() ?? []) {
      this.bind(
        parameter.field("name") ?? (kindOf(parameter) === "typed_parameter" ? parameter.child(0) : parameter),
        inner,
      );
      for (const field of ["type", "value"]) this.visit(parameter.field(field), place);
    }
    for (const part of [generics, node.field("superclasses"), node.field("return_type")]) this.visit(part, place);
    const statements = kindOf(node) === "function_definition" ? node.field("body")?.namedChildren() : [];
    const first = statements?.find((own, n) => kindOf(own) !== "comment" && !(n === 0 && isDocstring(own)));
    this.visit(node.field("body"), { ...inner, functionStart: outer.functionStart ?? (first && spanOf(first).from) });
  }
}

/** Undefined for a file that does not parse. */
export function bindingsIn(
  _path: string,
  text: string,
  { importsOnly }: { importsOnly: boolean },
): Bindings | undefined {
  const root = treeOf("python", text);
  if (!importsOnly && treeErrors(root).length > 0) return undefined;
  const imports = importsIn(root);
  const statements = root.namedChildren().filter((node) => kindOf(node) !== "comment");

  const prelude = isDocstring(statements[0]) ? spanOf(statements[0]).to : 0;
  const isHead = (node: SgNode) =>
    kindOf(node).includes("import") ||
    (/^__\w+__ *[=:]/.test(kindOf(node) === "expression_statement" ? node.text() : "") &&
      !node
        .child(0)
        ?.field("right")
        ?.find({ rule: { kind: "identifier" } }));
  const first = statements.slice(prelude > 0 ? 1 : 0).find((node) => !isHead(node));
  const reader = new Reader(
    !imports.some(({ module, imported }) => module === "__future__" && imported === "annotations"),
  );
  for (const statement of importsOnly ? [] : statements) reader.read(statement);
  const uses = reader.found.filter(({ use, scope }) => isGlobal(use.name, use.from, scope)).map(({ use }) => use);
  const loadsByValue = /\b(import_module|__import__|getattr)\(/.test(text);
  return {
    imports,
    declared: reader.declared,
    uses,
    moduleStrings: [],
    loadsByValue,
    prelude,
    bodyStart: first ? spanOf(first).from : text.length,
  };
}
