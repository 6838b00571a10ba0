// TypeScript and JavaScript, with and without JSX.
import { type Language, language } from "../language.ts";
import { DOC_COMMENT, type SymbolRules } from "../symbol-rules.ts";
import { scriptLayout } from "./layout.ts";

const symbols: SymbolRules = {
  declares: {
    function: "function_declaration generator_function_declaration function_signature",
    method: "method_definition method_signature abstract_method_signature",
    class: "class_declaration abstract_class_declaration",
    interface: "interface_declaration",
    enum: "enum_declaration",
    module: "internal_module module",
    type: "type_alias_declaration",
    field: "public_field_definition field_definition property_signature",
    variable: "variable_declarator",
    test: "call_expression",
  },
  wrappers: "export_statement ambient_declaration lexical_declaration variable_declaration expression_statement",
  decorators: "decorator",
  tests: "describe it test suite context bench",
  namespaces: ["function class enum variable", "method field", "type class enum", "type interface"],
  staticsApart: true,
  binding: { every: /^\/\/\s*@ts-(?:ignore|expect-error)/, nearest: DOC_COMMENT },
};

/** Flow's pragma, in the comments that a file starts with. */
const FLOW =
  /^(?:\s|#!.*|\/\/.*\n|\/\*(?:[^*]|\*(?!\/))*\*\/|["']use \w+["'];?)*(?:\/\/.*|\/\*(?:[^*]|\*(?!\/))*)@(?:no)?flow\b/;

const script = (grammar: string, jsx: boolean): Partial<Language> => ({
  family: "typescript",
  layout: scriptLayout({ jsx }),
  grammar: { name: grammar, source: "built-in", symbols, parsesInParts: true },
});

export const typescript = language("typescript", ["ts", "mts", "cts"], {
  ...script("TypeScript", false),
  interpreters: /^(deno|bun|tsx|ts-node)$/,
});
export const tsx = language("tsx", ["tsx"], script("Tsx", true));
export const javascript = language("javascript", ["js", "mjs", "cjs", "jsx"], {
  ...script("JavaScript", true),
  interpreters: /^node(js)?$/,
  isDialect: (text) => FLOW.test(text.slice(0, 4000)),
});
