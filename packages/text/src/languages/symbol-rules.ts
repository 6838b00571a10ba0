// The form in which a language says which nodes of its grammar are declarations.

/** How one grammar's declarations are found. Kinds are those of its tree, with spaces between; one that it lacks is passed over. */
export interface SymbolRules {
  /** The kinds that declare something, under the word that people use for it. */
  readonly declares: Readonly<Partial<Record<SymbolKind, string>>>;
  /** Kinds that belong to the declaration that they hold, such as `export …`. */
  readonly wrappers?: string;
  /** Kinds that import, for naming those that a move leaves behind. */
  readonly imports?: string;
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
  /** The name of a function that may be declared again. */
  readonly repeatableName?: string;
  /** Whether only symbols make scopes, so that the branches of an `if` share their names. */
  readonly isScopedBySymbol?: true;
  /** Whether an assignment to a function's or a class's name declares nothing new. */
  readonly rebinds?: true;
  /** Comments that belong to the next declaration even across blank lines: every one of them, or only the nearest. */
  readonly binding?: { readonly every?: RegExp; readonly nearest?: RegExp };
  /** Comments that instruct the compiler. Like decorators, they stay when their declaration is replaced. */
  readonly directives?: RegExp;
}

/** For a language in which all kinds of symbol draw on the same names. */
export const ALL_NAMES = "function method class interface struct enum trait type field variable";
/** A documentation comment, but no banner of stars and none that stands for itself. */
export const DOC_COMMENT = /^\/\*\*(?![*/])(?!.*@(?:typedef|callback|module|file|overview|packageDocumentation))/s;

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
