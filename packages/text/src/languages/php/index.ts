// PHP.
import { language } from "../language.ts";
import { DOC_COMMENT, type SymbolRules } from "../symbol-rules.ts";

const symbols: SymbolRules = {
  declares: {
    function: "function_definition",
    method: "method_declaration",
    class: "class_declaration",
    interface: "interface_declaration",
    trait: "trait_declaration",
    enum: "enum_declaration",
    variable: "property_element const_element",
  },
  wrappers: "property_declaration const_declaration",
  imports: "namespace_use_declaration",
  namespaces: ["function method", "field", "class interface trait enum"],
  binding: { nearest: DOC_COMMENT },
  decorators: "attribute_list",
};

export const php = language("php", ["php"], {
  indent: "    ",
  grammar: { name: "php", symbols },
  servers: ["intelephense --stdio"],
});
