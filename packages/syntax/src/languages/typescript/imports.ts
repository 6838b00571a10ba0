// The import and export statements of a script, and the strings in it that name modules.
import type { Span } from "@multiedit/text";
import type { Import, ImportStatement, ModuleString } from "../../bindings.ts";
import { inQuotes, type Node, nameOf, spanOf } from "./tree.ts";

const MOCKERS = new Set(["vi", "vitest", "jest"]);
const MOCKING =
  /^((do|un|doUn|dont|set|deepUn)?[mM]ock|(import|require)Mock|createMockFromModule|unstable_(un)?mockModule)$/;
const LOADING_NODES = new Set(["ImportExpression", "TSImportType", "TSExternalModuleReference"]);

/** Whether a statement imports, or exports a list of names. */
export const isImportStatement = ({ type, declaration }: Node): boolean =>
  type === "ImportDeclaration" ||
  type === "ExportAllDeclaration" ||
  (type === "ExportNamedDeclaration" && !declaration);

const isForTypes = (node: Node) => (node.importKind ?? node.exportKind) === "type";

function importedBy(specifier: Node): string {
  if (specifier.type === "ImportDefaultSpecifier") return "default";
  if (specifier.type === "ImportNamespaceSpecifier") return "*";
  return nameOf(specifier.imported ?? specifier.local);
}

function bracesOf({ specifiers = [] }: Node, text: string): Span | undefined {
  const listed = specifiers.filter(({ type }) => type === "ImportSpecifier" || type === "ExportSpecifier");
  if (listed.length === 0) return undefined;
  return { from: text.lastIndexOf("{", listed[0].start), to: text.indexOf("}", listed[listed.length - 1].end) + 1 };
}

/** The names of one import or export statement. */
export function importsOf(node: Node, text: string): Import[] {
  const { type, source, specifiers = [] } = node;
  const statement: ImportStatement = {
    ...spanOf(node),
    kind: type === "ImportDeclaration" ? "import" : "export",
    isType: isForTypes(node),
    runs: isForTypes(node) ? "never" : "top",
    brackets: bracesOf(node, text),
  };
  const afterSource = source ? text.slice(source.end, text[node.end - 1] === ";" ? node.end - 1 : node.end) : "";
  const shared = {
    statement,
    module: nameOf(source),
    specifier: inQuotes(source ?? node),
    isPassedOn: statement.kind === "export",
    attributes: afterSource.includes("{") ? afterSource.trimEnd() : undefined,
  };
  if (specifiers.length === 0) {
    const local = type === "ExportAllDeclaration" ? nameOf(node.exported) || "*" : "";
    return source
      ? [{ ...shared, ...spanOf(node), imported: "*", local, hasAlias: false, isType: statement.isType }]
      : [];
  }
  return specifiers.map((specifier) => {
    const imported = importedBy(specifier);
    const local = nameOf(specifier.exported ?? specifier.local);
    const isType = statement.isType || isForTypes(specifier);
    return { ...shared, ...spanOf(specifier), imported, local, hasAlias: imported !== local, isType };
  });
}

/** The names in `a.b.c`. Empty for any other expression. */
function partsOf(node: Node | undefined): string[] {
  if (node?.type === "Identifier") return [nameOf(node)];
  if (node?.type === "MetaProperty") return [nameOf(node.meta), nameOf(node.property)];
  const outer = node?.type === "MemberExpression" && !node.computed ? partsOf(node.object) : [];
  return outer.length > 0 ? [...outer, nameOf(node?.property)] : [];
}

/** What a node does with the module or the path that it names, if it is one that names any. */
export function purposeOf(node: Node): ModuleString["purpose"] | undefined {
  if (LOADING_NODES.has(node.type)) return "load";
  if (node.type === "TSModuleDeclaration") return "augment";
  if (!node.callee) return undefined;
  const parts = partsOf(node.callee);
  const callee = parts.join(".");
  if (callee === "require") return "load";
  if (callee === "require.resolve" || callee === "import.meta.resolve") return "locate";
  if (callee === "URL") return partsOf(node.arguments?.[1]).join(".") === "import.meta.url" ? "path" : undefined;
  if (callee === "mock.module" || callee === "t.mock.module") return "mock";
  if (parts.length !== 2 || !MOCKERS.has(parts[0])) return undefined;
  if (parts[1] === "importActual" || parts[1] === "requireActual") return "load";
  return MOCKING.test(parts[1]) ? "mock" : undefined;
}

/** Where such a node has the name, unless that is computed. */
export function literalIn(node: Node): Span | undefined {
  const named = node.source ?? node.id ?? node.expression ?? node.arguments?.[0];
  const isPlain = named?.type === "Literal" || (named?.type === "TemplateLiteral" && named.expressions?.length === 0);
  return isPlain ? inQuotes(named) : undefined;
}
