// The other modules that a script names.
import type { ModuleReference, Modules } from "../../types.ts";
import { fieldsOf, type Node, parseScript } from "./tree.ts";

/** A type in a comment may name a module, and a triple-slash directive a file. */
const IN_COMMENT = /\bimport\s*\(|@import\b|<reference\s+path\b/;

/** Undefined for a file that does not parse. */
export function modulesIn(path: string, text: string): Modules | undefined {
  const { program, errors, comments, module } = parseScript(path, text);
  if (errors.length > 0 && program.body.length === 0) return undefined;
  const references: ModuleReference[] = [];
  let declaresGlobals = false;
  let listsExports = false;
  const add = (literal: Node | null | undefined, takes: ModuleReference["takes"], names: string[] = []) => {
    const from = (literal?.start ?? 0) + 1;
    const to = (literal?.end ?? 0) - 1;
    const isPlain = /^(Template)?Literal$/.test(literal?.type ?? "") && !literal?.expressions?.length;
    if (isPlain && from < to)
      references.push({
        specifier: typeof literal?.value === "string" ? literal.value : text.slice(from, to),
        from,
        to,
        takes,
        names,
      });
  };
  const visit = (node: Node) => {
    const { type, source, specifiers = [], callee } = node;
    const sourceNameOf = ({ imported, local }: Node) => (type.startsWith("Export") ? local : imported)?.name;
    const names = specifiers.map((specifier) => sourceNameOf(specifier) ?? "default");
    // The default export of a CommonJS module is the module.
    if (type === "ExportAllDeclaration") add(source, node.exported ? "whole" : "all");
    else if (source) add(source, names.length > 0 && !names.includes("default") ? "names" : "whole", names);
    else if (type === "TSExternalModuleReference") add(node.expression, "whole");
    else if (callee?.name === "require") add(node.arguments?.[0], "whole");
    else if (type === "TSModuleDeclaration") add(node.id, "whole");
    declaresGlobals ||= type === "TSNamespaceExportDeclaration" || node.kind === "global" || node.kind === "module";
    listsExports ||= type === "ExportNamedDeclaration" && specifiers.length > 0;
    for (const child of fieldsOf(node).flat()) if (child) visit(child);
  };
  visit(program as Node);
  const isComplete = !comments.some(({ value }) => IN_COMMENT.test(value));
  const pragmas = comments.map(({ value }) => /@jsxImportSource\s+(\S+)/.exec(value)?.[1]);
  return {
    references,
    isComplete,
    listsExports,
    jsxImportSource: pragmas.findLast(Boolean),
    keepsItsNames: module.hasModuleSyntax && !declaresGlobals,
  };
}
