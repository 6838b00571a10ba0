// What a file imports, declares, uses and runs at its top level, in terms that hold for every language. Places are offsets.
import type { Span } from "@multiedit/text";

/** One statement that imports, or that passes names on. */
export interface ImportStatement extends Span {
  readonly kind: "import" | "export";
  /** Whether it is for types alone as a whole. */
  readonly isType: boolean;
  /**
   * When it runs: with the file, under a condition at the file's top level, in a function, only when the file is run
   * as a script, or only for a type checker.
   */
  readonly runs: "top" | "branch" | "function" | "script" | "never";
  /** The brackets around its list of names. */
  readonly brackets?: Span;
  /** The `if TYPE_CHECKING:` block that it is in, and how many statements that has. */
  readonly guard?: Span & { readonly size: number };
}

/** One name of such a statement. Its span is that of the name with its alias. */
export interface Import extends Span {
  readonly statement: ImportStatement;
  /** The module's name as written. Empty in a list of the file's own exports. */
  readonly module: string;
  /** Where that name is, without quotes. */
  readonly specifier: Span;
  /** The name in that module: `*` for the module itself, and for all of its names. */
  readonly imported: string;
  /** The name that it binds or exports: `*` for all names, and empty for none. */
  readonly local: string;
  readonly hasAlias: boolean;
  readonly isType: boolean;
  /** Whether other files can import `local` from this one. */
  readonly isPassedOn: boolean;
  /** Set if it takes the value that the name has when it runs. Otherwise it follows the variable. */
  readonly copiesValue?: boolean;
  /** Set if nothing but types use it. TypeScript then drops it. */
  readonly hasNoValueUse?: boolean;
  /** What follows the module's name, as in ` with { type: "json" }`. */
  readonly attributes?: string;
  /** For an import in a function, its uses. They are not among those of the file. */
  readonly uses?: readonly Use[];
  /** Set for Java's `import static`. */
  readonly isStatic?: boolean;
  /** In Rust. */
  readonly access?: Access;
}

/** One declaration of a top-level name. Its span is its statement's. */
export interface Binding extends Span {
  readonly name: string;
  /** Where a word such as `export` would go. */
  readonly head: number;
  readonly kind: "type" | "function" | "class" | "value";
  /**
   * What its literals put into it, calls aside: nothing that can change, such as `1` or a function; data, such as a
   * list; or code that runs when it is merely looked into, such as a getter or a generator.
   */
  readonly holds: "nothing" | "data" | "code";
  /** The name under which its own statement offers it to other files. */
  readonly exported?: string;
  /** Whether its statement declares it alone, and under no condition. */
  readonly isAlone: boolean;
  /** Set if it is declared in a branch or a loop, and so may not be. */
  readonly isConditional?: boolean;
  /** Set if it is ready before any statement has run. */
  readonly isHoisted?: boolean;
  /** Set in a component's script that runs once for each instance. */
  readonly isPerInstance?: boolean;
  /** In Rust and Java. */
  readonly access?: Access;
  /** Set for a Go type that is written as a map, a slice or an array. */
  readonly isCollection?: boolean;
}

/** A name at a place. */
export interface Word extends Span {
  readonly name: string;
}

/** The words that say who may use a declaration, such as `pub(crate)`. Without any, the span is where they would go. */
export interface Access extends Span {
  readonly text: string;
}

/** The declaration of a field, a method or a nested type, in Go, Rust or Java. Its span is its name's. */
export interface Member extends Word {
  /** The type that it belongs to. */
  readonly owner: string;
  readonly kind: "field" | "method" | "constructor" | "type" | "required method";
  /** Absent where the language gives it none of its own, as in Go or in a trait. */
  readonly access?: Access;
}

/** A use of a member by its name. `*` stands for all fields, as in a literal that gives them by position. */
export interface MemberUse extends Word {
  /** The type whose member it is, where the syntax alone shows that. */
  readonly owner?: string;
}

/** What a use does with its name, or with the last of its members. */
export type Role =
  /** Only refers to it: `x: T`, `export { x }`. */
  | "names"
  /** Stores it: `y = x`, `[x]`. */
  | "holds"
  /** Compares it, or asks for its type: `y is x`, `y instanceof x`. */
  | "tests"
  | "calls"
  /** Makes a subclass, which the base may react to. */
  | "extends"
  /** Gives the variable another value: `x = 1`. */
  | "assigns"
  /** Removes the variable: `del x`. */
  | "unbinds"
  /** Gives a part of it another value: `x.a = 1`, `x[0] = 1`. */
  | "sets"
  /** Anything else, which may look into it: `x + 1`, `f(x)`, `[...x]`. */
  | "opens";

/** A use of a name that no function or block around it declares. */
export interface Use extends Span {
  readonly name: string;
  /** The members that follow it, as in `a.b.c`, each with its end. */
  readonly members: readonly { readonly name: string; readonly to: number }[];
  readonly role: Role;
  /** Set if only a type checker looks at it. */
  readonly isType?: boolean;
  /** Set if it is evaluated while the file loads, without any call. */
  readonly isEager?: boolean;
  /** Where the function around it could import the name for itself. */
  readonly functionStart?: number;
  /** The string that follows it among a call's arguments, as in `getattr(a, "f")`. */
  readonly quotedMember?: string;
  /** Set for a word that only looks like a use, in a template, a notebook's magic or JSDoc, and for JSX's factory. Its span is empty. */
  readonly isGuessed?: boolean;
  /** Set if it only lists the name among the file's exports. */
  readonly isListing?: boolean;
  /** Set for the key of a Go literal that is a field's name if this type is a struct. Empty if the type is not written. */
  readonly keyOf?: string;
  /** Set for the name of a Rust macro that is called. */
  readonly isMacro?: boolean;
  /** In Rust, how many inline modules are around it. */
  readonly depth?: number;
}

/** A part of a statement that can run code while the file loads: a call with its arguments, a loop, what a decorator gets. */
export interface Run extends Span {
  /** For the call of a top-level or global name, where that use starts. */
  readonly calleeAt?: number;
}

/** A top-level statement that is no import. */
export interface Statement extends Span {
  /** Empty only if the parser knows every form in it to run nothing. */
  readonly runs: readonly Run[];
  /** Set if it can stop the file from loading, as `throw` and `assert` do. */
  readonly mayStop?: boolean;
  /** Set for the block that runs only when the file is run as a script. */
  readonly isMainBlock?: boolean;
  /** Set for an `if` or a `try` that does nothing but import. */
  readonly onlyImports?: boolean;
  /** The declaration that it counts as a part of: `Button` for `Button.displayName = "B"`. */
  readonly addsTo?: string;
  /** In Go and Rust, the parser's name for its form, such as `struct_item`. */
  readonly form?: string;
  /** In Go and Rust, where the body of a function starts. */
  readonly bodyAt?: number;
  /** In Rust, the attributes that say when it is compiled, such as `#[cfg(test)]`. */
  readonly conditions?: readonly string[];
}

/** A string outside the import statements that names a module or a file. */
export interface ModuleString extends Span {
  readonly module: string;
  /** `path` is a file's path from this one, and `name` the dotted name of a module or of something in one. */
  readonly purpose: "load" | "mock" | "locate" | "augment" | "path" | "name";
}

/** A line that holds for a whole file, such as `"use client"` or `// @ts-nocheck`. */
export interface Directive extends Span {
  /** Such as `use client` or `@jsx h`. */
  readonly name: string;
}

/** A parsed file. If only its imports were asked for, it has no `declared` and no `uses`, and its statements have only their spans. */
export interface Bindings {
  readonly imports: readonly Import[];
  readonly declared: readonly Binding[];
  readonly uses: readonly Use[];
  readonly statements: readonly Statement[];
  readonly moduleStrings: readonly ModuleString[];
  readonly directives?: readonly Directive[];
  /** Where its JSX elements start. */
  readonly jsxAt?: readonly number[];
  /** Set if it loads a module whose name is computed. */
  readonly loadsByValue?: boolean;
  /** Set if it has `export {}`, which makes it a module and no more. */
  readonly hasEmptyExport?: boolean;
  /** Set if all of its imports run before its first statement, wherever they stand. */
  readonly importsRunFirst?: boolean;
  /** In Go, Rust and Java, whose parsers read on after an error: whether there was one, so that names may be missing. */
  readonly hasErrors?: boolean;
  /** The name in a package clause. */
  readonly package?: Word;
  /** In Go, Rust and Java, whose members have their own visibility. */
  readonly members?: readonly Member[];
  readonly memberUses?: readonly MemberUse[];
  /** In Rust, the words in macros that may become the names of items or methods. */
  readonly generated?: readonly Word[];
  /** The names that functions or types declare for themselves, each with the span in which it holds. */
  readonly locals?: readonly Word[];
  /** The end of what has to stay above the imports: directives, a docstring, a package clause. */
  readonly prelude: number;
  /** Where its first statement after that starts which is no import. */
  readonly bodyStart: number;
}

/** A word at an offset that may be a use of a name. */
export const guessedUse = (name: string, at: number): Use => ({
  name,
  from: at,
  to: at,
  members: [],
  role: "opens",
  isGuessed: true,
});
