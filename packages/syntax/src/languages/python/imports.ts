// The import statements of a Python file, and the strings in it that name modules.
import type { SgNode } from "@ast-grep/napi";
import type { Import, ImportStatement, ModuleString } from "../../bindings.ts";
import { kindOf, spanOf } from "../../helper/tree.ts";

/** The kinds of statement that import. */
export const IMPORT_KINDS = ["import_statement", "import_from_statement", "future_import_statement"];
const DOTTED_NAME = String.raw`^[A-Za-z_]\w*([.:]\w+)+$`;
/** An import in an example of a docstring. */
const DOCTEST_IMPORT = />>> from ([\w.]+) import ([\w, ]+)/g;

/** The statements of a block. */
export const statementsOf = (block: SgNode | null | undefined): SgNode[] =>
  block?.namedChildren().filter((node) => kindOf(node) !== "comment") ?? [];

/** Whether a node is an `if TYPE_CHECKING:` with no other branch. */
export function isGuard(node: SgNode): boolean {
  const condition = kindOf(node) === "if_statement" ? node.field("condition") : undefined;
  const name = condition?.field("attribute") ?? condition;
  return name?.text() === "TYPE_CHECKING" && !node.field("alternative");
}

/** Whether a condition can hold only if `__name__ == "__main__"`. */
function requiresMain(condition: SgNode): boolean {
  const parts = condition.children();
  const texts = parts.map((part) => part.text());
  if (condition.is("boolean_operator")) return texts[1] === "and" && parts.some(requiresMain);
  return texts.includes("__name__") && texts.includes("==") && texts.some((text) => text.slice(1, -1) === "__main__");
}

/** Whether a node is an `if __name__ == "__main__":`. */
export const isMainBlock = (node: SgNode): boolean =>
  node.is("if_statement") && requiresMain(node.field("condition") as SgNode);

function statementOf(node: SgNode): ImportStatement {
  const ancestors = node.ancestors();
  const guard = ancestors.length === 3 && isGuard(ancestors[1]) ? ancestors[1] : undefined;
  let runs: ImportStatement["runs"] = "branch";
  if (ancestors.length === 1) runs = "top";
  else if (guard) runs = "never";
  else if (ancestors.some((outer) => outer.is("function_definition") || outer.is("class_definition")))
    runs = "function";
  else if (ancestors.some(isMainBlock)) runs = "script";
  const open = node.children().find((child) => child.is("("));
  return {
    ...spanOf(node),
    kind: "import",
    isType: false,
    runs,
    brackets: open && { from: spanOf(open).from, to: spanOf(node).to },
    guard: guard && { ...spanOf(guard), size: statementsOf(ancestors[0]).length },
  };
}

function importsOf(node: SgNode): Import[] {
  const statement = statementOf(node);
  const source = kindOf(node) === "import_statement" ? undefined : node.child(1);
  const stars = node.children().filter((child) => kindOf(child) === "wildcard_import");
  return [...node.fieldChildren("name"), ...stars].map((item) => {
    const name = item.field("name") ?? item;
    const alias = item.field("alias");
    const module = source ?? name;
    return {
      ...spanOf(item),
      statement,
      module: module.text(),
      specifier: spanOf(module),
      imported: source ? name.text() : "*",
      local: alias?.text() ?? name.text().split(".")[0],
      hasAlias: alias !== null,
      isType: statement.runs === "never",
      isPassedOn: statement.runs !== "function" && statement.runs !== "script",
      copiesValue: true,
    };
  });
}

/** Every imported name, in functions too. `import a.b` binds `a`. */
export const importsIn = (root: SgNode): Import[] =>
  root.findAll({ rule: { any: IMPORT_KINDS.map((kind) => ({ kind })) } }).flatMap(importsOf);

/** The strings that are dotted names, and the imports of examples in docstrings. */
export function moduleStringsIn(root: SgNode): ModuleString[] {
  const strings: ModuleString[] = [];
  for (const node of root.findAll({ rule: { kind: "string_content", regex: `${DOTTED_NAME}|>>> from ` } })) {
    const span = spanOf(node);
    const text = node.text();
    if (!text.includes(">>>")) strings.push({ ...span, module: text.replace(":", "."), purpose: "name" });
    for (const { 0: example, 1: module, 2: names, index } of text.matchAll(DOCTEST_IMPORT)) {
      const place = { from: span.from + index, to: span.from + index + example.length };
      for (const name of names.split(/[, ]+/)) strings.push({ ...place, module: `${module}.${name}`, purpose: "name" });
    }
  }
  return strings;
}
