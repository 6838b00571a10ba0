// Reads one top-level statement of Python: what it declares, which names it uses and how, and what it runs on loading.
import type { SgNode } from "@ast-grep/napi";
import type { Span } from "@multiedit/text";
import type { Binding, Role, Run, Use } from "../../bindings.ts";
import { kindOf, spanOf } from "../../helper/tree.ts";
import { IMPORT_KINDS, isGuard, statementsOf } from "./imports.ts";
import { Scope } from "./scopes.ts";

const words = (text: string) => new Set(text.trim().split(/\s+/));

/** Forms that run nothing by themselves. What they do to the names in them shows in the roles of those uses. */
const QUIET_KINDS = words(`
  expression_statement assignment augmented_assignment delete_statement pass_statement global_statement comment block
  if_statement elif_clause else_clause try_statement except_clause finally_clause as_pattern as_pattern_target
  function_definition class_definition decorated_definition lambda type_alias_statement named_expression call
  argument_list keyword_argument identifier attribute subscript slice integer float true false none ellipsis string
  string_start string_content string_end concatenated_string interpolation format_specifier type_conversion
  list tuple set dictionary pair expression_list list_splat dictionary_splat parenthesized_expression
  list_comprehension set_comprehension dictionary_comprehension generator_expression for_in_clause if_clause
  unary_operator binary_operator boolean_operator not_operator comparison_operator conditional_expression
  line_continuation ${IMPORT_KINDS.join(" ")}`);
const DATA_KINDS = words("list set dictionary list_comprehension set_comprehension dictionary_comprehension");
/** Containers, which only store their items. */
const HOLDING_KINDS = words("list tuple expression_list pair");
/** What stands around the names that an assignment or a parameter binds. */
const TARGET_KINDS = words(`
  pattern_list tuple_pattern list_pattern list_splat_pattern dictionary_splat_pattern splat_pattern tuple list list_splat
  expression_list parenthesized_expression as_pattern_target type generic_type`);
const LEAF_KINDS = words(
  "integer float true false none comment string_start string_end pass_statement nonlocal_statement",
);
/** Methods that run when a class is merely subclassed or subscripted. */
const CLASS_HOOKS = words("__init_subclass__ __class_getitem__");
const PROPERTY_PARTS = words("setter getter deleter");
/** What takes types in quotes between square brackets, outside an annotation. */
const GENERIC_NAME = /^(list|dict|tuple|set|type|[A-Z][a-z]\w*)$/;

/** Where a node stands. Without a `scope`, that is the top level. */
interface Place extends Pick<Use, "isEager" | "isType" | "functionStart"> {
  readonly scope?: Scope;
  readonly isAnnotation?: boolean;
  /** Whether a string here is a type. */
  readonly hasQuotedTypes?: boolean;
}

/** Whether a statement is a string and no more. */
export const isDocstring = (node?: SgNode): boolean =>
  node !== undefined && kindOf(node) === "expression_statement" && kindOf(node.child(0) ?? node).endsWith("string");

/** The last name in `a.b.c`. */
const lastNameOf = (node: SgNode | null): string =>
  node && (kindOf(node) === "attribute" || kindOf(node) === "identifier")
    ? (node.field("attribute") ?? node).text()
    : "";

/** The parts of `a.b.c`. The first may be any expression. */
function partsOf(node: SgNode): SgNode[] {
  const parts: SgNode[] = [];
  let rest = node;
  for (; kindOf(rest) === "attribute"; rest = rest.field("object") as SgNode)
    parts.unshift(rest.field("attribute") as SgNode);
  return [rest, ...parts];
}

function inside(place: Place, kind: Scope["kind"]): Place {
  return { ...place, scope: new Scope(kind, place.scope), isEager: place.isEager && kind !== "function" };
}

/** What it finds is in its fields, once `visit` has had the statement. */
export class Reader {
  /** The top-level names that the statement binds. */
  readonly declared: { readonly name: string; readonly at: number; readonly kind: Binding["kind"] }[] = [];
  /** Every use, also of local names. Which scope has a name is known only at the end. */
  readonly uses: { readonly use: Use; readonly scope?: Scope }[] = [];
  readonly runs: Run[] = [];
  readonly held = new Set<Binding["holds"]>();
  /** Set if it has a form that is not known to be quiet. */
  runsAsWhole = false;
  mayStop = false;
  private readonly evaluatesAnnotations: boolean;

  constructor(evaluatesAnnotations: boolean) {
    this.evaluatesAnnotations = evaluatesAnnotations;
  }

  /** `role` is what is done with the node's value. */
  visit(node: SgNode | null, place: Place, role: Role = "opens"): void {
    if (!node) return;
    const kind = kindOf(node);
    if (LEAF_KINDS.has(kind)) return;
    if (place.isEager && !place.isAnnotation) this.noteForm(kind);
    this.visitByKind(node, kind, place, role);
  }

  private noteForm(kind: string): void {
    if (kind === "raise_statement" || kind === "assert_statement") this.mayStop = true;
    else if (!QUIET_KINDS.has(kind) && kind !== "type") this.runsAsWhole = true;
    if (DATA_KINDS.has(kind)) this.held.add("data");
    if (kind === "generator_expression") this.held.add("code");
  }

  private visitByKind(node: SgNode, kind: string, place: Place, role: Role): void {
    switch (kind) {
      case "identifier":
        this.noteUse([node], place, role);
        break;
      case "attribute":
        this.noteUse(partsOf(node), place, role);
        break;
      case "dotted_name": {
        // Only a `case` has these. A name alone there takes the value.
        const parts = node.namedChildren();
        const isCapture = parts.length === 1 && !node.parent()?.is("class_pattern");
        if (isCapture) this.bind(parts[0], place);
        else this.noteUse(parts, place, "tests");
        break;
      }
      case "call":
        this.call(node, place);
        break;
      case "subscript":
      case "generic_type":
        this.subscript(node, place, role);
        break;
      case "keyword_argument":
        this.visit(node.field("value"), place);
        break;
      case "keyword_pattern":
        this.visitAll(node.namedChildren().slice(1), place);
        break;
      case "decorated_definition":
        this.decorated(node, place);
        break;
      case "function_definition":
      case "class_definition":
      case "lambda":
        this.definition(node, place);
        break;
      case "list_comprehension":
      case "set_comprehension":
      case "dictionary_comprehension":
      case "generator_expression":
        this.comprehension(node, place);
        break;
      case "assignment":
      case "type_alias_statement":
        this.assignment(node, place);
        break;
      case "for_statement":
      case "for_in_clause":
        this.bind(node.field("left"), place);
        this.visitAll([...node.fieldChildren("right"), node.field("body"), node.field("alternative")], place);
        break;
      case "augmented_assignment":
        this.reassign(node.field("left"), place, "assigns");
        this.visit(node.field("right"), place);
        break;
      case "delete_statement":
        this.reassign(node.child(1), place, "unbinds");
        break;
      case "named_expression":
        this.namedExpression(node, place);
        break;
      case "as_pattern_target":
      case "splat_pattern":
        this.bind(node, place);
        break;
      case "except_clause":
        this.visitAll(node.namedChildren(), place, "tests");
        break;
      case "global_statement":
        for (const name of node.namedChildren()) place.scope?.globals.add(name.text());
        break;
      case "type":
        this.annotation(node, place);
        break;
      case "string_content":
        if (place.hasQuotedTypes) this.quotedType(node, place);
        break;
      case "if_statement":
        this.visitAll(node.namedChildren(), isGuard(node) ? { ...place, isEager: false, isType: true } : place);
        break;
      case "import_statement":
      case "import_from_statement":
        this.localImport(node, place);
        break;
      case "future_import_statement":
        break;
      default: {
        const passesRoleOn = kind === "parenthesized_expression" || kind === "as_pattern" || role === "tests";
        const roleOfItems = HOLDING_KINDS.has(kind) && role === "holds" ? "holds" : "opens";
        this.visitAll(node.namedChildren(), place, passesRoleOn && kind !== "block" ? role : roleOfItems);
        break;
      }
    }
  }

  private visitAll(nodes: readonly (SgNode | null)[], place: Place, role?: Role): void {
    for (const node of nodes) this.visit(node, place, role);
  }

  /** Notes the use of `a.b.c`, by its parts. */
  private noteUse([root, ...rest]: readonly SgNode[], place: Place, role: Role, quotedMember?: string): void {
    if (kindOf(root) !== "identifier") {
      this.visit(root, place, role === "sets" ? role : "opens");
      return;
    }
    const { scope, isEager, isType } = place;
    const name = root.text();
    const members = rest.map((member) => ({ name: member.text(), to: spanOf(member).to }));
    // A function that declares a name `global` may not import it first.
    const functionStart = scope?.globals.has(name) ? undefined : place.functionStart;
    const roleHere = place.isAnnotation ? "names" : role;
    const use = { name, ...spanOf(root), members, role: roleHere, isEager, isType, functionStart, quotedMember };
    this.uses.push({ use, scope });
  }

  /** Binds the names in a target. In a class, they hold from the offset `from` on. */
  private bind(node: SgNode | null, place: Place, { kind = "value" as Binding["kind"], from = 0 } = {}): void {
    if (!node) return;
    const { scope } = place;
    if (TARGET_KINDS.has(kindOf(node))) for (const part of node.namedChildren()) this.bind(part, place, { kind, from });
    else if (kindOf(node) !== "identifier") this.visit(node, place, "sets");
    else if (!scope)
      this.declared.push({ name: node.text(), at: spanOf(node).from, kind: place.isType ? "type" : kind });
    else if (scope.globals.has(node.text())) this.noteUse([node], place, "assigns");
    else if (!scope.names.has(node.text())) scope.names.set(node.text(), from);
  }

  /** The target of `+=` or of `del`. */
  private reassign(target: SgNode | null, place: Place, role: Role): void {
    if (target?.is("expression_list")) for (const part of target.namedChildren()) this.reassign(part, place, role);
    else this.visit(target, place, target?.is("identifier") ? role : "sets");
  }

  private assignment(node: SgNode, place: Place): void {
    const target = node.field("left");
    const annotation = node.field("type");
    const value = node.field("right");
    this.bind(target, place, { from: spanOf(node).to });
    this.visit(annotation, place);
    if (place.isEager && place.scope && value) this.held.add("data");
    const isAlias = node.is("type_alias_statement") || lastNameOf(annotation?.child(0) ?? null) === "TypeAlias";
    // Unpacking looks into the value.
    const role = target && TARGET_KINDS.has(kindOf(target)) ? "opens" : "holds";
    this.visit(value, { ...place, hasQuotedTypes: isAlias }, role);
  }

  private namedExpression(node: SgNode, place: Place): void {
    let { scope } = place;
    while (scope?.kind === "comprehension") scope = scope.parent;
    this.bind(node.field("name"), { ...place, scope });
    this.visit(node.field("value"), place);
  }

  private localImport(node: SgNode, place: Place): void {
    if (!place.scope) return;
    for (const item of node.fieldChildren("name")) {
      const name = (item.field("alias") ?? item.child(0)) as SgNode;
      this.bind(name, place);
      place.scope.imports.set(name.text(), spanOf(item).from);
    }
  }

  private call(node: SgNode, outer: Place): void {
    const callee = node.field("function") as SgNode;
    if (outer.isEager) this.noteRun(spanOf(node), callee);
    const name = lastNameOf(callee);
    const place = { ...outer, isAnnotation: false, hasQuotedTypes: name === "cast" || name === "TypeVar" };
    this.visit(callee, place, "calls");
    if (name === "TypeVar") place.isAnnotation = true;

    const list = node.field("arguments") as SgNode;
    const [first, ...others] = list.is("argument_list") ? list.namedChildren() : [list];
    const quoted = others[0]?.is("string") ? others[0].text().slice(1, -1) : undefined;
    if (quoted && lastNameOf(first)) this.noteUse(partsOf(first), place, "opens", quoted);
    else this.visit(first ?? null, place);
    this.visitAll(others, place, name === "isinstance" || name === "issubclass" ? "tests" : "opens");
  }

  private noteRun(span: Span, callee: SgNode): void {
    const [root] = partsOf(callee);
    this.runs.push({ ...span, calleeAt: root.is("identifier") ? spanOf(root).from : undefined });
  }

  private subscript(node: SgNode, place: Place, role: Role): void {
    const [value, ...indexes] = node.namedChildren();
    const name = lastNameOf(value);
    const takesTypes = (place.hasQuotedTypes || GENERIC_NAME.test(name)) && name !== "Literal";
    this.visit(value, place, role === "sets" || role === "extends" ? role : "opens");
    this.visitAll(indexes, {
      ...place,
      hasQuotedTypes: takesTypes,
      isAnnotation: place.isAnnotation || role === "extends",
    });
  }

  private annotation(node: SgNode, place: Place): void {
    const isType = place.isType || !this.evaluatesAnnotations || place.scope?.kind === "function";
    const isEager = place.isEager && this.evaluatesAnnotations;
    this.visitAll(node.namedChildren(), { ...place, isEager, isType, isAnnotation: true, hasQuotedTypes: true });
  }

  /** The names in a type that is written as a string. */
  private quotedType(node: SgNode, { scope }: Place): void {
    // A string inside it is a `Literal`'s value.
    const text = node.text().replace(/(["']).*?\1/g, (value) => " ".repeat(value.length));
    const isProse = !/^[\w.,|\s[\]]+$/.test(text) || /\w\s+\w/.test(text);
    if (isProse) return;
    for (const dotted of text.matchAll(/[A-Za-z_][\w.]*/g)) {
      const [name, ...rest] = dotted[0].split(".");
      const from = spanOf(node).from + dotted.index;
      const endOf = (count: number) => from + [name, ...rest.slice(0, count)].join(".").length;
      const members = rest.map((member, index) => ({ name: member, to: endOf(index + 1) }));
      this.uses.push({ scope, use: { name, from, to: endOf(0), members, role: "names", isType: true } });
    }
  }

  private comprehension(node: SgNode, place: Place): void {
    const parts = node.namedChildren();
    const firstLoop = parts.find((part) => part.is("for_in_clause")) as SgNode;
    const inner = inside(place, "comprehension");
    this.bind(firstLoop.field("left"), inner);
    // Only this is evaluated outside the comprehension's own scope.
    this.visitAll(firstLoop.fieldChildren("right"), place);
    for (const part of parts) if (part !== firstLoop) this.visit(part, inner);
  }

  private decorated(node: SgNode, place: Place): void {
    for (const decorator of node.children().filter((child) => child.is("decorator"))) {
      const expression = decorator.child(1) as SgNode;
      const isPartOfProperty = place.scope?.kind === "class" && PROPERTY_PARTS.has(lastNameOf(expression));
      if (place.isEager && !isPartOfProperty) this.noteRun(spanOf(node), expression.field("function") ?? expression);
      this.visit(expression, place, "calls");
    }
    this.visit(node.field("definition"), place);
  }

  private definition(node: SgNode, outer: Place): void {
    const kind = node.is("class_definition") ? "class" : "function";
    const name = node.field("name");
    this.bind(name, outer, { kind, from: spanOf(node).to });
    if (outer.isEager && CLASS_HOOKS.has(name?.text() ?? "")) this.held.add("code");

    const typeParameters = node.field("type_parameters")?.namedChildren() ?? [];
    const place = typeParameters.length > 0 ? inside(outer, "comprehension") : outer;
    for (const parameter of typeParameters) this.bind(parameter.find({ rule: { kind: "identifier" } }), place);
    this.visitAll([...typeParameters, node.field("return_type")], place);
    for (const base of statementsOf(node.field("superclasses"))) this.base(base, place);

    const inner = { ...inside(place, kind), hasQuotedTypes: false };
    for (const parameter of statementsOf(node.field("parameters"))) {
      const target = parameter.field("name") ?? (parameter.is("typed_parameter") ? parameter.child(0) : parameter);
      this.bind(target, inner);
      this.visit(parameter.field("type"), place);
      this.visit(parameter.field("value"), place, "holds");
    }
    const body = node.field("body");
    const statements = node.is("function_definition") && outer.functionStart === undefined ? statementsOf(body) : [];
    const first = statements.at(isDocstring(statements[0]) ? 1 : 0);
    this.visit(body, { ...inner, functionStart: outer.functionStart ?? (first && spanOf(first).from) });
  }

  /** A base class, or a keyword among them. A metaclass gets this class and every subclass. */
  private base(node: SgNode, place: Place): void {
    const metaclass = node.field("name")?.text() === "metaclass" ? node.field("value") : undefined;
    if (metaclass && place.isEager && lastNameOf(metaclass) !== "ABCMeta") {
      this.held.add("code");
      this.runsAsWhole = true;
    }
    this.visit(node, place, "extends");
  }
}
