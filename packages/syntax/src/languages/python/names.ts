// The names of a Python file. Its imports come from the tree that gives its symbols, and their uses from Ruff's rules.
import type { SgNode } from "@ast-grep/napi";
import { kindOf, spansOfKinds, treeOf } from "../../helper/tree.ts";
import type { Names } from "../../types.ts";
import { importsIn } from "./imports.ts";
import { linter } from "./ruff.ts";

const UNUSED = "F401";
const UNDEFINED = "F821";
const FROM_STAR = "F405";
const EXPORTED = "F822";
const lint = linter([UNUSED, UNDEFINED, FROM_STAR, EXPORTED]);

/** Undefined for a file that does not parse. */
export function namesIn(path: string, text: string): Names | undefined {
  const found = lint(text);
  if (found.some(({ code }) => !code?.startsWith("F"))) return undefined;
  const root = treeOf("python", text);
  // In a package's `__init__.py` and in a stub, every import is an export.
  const exportsAll = /(?:^|[\\/])__init__\.py$|\.pyi$/.test(path);
  const unused = new Set(found.filter(({ code }) => code === UNUSED && !exportsAll).map(({ to }) => to));
  const imports = importsIn(root)
    .filter(({ local }) => local !== "*")
    .map(({ local: name, module, imported, from, to }) => ({
      name,
      at: from,
      isUsed: !unused.has(to),
      statement: `${imported === "*" ? "" : `from ${module} `}import ${text.slice(from, to)}`,
    }));
  const free = found
    .filter(({ code }) => code !== UNUSED && !(code === EXPORTED && path.endsWith("__init__.py")))
    .map(({ code, message, from }) => ({ name: message.split("`")[1], at: from, mayBeGlobal: code === FROM_STAR }))
    .filter(({ name }) => name !== "__path__");
  const strings = spansOfKinds("python", root, ["string"]);
  return { bound: imports.map(({ name }) => name), imports, exports: exportsOf(root), strings, free };
}

/** What `__all__` lists, or else the top-level names that have no leading underscore. */
function exportsOf(root: SgNode): string[] {
  const statements = root
    .namedChildren()
    .map((node) => node.field("definition") ?? (kindOf(node) === "expression_statement" ? node.child(0) : node));
  const nameOf = (node: SgNode | null) =>
    (node?.field(kindOf(node) === "assignment" ? "left" : "name") ?? null)?.text() ?? "_";
  const listed = statements.find((node) => nameOf(node) === "__all__")?.findAll({ rule: { kind: "string_content" } });
  const declared = statements.filter((node) => node && /^assignment$|_definition$/.test(kindOf(node))).map(nameOf);
  return listed?.map((node) => node.text()) ?? declared.filter((name) => /^(?!_)\w+$/.test(name));
}
