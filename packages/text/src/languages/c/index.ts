// C and C++.
import { byTokens, CHARACTER, quotedBy } from "../../layout/layout.ts";
import { language } from "../language.ts";
import type { SymbolRules } from "../symbol-rules.ts";

const symbols: SymbolRules = {
  declares: {
    function: "function_definition",
    class: "class_specifier",
    struct: "struct_specifier union_specifier",
    enum: "enum_specifier",
    module: "namespace_definition",
    type: "type_definition alias_declaration",
    field: "field_declaration",
    variable: "declaration",
    macro: "preproc_def preproc_function_def",
  },
  wrappers: "template_declaration",
  hasOverloads: true,
  imports: "preproc_include",
  namespaces: ["function method", "class struct enum", "macro"],
};

/** A space after a macro's name makes its parentheses part of its value. */
const layout = byTokens([
  String.raw`R"(?<fence>[^\s()\\]{0,16})\([^]*?(?:\)\k<fence>"|$)`,
  String.raw`#[ \t]*(?:define[ \t]+\w+ ?|include.*)`,
  quotedBy('"'),
  CHARACTER,
]);

const entry = (name: string, extensions: string[]) =>
  language(name, extensions, {
    family: "c",
    layout,
    gate: "warns",
    grammar: { name, symbols, body: ["void f() {\n", ";\n}"] },
    servers: ["clangd"],
  });

export const c = entry("c", ["c", "h"]);
export const cpp = entry("cpp", ["cc", "cpp", "cxx", "hh", "hpp"]);
