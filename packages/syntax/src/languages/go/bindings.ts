// What a Go file imports, declares and uses.
import type { SgNode } from "@ast-grep/napi";
import type { Binding, Bindings, Import, Statement, Use, Word } from "../../bindings.ts";
import { enclosing, isField, nodesOf, wordOf } from "../../helper/nodes.ts";
import { kindOf, spanOf, treeErrors } from "../../helper/tree.ts";
import { goTreeOf } from "./grammar.ts";
import { localsIn } from "./locals.ts";
import { isCollection, membersIn, nameOfType, receiverTypeOf, typeOfLiteral } from "./members.ts";

/** The name that a package is likely to have: `yaml` for `gopkg.in/yaml.v3`, `redis` for `…/go-redis/v9`. */
const likelyName = (path: string) =>
  /(?:go-)?(\w+)(?:[-.]go)?(?:[./]v(?:[2-9]|[1-9]\d+)|\.v\d)?$/.exec(path)?.[1] ?? path;

function importsOf(declaration: SgNode): Import[] {
  const children = declaration.namedChildren();
  const list = children.find((child) => child.is("import_spec_list"));
  const specs = (list?.namedChildren() ?? children).filter((child) => child.is("import_spec"));
  const brackets = list && spanOf(list);
  const statement = { ...spanOf(declaration), kind: "import", isType: false, runs: "top", brackets } as const;
  return specs.map((spec) => {
    const path = spec.field("path") as SgNode;
    const module = path.text().slice(1, -1);
    const { from, to } = spanOf(path);
    const alias = spec.field("name")?.text();
    return {
      ...spanOf(spec),
      statement,
      module,
      specifier: { from: from + 1, to: to - 1 },
      imported: "*",
      local: alias ?? likelyName(module),
      hasAlias: alias !== undefined,
      isType: false,
      isPassedOn: false,
    };
  });
}

/** The nodes of the names that a top-level statement declares. A method declares none. */
function namesOf(statement: SgNode): SgNode[] {
  if (statement.is("function_declaration")) return statement.fieldChildren("name");
  if (statement.is("method_declaration")) return [];
  const specs = statement
    .namedChildren()
    .flatMap((child) => (child.is("var_spec_list") ? child.namedChildren() : child));
  return specs.flatMap((spec) => spec.fieldChildren("name")).filter((name) => name.isNamed());
}

function declarationsOf(statement: SgNode): Binding[] {
  const names = namesOf(statement);
  const span = spanOf(statement);
  return names.map((name) => {
    const type = statement.is("type_declaration") ? name.parent()?.field("type") : undefined;
    let kind: Binding["kind"] = "value";
    if (statement.is("function_declaration")) kind = "function";
    if (type) kind = type.is("struct_type") ? "class" : "type";
    return {
      ...span,
      name: name.text(),
      head: span.from,
      kind,
      holds: statement.is("var_declaration") ? "data" : "nothing",
      isAlone: names.length === 1,
      isCollection: isCollection(type),
    };
  });
}

/** Whether a call is written as only a conversion can be: `(*T)(nil)` or `[]byte(text)`. */
function isConversion(call: SgNode): boolean {
  const callee = call.field("function");
  return isCollection(callee) || /^\(\*[\w.]+(\[.*\])?\)\(nil\)$/.test(call.text());
}

function statementOf(node: SgNode): Statement {
  const body = node.field("body");
  const calls = node.is("var_declaration") ? nodesOf(node, "call_expression") : [];
  const runsOnLoading = (call: SgNode) => !enclosing(call, ["func_literal"]) && !isConversion(call);
  return {
    ...spanOf(node),
    form: kindOf(node),
    runs: calls.filter(runsOnLoading).map(spanOf),
    bodyAt: body ? spanOf(body).from : undefined,
    addsTo: node.is("method_declaration") ? receiverTypeOf(node) : undefined,
  };
}

/** The use that an identifier is, unless it is the second half of a qualified type or the key of a struct's literal. */
function useOf(node: SgNode, word: Word): Use | undefined {
  const parent = node.parent() as SgNode;
  const kind = kindOf(parent);
  if (kind === "import_spec" || kind === "package_clause") return undefined;
  if (kind === "qualified_type" && isField(parent, "name", node)) return undefined;
  const use: Use = { ...word, members: [], role: "opens", isType: !node.is("identifier") };
  if (kind === "qualified_type" || kind === "selector_expression") {
    const member = wordOf((parent.field("field") ?? parent.field("name")) as SgNode);
    return { ...use, members: [member] };
  }
  const isKey = kind === "literal_element" && parent.next()?.is(":") && parent.parent()?.is("keyed_element");
  if (!isKey) return use;
  const type = typeOfLiteral(parent.parent()?.parent() as SgNode);
  if (type?.is("struct_type")) return undefined;
  return isCollection(type) ? use : { ...use, keyOf: nameOfType(type) ?? "" };
}

/** A struct is a `class`, and a method is a statement that `addsTo` its type. */
export function bindingsIn(_path: string, text: string, { importsOnly }: { importsOnly: boolean }): Bindings {
  const root = goTreeOf(text);
  const top = root.namedChildren();
  const imports = top.filter((node) => node.is("import_declaration")).flatMap(importsOf);
  const clause = top.find((node) => node.is("package_clause"));
  const packageName = clause?.namedChildren().at(0);
  const prelude = clause ? spanOf(clause).to : 0;
  const head = {
    imports,
    package: packageName && wordOf(packageName),
    prelude,
    bodyStart: imports.at(-1)?.statement.to ?? prelude,
    moduleStrings: [],
  };
  if (importsOnly) return { ...head, declared: [], uses: [], statements: [] };

  const statements = top.filter((node) => /^(function|method|type|var|const)_declaration$/.test(kindOf(node)));
  const { locals, declaredAt } = localsIn(root);
  for (const name of statements.flatMap(namesOf)) declaredAt.add(spanOf(name).from);
  const localsByName = Map.groupBy(locals, ({ name }) => name);
  const uses: Use[] = [];
  for (const node of nodesOf(root, "identifier", "type_identifier", "package_identifier")) {
    const span = spanOf(node);
    const name = text.slice(span.from, span.to);
    const isLocal = localsByName.get(name)?.some(({ from, to }) => from <= span.from && span.from < to);
    if (name === "_" || isLocal || declaredAt.has(span.from)) continue;
    const use = useOf(node, { name, ...span });
    if (use) uses.push(use);
  }
  return {
    ...head,
    declared: statements.flatMap(declarationsOf),
    uses,
    statements: statements.map(statementOf),
    ...membersIn(root),
    locals,
    hasErrors: treeErrors(root).length > 0,
  };
}
