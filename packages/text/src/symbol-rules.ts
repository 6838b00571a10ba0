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
  /** Whether functions of one name can differ in the types that they take. */
  readonly hasOverloads?: true;
  /** Lists of symbol kinds that draw on the same names: of two with one name, one would hide the other. */
  readonly namespaces: readonly string[];
  /** Whether a static member may have the name of an instance's. */
  readonly staticsApart?: true;
  /** Decorators under which a name may be declared again. */
  readonly repeatable?: RegExp;
  /** Comments that belong to the next declaration even across blank lines: every one of them, or only the nearest. */
  readonly binding?: { readonly every?: RegExp; readonly nearest?: RegExp };
  /** Comments that instruct the compiler. Like decorators, they stay when their declaration is replaced. */
  readonly directives?: RegExp;
}

const ALL_NAMES = "function method class interface struct enum trait type field variable";
/** A documentation comment, but no banner of stars and none that stands for itself. */
const DOC_COMMENT = /^\/\*\*(?![*/])(?!.*@(?:typedef|callback|module|file|overview|packageDocumentation))/s;
const GO_DIRECTIVE = /^\/\/(?:go:(?!build|generate|debug|linkname|cgo_)|export )/;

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
  namespaces: ["function class enum variable", "method field", "type class enum", "type interface"],
  staticsApart: true,
  binding: { every: /^\/\/\s*@ts-(?:ignore|expect-error)/, nearest: DOC_COMMENT },
};

export const PYTHON: SymbolRules = {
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
  namespaces: [ALL_NAMES],
  binding: { every: GO_DIRECTIVE },
  directives: GO_DIRECTIVE,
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
  namespaces: ["function method variable", "struct enum trait type module", "field", "macro"],
  repeatable: /#\[cfg\(/,
  binding: { every: /^\/(?:\/\/(?!\/)|\*\*(?![*/]))/ },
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
  hasOverloads: true,
  namespaces: ["method", "field", "class interface enum"],
  binding: { nearest: DOC_COMMENT },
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
  namespaces: ["function method"],
  staticsApart: true,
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
  namespaces: ["function method", "field", "class interface trait enum"],
  binding: { nearest: DOC_COMMENT },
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
  hasOverloads: true,
  namespaces: ["function method", "class struct enum", "macro"],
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
  hasOverloads: true,
  namespaces: ["method", "field"],
  binding: { every: /^\/\/\/(?!\/)/ },
  decorators: "attribute_list",
};
