// The import statements of a Python file.
import type { SgNode } from "@ast-grep/napi";
import type { Import, ImportStatement } from "../../bindings.ts";
import { kindOf, spanOf } from "../../helper/tree.ts";

const IMPORTS = ["import_statement", "import_from_statement", "future_import_statement"].map((kind) => ({ kind }));

/** Whether a node is an `if TYPE_CHECKING:` with no other branch. */
export const isGuard = (node: SgNode): boolean =>
  kindOf(node) === "if_statement" &&
  /^(\w+\.)?TYPE_CHECKING$/.test(node.field("condition")?.text() ?? "") &&
  !node.field("alternative");

function statementOf(node: SgNode): ImportStatement {
  const ancestors = node.ancestors();
  const guard = ancestors.length === 3 && isGuard(ancestors[1]) ? ancestors[1] : undefined;
  const isLazy = (own: SgNode) =>
    kindOf(own) === "function_definition" || /^__name__ *==/.test(own.field("condition")?.text() ?? "");
  const runs = ancestors.length === 1 ? "top" : guard ? "never" : ancestors.some(isLazy) ? "function" : "branch";
  const condition = guard?.field("condition")?.text() ?? "";
  return {
    ...spanOf(node),
    kind: "import",
    isType: false,
    runs,
    ...(guard && { guard: { ...spanOf(guard), condition } }),
  };
}

/** Every imported name, in functions too. `import a.b` binds `a`. */
export const importsIn = (root: SgNode): Import[] =>
  root.findAll({ rule: { any: IMPORTS } }).flatMap((node) => {
    const statement = statementOf(node);
    const source = kindOf(node) === "import_statement" ? undefined : node.child(1);
    const stars = node.children().filter((child) => kindOf(child) === "wildcard_import");
    return [...node.fieldChildren("name"), ...stars].map((item) => {
      const name = item.field("name") ?? item;
      const local = item.field("alias")?.text() ?? name.text().split(".")[0];
      const [module, imported] = source ? [source, name.text()] : [name, "*"];
      return {
        ...spanOf(item),
        statement,
        module: module.text(),
        specifier: spanOf(module),
        imported,
        local,
        isType: statement.runs === "never",
      };
    });
  });
