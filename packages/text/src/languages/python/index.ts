// Python.
import { byTokens, STRINGS, tripled } from "../../layout/layout.ts";
import { language } from "../language.ts";
import { ALL_NAMES, type SymbolRules } from "../symbol-rules.ts";
import { docstringsOfPython } from "./docstrings.ts";
import { pythonTokens } from "./tokens.ts";

const symbols: SymbolRules = {
  declares: {
    function: "function_definition",
    class: "class_definition",
    type: "type_alias_statement",
    variable: "assignment",
  },
  wrappers: "decorated_definition expression_statement",
  namespaces: [ALL_NAMES],
  repeatable: /@[\w.]*(?:register|dispatch|overload)/,
  decorators: "decorator",
  isScopedBySymbol: true,
  rebinds: true,
};

export const python = language("python", ["py", "pyi"], {
  layout: { ...byTokens([tripled('"'), tripled("'"), ...STRINGS], ["#.*"]), nestsByIndent: true, tokens: pythonTokens },
  comment: "#",
  interpreters: /^(python[\d.]*|pypy3?|uv)$/,
  indent: "    ",
  gap: 2,
  epilogue: /(?<=^|\n)if __name__ *== *["']__main__["'] *:.*\n(?:(?:[ \t#].*)?\n)*$/,
  grammar: { name: "python", source: "bundled", symbols, parsesInParts: true },
  servers: ["basedpyright-langserver --stdio", "pyright-langserver --stdio", "ty server", "pylsp"],
  docstrings: docstringsOfPython,
});
