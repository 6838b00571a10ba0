// Ruby.
import { language } from "../language.ts";
import type { SymbolRules } from "../symbol-rules.ts";

const symbols: SymbolRules = {
  declares: {
    function: "method singleton_method",
    class: "class",
    module: "module",
    variable: "assignment",
    test: "call",
  },
  tests: "describe context it test",
  namespaces: ["function method"],
  staticsApart: true,
};

export const ruby = language("ruby", ["rb"], {
  comment: "#",
  interpreters: /^ruby$/,
  grammar: { name: "ruby", symbols },
  servers: ["ruby-lsp"],
});
