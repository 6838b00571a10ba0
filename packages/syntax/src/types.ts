// What the parsers answer.
import type { Span } from "@multiedit/text";

/** A syntax error at a UTF-16 offset. */
export interface ParseError extends Span {
  readonly message: string;
  /** Set if the parser may have stopped here, so that nothing is known of the text below. */
  readonly isFatal?: boolean;
}

/** What the gate says of a changed file. */
export type Verdict =
  | { readonly status: "ok" }
  /** The file has errors, and had them before. */
  | { readonly status: "no-worse" }
  /** With `isUnsure`, the errors come from a grammar that flags valid code too. */
  | {
      readonly status: "broken";
      readonly isUnsure?: true;
      readonly errors: readonly { readonly line: number; readonly message: string }[];
    }
  | { readonly status: "unchecked"; readonly why: "no-grammar" | "parser-failed" | "dialect" | "in-part" };

/** A class, function or section, as zero-based lines. */
export interface Block extends Span {
  readonly label: string;
}

/** What a file of TypeScript, JavaScript or Python does with names. Places are offsets. */
export interface Names {
  /** Names that it imports or, in a script, declares at its top level. */
  readonly bound: readonly string[];
  /** `statement` imports that one name alone. */
  readonly imports: readonly {
    readonly name: string;
    readonly at: number;
    readonly isUsed: boolean;
    readonly statement: string;
  }[];
  /** The names that it offers to other files. In a script, `*` stands for an `export *`. */
  readonly exports: readonly string[];
  /** Its string literals, with their quotes. */
  readonly strings: readonly Span[];
  /** Each use of a name that it does not define. */
  readonly free: readonly { readonly name: string; readonly at: number; readonly mayBeGlobal: boolean }[];
}

/** One place where a script names a module. Its span is that of the specifier, inside the quotes. */
export interface ModuleReference extends Span {
  readonly specifier: string;
  /** `names` for a list in braces, `all` for `export *`, and `whole` where the module itself can be passed on. */
  readonly takes: "names" | "all" | "whole";
  readonly names: readonly string[];
}

/** How a script is tied to other modules. */
export interface Modules {
  readonly references: readonly ModuleReference[];
  /** False if a comment names a module too. */
  readonly isComplete: boolean;
  /** The package from which a comment says that its JSX comes. */
  readonly jsxImportSource?: string;
  /** Whether it exports by a list in braces, which may pass on what it imports. */
  readonly listsExports: boolean;
  /** Whether other files can get at its top-level names only by importing it. */
  readonly keepsItsNames: boolean;
}
