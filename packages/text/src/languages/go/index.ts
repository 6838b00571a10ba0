// Go.
import { byTokens, STRINGS } from "../../layout/layout.ts";
import { language } from "../language.ts";
import { ALL_NAMES, type SymbolRules } from "../symbol-rules.ts";

const DIRECTIVE = /^\/\/(?:go:(?!build|generate|debug|linkname|cgo_)|export )/;

const symbols: SymbolRules = {
  declares: {
    function: "function_declaration",
    method: "method_declaration method_elem",
    type: "type_spec type_alias",
    field: "field_declaration",
    variable: "var_spec const_spec",
  },
  wrappers: "type_declaration var_declaration const_declaration",
  imports: "import_spec",
  namespaces: [ALL_NAMES],
  binding: { every: DIRECTIVE },
  directives: DIRECTIVE,
  repeatableName: "init",
  isScopedBySymbol: true,
};

export const go = language("go", ["go"], {
  layout: byTokens([...STRINGS, "`[^`]*`?"]),
  indent: "\t",
  grammar: { name: "go", source: "bundled", symbols, body: ["func f() {\n", "\n}"] },
  servers: ["gopls"],
  hasFoldersAsPackages: true,
});
