// Which nodes of each grammar are declarations. A language's entry in the table names its rules.

/** How one grammar's declarations are found. Kinds are those of its tree, with spaces between; one that it lacks is passed over. */
export interface SymbolRules {
  /** The kinds that declare something, under the word that people use for it. */
  readonly declares: Readonly<Partial<Record<SymbolKind, string>>>;
  /** Kinds that belong to the declaration that they hold, such as `export …`. */
  readonly wrappers?: string;
  /** Decorators, annotations and attributes. */
  readonly decorators?: string;
  /** Functions whose call is a test block, named by its first argument. */
  readonly tests?: string;
}

/** What a symbol is. A variable counts only outside functions, and a function in a class is a method. */
export type SymbolKind =
  | "function"
  | "method"
  | "class"
  | "interface"
  | "struct"
  | "enum"
  | "trait"
  | "impl"
  | "module"
  | "type"
  | "field"
  | "variable"
  | "macro"
  | "test"
  | "section";

/** For JavaScript and TypeScript. */
export const SCRIPT: SymbolRules = {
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
};

export const PYTHON: SymbolRules = {
  declares: {
    function: "function_definition",
    class: "class_definition",
    type: "type_alias_statement",
    variable: "assignment",
  },
  wrappers: "decorated_definition expression_statement",
  decorators: "decorator",
};

export const GO: SymbolRules = {
  declares: {
    function: "function_declaration",
    method: "method_declaration method_elem",
    type: "type_spec type_alias",
    field: "field_declaration",
    variable: "var_spec const_spec",
  },
  wrappers: "type_declaration var_declaration const_declaration",
};

export const RUST: SymbolRules = {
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
};

export const JAVA: SymbolRules = {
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
};

export const RUBY: SymbolRules = {
  declares: {
    function: "method singleton_method",
    class: "class",
    module: "module",
    variable: "assignment",
    test: "call",
  },
  tests: "describe context it test",
};

export const PHP: SymbolRules = {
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
  decorators: "attribute_list",
};

/** For C and C++. */
export const C: SymbolRules = {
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
};

export const CSHARP: SymbolRules = {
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
  decorators: "attribute_list",
};
