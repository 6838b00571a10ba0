// Rust.
import { byTokens, CHARACTER, quotedBy } from "../../layout/layout.ts";
import { language } from "../language.ts";
import type { SymbolRules } from "../symbol-rules.ts";

const symbols: SymbolRules = {
  declares: {
    function: "function_item function_signature_item",
    struct: "struct_item union_item",
    enum: "enum_item",
    trait: "trait_item",
    impl: "impl_item",
    module: "mod_item",
    type: "type_item associated_type",
    field: "field_declaration",
    variable: "const_item static_item",
    macro: "macro_definition",
  },
  decorators: "attribute_item",
  imports: "use_declaration",
  namespaces: ["function method variable", "struct enum trait type module", "field", "macro"],
  repeatable: /#\[cfg\(/,
  binding: { every: /^\/(?:\/\/(?!\/)|\*\*(?![*/]))/ },
};

export const rust = language("rust", ["rs"], {
  layout: byTokens([String.raw`r(?<fence>#*)"[^]*?(?:"\k<fence>|$)`, quotedBy('"', { spansLines: true }), CHARACTER]),
  indent: "    ",
  grammar: { name: "rust", source: "bundled", symbols },
  servers: ["rust-analyzer"],
});
