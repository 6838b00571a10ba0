// What a module imports, declares and uses at its top level, in terms that hold for every language. Places are offsets.
import type { Span } from "@multiedit/text";

/** One statement that imports, or that passes names on. */
export interface ImportStatement extends Span {
  readonly kind: "import" | "export";
  /** Whether it is for types alone as a whole. */
  readonly isType: boolean;
  /** When it runs: with the file, in a branch of the file's top level, in a function, or only for a type checker. */
  readonly runs: "top" | "branch" | "function" | "never";
  /** The `if TYPE_CHECKING:` block that it is in, with its condition. */
  readonly guard?: Span & { readonly condition: string };
}

/** One name of such a statement. Its span is that of the name with its alias. */
export interface Import extends Span {
  readonly statement: ImportStatement;
  /** As written. Empty in a list of the file's own exports. */
  readonly module: string;
  readonly specifier: Span;
  /** The name in that module: `*` for the module itself, and for all of its names. */
  readonly imported: string;
  /** The name that it binds or exports: `*` for all names, and empty for none. */
  readonly local: string;
  readonly isType: boolean;
  /** What follows the module's name, as in ` with { type: "json" }`. */
  readonly attributes?: string;
}

/** One declaration of a top-level name. Its span is its statement's. */
export interface Binding extends Span {
  readonly name: string;
  /** Where `export` would go. */
  readonly head: number;
  readonly kind: "type" | "function" | "value";
  /** The name under which its own statement exports it. */
  readonly exported?: string;
  /** Whether its statement declares it alone, and under no condition. */
  readonly isAlone: boolean;
}

/** A use of a name that no function or block around it declares. */
export interface Use extends Span {
  readonly name: string;
  /** The members that follow it, as in `a.b.c`, each with its end. */
  readonly members: readonly { readonly name: string; readonly to: number }[];
  readonly isType?: boolean;
  readonly isWrite?: boolean;
  readonly isCall?: boolean;
  /** Whether it is evaluated while the module loads. */
  readonly isEager?: boolean;
  /** In Python: where the statements start of the outermost function around it, below its docstring. */
  readonly functionStart?: number;
  /** In a script: the top-level statement that assigns to a member of the name, if the use starts one. */
  readonly assignment?: Span;
  /** Set for a word that only looks like a use, in a component's template, a notebook's magic or JSDoc, and for JSX's factory. Its span is empty. */
  readonly isGuessed?: boolean;
  /** Whether it only lists the name among the module's exports. */
  readonly isListing?: boolean;
}

/** A string outside the import statements that names a module: to load it, or only for its path. */
export interface ModuleString extends Span {
  readonly module: string;
  readonly loads: boolean;
}

/** A parsed module. If only its imports were asked for, it has no `declared` and no `uses`. */
export interface Bindings {
  readonly imports: readonly Import[];
  readonly declared: readonly Binding[];
  readonly uses: readonly Use[];
  readonly moduleStrings: readonly ModuleString[];
  /** Where its JSX elements start. */
  readonly jsxAt?: readonly number[];
  /** Whether it loads a module whose name is computed. */
  readonly loadsByValue: boolean;
  /** The end of what has to stay above the imports: directives, a docstring, a package clause. */
  readonly prelude: number;
  /** Where its first statement after that starts which is no import. */
  readonly bodyStart: number;
}
