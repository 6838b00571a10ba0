// The imports of a Go file, and the names before a dot that may be packages.
import type { SgNode } from "@ast-grep/napi";
import type { Bindings, Import } from "../../bindings.ts";
import { kindOf, spanOf, treeOf } from "../../helper/tree.ts";

const DECLARES = [
  "short_var_declaration",
  "var_spec",
  "const_spec",
  "parameter_declaration",
  "variadic_parameter_declaration",
  "range_clause",
  "receive_statement",
  "type_switch_statement",
];
const BLOCK =
  /^(block|(if|for|expression_switch|type_switch|select)_statement|\w+_case|func_literal|function_type|method_elem|(function|method)_declaration)$/;

/** The name that a package is likely to have: `yaml` for `gopkg.in/yaml.v3`, `redis` for `…/go-redis/v9`. */
const likelyName = (path: string) => /(?:go-)?(\w+)(?:[-.]go)?(?:[./]v\d+)?$/.exec(path)?.[1] ?? path;

/** The offset from which the names of a declaration hold in their block. */
function startOfScope(declaration: SgNode, block: SgNode): number {
  const kind = kindOf(declaration);
  if (kind === "type_switch_statement") return spanOf(declaration.field("value") ?? declaration).to;
  if (!kind.includes("parameter")) return spanOf(declaration).to;
  const body = block.field("body");
  return body ? spanOf(body).from : spanOf(block).to;
}

/** The variables and parameters inside functions, each with the offsets between which it hides a package. */
function localsIn(root: SgNode) {
  return root.findAll({ rule: { any: DECLARES.map((kind) => ({ kind })) } }).flatMap((node) => {
    const kind = kindOf(node);
    const list = node.field("left") ?? node.field("alias");
    const block = (kind === "type_switch_statement" ? [node] : node.ancestors()).find((outer) =>
      BLOCK.test(kindOf(outer)),
    );
    if (!block || (/^(range|receive)/.test(kind) && !node.children().some((child) => child.is(":=")))) return [];
    const from = startOfScope(node, block);
    return (list?.namedChildren() ?? node.fieldChildren("name")).map((name) => ({
      name: name.text(),
      from,
      to: spanOf(block).to,
    }));
  });
}

/** A file's own declarations need no import within its package, so none is listed. */
export function bindingsIn(_path: string, text: string): Bindings {
  const root = treeOf("go", text);
  const top = root.namedChildren();
  const imports = top
    .filter((node) => kindOf(node) === "import_declaration")
    .flatMap((node) => {
      const list = node.children().find((child) => child.is("import_spec_list"));
      const brackets = list && spanOf(list);
      const statement = { ...spanOf(node), kind: "import", isType: false, runs: "top", brackets } as const;
      return node.findAll({ rule: { kind: "import_spec" } }).map((spec): Import => {
        const path = spec.field("path") as SgNode;
        const module = path.text().slice(1, -1);
        const { from, to } = spanOf(path);
        const local = spec.field("name")?.text() ?? likelyName(module);
        return {
          ...spanOf(spec),
          statement,
          module,
          specifier: { from: from + 1, to: to - 1 },
          imported: "*",
          local,
          hasAlias: spec.field("name") !== null,
          isType: false,
          isPassedOn: false,
        };
      });
    });
  const locals = Map.groupBy(localsIn(root), ({ name }) => name);
  const uses = root
    .findAll({ rule: { any: [{ kind: "selector_expression" }, { kind: "qualified_type" }] } })
    .flatMap((node) => node.child(0) ?? [])
    .filter((node) => /^(package_)?identifier$/.test(kindOf(node)))
    .map((node) => ({ name: node.text(), ...spanOf(node), members: [], role: "opens" as const }))
    .filter(({ name, from: at }) => !locals.get(name)?.some(({ from, to }) => from <= at && at < to));
  const clause = top.find((node) => kindOf(node) === "package_clause");
  const prelude = clause ? spanOf(clause).to : 0;
  return {
    imports,
    declared: [],
    uses,
    moduleStrings: [],
    statements: [],
    prelude,
    bodyStart: imports.at(-1)?.statement.to ?? prelude,
  };
}
