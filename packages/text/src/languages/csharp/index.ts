// C#.
import { language } from "../language.ts";
import type { SymbolRules } from "../symbol-rules.ts";

const symbols: SymbolRules = {
  declares: {
    method: "method_declaration constructor_declaration",
    class: "class_declaration record_declaration",
    interface: "interface_declaration",
    struct: "struct_declaration",
    enum: "enum_declaration",
    module: "namespace_declaration",
    type: "delegate_declaration",
    field: "property_declaration",
    variable: "variable_declarator",
  },
  wrappers: "variable_declaration field_declaration event_field_declaration",
  hasOverloads: true,
  imports: "using_directive",
  namespaces: ["method", "field"],
  binding: { every: /^\/\/\/(?!\/)/ },
  decorators: "attribute_list",
};

export const csharp = language("csharp", ["cs"], {
  indent: "    ",
  gate: "warns",
  grammar: { name: "csharp", symbols },
  servers: ["csharp-ls"],
});
