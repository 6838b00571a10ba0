// Java.
import { byTokens, STRINGS, tripled } from "../../layout/layout.ts";
import { language } from "../language.ts";
import { DOC_COMMENT, type SymbolRules } from "../symbol-rules.ts";

const symbols: SymbolRules = {
  declares: {
    method:
      "method_declaration constructor_declaration compact_constructor_declaration annotation_type_element_declaration",
    class: "class_declaration record_declaration",
    interface: "interface_declaration annotation_type_declaration",
    enum: "enum_declaration",
    variable: "variable_declarator",
  },
  wrappers: "field_declaration constant_declaration",
  decorators: "annotation marker_annotation",
  hasOverloads: true,
  imports: "import_declaration",
  namespaces: ["method", "field", "class interface enum"],
  binding: { nearest: DOC_COMMENT },
};

export const java = language("java", ["java"], {
  layout: byTokens([tripled('"'), ...STRINGS]),
  indent: "    ",
  grammar: { name: "java", source: "bundled", symbols },
  servers: ["jdtls"],
  hasFoldersAsPackages: true,
});
